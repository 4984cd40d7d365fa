import RaceLintProgram

/// A message, a use of dot syntax or a C call, whose parts are not lowered yet.
struct Send {
    enum Receiver {
        case none
        case `super`
        case instance(Cursor)
        /// A class by name; nil for the class of `self`.
        case `class`(String?)
    }

    var selector: String
    var receiver: Receiver = .none
    var arguments: [Cursor] = []
    var position: Position
    var isResultUsed: Bool = true
    /// `[[Receiver alloc] selector]`.
    var allocates: Bool = false
    /// The name in `x.name = value`.
    var assignedName: String?
}

extension BodyLowering {
    func message(_ cursor: Cursor, isResultUsed: Bool) -> Expression {
        var message: Send = parts(ofMessage: cursor)
        message.isResultUsed = isResultUsed
        if message.selector == "new" {
            message.selector = "init"
            message.allocates = true
        } else if case .instance(let inner) = message.receiver, inner.kind == .message,
            text.selector(of: inner) == "alloc",
            MethodName(selector: message.selector).isInitializer
        {
            message.receiver = parts(ofMessage: inner).receiver
            message.allocates = true
        }
        return send(message)
    }

    private func parts(ofMessage cursor: Cursor) -> Send {
        let start: Int = cursor.extent.lowerBound
        builder.meet(.message, at: start)
        // `Class.property` was rewritten as a message.
        builder.meet(.member, at: cursor.extent.upperBound - 2)
        var message: Send = Send(
            selector: text.selector(of: cursor), arguments: cursor.operands, position: self.start(of: cursor))
        let colons: Int = message.selector.count { $0 == ":" }
        if let first: Cursor = cursor.children.first, !first.isExpression {
            message.receiver = .class(first.kind == .classReference ? first.spelling : text.token(from: start + 1))
        } else if text.token(from: start + 1) == "super" || message.arguments.count <= colons {
            message.receiver = .super
        } else {
            message.receiver = receiver(message.arguments.removeFirst())
        }
        if let name: Int = cursor.selectorOffsets.first, cursor.extent.contains(name) {
            message.position = text.position(at: name)
        }
        return message
    }

    /// An unknown class is declared as a variable, so its capital letter is what marks it.
    func receiver(_ written: Cursor) -> Send.Receiver {
        let cursor: Cursor = written.unwrapped
        switch form(of: cursor) {
        case .name("self") where isStatic:
            return .class(nil)
        case .name(let spelling)
        where spelling.first?.isUppercase == true && !isVariable(spelling) && cursor.type.className == nil
            && !text.file.census.globals.contains(spelling):
            return .class(spelling)
        case .message where text.selector(of: cursor) == "class":
            let inner: Send.Receiver = parts(ofMessage: cursor).receiver
            guard case .instance(let object) = inner else { return inner }
            return isSelf(object) ? .class(nil) : .instance(cursor)
        case .dot(let base?, "class") where isSelf(base):
            builder.meet(.member, at: cursor.extent.upperBound - 1)
            return .class(nil)
        default:
            return .instance(cursor)
        }
    }

    private func isSelf(_ cursor: Cursor) -> Bool {
        if case .name("self") = form(of: cursor.unwrapped) { true } else { false }
    }

    func expression(for receiver: Send.Receiver, at position: Position) -> Expression {
        switch receiver {
        case .none: .unknown
        case .super: .super
        case .instance(let cursor): expression(cursor)
        case .class(let spelling): global(spelling.map(SwiftSpellings.type) ?? "Self", at: position)
        }
    }

    private func className(of receiver: Send.Receiver) -> String? {
        switch receiver {
        case .none: return nil
        case .super: return owner.flatMap(builder.classes.superclass)
        case .class(let spelling): return spelling ?? owner
        case .instance(let cursor):
            if let declared: String = cursor.type.className { return declared }
            // No header gives the type of `object.realm` or `[RLMRealm defaultRealm]`.
            let name: String =
                cursor.kind == .message ? text.selector(of: cursor) : text.word(endingAt: cursor.extent.upperBound)
            return name.lowercased().hasSuffix("realm") || name.hasPrefix("realmWith") ? "RLMRealm" : nil
        }
    }

    /// What the receiver's class declares in the project comes first, then the frameworks, then any class's declaration.
    func send(_ message: Send) -> Expression {
        let receiverClass: String? = className(of: message.receiver)
        var isToClass: Bool = false
        if case .class = message.receiver { isToClass = true }
        if case .super = message.receiver { isToClass = isStatic }
        let isClassMethod: Bool = isToClass && !message.allocates
        let own: ClassTable.Member? = receiverClass.flatMap {
            builder.classes.member(message.selector, of: $0, isStatic: isClassMethod)
        }
        if own == nil || message.selector.hasSuffix("Subscript:"),
            let template: Template = SwiftSpellings.message(
                message.selector, to: receiverClass, isClassMessage: isToClass)
        {
            return expand(template, for: message)
        }
        let isInProject: Bool = receiverClass == nil && !isToClass
        let declared: ClassTable.Member? =
            own ?? (isInProject ? builder.classes.memberOfAnyClass(message.selector, isStatic: false) : nil)
        let target: Expression = expression(for: message.receiver, at: message.position)
        let values: [Expression] = message.arguments.map { expression($0) }
        let dropsError: Bool =
            if case .method(let method) = declared { method.endsInErrorParameter } else { passesErrorPointer(message) }
        return ownSend(message, to: target, values: dropsError ? values.dropLast() : values, declared: declared)
    }

    /// Lowers a send by the conventions for the project's own selectors.
    func ownSend(_ message: Send, to target: Expression, values: [Expression], declared: ClassTable.Member?)
        -> Expression
    {
        let position: Position = message.position
        var accessed: String?
        switch declared {
        case .getter(let property), .setter(let property): accessed = property.name
        case .method: break
        case nil where message.selector.hasSuffix(":"):
            accessed = values.count == 1 ? message.assignedName ?? MethodName.property(setBy: message.selector) : nil
        case nil:
            let isRead: Bool = message.isResultUsed && !MethodName(selector: message.selector).isInitializer
            accessed = isRead ? message.selector : nil
        }
        if let accessed: String {
            let property: Expression = member(accessed, of: target, at: position)
            return values.first.map { .assign(property, $0, isCompound: false, position) } ?? property
        }
        var isClassMethod: Bool = false
        if case .class = message.receiver { isClassMethod = !message.allocates }
        let name: MethodName = MethodName(selector: message.selector, isClassMethod: isClassMethod)
        let arguments: [Argument] = values.enumerated().map { index, value in
            Argument(label: (name.labels.dropFirst(index).first ?? nil).map(builder.name), value: value)
        }
        var callee: Expression = member(name.base, of: target, at: position)
        if message.allocates, case .class = message.receiver { callee = target }
        return .call(Call(callee: callee, arguments: arguments, position: position))
    }

    private func passesErrorPointer(_ message: Send) -> Bool {
        guard let last: Cursor = message.arguments.last else { return false }
        return last.unwrapped.type.isErrorPointer || (last.isNil && message.selector.hasSuffix(":error:"))
    }
}
