import Combine
import CoreData

func follow(_ container: NSPersistentContainer) -> AnyCancellable {
    let writer = container.newBackgroundContext()
    return NotificationCenter.default.publisher(for: .NSManagedObjectContextDidSave, object: writer)
        .receive(on: DispatchQueue.main)
        .sink { container.viewContext.mergeChanges(fromContextDidSave: $0) }
}
