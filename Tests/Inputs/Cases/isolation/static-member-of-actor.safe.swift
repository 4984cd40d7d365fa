import SwiftData

@Model final class Route {
    var stops = 0
    init() {}
}

@ModelActor actor Planner {
    private static func score(_ route: Route) -> Int { route.stops }

    func plan() async throws {
        for route in try modelContext.fetch(FetchDescriptor<Route>()) {
            print(Self.score(route))
        }
    }
}
