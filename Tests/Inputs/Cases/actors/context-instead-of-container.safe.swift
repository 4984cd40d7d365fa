import SwiftData
import SwiftUI

@Model final class Stamp {
    var year = 0
    init() {}
}

@ModelActor actor Appraiser {
    func appraise(_ wanted: FetchDescriptor<Stamp>) throws -> Int { try modelContext.fetchCount(wanted) }
}

struct StampAlbum: View {
    @Environment(\.modelContext) private var context

    var body: some View {
        Text("Stamps").task {
            let appraiser = Appraiser(modelContainer: context.container)
            print((try? await appraiser.appraise(FetchDescriptor<Stamp>())) ?? 0)
        }
    }
}
