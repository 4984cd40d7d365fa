import SwiftData

@Model final class Route {
    var stops = 0
    init() {}
}

@ModelActor actor Planner {
    private static func score(_ route: Route) async -> Int { route.stops }  // race: model-in-nonisolated-async

    func plan() async throws {
        for route in try modelContext.fetch(FetchDescriptor<Route>()) {
            print(await Self.score(route))  // race: model-in-nonisolated-async
        }
    }
}
