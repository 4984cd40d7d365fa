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
                .task { await Task.detached { print(place.title) }.value }  // expect: model-captured-across-queues
                .onAppear { withAnimation { place.title = "Seen" } }
        }
        Button("Save") {
            DispatchQueue.global().async { [context] in try? context.save() }  // expect: main-context-off-main
        }
    }
}
