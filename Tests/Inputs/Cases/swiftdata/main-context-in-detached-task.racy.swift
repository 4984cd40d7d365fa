import SwiftData
import SwiftUI

@Model final class Visit {
    var place = ""
    init() {}
}

struct History: View {
    @Environment(\.modelContext) private var context

    var body: some View {
        Button("Clear") {
            Task.detached { [context] in try context.delete(model: Visit.self) }  // expect: main-context-off-main
        }
    }
}
