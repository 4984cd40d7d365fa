import Apollo
import CoreData

final class Parcel: NSManagedObject {
    @NSManaged var status: String
}

func refresh(_ container: NSPersistentContainer, from client: ApolloClient) {
    client.fetch(query: ParcelsQuery(), queue: .global()) { _ in try? container.viewContext.save() }  // race
}

func reload(_ container: NSPersistentContainer, from client: ApolloClientProtocol) {
    client.fetch(query: ParcelsQuery(), queue: .global()) { _ in
        container.viewContext.reset()  // expect: main-context-off-main
    }
}
