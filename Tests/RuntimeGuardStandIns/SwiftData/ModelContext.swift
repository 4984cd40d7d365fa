public enum Schema {
    public struct PropertyMetadata {
        let name: String
        let keypath: AnyKeyPath

        public init(name: String, keypath: AnyKeyPath) {
            self.name = name
            self.keypath = keypath
        }
    }
}

public final class BackingData {
    fileprivate(set) weak var context: ModelContext?
    private var values: [AnyKeyPath: Any] = [:]

    public init() {}

    public func write<Value>(_ key: AnyKeyPath, _ value: Value) { values[key] = value }

    func read<Root, Value>(_ key: KeyPath<Root, Value>) -> Value {
        guard let stored: Any = values[key], let value: Value = stored as? Value else {
            fatalError("\(key) is not set")
        }
        return value
    }
}

public final class ModelContainer: @unchecked Sendable {
    @MainActor public private(set) lazy var mainContext: ModelContext = ModelContext(self)

    public init() {}
}

public final class ModelContext {
    public let container: ModelContainer
    private var models: [any PersistentModel] = []

    public init(_ container: ModelContainer) { self.container = container }

    public func insert(_ model: some PersistentModel) {
        model.persistentBackingData.context = self
        models.append(model)
    }
}
