import RaceLintProgram

/// Writes a lowered unit much as Swift would, so that tests can state what they expect in a line.
struct ObjCPrinter {
    let unit: SourceUnit
    var body = Body(statements: [], slots: [])

    var declarations: [String] {
        unit.types.map { "\($0.kind) \(name($0.path[0]))" + list($0.inherited.map(type), ": ", "", ifAny: true) }
            + unit.aliases.map { "typealias \(name($0.name)) = \(type($0.target))" }
            + unit.properties.map(property) + unit.functions.map(function)
    }

    func code(_ index: BodyIndex) -> String {
        let printer = ObjCPrinter(unit: unit, body: unit.bodies[Int(index)])
        return printer.body.statements.map(printer.statement).joined(separator: "; ")
    }

    private func name(_ name: Name) -> String { unit.spellings[name] ?? "<unspelled>" }

    private func list(_ items: [String], _ open: String, _ close: String, ifAny: Bool = false) -> String {
        ifAny && items.isEmpty ? "" : open + items.joined(separator: ", ") + close
    }

    private func heading(_ keyword: String, _ modifiers: Modifiers, _ parent: TypeIndex?, _ member: Name) -> String {
        let words: [(Modifiers, String)] = [
            (.private, "private "), (.static, "static "), (.dynamic, "dynamic "), (.override, "override "),
        ]
        let owner = parent.map { unit.types[Int($0)] }.map { name($0.path[0]) + ($0.kind == .extension ? "+" : ".") }
        return words.filter { modifiers.contains($0.0) }.map(\.1).joined() + "\(keyword) \(owner ?? "")\(name(member))"
    }

    private func property(_ property: PropertyDeclaration) -> String {
        var text = heading("var", property.modifiers, property.parent, property.name)
        text += property.type.map { ": " + type($0) } ?? ""
        text += property.initializer.map { " = { \(code($0)) }" } ?? ""
        text += property.getter.map { " get { \(code($0)) }" } ?? ""
        return text + property.setters.map { " set { \(code($0)) }" }.joined()
    }

    private func function(_ function: FunctionDeclaration) -> String {
        var text = heading("func", function.modifiers, function.parent, function.name)
        text += list(function.parameters.map { "\($0.label.map(name) ?? "_"): \(type($0.type))" }, "(", ")")
        text += function.result.map { " -> " + type($0) } ?? ""
        return text + (function.body.map { " { \(code($0)) }" } ?? "")
    }

    private func type(_ reference: TypeReference) -> String {
        switch reference {
        case .named(let path, let arguments): name(path[0]) + list(arguments.map(type), "<", ">", ifAny: true)
        case .array(let element): "[\(type(element))]"
        case .dictionary(let key, let value): "[\(type(key)): \(type(value))]"
        case .function(let parameters, let result, _, _): list(parameters.map(type), "(", ") -> ") + type(result)
        case .composition(let parts): parts.map(type).joined(separator: " & ")
        case .tuple: "()"
        default: "?"
        }
    }

    private func block(_ statements: [Statement]) -> String {
        statements.isEmpty ? "{}" : "{ " + statements.map(statement).joined(separator: "; ") + " }"
    }

    private func conditions(_ conditions: [Condition]) -> String {
        conditions.map { if case .test(let value) = $0 { expression(value) + " " } else { "? " } }.joined()
    }

    private func pattern(_ pattern: Pattern) -> String {
        switch pattern {
        case .bind(let slot): name(body.slots[Int(slot)])
        case .cast(let inner, let target): "\(self.pattern(inner)): \(type(target))"
        default: "_"
        }
    }

    private func statement(_ statement: Statement) -> String {
        switch statement {
        case .expression(let value): expression(value)
        case .bind(let bound, let written, let value):
            "var \(pattern(bound))\(written.map { ": " + type($0) } ?? "")\(value.map { " = " + expression($0) } ?? "")"
        case .branch(let tests, let then, let otherwise):
            "if \(conditions(tests))\(block(then))\(otherwise.isEmpty ? "" : " else " + block(otherwise))"
        case .select(let value, let arms):
            "switch \(expression(value))"
                + arms.map { ($0.patterns.isEmpty ? " default " : " case ") + block($0.statements) }.joined()
        case .forEach(let bound, let values, _, let inner, _):
            "for \(pattern(bound)) in \(expression(values)) \(block(inner))"
        case .loop(let tests, let inner): "while \(conditions(tests))\(block(inner))"
        case .attempt(let inner, let arms):
            "do \(block(inner))" + arms.map { " catch " + block($0.statements) }.joined()
        case .return(let value, _): "return" + (value.map { " " + expression($0) } ?? "")
        case .throw(let value, _): "throw " + expression(value)
        default: "\(statement)"
        }
    }

    private func expression(_ value: RaceLintProgram.Expression) -> String {
        switch value {
        case .local(let slot, _): name(body.slots[Int(slot)])
        case .name(let spelling, _, _): name(spelling)
        case .super: "super"
        case .member(let base, let member, _, _): (base.map(expression) ?? "") + "." + name(member)
        case .call(let call): self.call(call)
        case .closure(let index): closure(body.closures[Int(index)])
        case .selector(let base): "#selector(\(name(base)))"
        case .literal(.nil): "nil"
        case .literal(.number): "0"
        case .literal(.boolean(let truth)): "\(truth)"
        case .literal(.string(let text)): "'\(text.map(name) ?? "")'"
        case .interpolation(let values, _): list(values.map(expression), "text(", ")")
        case .array(let values): list(values.map(expression), "[", "]")
        case .dictionary(let keys, let values):
            list(zip(keys, values).map { "\(expression($0)): \(expression($1))" }, "[", "]")
        case .cast(let inner, let target): "(\(expression(inner)) as \(type(target)))"
        case .assign(let target, let new, let isCompound, _):
            "\(expression(target)) \(isCompound ? "+=" : "=") \(expression(new))"
        case .operation(let symbol, let operands): list(operands.map(expression), "\(symbol)(", ")")
        case .conditional(let test, let then, let otherwise):
            "(\(expression(test)) ? \(expression(then)) : \(expression(otherwise)))"
        case .statement(let inner): statement(inner)
        default: "?"
        }
    }

    private func call(_ call: Call) -> String {
        let arguments = call.arguments.filter { !$0.isTrailing }.map {
            ($0.label.map { name($0) + ": " } ?? "") + expression($0.value)
        }
        let trailing = call.arguments.filter(\.isTrailing).map { " " + expression($0.value) }.joined()
        return expression(call.callee) + list(arguments, "(", ")", ifAny: !trailing.isEmpty) + trailing
    }

    private func closure(_ closure: Closure) -> String {
        let captures =
            closure.captured.map { pattern(.bind($0)) }
            + closure.captureList.map { "\(pattern(.bind($0.slot))) = \(expression($0.value))" }
        let heading =
            list(captures, "[", "] ", ifAny: true)
            + list(closure.parameterSlots.map { pattern(.bind($0)) }, "", " in ", ifAny: true)
        return "{ \(heading)\(closure.statements.map(statement).joined(separator: "; ")) }"
    }
}
