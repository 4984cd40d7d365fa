extension Knowledge {
    /// Services that answer on a queue of their own.
    static let systemServices: Knowledge = Knowledge(
        types: KnownType.each(callbacks.map(\.type).joined(separator: " ")) + [
            KnownType(
                name: "WCSessionDelegate",
                entryPoints: ["session": .background, "sessionReachabilityDidChange": .background])
        ],
        members: callbacks.flatMap {
            KnownMember.each(.type($0.type), $0.methods, isAwaited: false, [.runs(on: .background)])
        }
            + [
                KnownMember.each("UNUserNotificationCenter", "current", as: .receiver),
                KnownMember.each("PHPhotoLibrary", "shared", as: .receiver),
                KnownMember.each(
                    .anything, "privateCloudDatabase publicCloudDatabase sharedCloudDatabase", as: "CKDatabase"),
                KnownMember.each(
                    .global, "HKSampleQuery HKAnchoredObjectQuery HKObserverQuery HKStatisticsQuery",
                    [.runs(on: .background)]),
                delegate("setSampleBufferDelegate", calls: "captureOutput"),
                delegate("setMetadataObjectsDelegate", calls: "metadataOutput"),
            ].flatMap { $0 })

    private static func delegate(_ setter: String, calls method: String) -> [KnownMember] {
        let queue: Executor = .queue(of: .labelled("queue"), otherwise: .unknown)
        return KnownMember.each(.anything, setter, labels: ["queue"], [.calls(method, of: .argument(0), on: queue)])
    }

    private static let callbacks: [(type: String, methods: String)] = [
        (
            "UNUserNotificationCenter",
            "add requestAuthorization getNotificationSettings getPendingNotificationRequests getDeliveredNotifications"
        ),
        ("CKDatabase", "fetch save delete perform"),
        ("HKHealthStore", "requestAuthorization save delete"),
        ("NSItemProvider", "loadItem loadObject loadDataRepresentation loadFileRepresentation"),
        ("PHPhotoLibrary", "requestAuthorization performChanges"),
        ("CNContactStore", "requestAccess"),
        ("EKEventStore", "requestAccess fetchReminders"),
        ("AVCaptureDevice", "requestAccess"),
        ("LAContext", "evaluatePolicy"),
    ]
}
