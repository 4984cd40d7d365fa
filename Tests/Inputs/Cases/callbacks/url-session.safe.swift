import CoreData
import UIKit

final class Post: NSManagedObject {
    @NSManaged var likes: Int
}

final class PostScreen: UIViewController {
    let container = NSPersistentContainer(name: "Posts")

    func like(_ address: URL) throws {
        let post = try container.viewContext.fetch(NSFetchRequest<Post>(entityName: "Post"))[0]
        let session = URLSession(configuration: .default, delegate: nil, delegateQueue: .main)
        session.dataTask(with: address) { _, _, _ in post.likes += 1 }.resume()
    }

    func unlike(_ address: URL) async throws {
        let post = try container.viewContext.fetch(NSFetchRequest<Post>(entityName: "Post"))[0]
        _ = try await URLSession.shared.data(from: address)
        post.likes -= 1
    }
}
