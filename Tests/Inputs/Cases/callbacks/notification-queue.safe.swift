import CoreData

func saveOnSignOut(_ container: NSPersistentContainer, signOut: Notification.Name) -> any NSObjectProtocol {
    let center = NotificationCenter.default
    return center.addObserver(forName: signOut, object: nil, queue: .main) { _ in
        try? container.viewContext.save()
    }
}
