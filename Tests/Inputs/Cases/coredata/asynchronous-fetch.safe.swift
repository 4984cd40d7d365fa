import CoreData

final class Station: NSManagedObject {
    @NSManaged var call: String
}

func search(_ container: NSPersistentContainer) {
    let context = container.newBackgroundContext()
    let lookup = NSAsynchronousFetchRequest(fetchRequest: NSFetchRequest<Station>(entityName: "Station")) { answer in
        print(answer.finalResult?.map(\.call) ?? [])
    }
    context.perform { _ = try? context.execute(lookup) }
}
