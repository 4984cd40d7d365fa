import Combine
import CoreData

final class Refresher {
    let container = NSPersistentContainer(name: "Feeds")
    let ticks = PassthroughSubject<Int, Never>()

    func listen() -> AnyCancellable {
        ticks.sink { _ in self.container.viewContext.refreshAllObjects() }  // race: main-context-off-main
    }

    func tick() {
        DispatchQueue.global().async { self.ticks.send(1) }  // race: main-context-off-main
    }
}
