import CoreData

@MainActor func pour(from cellar: Cellar) {
    let cask = cellar.newestCask()
    cellar.work { _ in
        cask.litres -= 1  // expect: model-captured-across-queues
    }
}

@MainActor func pourByIdentifier(from cellar: Cellar) {
    let identifier = cellar.newestCask().objectID
    cellar.work { context in
        (context.object(with: identifier) as? Cask)?.litres -= 1
    }
}
