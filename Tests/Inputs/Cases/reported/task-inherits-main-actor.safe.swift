// file: App/KiteModel.swift
import SwiftData

@Model
final class Kite {
    var wind = 0.0
    init() {}
}

func measureWind() async -> Double { 12 }

@MainActor
final class KiteModel {
    let context: ModelContext
    init(container: ModelContainer) { context = container.mainContext }
}

// file: App/KiteView.swift
import SwiftData
import SwiftUI

extension KiteModel {
    func refresh(_ kite: Kite) {
        Task { [weak self] in
            kite.wind = await measureWind()
            try self?.context.save()
        }
    }
}

struct KiteView: View {
    @Environment(\.modelContext) private var context
    let kite: Kite

    var body: some View {
        Button("Measure") { Task { kite.wind = await measureWind() } }
            .task {
                kite.wind = await measureWind()
                try? context.save()
            }
    }
}
