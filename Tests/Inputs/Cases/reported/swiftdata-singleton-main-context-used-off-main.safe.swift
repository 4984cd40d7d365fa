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

final class Cellar: Sendable {
    static let shared = Cellar()
    let container = try! ModelContainer(for: Cask.self)
}

// file: App/EvaporationService.swift
import Foundation
import SwiftData

struct EvaporationService {
    let yearlyLoss = 0.02

    func schedule() {
        Task.detached(priority: .background) {
            let context = ModelContext(Cellar.shared.container)
            let casks = try context.fetch(FetchDescriptor<Cask>())
            casks.forEach { $0.litres *= 1 - yearlyLoss }
            try context.save()
        }
    }
}
