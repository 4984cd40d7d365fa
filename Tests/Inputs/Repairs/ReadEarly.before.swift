import CoreData
import Foundation
import RealmSwift
import SwiftData

@MainActor func share(container: ModelContainer) throws {
    let trip = try container.mainContext.fetch(FetchDescriptor<Trip>())[0]
    Task.detached {
        // Ünïcödé before the edit
        print("é \(trip.name)", trip.day ?? Date())
        await upload(trip.name.uppercased())
    }
}

@MainActor func announce(container: NSPersistentContainer, request: NSFetchRequest<Song>) throws {
    for song in try container.viewContext.fetch(request) {
        DispatchQueue.global().async {send(song.title)}
    }
}

func show(container: NSPersistentContainer, request: NSFetchRequest<Song>, prefix: String) {
    container.performBackgroundTask { context in
        guard let song = try? context.fetch(request).first else { return }
        DispatchQueue.main.async { [prefix] in send(prefix, song.plays) }
    }
}

@MainActor func bark() throws {
    let dog = try Realm().objects(Dog.self)[0]
    DispatchQueue.concurrentPerform(iterations: 2) { index in send(index, dog.name) }
}
