import SwiftData

@Model final class Signal {
    var level = 0
    init() {}
}

@ModelActor actor Radio {
    func boost() throws {
        guard let signal = try modelContext.fetch(FetchDescriptor<Signal>()).first else { return }
        Task.immediate { signal.level += 1 }
    }
}
