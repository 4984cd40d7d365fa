import CoreData

func download(_ address: URL, completion: @escaping (Data?) -> Void) {
    URLSession.shared.dataTask(with: address) { data, _, error in
        if let error = error as NSError? {
            print(error)
            DispatchQueue.main.async { completion(nil) }
            return
        }
        guard let data = data else {
            completion(nil)
            return
        }
        DispatchQueue.main.async { completion(data) }
    }.resume()
}

@MainActor func refresh(_ container: NSPersistentContainer, from address: URL) {
    download(address) { _ in try? container.viewContext.save() }
}
