import Combine
import CoreData

final class Lap: NSManagedObject {
    @NSManaged var seconds: Int
}

@MainActor func time(_ container: NSPersistentContainer) -> AnyCancellable {
    let context = container.viewContext
    return Timer.publish(every: 1, on: .main, in: .common).autoconnect().sink { _ in try? context.save() }
}

@MainActor func tick(_ container: NSPersistentContainer) {
    let context = container.viewContext
    Timer.scheduledTimer(withTimeInterval: 1, repeats: true) { _ in _ = Lap(context: context) }
}
