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
        worker.asyncAfter(deadline: .now() + 1) { print(row.text) }  // expect: model-captured-across-queues
    }

    func after(_ group: DispatchGroup) {
        let row = top()
        group.notify(queue: worker) { print(row.text) }  // expect: model-captured-across-queues
    }

    func inParallel() {
        let rows = [top(), top()]
        DispatchQueue.concurrentPerform(iterations: 2) { print(rows[$0].text) }  // expect: model-captured-across-queues
    }

    func thereAndBack() {
        let row = top()
        DispatchQueue.main.async { DispatchQueue.global().async { print(row.text) } }  // expect: model-captured-across-queues
    }
}
