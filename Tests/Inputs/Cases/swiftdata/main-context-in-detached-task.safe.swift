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
            Task.detached { [container = context.container] in
                let own = ModelContext(container)
                try own.delete(model: Visit.self)
                try own.save()
            }
        }
    }
}
