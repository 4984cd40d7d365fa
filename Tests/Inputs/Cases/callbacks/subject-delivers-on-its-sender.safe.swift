import Combine
import CoreData

final class Refresher {
    let container = NSPersistentContainer(name: "Feeds")
    let ticks = PassthroughSubject<Int, Never>()

    func listen() -> AnyCancellable {
        ticks.receive(on: DispatchQueue.main).sink { _ in self.container.viewContext.refreshAllObjects() }
    }

    func tick() {
        DispatchQueue.global().async { self.ticks.send(1) }
    }
}
