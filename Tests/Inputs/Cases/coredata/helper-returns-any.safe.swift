import CoreData

final class Stop: NSManagedObject {
    @NSManaged var street: String
}

final class Timetable {
    private let context = NSManagedObjectContext(concurrencyType: .privateQueueConcurrencyType)

    func query(_ work: (NSManagedObjectContext) -> Any?) -> Any? {
        var answer: Any?
        context.performAndWait { answer = work(context) }
        return answer
    }
}

func firstStreet(in timetable: Timetable) -> String? {
    timetable.query { try? $0.fetch(NSFetchRequest<Stop>(entityName: "Stop")).first?.street } as? String
}
