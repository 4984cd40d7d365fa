import SwiftData
import SwiftUI

@Model final class Plant {
    var height = 0
    init() {}
}

actor Statistics {
    func tallest(_ plants: [Plant]) -> Int { plants.map(\.height).max() ?? 0 }
    func total(_ plants: Set<Plant>) -> Int { plants.reduce(0) { $0 + $1.height } }
    func shortest(_ plants: Plant...) -> Int { plants.map { $0.height }.min() ?? 0 }
}

struct Greenhouse: View {
    @Query private var plants: [Plant]
    let statistics: Statistics

    var body: some View {
        Button("Tallest") { Task { print(await statistics.tallest(plants)) } }  // expect: model-passed-to-actor
        Button("Total") { Task { print(await statistics.total(Set(plants))) } }  // expect: model-passed-to-actor
        Button("Shortest") { Task { print(await statistics.shortest(plants[0], plants[1])) } }  // expect: model-passed-to-actor
    }
}
