// file: App/Tile.swift
import CoreData

final class Tile: NSManagedObject {
    @NSManaged var glaze: String

    static func findOrCreate(_ glaze: String, in context: NSManagedObjectContext) throws -> Tile {
        let request = NSFetchRequest<Tile>(entityName: "Tile")
        request.predicate = NSPredicate(format: "glaze == %@", glaze)
        return try context.fetch(request).first ?? Tile(context: context)
    }
}

extension NSManagedObjectContext {
    func saveIfNeeded() throws { if hasChanges { try save() } }
}

// file: App/TileImporter.swift
import CoreData

final class TileImporter: Sendable {
    private let context: NSManagedObjectContext

    init(container: NSPersistentContainer) { context = container.newBackgroundContext() }

    func run(_ glazes: [String]) async throws {
        try await context.perform { try self.store(glazes) }
    }

    private func store(_ glazes: [String]) throws {
        for glaze in glazes { try Tile.findOrCreate(glaze, in: context).glaze = glaze }
        try context.saveIfNeeded()
    }
}
