import SwiftData
import SwiftUI

@Model final class Plant {
    var height = 0
    init() {}
}

actor Statistics {
    func tallest(_ heights: [Int]) -> Int { heights.max() ?? 0 }
    func total(_ ids: Set<PersistentIdentifier>) -> Int { ids.count }
}

struct Greenhouse: View {
    @Query private var plants: [Plant]
    let statistics: Statistics

    var body: some View {
        Button("Tallest") { Task { print(await statistics.tallest(plants.map(\.height))) } }
        Button("Total") { Task { print(await statistics.total(Set(plants.map { $0.persistentModelID }))) } }
    }
}
