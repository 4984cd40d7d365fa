import Dispatch

/// The rules by which a stored model takes its owner from its context.
package enum ContextOwnership {
    /// A model with no context has the owner, if any, that it was given itself.
    package static func confinement(ofUninserted model: AnyObject) -> Confinement? {
        Activation.start()
        return Confinements.find(model)
    }

    /// For a context that knows its own queue.
    package static func confinement(of context: AnyObject, boundTo owner: () -> Owner) -> Confinement {
        Activation.start()
        return Confinements.find(context) { Confinement(context, to: owner()) }.0
    }

    /// For a context that belongs to its first user, unless it has a stated owner or is the main context.
    ///
    /// Only the main actor can say which context is the main one, and waiting for it could deadlock. So a first use
    /// elsewhere goes ahead, and is judged when main has answered.
    package static func confinement(
        of context: AnyObject, firstUsedBy access: Access, isMain: () -> @MainActor @Sendable () -> Bool
    ) -> Confinement {
        Activation.start()
        let (confinement, isNew): (Confinement, Bool) = Confinements.find(context) {
            Confinement(context, to: .current)
        }
        guard isNew, MainDomain.shared.presence() != .here else { return confinement }
        let onMain: Confinement = Confinement(context, to: .main)
        let incident: Incident = Incident(access, under: onMain, in: Session.current(for: onMain))
        let isMainContext: @MainActor @Sendable () -> Bool = isMain()
        DispatchQueue.main.async {
            guard let context: AnyObject = onMain.subject.object, isMainContext() else { return }
            Confinements.store(onMain, for: context)
            switch incident.settings.mode {
            case .off: break
            case .trap: incident.stop()
            case .report, .redispatch: incident.report(.reported)
            }
        }
        return confinement
    }
}
