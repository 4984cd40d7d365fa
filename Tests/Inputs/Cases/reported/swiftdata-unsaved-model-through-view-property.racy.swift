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
        Text("Sketch").onAppear {
            let stored = context.model(for: sketch.persistentModelID) as? Sketch // expect: temporary-identifier
            print(stored?.title ?? "")
        }
    }
}

@MainActor func blankEditor() -> SketchEditor {
    SketchEditor(sketch: Sketch())
}
