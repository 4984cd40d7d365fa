import SwiftData

@Model final class Profile {
    var nick = ""
    init() {}
}

protocol Profiles: Actor {
    func nicks() -> [String]
}

extension Profiles {
    func export() -> String { nicks().joined() }
}

@ModelActor actor StoredProfiles: Profiles {
    func nicks() -> [String] { (try? modelContext.fetch(FetchDescriptor<Profile>()))?.map(\.nick) ?? [] }
}

@MainActor func share(_ profiles: any Profiles, _ stored: StoredProfiles) async {
    print(await profiles.export(), await stored.export())
}
