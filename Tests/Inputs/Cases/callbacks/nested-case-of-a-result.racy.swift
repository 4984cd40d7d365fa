import CoreData

enum Snag { case outdated, offline }
enum Reply { case done, failed(Snag) }

func ask(_ address: URL, then finish: @escaping (Reply) -> Void) {
    guard address.isFileURL else { return finish(.failed(.outdated)) }
    URLSession.shared.dataTask(with: address) { _, _, _ in finish(.failed(.offline)) }.resume()
}

@MainActor func sync(_ address: URL, container: NSPersistentContainer) {
    let context = container.viewContext
    ask(address) { reply in
        switch reply {
        case .done: break
        case .failed(let snag):
            if snag == .offline { context.reset() }  // expect: main-context-off-main
        }
    }
}
