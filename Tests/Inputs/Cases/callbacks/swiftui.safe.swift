import CoreData
import SwiftUI

final class Place: NSManagedObject {
    @NSManaged var title: String
}

struct Places: View {
    @FetchRequest(sortDescriptors: []) private var places: FetchedResults<Place>
    @Environment(\.managedObjectContext) private var context

    var body: some View {
        List(Array(places), id: \.objectID) { place in
            Text(place.title)
                .task { print(place.title) }
                .onAppear { withAnimation { place.title = "Seen" } }
        }
        Button("Save") {
            Task { try context.save() }
        }
    }
}
