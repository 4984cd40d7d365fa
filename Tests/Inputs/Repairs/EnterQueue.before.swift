import CoreData

final class Library {
    let context = NSManagedObjectContext(concurrencyType: .privateQueueConcurrencyType)

    func save() throws {
        if context.hasChanges {
            try context.save()  // may fail
        }
    }

    func flush() throws {
        guard context.hasChanges else { return }
        try context.save()
    }

    func forget() { context.reset() }

    func add(title: String, then done: () -> Void) {
        let song = Song(context: context)
        song.title = title

        do {
            try context.save()
        } catch {
            print(error)
        }
        done()
    }
}

func clear(container: NSPersistentContainer, request: NSFetchRequest<Song>, progress: () -> Void) throws {
	let context = container.newBackgroundContext()
	try context.fetch(request).forEach { context.delete($0) }
	progress()
	try context.save()
}

func play(container: NSPersistentContainer, request: NSFetchRequest<Song>) throws {
  let context = container.newBackgroundContext()
  let song = try context.performAndWait { try context.fetch(request)[0] }
  song.plays += 1
}
