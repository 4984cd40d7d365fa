import SwiftData

@Model final class Order {
    var isPacked = false
    init() {}
}

@ModelActor actor Packer {
    func pack(_ id: PersistentIdentifier) { self[id, as: Order.self]?.isPacked = true }
}

@MainActor func checkOut(_ container: ModelContainer, packer: Packer) async throws {
    let order = Order()
    container.mainContext.insert(order)
    try container.mainContext.save()
    let id = order.persistentModelID
    await packer.pack(id)
}
