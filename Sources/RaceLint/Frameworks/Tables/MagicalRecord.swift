extension Knowledge {
    /// Its fetches and saves enter the context's queue by themselves. Those that name no context pick one by the thread.
    static let magicalRecord: Knowledge = Knowledge(
        types: KnownType.each("MagicalRecord"),
        members: [
            KnownMember.each(
                "NSManagedObjectContext", "mr_default MR_defaultContext", gives: .context(.coreData, .sharedMain),
                as: "NSManagedObjectContext"),
            KnownMember.each(
                "NSManagedObjectContext", "mr_newPrivateQueue MR_newPrivateQueueContext",
                gives: .context(.coreData, .privateQueue), as: "NSManagedObjectContext"),
            KnownMember.each("MagicalRecord", "save", labels: ["blockAndWait"], [inNewContext(.blocking)]),
            KnownMember.each("MagicalRecord", "saveWithBlockAndWait", [inNewContext(.blocking)]),
            KnownMember.each("MagicalRecord", "save saveWithBlock", [inNewContext(.later), .runs(on: .main)]),
            finders(one: "mr_findFirst* mr_createEntity mr_", many: "mr_findAll* mr_find", label: "in"),
            finders(one: "MR_findFirst*", many: "MR_findAll* MR_findByAttribute", label: "inContext"),
            finders(one: "MR_findFirstInContext MR_createEntityInContext MR_inContext", many: "MR_findAllInContext"),
        ].flatMap { $0 })

    private static func inNewContext(_ timing: Timing) -> Effect {
        .runs(
            on: .queueOfArgument, timing, with: [.typed(.context(.coreData, .privateQueue), "NSManagedObjectContext")])
    }

    /// Without a label, the context is the first argument.
    private static func finders(one: String, many: String, label: String? = nil) -> [KnownMember] {
        let labels: [String] = label.map { [$0] } ?? []
        let found: Yield = .models(of: label.map(Operand.labelled) ?? .argument(0))
        return KnownMember.each("NSManagedObject", one, labels: labels, gives: found, as: .model)
            + KnownMember.each("NSManagedObject", many, labels: labels, gives: found, as: .models(in: "Array"))
    }
}
