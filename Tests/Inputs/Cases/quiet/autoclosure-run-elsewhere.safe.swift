import CoreData

func onMain(_ work: @autoclosure @escaping () -> Void) {
    DispatchQueue.main.async(execute: work)
}

func inside<Answer>(_ context: NSManagedObjectContext, ask question: @autoclosure () -> Answer) -> Answer {
    context.performAndWait { question() }
}

func download(_ address: URL, into container: NSPersistentContainer) {
    let context = container.viewContext
    URLSession.shared.dataTask(with: address) { _, _, _ in
        onMain(context.reset())
        print(inside(context, ask: context.hasChanges))
    }.resume()
}
