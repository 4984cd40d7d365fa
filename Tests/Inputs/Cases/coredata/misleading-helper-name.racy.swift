import CoreData

func runOnMainThread(_ work: @escaping () -> Void) {
    work()
}

func finishImport(_ container: NSPersistentContainer) {
    DispatchQueue.global().async {  // race: main-context-off-main
        runOnMainThread { try? container.viewContext.save() }  // race: main-context-off-main
    }
}
