import CoreData

func runOnMainThread(_ work: @escaping () -> Void) {
    if Thread.isMainThread { work() } else { DispatchQueue.main.async(execute: work) }
}

func finishImport(_ container: NSPersistentContainer) {
    DispatchQueue.global().async {
        runOnMainThread { try? container.viewContext.save() }
    }
}
