import SwiftData
import SwiftUI

@Model final class Stamp {
    var year = 0
    init() {}
}

@ModelActor actor Appraiser {
    func appraise(in context: ModelContext) throws -> Int { try context.fetchCount(FetchDescriptor<Stamp>()) }
}

struct StampAlbum: View {
    @Environment(\.modelContext) private var context

    var body: some View {
        Text("Stamps").task {
            let appraiser = Appraiser(modelContainer: context.container)
            print((try? await appraiser.appraise(in: context)) ?? 0)  // expect: model-passed-to-actor
        }
    }
}
