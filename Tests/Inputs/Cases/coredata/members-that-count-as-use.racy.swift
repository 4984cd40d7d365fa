import CoreData

final class Coin: NSManagedObject {
    @NSManaged var mint: String
}

@MainActor func byKey(_ container: NSPersistentContainer) throws {
    let coin = try container.viewContext.fetch(NSFetchRequest<Coin>(entityName: "Coin"))[0]
    DispatchQueue.global().async { print(coin.value(forKey: "mint") as Any) }  // expect: model-captured-across-queues
}

@MainActor func byState(_ container: NSPersistentContainer) throws {
    let coins = try container.viewContext.fetch(NSFetchRequest<Coin>(entityName: "Coin"))
    DispatchQueue.global().async { print(coins[0].isDeleted) }  // expect: model-captured-across-queues
}
