import CoreData

final class Row: NSManagedObject {
    @NSManaged var text: String
}

@MainActor final class Table {
    let container = NSPersistentContainer(name: "Rows")
    let worker = DispatchQueue(label: "rows")

    func top() -> Row { try! container.viewContext.fetch(NSFetchRequest<Row>(entityName: "Row"))[0] }

    func later() {
        let row = top()
        DispatchQueue.main.asyncAfter(deadline: .now() + 1) { print(row.text) }
    }

    func after(_ group: DispatchGroup) {
        let row = top()
        group.notify(queue: .main) { print(row.text) }
    }

    func inParallel() {
        let rows = [top(), top()]
        let texts = rows.map(\.text)
        DispatchQueue.concurrentPerform(iterations: 2) { print(texts[$0]) }
    }

    func thereAndBack() {
        let row = top()
        DispatchQueue.global().async { DispatchQueue.main.async { print(row.text) } }
        DispatchQueue.global().async { DispatchQueue.main.sync { print(row.text) } }
        Task.detached { await MainActor.run { print(row.text) } }
    }
}
