import SwiftData

@Model final class Upload {
    var tries = 0
    init() {}
}

@ModelActor actor Retrier {
    func retry() throws {
        guard let upload = try modelContext.fetch(FetchDescriptor<Upload>()).first else { return }
        Task {
            upload.tries += 1
            try self.modelContext.save()
        }
    }

    func giveUp() throws {
        guard let upload = try modelContext.fetch(FetchDescriptor<Upload>()).first else { return }
        Task { [self] in
            upload.tries = 0
            try await self.retry()
        }
    }
}
