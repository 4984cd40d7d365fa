import RaceLintProgram

extension BodyLowering {
    func statements(_ cursor: Cursor) -> [Statement] {
        guard depth < Self.depthLimit else { return [] }
        let outerDisplaced: [Statement] = displaced
        displaced = []
        depth += 1
        defer {
            depth -= 1
            displaced = outerDisplaced
        }
        let lowered: [Statement] = cursor.isExpression ? effect(of: cursor) : statement(cursor)
        return displaced + lowered
    }

    private func effect(of cursor: Cursor) -> [Statement] {
        let value: Expression = expression(cursor, isResultUsed: false)
        if case .statement(.branch([], let inlined, [])) = value { return inlined }
        return [.expression(value)]
    }

    private func statement(_ cursor: Cursor) -> [Statement] {
        let parts: [Cursor] = cursor.children.filter(\.isCode)
        switch (cursor.kind, parts.count) {
        case (.declarations, _):
            return cursor.children(.variable).flatMap(binding)
        case (.if, 2...3):
            return [
                .branch(
                    conditions(parts[0]), then: statements(parts[1]), otherwise: parts.dropFirst(2).flatMap(statements))
            ]
        case (.while, 2):
            return [.loop(conditions(parts[0]), statements(parts[1]))]
        case (.do, 2):
            let body: [Statement] = statements(parts[0])
            let runsOnce: Bool = text.token(from: parts[1].extent.lowerBound) == "0" || parts[1].extent == cursor.extent
            let test: [Condition] = conditions(parts[1])
            return [.loop([], body + [runsOnce ? .break : .branch(test, then: [], otherwise: [.break])])]
        case (.for, 1...):
            return scoped { countingLoop(cursor, parts: parts) }
        case (.forIn, 3):
            return scoped { [fastEnumeration(cursor, parts: parts)] }
        case (.switch, 2):
            return scoped { [.select(expression(parts[0]), arms(in: parts[1]))] }
        case (.return, _):
            return [.return(parts.first.map { expression($0) }, start(of: cursor))]
        case (.throw, _):
            return [.throw(parts.first.map { expression($0) } ?? .unknown, start(of: cursor))]
        case (.break, _):
            return [.break]
        case (.continue, _):
            return [.continue]
        case (.try, 1...):
            let attempt: Statement = .attempt(statements(parts[0]), catches: cursor.children(.catch).map(handler))
            return [attempt] + cursor.children(.finally).flatMap(statements)
        case (.synchronized, 2):
            let position: Position = start(of: cursor)
            let lock: (String, Expression) -> Statement = {
                .expression(
                    .call(
                        Call(
                            callee: self.global($0, at: position), arguments: [Argument(value: $1)], position: position)
                    ))
            }
            return [lock("objc_sync_enter", expression(parts[0]))] + statements(parts[1]) + [
                lock("objc_sync_exit", .unknown)
            ]
        case (.compound, _):
            return scoped { parts.flatMap(statements) }
        default:
            return parts.flatMap(statements)
        }
    }

    private func conditions(_ cursor: Cursor) -> [Condition] { [.test(expression(cursor))] }

    private func binding(_ variable: Cursor) -> [Statement] {
        if variable.isExtern { return [] }
        if variable.isStatic {
            declareStatic(variable)
            return []
        }
        // Clang detaches the value from a variable whose type it rejects.
        let source: Cursor? = variable.initializer ?? variable.operands.last { $0.extent.lowerBound > variable.offset }
        // A block may call itself through the variable; any other value may name an outer variable of the same name.
        let early: Slot? = source?.unwrapped.kind == .block ? declare(variable.spelling) : nil
        let value: Expression? = source.map { expression($0) }
        return [.bind(.bind(early ?? declare(variable.spelling)), writtenType(of: variable), value)]
    }

    /// Nil where the value says more than the declaration.
    private func writtenType(of variable: Cursor) -> TypeReference? {
        let type: TypeReference = builder.reference(to: variable.type)
        return type == .unknown ? nil : type
    }

    /// Clang lists only those of the three clauses that are written.
    private func countingLoop(_ cursor: Cursor, parts: [Cursor]) -> [Statement] {
        let keywordEnd: Int = cursor.extent.lowerBound + "for".utf8.count
        let firstClause: Int = text.startOfToken(from: text.startOfToken(from: keywordEnd) + 1)
        var setup: [Statement] = []
        var test: [Condition] = []
        var step: [Statement] = []
        for clause in parts.dropLast() {
            if !clause.isExpression || clause.extent.lowerBound == firstClause {
                setup += statements(clause)
            } else if text.token(from: clause.extent.upperBound) == ";" {
                test += conditions(clause)
            } else {
                step += statements(clause)
            }
        }
        return setup + [.loop(test, parts.suffix(1).flatMap(statements) + step)]
    }

    private func fastEnumeration(_ cursor: Cursor, parts: [Cursor]) -> Statement {
        let collection: Expression = expression(parts[1])
        let position: Position = start(of: cursor)
        guard let element: Cursor = parts[0].children(.variable).first else {
            let slot: Slot = temporary(named: "element")
            let store: Expression = .assign(expression(parts[0]), .local(slot, position), isCompound: false, position)
            return .forEach(
                .bind(slot), in: collection, isAwaited: false, [.expression(store)] + statements(parts[2]), position)
        }
        let bound: Pattern = .bind(declare(element.spelling))
        let pattern: Pattern = writtenType(of: element).map { .cast(bound, $0) } ?? bound
        let isDictionary: Bool = className(of: .instance(parts[1].unwrapped)).map(SwiftSpellings.type) == "Dictionary"
        let elements: Expression = isDictionary ? member("keys", of: collection, at: position) : collection
        return .forEach(pattern, in: elements, isAwaited: false, statements(parts[2]), position)
    }

    /// An arm that falls through is lowered as if it ended there.
    private func arms(in body: Cursor) -> [Arm] {
        var arms: [Arm] = []
        for child in body.kind == .compound ? body.children : [body] {
            var inner: Cursor = child
            var labels: [CursorKind] = []
            while inner.kind == .case || inner.kind == .default, let labelled: Cursor = inner.children.last {
                labels.append(inner.kind)
                inner = labelled
            }
            if !labels.isEmpty || arms.isEmpty {
                arms.append(Arm(patterns: labels.contains(.default) ? [] : [.equal(.unknown)], statements: []))
            }
            arms[arms.count - 1].statements += statements(inner)
        }
        // Swift's switches are exhaustive, with `default` last.
        let fallback: [Arm] = arms.filter(\.patterns.isEmpty)
        return arms.filter { !$0.patterns.isEmpty }
            + (fallback.isEmpty ? [Arm(patterns: [], statements: [])] : fallback)
    }

    private func handler(_ cursor: Cursor) -> Arm {
        scoped {
            let pattern: Pattern = cursor.children(.variable).first.map { .bind(declare($0.spelling)) } ?? .ignore
            return Arm(patterns: [pattern], statements: cursor.body.map(statements) ?? [])
        }
    }
}
