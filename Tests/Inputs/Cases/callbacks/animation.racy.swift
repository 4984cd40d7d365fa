import CoreData
import UIKit

final class Toast: NSManagedObject {
    @NSManaged var text: String
}

final class ToastView: UILabel {
    func show(from container: NSPersistentContainer) throws {
        let context = container.newBackgroundContext()
        let toast = try context.performAndWait { try context.fetch(NSFetchRequest<Toast>(entityName: "Toast"))[0] }  // race: model-escapes-perform
        UIView.animate(withDuration: 1) { self.text = toast.text }  // race: model-escapes-perform|model-captured-across-queues
    }
}
