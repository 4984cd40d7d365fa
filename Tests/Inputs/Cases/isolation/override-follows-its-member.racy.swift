import SwiftData

@Model final class Report {
    var pages = 0
    init() {}
}

class Exporter {
    func export(_ report: Report) async {}
}

final class PrintExporter: Exporter {
    override func export(_ report: Report) async { print(report.pages) }  // race: model-in-nonisolated-async
}

@MainActor func printAll(_ container: ModelContainer) async throws {
    for report in try container.mainContext.fetch(FetchDescriptor<Report>()) {
        await PrintExporter().export(report)  // race: model-in-nonisolated-async
    }
}
