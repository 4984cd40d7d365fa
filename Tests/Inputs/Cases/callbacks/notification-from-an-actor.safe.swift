import CoreData

actor Loader {}

func follow(_ loader: Loader, _ container: NSPersistentContainer, done: Notification.Name) -> any NSObjectProtocol {
    NotificationCenter.default.addObserver(forName: done, object: loader, queue: nil) { _ in
        try? container.viewContext.save()
    }
}
