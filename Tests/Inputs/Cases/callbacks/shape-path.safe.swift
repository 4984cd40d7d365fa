import SwiftData
import SwiftUI

@Model final class Ring {
    var width = 0
    init() {}
}

struct RingShape: Shape {
    let width: Int

    func path(in rect: CGRect) -> Path {
        Path(ellipseIn: rect.insetBy(dx: CGFloat(width), dy: 0))
    }
}

struct Rings: View {
    @Query private var rings: [Ring]

    var body: some View {
        RingShape(width: rings[0].width)
    }
}
