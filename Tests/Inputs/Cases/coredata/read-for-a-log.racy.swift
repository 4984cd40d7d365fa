import CoreData

func note(_ line: @autoclosure () -> Bool) { print(line()) }

func download(_ address: URL, into container: NSPersistentContainer) {
    let context = container.viewContext
    URLSession.shared.dataTask(with: address) { _, _, _ in
        note(context.hasChanges)  // expect: main-context-off-main
    }.resume()
}
