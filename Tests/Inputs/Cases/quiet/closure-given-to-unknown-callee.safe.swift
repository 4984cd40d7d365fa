import CoreData
import Scheduling

final class Voucher: NSManagedObject {
    @NSManaged var code: String
}

func redeem(_ container: NSPersistentContainer) {
    let context = container.newBackgroundContext()
    Scheduling.run(inside: context) {
        Voucher(context: context).code = "FREE"
        try? context.save()
    }
}
