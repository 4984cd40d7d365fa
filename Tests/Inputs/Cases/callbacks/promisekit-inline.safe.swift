import CoreData
import PromiseKit

final class Coupon: NSManagedObject {
    @NSManaged var code: String
}

@MainActor func validate(_ container: NSPersistentContainer, check: @escaping (String) -> Promise<Bool>) throws {
    let coupon = try container.viewContext.fetch(NSFetchRequest<Coupon>(entityName: "Coupon"))[0]
    let checked = firstly { check(coupon.code) }.map(on: DispatchQueue.global()) { !$0 }
    checked.done { _ in coupon.code = "" }.ensure { print(coupon.code) }.catch { _ in print(coupon.code) }
}
