import SwiftData

@Model final class Account {
    var token = ""
    init() {}
}

@MainActor final class Session {
    let container: ModelContainer
    init(container: ModelContainer) { self.container = container }

    var account: Account? { try? container.mainContext.fetch(FetchDescriptor<Account>()).first }
}

actor Client {
    func authorise(_ session: Session) async -> String? {
        await MainActor.run { session.account?.token }
    }
}
