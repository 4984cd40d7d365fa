import CoreData
import RuntimeGuard
import SwiftData

@Confined @Model final class Ledger {
    var balance: Int = 0
    init() {}
}

@Model final class Receipt: ConfinedModel {
    var amount: Int = 0
    init() {}
}

final class Voucher: ConfinedManagedObject {
    @NSManaged var worth: Int
}

@Confined final class Bookmark {
    var offset: Int = 0
}

@MainActor func audit(container: ModelContainer) throws {
    let ledgers = try container.mainContext.fetch(FetchDescriptor<Ledger>())
    let receipts = try container.mainContext.fetch(FetchDescriptor<Receipt>())
    Task.detached {
        print(ledgers[0].balance)  // expect: model-captured-across-queues
    }
    Task.detached {
        print(receipts[0].amount)  // expect: model-captured-across-queues
    }
}

@MainActor func redeem(container: NSPersistentContainer) {
    let voucher = Voucher(context: container.viewContext)
    let worker = container.newBackgroundContext()
    let bookmark = Bookmark()
    bookmark.confine(to: .context(worker))
    worker.perform {
        bookmark.offset += 1
        print(voucher.worth)  // expect: model-captured-across-queues
    }
    DispatchQueue.global().async {
        bookmark.offset += 1  // expect: model-captured-across-queues
    }
}

@MainActor final class Reader {
    let bookmark = Bookmark()

    func start(container: ModelContainer) throws {
        let ledgers = try container.mainContext.fetch(FetchDescriptor<Ledger>())
        bookmark.confine(to: .queue(DispatchQueue(label: "reading")))
        print(ledgers[0].balance)
    }
}
