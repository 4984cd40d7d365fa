import SwiftData
import SwiftUI

@Model final class Sketch {
    var title = ""
    init() {}
}

struct SketchEditor: View {
    @Environment(\.modelContext) private var context
    let sketch: Sketch

    var body: some View {
        Text("Sketch")
            .onAppear {
                context.insert(sketch)
                try? context.save()
            }
            .onDisappear { print(context.model(for: sketch.persistentModelID)) }
    }
}

@MainActor func blankEditor() -> SketchEditor { SketchEditor(sketch: Sketch()) }
