import Combine
import CoreData

final class Poem: NSManagedObject {
    @NSManaged var verse: String
}

func poems(in container: NSPersistentContainer) -> AnyPublisher<[String], any Error> {
    Future { promise in
        container.performBackgroundTask { context in
            promise(.success(try! context.fetch(NSFetchRequest<Poem>(entityName: "Poem")).map(\.verse)))
        }
    }.eraseToAnyPublisher()
}

func recite(from container: NSPersistentContainer) -> AnyCancellable {
    poems(in: container).replaceError(with: []).receive(on: DispatchQueue.main).sink { print($0[0]) }
}
