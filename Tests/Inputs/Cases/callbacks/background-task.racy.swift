import BackgroundTasks
import CoreData
import UIKit

final class Delegate: UIResponder, UIApplicationDelegate {
    let container = NSPersistentContainer(name: "App")

    func registerTasks() {
        BGTaskScheduler.shared.register(forTaskWithIdentifier: "tidy", using: nil) { _ in  // race: main-context-off-main
            try? self.container.viewContext.save()  // race: main-context-off-main
        }
    }
}
