enum Scenarios {
    /// Each makes one kind of crossing, and traps in the guard's default mode.
    static let racy: [any Scenario.Type] = [
        ModelPassedToActor.self,
        ContextPassedToActor.self,
        ModelReturnedFromActor.self,
        ModelInNonisolatedAsync.self,
        ModelInDetachedTask.self,
        ModelOnGlobalQueue.self,
        ModelEscapesPerform.self,
        ModelInOtherContextsPerform.self,
        ContextOutsidePerform.self,
        MainContextOffMain.self,
        MixedContexts.self,
        DraftOffItsQueue.self,
        DraftInConcurrentLoop.self,
    ]

    /// Each does such work in a legal way, and is silent in every mode.
    static let safe: [any Scenario.Type] = [
        IdentifierPassedToActor.self,
        ContainerPassedToActor.self,
        FreshModelGivenToActor.self,
        ValuesReturnedFromActor.self,
        ModelInMainActorAsync.self,
        ModelInInheritingTask.self,
        ValueReadBeforeHop.self,
        ModelCarriedBetweenPerforms.self,
        RefetchedInOtherContext.self,
        DeletedInsidePerform.self,
        MainContextBackOnMain.self,
        DraftOnItsQueue.self,
        DraftInNestedSync.self,
    ]
}
