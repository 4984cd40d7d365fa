import CoreData

final class Row: NSManagedObject {
    @NSManaged var cell: String
}

func fill(_ rows: inout [Row], from context: NSManagedObjectContext) {
    rows = (try? context.fetch(NSFetchRequest<Row>(entityName: "Row"))) ?? []
}

@MainActor func draw(_ container: NSPersistentContainer) {
    let context = container.newBackgroundContext()
    var rows: [Row] = []
    context.performAndWait {
        fill(&rows, from: context)
        print(rows[0].cell)
    }
}
