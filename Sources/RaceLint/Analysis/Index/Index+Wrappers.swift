import RaceLintProgram

/// Property wrappers that the source declares.
extension Index {
    func declaredWrapper(of property: Property) -> Nominal? {
        guard property.meanings.isEmpty else { return nil }
        for attribute in property.declaration.attributes {
            if let wrapper: Nominal = type(named: attribute.name, in: property.scope).flatMap(types.nominal),
                wrapper.properties["wrappedValue"] != nil
            {
                return wrapper
            }
        }
        return nil
    }

    /// False for one that stores only a key, and so loads the value wherever it is read.
    func keepsWrappedValue(_ wrapper: Nominal) -> Bool {
        guard let written: TypeReference = wrapper.properties["wrappedValue"]?.first?.declaration.type,
            let parameter: GenericParameter = wrapper.primary?.generics.first(where: { written.mentions($0.name) })
        else { return true }
        return wrapper.storedProperties.contains { stored in
            guard let type: TypeReference = stored.declaration.type else { return false }
            return type.mentions(parameter.name) && types.nominal(declaredType(of: stored))?.role != .value
        }
    }
}
