import SwiftData

@Model final class Reading {
    var celsius = 0
    init() {}
}

@ModelActor actor Recorder {
    fileprivate func keep(_ reading: Reading) throws {
        modelContext.insert(reading)
        try modelContext.save()
    }
}

@MainActor func sample(with recorder: Recorder) async throws {
    let reading = Reading()
    reading.celsius = 21
    try await recorder.keep(reading)  // race: model-passed-to-actor
    reading.celsius = 22  // race: model-passed-to-actor
}
