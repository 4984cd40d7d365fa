import RaceLintFrameworks
import RaceLintProgram

/// The values that known members give.
extension Interpreter {
    func result(_ yield: Yield, as resultType: ResultType, of call: KnownCall, in frame: Frame) -> Value {
        var value: Value = value(of: yield, in: call, frame)
        let receiver: TypeID = types.instance(ofMetatype: call.receiver.type) ?? call.receiver.type
        switch resultType {
        case .unknown:
            break
        case .receiver:
            value.type = receiver
        case .named(let name):
            guard let nominal: Nominal = index.nominal(named: name) else { break }
            value.type = types.applying(nominal, to: nominal.role == .plain ? [value.type] : [])
        case .model:
            value.type = modelType(of: value, in: call)
        case .models where call.site.arguments.contains(where: { asksForValues($0.value.type) }):
            return .unknown
        case .models(let name):
            value.type =
                index.nominal(named: name).map { types.applying($0, to: [modelType(of: value, in: call)]) } ?? .unknown
        case .array, .flattened:
            // An optional's `map` gives one value.
            let isOptional: Bool = types.nominal(call.receiver.type).map { !$0.isCollection } ?? false
            if case .flattened = resultType, !isOptional { value = element(of: value) }
            if !isOptional { value.type = types.applying(index.array, to: [value.type]) }
            value = values.filter(value) { values.has(.substantial, values.value($0)) }
        }
        return value
    }

    func value(of yield: Yield, in call: KnownCall, _ frame: Frame) -> Value {
        let site: Site = frame.site(call.site.position)
        func operand(_ operand: Operand) -> Value { value(of: operand, in: call) ?? .unknown }
        func originating(_ atoms: [Atom], from source: Value = .unknown) -> Value {
            guard !atoms.isEmpty else { return .unknown }
            let step: Step = frame.step(.origin, call.site.position, call.site.name)
            return Value(atoms: values.set(atoms), trail: trails.extending(source.trail, with: step))
        }
        func derived(from source: Operand, _ make: (Origin) -> Atom?) -> Value {
            originating(values.origins(operand(source)).compactMap(make), from: operand(source))
        }
        switch yield {
        case .nothing: return .unknown
        case .operand(let source): return operand(source)
        case .element(let source): return element(of: operand(source))
        case .callbackResult: return call.callbackResult ?? .unknown
        case .all(let parts): return values.join(all: parts.map { value(of: $0, in: call, frame) })
        case .tuple(let parts): return tuple(parts.map { value(of: $0, in: call, frame) }, labels: [nil, "element"])
        case .typed(let inner, let type): return result(inner, as: type, of: call, in: frame)
        case .context(let family, let owner):
            return originating([.context(newOrigin(index.familyID(family), owner, call, in: frame))])
        case .contextOf(let source):
            return derived(from: source) { origin in
                var context: Origin = origin
                if context.state == .unsaved { context.state = .live }
                return origin.state == .detached ? nil : .context(context)
            }
        case .parent(let child):
            let known: [[Origin]?] = values.origins(operand(child)).map { origin in
                if case .made(let site, _) = origin.identity { parents[site] } else { nil }
            }
            return known.contains(nil) ? .unknown : originating(known.flatMap { $0 ?? [] }.map(Atom.context))
        case .models(let source):
            return derived(from: source) { origin in
                var model: Origin = origin
                if model.state == .unknown && values[operand(source)].contains(.context(origin)) { model.state = .live }
                return .model(model)
            }
        case .modelsOfMainContext(let family):
            return originating([.model(newOrigin(index.familyID(family), .sharedMain, call, in: frame))])
        case .modelsOfActor(let family):
            return originating([.model(newOrigin(index.familyID(family), .receiver, call, in: frame))])
        case .modelsOfCurrentContext:
            return originating(contextsOfCurrentQueue(in: frame).map(Atom.model))
        case .newModel(let source):
            guard values[operand(source)] != [.nil] else { return self.value(of: .detachedModel, in: call, frame) }
            return derived(from: source) { .model(inserted(into: $0)) }
        case .detachedModel:
            let type: TypeID = types.instance(ofMetatype: call.receiver.type) ?? call.receiver.type
            return types.nominal(type)?.family.map {
                detachedModel(of: type, family: $0, at: call.site.position, in: frame)
            } ?? .unknown
        case .frozen(let source):
            guard let family: FamilyID = values.origins(operand(source)).first?.family else { return .unknown }
            let origin: Origin = Origin(family: family, identity: .shared, owner: .unknown, state: .frozen)
            return originating([values[operand(source)].contains(where: \.isModel) ? .model(origin) : .context(origin)])
        case .frozenModels(let family):
            return originating([
                .model(Origin(family: index.familyID(family), identity: .shared, owner: .unknown, state: .frozen))
            ])
        case .thawed(let source):
            guard let family: FamilyID = values.origins(operand(source)).first?.family else { return .unknown }
            let origin: Origin = newOrigin(family, .currentThread, call, in: frame)
            return originating([values[operand(source)].contains(where: \.isModel) ? .model(origin) : .context(origin)])
        case .identifier(let source):
            let origins: [Origin] = values.origins(operand(source))
            let isTemporary: (Origin) -> Bool = { $0.state == .unsaved || ($0.state == .detached && $0.isLocal) }
            guard let first: Origin = origins.first, origins.allSatisfy(isTemporary) else { return .unknown }
            return values.value(.temporaryIdentifier(first, frame.step(.origin, call.site.position, call.site.name)))
        case .reference: return values.value(.reference(site, resolvedAt: nil))
        case .executor(let family):
            var origin: Origin = newOrigin(index.familyID(family), .receiver, call, in: frame)
            let actor: Nominal? = types.nominal(call.receiver.type)
            if !(frame.routine.isInitializer && frame.routine.owner === actor) {
                origin.crossing = Crossing(
                    kind: .executor, site: site, caller: frame.routine.number, callee: actor?.spelling ?? "")
            }
            return originating([.context(origin)])
        case .readOnly(let flag): return values[operand(flag)] == [.boolean(true)] ? values.value(.readOnly) : .unknown
        case .token: return values.value(.token(site))
        case .queue(.main): return values.value(.mainQueue)
        case .queue(.serial): return values.value(.serialQueue(site))
        case .queue(.concurrent): return values.value(.concurrentQueue)
        case .sink: return values.value(.sink(site))
        case .stream(let executor, let inner):
            let place: Place = place(of: executor, for: call, in: frame) ?? frame.place
            let element: Value = unwrappingResults(value(of: inner, in: call, frame))
            let delivery: Place? = place.domain == .unknown ? nil : Place(domain: place.domain, stretch: place.stretch)
            return values.value(.stream(delivery, element.withoutTrail), trail: element.trail)
        }
    }

    func inserted(into context: Origin) -> Origin {
        var model: Origin = context
        model.state = index.confinement(context.family) == .thread ? .live : .unsaved
        return model
    }

    /// Who owns what is opened, or first used, in this place.
    func owner(at place: Place, _ confinement: Confinement) -> Owner {
        switch (place.domain, confinement) {
        case (.main, _): .main
        case (.actor(let number, _), .holder): .actor(number)
        case (.serialQueue(let queues), .holder): .serialQueue(queues)
        default: .stretch(place.stretch, place.domain)
        }
    }

    func owner(of domain: Domain) -> Owner {
        switch domain {
        case .main: .main
        case .actor(let number, _): .actor(number)
        case .serialQueue(let queues): .serialQueue(queues)
        default: .unknown
        }
    }

    private func contextsOfCurrentQueue(in frame: Frame) -> [Origin] {
        if case .contextQueue(let contexts) = frame.place.innermost { return values[contexts].compactMap(\.origin) }
        guard frame.place.domain == .main || frame.place.held.last == .main, let family: FamilyID = index.entityFamily
        else { return [] }
        return [Origin(family: family, identity: .held(frame.routine.site, stretch: frame.place.stretch), owner: .main)]
    }

    private func newOrigin(_ family: FamilyID, _ kind: ContextOwner, _ call: KnownCall, in frame: Frame) -> Origin {
        let site: Site = frame.site(call.site.position)
        let owner: Owner
        switch kind {
        case .sharedMain:
            return Origin(family: family, identity: .shared, owner: .main)
        case .sharedPrivateQueue:
            let first: Site = sharedContexts[call.site.name] ?? site
            sharedContexts[call.site.name] = first
            return Origin(family: family, identity: .made(first, by: nil), owner: .privateQueue)
        case .receiver:
            guard let actor: Nominal = types.nominal(call.receiver.type), let home: Scope = actor.primary,
                actor.kind == .actor
            else {
                return Origin(
                    family: family, identity: .held(site, stretch: frame.place.stretch),
                    owner: self.owner(of: frame.place.domain))
            }
            let declared: Site = Site(file: home.file.number, position: home.declaration?.position ?? .start)
            return Origin(family: family, identity: .made(declared, by: nil), owner: .actor(actor.number))
        case .chosen(let operand, let choices):
            let given: Value? = value(of: operand, in: call)
            let names: [Name?] = given.map { values[$0].map(symbol) } ?? [""]
            let choice: ContextOwner? = choices.first { names == [Name($0.key)] }?.value
            return newOrigin(family, choice ?? .unknown, call, in: frame)
        case .queue(let operand):
            guard let given: Value = value(of: operand, in: call), values[given] != [.nil] else {
                return newOrigin(family, .currentThread, call, in: frame)
            }
            owner = self.owner(of: domain(of: asQueue(given, at: call.site.position, in: frame)))
        case .main: owner = .main
        case .privateQueue: owner = .privateQueue
        case .currentThread: owner = self.owner(at: frame.place, .thread)
        case .currentActor: owner = self.owner(of: frame.place.domain)
        case .firstUser: owner = .unclaimed
        case .unknown: owner = .unknown
        }
        guard index.confinement(family) == .thread else {
            noteMade(.made(site, by: nil), in: frame)
            return Origin(family: family, identity: .made(site, by: nil), owner: owner, isLocal: true)
        }
        // One thread opens one realm for each file, so only another file makes another one.
        for case .token(let file) in call.site.arguments.flatMap({ values[$0.value] }) {
            return Origin(family: family, identity: .made(file, by: nil), owner: owner)
        }
        let isReadOnly: Bool = call.site.arguments.contains { values[$0.value] == [.readOnly] }
        return Origin(family: family, identity: .anyOfItsOwner, owner: owner, isReadOnly: isReadOnly)
    }

    /// A request can be for identifiers or dictionaries.
    private func asksForValues(_ request: TypeID) -> Bool {
        guard types.nominal(request)?.role == .plain,
            let result: Nominal = types.arguments(request).first.flatMap(types.nominal)
        else { return false }
        return result.role == .value || result.role == .collection
    }

    private func modelType(of value: Value, in call: KnownCall) -> TypeID {
        for source in [call.receiver] + call.site.arguments.map(\.value) {
            if let model: Nominal = types.confinedNominal(in: source.type), model.role == .model { return model.type }
        }
        return values.origins(value).first.flatMap { index.baseModels[$0.family] }?.type ?? .unknown
    }
}
