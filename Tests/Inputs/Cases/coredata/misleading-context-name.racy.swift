// file: App/Provider.swift
import CoreData

protocol ContextProviding {
    var mainContext: NSManagedObjectContext { get }
}

final class Provider: ContextProviding {
    static let shared: any ContextProviding = Provider()
    let mainContext: NSManagedObjectContext

    init() {
        mainContext = NSManagedObjectContext(concurrencyType: .privateQueueConcurrencyType)
    }
}

// file: App/Editor.swift
import CoreData

@MainActor func commitEdits() throws {
    try Provider.shared.mainContext.save()  // expect: context-outside-perform
}
