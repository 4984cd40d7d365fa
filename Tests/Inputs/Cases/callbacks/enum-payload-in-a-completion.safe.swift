import CoreData

final class Pearl: NSManagedObject {
    @NSManaged var carats: Int
}

enum Haul { case lucky(Pearl), empty }

func dive(in container: NSPersistentContainer, surface: @escaping (Haul) -> Void) {
    container.performBackgroundTask { surface(.lucky(Pearl(context: $0))) }
}

func trade(in container: NSPersistentContainer) {
    dive(in: container) { haul in
        if case .lucky(let pearl) = haul { print(pearl.carats) }
    }
}
