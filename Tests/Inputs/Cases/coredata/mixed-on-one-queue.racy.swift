import CoreData

final class Team: NSManagedObject {
    @NSManaged var city: String
}

final class Coach: NSManagedObject {
    @NSManaged var team: Team?
}

@MainActor func hire(in container: NSPersistentContainer) throws {
    let editor = NSManagedObjectContext(concurrencyType: .mainQueueConcurrencyType)
    editor.parent = container.viewContext
    let team = try container.viewContext.fetch(NSFetchRequest<Team>(entityName: "Team"))[0]
    let coach = Coach(context: editor)
    coach.team = team  // expect: mixed-contexts
}
