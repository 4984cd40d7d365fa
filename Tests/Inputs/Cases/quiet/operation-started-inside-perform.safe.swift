import CoreData

final class Mapping: Operation {
    let context: NSManagedObjectContext

    init(context: NSManagedObjectContext) { self.context = context }

    override func main() { try? context.save() }
}

func map(_ container: NSPersistentContainer) {
    let context = container.newBackgroundContext()
    context.perform { Mapping(context: context).start() }
}
