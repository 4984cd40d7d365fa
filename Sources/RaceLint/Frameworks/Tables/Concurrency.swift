extension Knowledge {
    static let concurrency: Knowledge = Knowledge(
        types: KnownType.each("Task MainActor Actor TaskGroup ThrowingTaskGroup Continuation"),
        members: [
            KnownMember.each("Task", "init immediate", [.runs(on: .task)], gives: .callbackResult, as: "Task"),
            KnownMember.each("Task", "detached", [.runs(on: .detachedTask)], gives: .callbackResult, as: "Task"),
            KnownMember.each("Task", "value result", gives: .element(of: .receiver)),
            KnownMember.each("MainActor", "run assumeIsolated", [.runs(on: .main)], gives: .callbackResult),
            KnownMember.each(
                .global,
                "withTaskGroup withThrowingTaskGroup withDiscardingTaskGroup withThrowingDiscardingTaskGroup",
                [.runsInline()], gives: .callbackResult),
            KnownMember.each(.anything, "addTask addTaskUnlessCancelled", [.runs(on: .detachedTask)]),
            KnownMember.each(
                .global,
                """
                withCheckedContinuation withCheckedThrowingContinuation withUnsafeContinuation
                withUnsafeThrowingContinuation
                """, [.runsInline(with: [.sink])], gives: .callbackResult),
            KnownMember.each(
                .global, "withTaskCancellationHandler", [.runs(on: .unknown, label: "onCancel"), .runsInline()],
                gives: .callbackResult),
            KnownMember.each("Continuation", "resume yield fulfill resolve onNext send", [.keeps(.argument(0))]),
        ].flatMap { $0 })
}
