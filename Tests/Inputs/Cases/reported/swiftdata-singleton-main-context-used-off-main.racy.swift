// file: App/Cellar.swift
import SwiftData

@Model
final class Cask {
    var number: Int
    var litres: Double

    init(number: Int, litres: Double) {
        self.number = number
        self.litres = litres
    }
}

final class Cellar: @unchecked Sendable { // race
    static let shared = Cellar()
    let container = try! ModelContainer(for: Cask.self)
    var context: ModelContext! // race

    @MainActor
    func start() { context = container.mainContext }
}

// file: App/EvaporationService.swift
import Foundation
import SwiftData

struct EvaporationService {
    let yearlyLoss = 0.02

    func schedule() {
        Task.detached(priority: .background) { // race
            guard let context = Cellar.shared.context else { return } // race
            let casks = try context.fetch(FetchDescriptor<Cask>()) // race
            casks.forEach { $0.litres *= 1 - yearlyLoss } // race
            try context.save() // race
        }
    }
}
