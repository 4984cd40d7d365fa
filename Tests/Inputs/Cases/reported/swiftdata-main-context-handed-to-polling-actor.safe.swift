// file: App/HarbourApp.swift
import Foundation
import SwiftData

@MainActor
final class HarbourApp {
    private let container: ModelContainer
    private var poller: TidePoller?

    init(container: ModelContainer) { self.container = container }

    func launch() {
        poller = TidePoller(container: container)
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
    private let container: ModelContainer

    init(container: ModelContainer) { self.container = container }

    func poll(gauge: @Sendable () async -> Double) async throws {
        let metres = await gauge()
        let context = ModelContext(container)
        context.insert(TideReading(metres: metres))
        try context.save()
    }
}
