extension Knowledge {
    /// Sources: `NSURLSession.h` and Apple's reference.
    static let urlSession: Knowledge = Knowledge(
        types: KnownType.each("URLSession URLSessionWebSocketTask"),
        members: [
            KnownMember.each("URLSession", "shared", gives: .queue(.concurrent), as: .receiver),
            KnownMember.each(
                "URLSession", "init",
                Effect.callsEach("urlSession urlSessionDidFinishEvents", of: .labelled("delegate"), on: delegateQueue),
                gives: .stream(on: delegateQueue, of: .nothing), as: .receiver),
            KnownMember.each(
                "URLSession", "dataTask uploadTask downloadTask",
                [.runs(on: .receiverQueue, .later, [.sendable, .valueOrError])]),
            KnownMember.each(
                "URLSession", "getAllTasks getTasksWithCompletionHandler reset flush",
                [.runs(on: .receiverQueue, .later, .sendable)]),
            KnownMember.each(
                "URLSession", "dataTaskPublisher", gives: .stream(on: .receiverQueue, of: .nothing), as: "Publisher"),
            KnownMember.each(
                "URLSession", "webSocketTask", gives: .stream(on: .receiverQueue, of: .nothing),
                as: "URLSessionWebSocketTask"),
            KnownMember.each(
                "URLSessionWebSocketTask", "receive send sendPing", [.runs(on: .receiverQueue, .later, .sendable)]),
        ].flatMap { $0 })

    private static let delegateQueue: Executor = .given("delegateQueue", or: .background)
}
