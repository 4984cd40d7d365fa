extension Knowledge {
    /// Combine, RxSwift and PromiseKit. Their operators run where the stream delivers.
    static let streams: Knowledge = Knowledge(
        types: [
            KnownType.each("Publisher", .stream),
            KnownType.each("AnyPublisher Future Just Deferred Subject", .stream, supertypes: ["Publisher"]),
            KnownType.each("PassthroughSubject CurrentValueSubject", .stream, supertypes: ["Subject"]),
            KnownType.each(
                """
                Observable ObservableType Single Maybe Completable PublishSubject BehaviorSubject ReplaySubject
                PublishRelay BehaviorRelay Driver
                """, .stream, supertypes: ["Publisher"], modules: ["RxSwift", "RxCocoa"]),
            KnownType.each(
                "MainScheduler SerialDispatchQueueScheduler ConcurrentDispatchQueueScheduler", .queue,
                modules: ["RxSwift"]),
            KnownType.each("Thenable", .stream, modules: ["PromiseKit"]),
            KnownType.each("Promise Guarantee", .stream, supertypes: ["Thenable"], modules: ["PromiseKit"]),
        ].flatMap { $0 },
        attributes: KnownAttribute.each("Published", .publishes),
        members: publisherMembers + schedulerMembers + promiseMembers)

    private static let delivered: Yield = .element(of: .receiver)
    private static let deliver: Effect = .runs(on: .receiverQueue, with: [delivered, delivered])

    private static func moved(to operand: Operand) -> Yield {
        .stream(on: .queue(of: operand, otherwise: .unknown), of: delivered)
    }

    /// `subscribe(on:)` moves a cold source, but not a subject, so what follows it is unknown.
    private static let publisherMembers: [KnownMember] = [
        KnownMember.each(
            "Subject", "sink", labels: ["receiveCompletion"],
            [.runs(on: .unknown, label: "receiveCompletion"), deliver]),
        KnownMember.each("Subject", "sink", [deliver, .keeps(.argument(0))]),
        KnownMember.each("Subject", "send", [.runsReceiver(on: .here), .keeps(.argument(0))]),
        KnownMember.each("Just", "subscribe", labels: ["on"], gives: moved(to: .labelled("on")), as: "Publisher"),
        KnownMember.each("Publisher", "subscribe", labels: ["on"], as: "Publisher"),
        KnownMember.each("Publisher", "subscribeOn", as: "Publisher"),
        KnownMember.each(
            "Publisher", "create", [.runs(on: .unknown, with: [.sink])],
            gives: .stream(on: .unknown, of: .callbackResult), as: "Publisher"),
        KnownMember.each(
            "Publisher", "collection", labels: ["from"], [.touches(.argument(0))],
            gives: .stream(on: .here, of: .operand(.argument(0))), as: "Publisher"),
        KnownMember.each(
            "Publisher", "array", labels: ["from"], [.touches(.argument(0))],
            gives: .stream(on: .here, of: .typed(.element(of: .argument(0)), .array)), as: "Publisher"),
        KnownMember.each(
            "Publisher", "from", labels: ["object"], [.touches(.argument(0))],
            gives: .stream(on: .here, of: .operand(.argument(0))), as: "Publisher"),
        KnownMember.each(
            "Publisher", "map tryMap compactMap tryCompactMap", [deliver],
            gives: .stream(on: .receiverQueue, of: .callbackResult), as: "Publisher"),
        KnownMember.each(
            "Publisher", "flatMap flatMapLatest concatMap", [deliver], gives: .callbackResult, as: "Publisher"),
        KnownMember.each(
            "Publisher",
            """
            filter removeDuplicates distinctUntilChanged eraseToAnyPublisher asObservable asSingle dropFirst skip first
            prefix take autoconnect setFailureType mapError replaceError replaceNil
            """, [deliver], gives: .operand(.receiver), as: "Publisher"),
        KnownMember.each(
            "Publisher", "share multicast makeConnectable retry assertNoFailure", gives: .operand(.receiver),
            as: "Publisher"),
        KnownMember.each("Publisher", "buffer", labels: ["prefetch"], gives: .operand(.receiver), as: "Publisher"),
        KnownMember.each(
            "Publisher", "scan tryScan", [.runs(on: .receiverQueue, with: [.nothing, delivered])],
            gives: .stream(on: .receiverQueue, of: .callbackResult), as: "Publisher"),
        KnownMember.each(
            "Publisher", "sink subscribe bind handleEvents do",
            [
                .runs(on: .unknown, label: "receiveCancel"), .runs(on: .unknown, label: "receiveSubscription"),
                .runs(on: .unknown, label: "receiveCompletion"), .runs(on: .unknown, label: "onError"),
                .runs(on: .unknown, label: "onDisposed"), .runs(on: .unknown, label: "onSubscribe"), deliver,
            ], gives: .operand(.receiver), as: "Publisher"),
        KnownMember.each(
            "Publisher", "combineLatest merge zip catch prepend switchToLatest",
            [.runs(on: .unknown)], as: "Publisher"),
        KnownMember.each("Publisher", "send accept onNext", [.keeps(.argument(0))]),
        KnownMember.each("Publisher", "value", gives: delivered),
        KnownMember.each("Publisher", "values", gives: delivered, as: .array),
        KnownMember.each(
            "Future", "init", [.runsInline(with: [.sink])], gives: .stream(on: .unknown, of: .callbackResult),
            as: "Publisher"),
        KnownMember.each(
            "Publisher", "init just", [.runs(on: .unknown)], gives: .stream(on: .unknown, of: .operand(.argument(0))),
            as: .receiver),
    ].flatMap { $0 }

    private static let schedulerMembers: [KnownMember] = [
        KnownMember.each(
            .anything, "receive observe", labels: ["on"], gives: moved(to: .labelled("on")), as: "Publisher"),
        KnownMember.each(.anything, "observeOn", gives: moved(to: .argument(0)), as: "Publisher"),
        KnownMember.each(
            .anything, "debounce throttle delay", labels: ["scheduler"], gives: moved(to: .labelled("scheduler")),
            as: "Publisher"),
        KnownMember.each(.anything, "asDriver", gives: .stream(on: .main, of: delivered), as: "Publisher"),
        KnownMember.each(.anything, "drive", [.runs(on: .main, with: [delivered])], modules: ["RxCocoa"]),
        KnownMember.each("MainScheduler", "instance asyncInstance", gives: .queue(.main), as: .receiver),
        KnownMember.each(
            "SerialDispatchQueueScheduler", "init", labels: ["queue"], gives: .operand(.labelled("queue"))),
        KnownMember.each(
            "ConcurrentDispatchQueueScheduler", "init", labels: ["queue"], gives: .operand(.labelled("queue"))),
        KnownMember.each("SerialDispatchQueueScheduler", "init", gives: .queue(.serial), as: .receiver),
        KnownMember.each("ConcurrentDispatchQueueScheduler", "init", gives: .queue(.concurrent), as: .receiver),
    ].flatMap { $0 }

    private static let promiseMembers: [KnownMember] = {
        let chosen: Executor = .queue(of: .labelled("on"), otherwise: .unknown)
        let steps: [(names: String, argument: Yield, passesOn: Yield)] = [
            ("map compactMap", delivered, .callbackResult), ("then", delivered, .element(of: .callbackResult)),
            ("get", delivered, delivered), ("done", delivered, .nothing),
            ("catch recover ensure finally", .nothing, .nothing),
        ]
        let handlers: [KnownMember] = steps.flatMap { step -> [KnownMember] in
            let promise: Yield = .stream(on: .unknown, of: step.passesOn)
            return KnownMember.each(
                "Thenable", step.names, labels: ["on"], [.runs(on: chosen, with: [step.argument])], gives: promise,
                as: "Promise")
                + KnownMember.each(
                    "Thenable", step.names, [.runs(on: .main, with: [step.argument])], gives: promise, as: "Promise")
        }
        return handlers
            + [
                KnownMember.each(
                    .anything, "done", labels: ["on"], [.runs(on: chosen)], as: "Promise", modules: ["PromiseKit"]),
                KnownMember.each(.anything, "done", [.runs(on: .main)], as: "Promise", modules: ["PromiseKit"]),
                KnownMember.each(.global, "firstly", [.runsInline()], gives: .callbackResult, as: "Promise"),
                KnownMember.each(
                    "Thenable", "init", [.runsInline(with: [.sink])], gives: .stream(on: .unknown, of: .callbackResult),
                    as: "Promise"),
                KnownMember.each(
                    "Thenable", "value", gives: .stream(on: .unknown, of: .operand(.argument(0))), as: "Promise"),
            ].flatMap { $0 }
    }()
}
