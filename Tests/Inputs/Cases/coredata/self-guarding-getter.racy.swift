import CoreData

final class Setting: NSManagedObject {
    @NSManaged var choice: String
}

extension Setting {
    var safeChoice: String {
        choice  // race: model-captured-across-queues
    }
}

@MainActor func export(_ container: NSPersistentContainer) throws {
    for setting in try container.viewContext.fetch(NSFetchRequest<Setting>(entityName: "Setting")) {
        DispatchQueue.global().async { print(setting.safeChoice) }  // race: model-captured-across-queues
    }
}
