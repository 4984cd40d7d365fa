import CoreData

final class Stop: NSManagedObject {
    @NSManaged var street: String
}

final class Timetable {
    private let context = NSManagedObjectContext(concurrencyType: .privateQueueConcurrencyType)

    func query(_ work: (NSManagedObjectContext) -> Any?) -> Any? {
        var answer: Any?
        context.performAndWait { answer = work(context) }  // race: model-escapes-perform
        return answer  // race: model-escapes-perform
    }
}

func firstStreet(in timetable: Timetable) -> String? {
    let stop = timetable.query { try? $0.fetch(NSFetchRequest<Stop>(entityName: "Stop")).first } as? Stop  // race: model-escapes-perform
    return stop?.street  // race: model-escapes-perform
}
