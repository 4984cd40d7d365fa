import CoreData

final class Coin: NSManagedObject {
    @NSManaged var mint: String
}

@MainActor func byKey(_ container: NSPersistentContainer) throws {
    let coin = try container.viewContext.fetch(NSFetchRequest<Coin>(entityName: "Coin"))[0]
    DispatchQueue.global().async { print(coin.objectID, coin.entity, coin.managedObjectContext != nil) }
}

@MainActor func byState(_ container: NSPersistentContainer) throws {
    let coins = try container.viewContext.fetch(NSFetchRequest<Coin>(entityName: "Coin"))
    DispatchQueue.global().async { print(coins.isEmpty, coins.count, coins[0] === coins[1], coins[0] == coins[1]) }
}
