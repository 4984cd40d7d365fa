extension Knowledge {
    /// Sources: `ApolloClient.swift` and `ApolloClientProtocol.swift` in apollo-ios.
    static let apollo: Knowledge = Knowledge(
        types: KnownType.each("ApolloClientProtocol", modules: ["Apollo"])
            + KnownType.each("ApolloClient", supertypes: ["ApolloClientProtocol"], modules: ["Apollo"]),
        members: [
            KnownMember.each(
                "ApolloClientProtocol", "fetch perform upload subscribe", isAwaited: false,
                [.runs(on: .given("queue", or: .main))], modules: ["Apollo"]),
            KnownMember.each(
                "ApolloClientProtocol", "watch clearCache", isAwaited: false,
                [.runs(on: .given("callbackQueue", or: .main))], modules: ["Apollo"]),
        ].flatMap { $0 })
}
