#if canImport(SwiftData)
    import SwiftData

    /// Checks an access to a model, and then makes it with the matching overload of SwiftData's.
    @available(macOS 14, iOS 17, tvOS 17, watchOS 10, *)
    public struct CheckedStorage<Model: PersistentModel> {
        private let model: Model

        public init(_ model: Model) { self.model = model }

        @_disfavoredOverload
        public func getValue<Value: Decodable>(_ key: KeyPath<Model, Value>) -> Value {
            checking(.get, key) { model.getValue(forKey: key) }
        }

        public func getValue<Value: PersistentModel>(_ key: KeyPath<Model, Value>) -> Value {
            checking(.get, key) { model.getValue(forKey: key) }
        }

        public func getValue<Value: PersistentModel>(_ key: KeyPath<Model, Value?>) -> Value? {
            checking(.get, key) { model.getValue(forKey: key) }
        }

        public func getValue<Value: RelationshipCollection>(_ key: KeyPath<Model, Value>) -> Value {
            checking(.get, key) { model.getValue(forKey: key) }
        }

        public func getValue<Value: Decodable & RelationshipCollection>(_ key: KeyPath<Model, Value>) -> Value {
            checking(.get, key) { model.getValue(forKey: key) }
        }

        public func getTransformableValue<Value>(_ key: KeyPath<Model, Value>) -> Value {
            checking(.get, key) { model.getTransformableValue(forKey: key) }
        }

        @_disfavoredOverload
        public func setValue<Value: Encodable>(_ key: KeyPath<Model, Value>, _ value: Value) {
            checking(.set, key) { model.setValue(forKey: key, to: value) }
        }

        public func setValue<Value: PersistentModel>(_ key: KeyPath<Model, Value>, _ value: Value) {
            checking(.set, key) { model.setValue(forKey: key, to: value) }
        }

        public func setValue<Value: PersistentModel>(_ key: KeyPath<Model, Value?>, _ value: Value?) {
            checking(.set, key) { model.setValue(forKey: key, to: value) }
        }

        public func setValue<Value: RelationshipCollection>(_ key: KeyPath<Model, Value>, _ value: Value) {
            checking(.set, key) { model.setValue(forKey: key, to: value) }
        }

        public func setValue<Value: Encodable & RelationshipCollection>(_ key: KeyPath<Model, Value>, _ value: Value) {
            checking(.set, key) { model.setValue(forKey: key, to: value) }
        }

        public func setTransformableValue<Value>(_ key: KeyPath<Model, Value>, _ value: Value) {
            checking(.set, key) { model.setTransformableValue(forKey: key, to: value) }
        }

        private func checking<Result>(_ kind: Violation.Access, _ key: AnyKeyPath, _ body: () -> Result) -> Result {
            let access: Access = Access(kind, of: type(of: model)) { name(of: key) }
            let visit: Visit? = access.admit { confinement(for: access) }
            defer { visit?.end() }
            return body()
        }

        private func confinement(for access: Access) -> Confinement? {
            guard let context: ModelContext = model.modelContext else {
                return ContextOwnership.confinement(ofUninserted: model)
            }
            return ContextOwnership.confinement(of: context, firstUsedBy: access) {
                let container: ModelContainer = context.container
                let identity: ObjectIdentifier = ObjectIdentifier(context)
                return { ObjectIdentifier(container.mainContext) == identity }
            }
        }

        /// A key path does not know its name. The schema pairs the two, but shows them only to reflection.
        private func name(of key: AnyKeyPath) -> String {
            for property in Model.schemaMetadata {
                let fields: [Any] = Mirror(reflecting: property).children.map(\.value)
                guard fields.contains(where: { $0 as? AnyKeyPath == key }) else { continue }
                for case let name as String in fields { return name }
            }
            return "\(key)"
        }
    }
#endif
