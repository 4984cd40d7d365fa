import CoreData
import Postage

protocol Sendoff {}
extension Envelope: Sendoff {}

final class Parcel: NSManagedObject, Sendoff {
    @NSManaged var stamps: Int
}

@MainActor func pick(from container: NSPersistentContainer, or other: Envelope?) -> any Sendoff {
    if let other { return other }
    return Parcel(context: container.viewContext)
}

@MainActor func post(from container: NSPersistentContainer, or other: Envelope?) {
    let envelope = pick(from: container, or: other) as? Envelope
    DispatchQueue.global().async { print(envelope?.stamps ?? 0) }
}
