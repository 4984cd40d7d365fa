import Combine
import CoreData

final class Lap: NSManagedObject {
    @NSManaged var seconds: Int
}

@MainActor func time(_ container: NSPersistentContainer) -> AnyCancellable {
    let context = container.newBackgroundContext()
    return Timer.publish(every: 1, on: .main, in: .common).autoconnect().sink { _ in try? context.save() }  // expect: context-outside-perform
}

@MainActor func tick(_ container: NSPersistentContainer) {
    let context = container.newBackgroundContext()
    Timer.scheduledTimer(withTimeInterval: 1, repeats: true) { _ in _ = Lap(context: context) }  // expect: context-outside-perform
}
