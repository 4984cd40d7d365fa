// severity: warning
import SwiftData

@Model
final class Repair {
    var fault: String
    var quote: Int?
    init(fault: String) { self.fault = fault }
}

@ModelActor
actor Estimator {
    func quote(_ id: PersistentIdentifier) throws {
        guard let repair = modelContext.model(for: id) as? Repair else { return }
        repair.quote = repair.fault.count * 5
        try modelContext.save()
    }
}

@MainActor
struct FrontCounter {
    let context: ModelContext
    let estimator: Estimator

    func book(fault: String) async throws {
        let repair = Repair(fault: fault)
        context.insert(repair)
        let id = repair.persistentModelID // race
        try await estimator.quote(id) // race
    }
}
