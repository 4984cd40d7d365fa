extension Knowledge {
    static let realm: Knowledge = Knowledge(
        types: [
            KnownType.each("Object", .model, family: .realm, traits: .neverIsolated, modules: realmModules),
            KnownType.each(
                "EmbeddedObject RealmSwiftObject RLMObject ObjectBase", .model, family: .realm, supertypes: ["Object"],
                modules: realmModules),
            KnownType.each("Realm", .context, family: .realm),
            KnownType.each(
                "RealmCollection", .liveCollection, family: .realm, supertypes: ["Collection"], modules: realmModules),
            KnownType.each(
                "Results List MutableSet LinkingObjects AnyRealmCollection SectionedResults", .liveCollection,
                family: .realm, supertypes: ["RealmCollection"], modules: realmModules),
            KnownType.each(
                "ObjectId NotificationToken Configuration", .value, modules: realmModules),
            KnownType.each("ThreadSafeReference", .value, traits: .resolvesOnce, modules: realmModules),
            KnownType.each("ObjectKeyIdentifiable"),
            KnownType.each("RealmPublishers", .stream, supertypes: ["Publisher"]),
        ].flatMap { $0 },
        attributes: KnownAttribute.each("Persisted", .confines) + KnownAttribute.each("ThreadSafe", .reloads)
            + KnownAttribute.each(
                "ObservedResults ObservedSectionedResults", .provides(.frozenModels(.realm), .models(in: "Results")))
            + KnownAttribute.each("ObservedRealmObject StateRealmObject", .provides(.frozenModels(.realm), .model)),
        members: openingMembers + realmMembers + ["Object", "RealmCollection"].flatMap(sharedMembers) + valueMembers)

    private static let realmModules: [String] = ["RealmSwift", "Realm"]
    private static let touch: Effect = .touches(.receiver)

    private static let openingMembers: [KnownMember] = [
        KnownMember.each(
            "Realm", "init", labels: ["actor"], gives: .context(.realm, .queue(of: .labelled("actor"))), as: "Realm"),
        KnownMember.each(
            "Realm", "init", labels: ["queue"], gives: .context(.realm, .queue(of: .labelled("queue"))), as: "Realm"),
        KnownMember.each("Realm", "init", labels: ["fileURL"], gives: .context(.realm, .currentThread), as: "Realm"),
        KnownMember.each("Realm", "init", isAwaited: true, gives: .context(.realm, .main), as: "Realm"),
        KnownMember.each("Realm", "init", gives: .context(.realm, .currentThread), as: "Realm"),
        KnownMember.each("Realm", "open", gives: .context(.realm, .currentActor), as: "Realm"),
        KnownMember.each("Realm", "Configuration", labels: ["readOnly"], gives: .readOnly(if: .labelled("readOnly"))),
        KnownMember.each("Realm", "Configuration", labels: ["inMemoryIdentifier"], gives: .token),
        KnownMember.each("Realm", "Configuration", labels: ["fileURL"], gives: .token),
    ].flatMap { $0 }

    private static let realmMembers: [KnownMember] = [
        KnownMember.each("Realm", "objects", [touch], gives: .models(of: .receiver), as: .models(in: "Results")),
        KnownMember.each("Realm", "object create", [touch], gives: .models(of: .receiver), as: .model),
        KnownMember.each(
            "Realm", "resolve", [touch, .resolves(.argument(0))], gives: .models(of: .receiver), as: .model),
        KnownMember.each("Realm", "add", [touch, .inserts(.argument(0), into: .receiver)]),
        KnownMember.each("Realm", "delete", [touch, .touches(.argument(0)), .relates(.argument(0), .receiver)]),
        KnownMember.each("Realm", "write", [touch, .runsInline(.write)], gives: .callbackResult),
        KnownMember.each(
            "Realm", "asyncWrite", [touch, .needsActorContext, .runsInline(.write)], gives: .callbackResult),
        KnownMember.each("Realm", "asyncRefresh", [touch, .needsActorContext]),
        KnownMember.each(
            "Realm", "writeAsync beginAsyncWrite",
            [touch, .runs(on: .here, label: "onComplete"), .runs(on: .here, .later, .write)]),
        KnownMember.each("Realm", "beginWrite", [touch, .beginsWrite]),
        KnownMember.each("Realm", "commitWrite cancelWrite", [touch, .endsWrite]),
        KnownMember.each("Realm", "refresh invalidate deleteAll isEmpty", [touch]),
        KnownMember.each("Realm", "observe", [touch, .observes(.receiver), .runs(on: .here)]),
        KnownMember.each("Realm", "freeze", [touch], gives: .frozen(.receiver), as: .receiver),
        KnownMember.each("Realm", "thaw", gives: .thawed(.receiver), as: .receiver),
        KnownMember.each("Realm", "isFrozen", [.tests(.isFrozen)]),
    ].flatMap { $0 }

    private static func sharedMembers(of type: Receiver) -> [KnownMember] {
        let live: Yield = .stream(on: .here, of: .operand(.receiver))
        return [
            KnownMember.each(type, "freeze", [touch], gives: .frozen(.receiver), as: .receiver),
            KnownMember.each(type, "thaw", gives: .thawed(.receiver), as: .receiver),
            KnownMember.each(type, "realm", [.tests(.isManaged)], gives: .contextOf(.receiver), as: "Realm"),
            KnownMember.each(type, "isFrozen", [.tests(.isFrozen)]),
            KnownMember.each(type, "isInvalidated", [.tests(.isInvalid)]),
            KnownMember.each(
                type, "observe", labels: ["on"], [touch, .runs(on: .queue(of: .labelled("on"), otherwise: .here))]),
            KnownMember.each(type, "observe", [touch, .observes(.receiver), .runs(on: .here)]),
            KnownMember.each(type, "collectionPublisher", [touch], gives: live, as: "RealmPublishers"),
            KnownMember.each(
                type, "changesetPublisher", [touch], gives: .stream(on: .here, of: .nothing), as: "RealmPublishers"),
        ].flatMap { $0 }
    }

    private static let valueMembers: [KnownMember] = [
        KnownMember.each(
            "Object", "init", labels: ["value"], [.touches(.argument(0))], gives: .detachedModel, as: .receiver),
        KnownMember.each("Object", "value setValue subscript description", [touch]),
        KnownMember.each("RealmCollection", "init", as: .receiver),
        KnownMember.each(
            "RealmCollection", "where distinct", [touch], gives: .operand(.receiver), as: .receiver),
        KnownMember.each("RealmCollection", "append insert replace", [touch, .inserts(.arguments, into: .receiver)]),
        KnownMember.each("RealmCollection", "sum average", [touch]),
        KnownMember.each(
            "ThreadSafeReference", "init", [.touches(.argument(0))], gives: .reference,
            as: .models(in: "ThreadSafeReference")),
        KnownMember.each(
            .global, "valuePublisher", gives: .stream(on: .here, of: .operand(.argument(0))), as: "RealmPublishers"),
        // The objects are looked up again on that queue.
        KnownMember.each(
            "RealmPublishers", "subscribe", labels: ["on"],
            gives: .stream(on: .queue(of: .labelled("on"), otherwise: .unknown), of: .nothing), as: "Publisher"),
        KnownMember.each(
            "Publisher", "freeze threadSafeReference", gives: .stream(on: .receiverQueue, of: .nothing), as: "Publisher"
        ),
    ].flatMap { $0 }
}
