import CoreData
import Foundation
import RealmSwift
import SwiftData

@MainActor func share(container: ModelContainer) throws {
    let trip = try container.mainContext.fetch(FetchDescriptor<Trip>())[0]
    Task.detached { [tripName = trip.name, tripDay = trip.day] in
        // Ünïcödé before the edit
        print("é \(tripName)", tripDay ?? Date())
        await upload(tripName.uppercased())
    }
}

@MainActor func announce(container: NSPersistentContainer, request: NSFetchRequest<Song>) throws {
    for song in try container.viewContext.fetch(request) {
        DispatchQueue.global().async { [songTitle = song.title] in send(songTitle)}
    }
}

func show(container: NSPersistentContainer, request: NSFetchRequest<Song>, prefix: String) {
    container.performBackgroundTask { context in
        guard let song = try? context.fetch(request).first else { return }
        DispatchQueue.main.async { [songPlays = song.plays, prefix] in send(prefix, songPlays) }
    }
}

@MainActor func bark() throws {
    let dog = try Realm().objects(Dog.self)[0]
    DispatchQueue.concurrentPerform(iterations: 2) { [dogName = dog.name] index in send(index, dogName) }
}
