import CoreData
import MagicalRecord

final class Gull: NSManagedObject {
    @NSManaged var ring: Int
}

@MainActor func census() {
    guard let gull = Gull.mr_findFirst(in: .mr_default()) else { return }
    MagicalRecord.save({ local in
        print(gull.mr_(in: local)?.ring ?? 0)
    }) { _, _ in
        print(gull.ring)
    }
}
