import Foundation
import RuntimeGuard

/// Names a record in every context. Unlike the record, it may go anywhere.
struct RecordID: Hashable, Codable, Sendable {
    private(set) var text: String = UUID().uuidString
}

/// An object that the store can keep. It is free until it is inserted, and from then on has its context's owner.
protocol StoreRecord: ConfinedObject, Codable {
    var id: RecordID { get }
}

enum StoreError: Error {
    case notFound(RecordID)
    case database(String)
}
