extension Knowledge {
    /// URLSession, Network and Alamofire.
    static let networking: Knowledge = Knowledge(
        types: KnownType.each("URLSession") + KnownType.each("NWPathMonitor", traits: .keepsHandlers),
        members: [
            KnownMember.each("URLSession", "shared", gives: .queue(.concurrent), as: .receiver),
            KnownMember.each(
                "URLSession", "init", [.calls("urlSession", of: .labelled("delegate"), on: delegateQueue)],
                gives: .stream(on: delegateQueue, of: .nothing), as: .receiver),
            KnownMember.each("URLSession", "dataTask uploadTask downloadTask", [.runs(on: .receiverQueue)]),
            KnownMember.each(
                "URLSession", "dataTaskPublisher", gives: .stream(on: .receiverQueue, of: .nothing), as: "Publisher"),
            KnownMember.each("NWPathMonitor", "pathUpdateHandler", [.keeps(.argument(0))]),
            KnownMember.each(
                "NWPathMonitor", "start", [.runsReceiver(on: .queue(of: .labelled("queue"), otherwise: .unknown))]),
            KnownMember.each(
                .anything, "response responseJSON responseData responseString responseDecodable",
                [.runs(on: .queue(of: .labelled("queue"), otherwise: .main))], modules: ["Alamofire"]),
        ].flatMap { $0 })

    private static let delegateQueue: Executor = .queue(of: .labelled("delegateQueue"), otherwise: .background)
}
