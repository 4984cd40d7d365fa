import CoreData

func saveOnSignOut(_ container: NSPersistentContainer, signOut: Notification.Name) -> any NSObjectProtocol {
    let center = NotificationCenter.default
    return center.addObserver(forName: signOut, object: nil, queue: OperationQueue()) { _ in  // race: main-context-off-main
        try? container.viewContext.save()  // race: main-context-off-main
    }
}
