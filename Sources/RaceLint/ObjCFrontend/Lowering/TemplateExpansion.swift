import RaceLintProgram

extension BodyLowering {
    func expand(_ template: Template, for message: Send) -> Expression {
        let expansion: TemplateExpansion = TemplateExpansion(message: message, body: self)
        defer { expansion.displaceUnusedParts() }
        return expansion.expression(template)
    }
}

/// Fills in a `Template` with the parts of one send.
private final class TemplateExpansion {
    private let message: Send
    private let body: BodyLowering
    private var used: [Template] = []
    /// Parts that were evaluated before the closure being expanded.
    private var evaluated: [(part: Template, value: Expression)] = []

    private var position: Position { message.position }

    init(message: Send, body: BodyLowering) {
        self.message = message
        self.body = body
    }

    func displaceUnusedParts() {
        for part in [.receiver] + message.arguments.indices.map(Template.argument) where !used.contains(part) {
            switch expression(part) {
            case .local, .name, .literal, .selector, .super, .unknown: break
            case let value: body.displaced.append(.expression(value))
            }
        }
    }

    func expression(_ template: Template) -> Expression {
        if let known: Expression = evaluated.first(where: { $0.part == template })?.value {
            guard case .local(let slot, let place) = known else { return known }
            return body.use(slot, at: place)
        }
        switch template {
        case .receiver:
            used.append(template)
            return body.expression(for: message.receiver, at: position)
        case .argument(let index):
            used.append(template)
            return cursor(template).map { _ in body.expression(message.arguments[index]) } ?? .unknown
        case .allArguments:
            return .unknown
        case .name(let spelling):
            return body.global(spelling, at: position)
        case .member(let base, let name):
            return body.member(name, of: base.map(expression), at: position)
        case .call(let callee, let parameters):
            return .call(Call(callee: expression(callee), arguments: arguments(parameters), position: position))
        case .closure(let content):
            return closure(content)
        case .special(.inline, let parameters):
            return parameters.first.map { inline($0.value) } ?? .unknown
        case .special(.send, let parameters):
            return send(parameters.map(\.value))
        case .special(let special, let parameters):
            return combine(arguments(parameters).map(\.value), as: special)
        }
    }

    private func cursor(_ part: Template) -> Cursor? {
        guard case .argument(let index) = part, index < message.arguments.count else { return nil }
        return message.arguments[index].unwrapped
    }

    private func arguments(_ parameters: [Template.Parameter]) -> [Argument] {
        parameters.flatMap { parameter -> [Argument] in
            let parts: [Template] =
                parameter.value == .allArguments ? message.arguments.indices.map(Template.argument) : [parameter.value]
            return parts.enumerated().map { index, part in
                let value: Expression = expression(part)
                if parameter.mayTrail, case .closure = value { return Argument(value: value, isTrailing: true) }
                return Argument(label: index == 0 ? parameter.label.map(body.builder.name) : nil, value: value)
            }
        }
    }

    private func combine(_ values: [Expression], as special: Template.Special) -> Expression {
        switch special {
        case .array: .array(values.filter { $0 != .literal(.nil) })
        case .text: .interpolation(values.filter { if case .literal = $0 { false } else { true } }, position)
        case .emptyDictionary: .dictionary(keys: [], values: [])
        case .equal: .operation(.equal, values)
        case .assign where values.count == 2: .assign(values[0], values[1], isCompound: false, position)
        default: .operation(.other, values)
        }
    }

    /// Objective-C evaluates the receiver and the arguments before it changes threads, as a capture list does.
    private func closure(_ content: Template) -> Expression {
        var captures: [Capture] = []
        for part in [.receiver] + message.arguments.indices.map(Template.argument) {
            var value: Expression = expression(part)
            switch value {
            case .local, .name, .literal, .selector, .super, .unknown: break
            default:
                captures.append(Capture(slot: body.temporary(named: "argument"), value: value))
                value = .local(captures[captures.count - 1].slot, position)
            }
            evaluated.append((part, value))
        }
        return body.closure {
            Closure(captureList: captures, statements: [.expression(expression(content))], position: position)
        }
    }

    private func inline(_ part: Template) -> Expression {
        guard let block: Cursor = cursor(part), block.kind == .block, let code: Cursor = block.body,
            !body.text.bytes[code.extent].contains(text: "return")
        else { return .call(Call(callee: expression(part), arguments: [], position: position)) }
        used.append(part)
        body.builder.meet(.block, at: block.extent.lowerBound)
        return .statement(.branch([], then: body.statements(code), otherwise: []))
    }

    private func send(_ parts: [Template]) -> Expression {
        let values: [Expression] = parts.map(expression)
        guard parts.count > 1, let selector: String = cursor(parts[1]).flatMap(body.selectorName) else {
            return .operation(.other, values)
        }
        let inner: Send = Send(selector: selector, position: position, isResultUsed: false)
        return body.ownSend(
            inner, to: values[0], values: Array(values.dropFirst(2).prefix(selector.count { $0 == ":" })),
            declared: body.builder.classes.memberOfAnyClass(selector, isStatic: false))
    }
}
