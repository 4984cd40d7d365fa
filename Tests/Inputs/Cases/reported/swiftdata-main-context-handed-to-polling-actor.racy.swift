// file: App/HarbourApp.swift
import Foundation
import SwiftData

@MainActor
final class HarbourApp {
    private let container: ModelContainer
    private var poller: TidePoller?

    init(container: ModelContainer) { self.container = container }

    func launch() {
        poller = TidePoller(context: container.mainContext) // race
        Task { try await poller?.poll { 3.2 } }
    }
}

// file: App/TidePoller.swift
import Foundation
import SwiftData

@Model
final class TideReading {
    var metres: Double
    var takenAt = Date()

    init(metres: Double) { self.metres = metres }
}

actor TidePoller {
    private let context: ModelContext // race

    init(context: ModelContext) { self.context = context } // race

    func poll(gauge: @Sendable () async -> Double) async throws {
        let metres = await gauge()
        context.insert(TideReading(metres: metres)) // race
        try context.save() // race
    }
}
