import BackgroundTasks
import CoreData
import UIKit

final class Delegate: UIResponder, UIApplicationDelegate {
    let container = NSPersistentContainer(name: "App")

    func registerTasks() {
        BGTaskScheduler.shared.register(forTaskWithIdentifier: "tidy", using: .main) { _ in
            try? self.container.viewContext.save()
        }
    }
}
