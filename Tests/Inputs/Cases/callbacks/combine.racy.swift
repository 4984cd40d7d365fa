import Combine
import CoreData

final class Search: NSManagedObject {
    @NSManaged var phrase: String
}

@MainActor final class SearchBar {
    let container = NSPersistentContainer(name: "Searches")
    let typed = PassthroughSubject<String, Never>()

    func latest() -> Search { try! container.viewContext.fetch(NSFetchRequest<Search>(entityName: "Search"))[0] }

    func received() -> AnyCancellable {
        let search = latest()
        return typed.receive(on: DispatchQueue.global()).sink { search.phrase = $0 }  // expect: model-captured-across-queues
    }

    func debounced() -> AnyCancellable {
        let search = latest()
        return typed.debounce(for: 1, scheduler: DispatchQueue.global()).sink { search.phrase = $0 }  // expect: model-captured-across-queues
    }

    func downloaded(_ address: URL) -> AnyCancellable {
        let search = latest()
        let sizes = URLSession.shared.dataTaskPublisher(for: address).map { $0.data.count }.replaceError(with: 0)
        return sizes.map { "\(search.phrase) \($0)" }.receive(on: DispatchQueue.main).sink { print($0) }  // expect: model-captured-across-queues
    }
}
