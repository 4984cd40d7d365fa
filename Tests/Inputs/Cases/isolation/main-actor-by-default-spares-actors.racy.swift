// setting: main-actor-by-default
import SwiftData

@Model final class Scan {
    var pages = 0
    init() {}
}

actor Reader {
    func recognise(_ scan: Scan) async { print(scan.pages) }
}

func recogniseAll(_ container: ModelContainer, reader: Reader) async throws {
    for scan in try container.mainContext.fetch(FetchDescriptor<Scan>()) {
        await reader.recognise(scan)  // expect: model-passed-to-actor
    }
}
