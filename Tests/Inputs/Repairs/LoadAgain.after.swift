import CoreData
import SwiftData

@MainActor func count(container: NSPersistentContainer, request: NSFetchRequest<Song>) throws {
    let song = try container.viewContext.fetch(request)[0]
    let context = container.newBackgroundContext()
    context.perform { [songID = song.objectID] in
        guard let song = try? context.existingObject(with: songID) as? Song else { return }
        // One more play.
        song.plays += 1
        try? context.save()
    }
}

@MainActor func remove(container: NSPersistentContainer, request: NSFetchRequest<Song>) throws {
    guard let song = try container.viewContext.fetch(request).first else { return }
    print(song.title)
    container.performBackgroundTask { [songID = song.objectID] context in
        guard let song = try? context.existingObject(with: songID) as? Song else { return }
        context.delete(song)
        try? context.save()
    }
}

@ModelActor actor Planner {
    func rename(trip tripID: PersistentIdentifier, to name: String) throws {
        guard let trip = self[tripID, as: Trip.self] else { return }
        trip.name = name
        try modelContext.save()
    }
}

@MainActor func renameAll(container: ModelContainer, planner: Planner) async throws {
    for trip in try container.mainContext.fetch(FetchDescriptor<Trip>()) {
        try await planner.rename(trip: trip.persistentModelID, to: "Home")
    }
}
