extension Knowledge {
    /// URLSession, Network, Alamofire, and system services that answer on a queue of their own.
    static let networking: Knowledge = Knowledge(
        types: KnownType.each("URLSession NWPathMonitor UNUserNotificationCenter"),
        members: [
            KnownMember.each("URLSession", "shared", gives: .queue(.concurrent), as: .receiver),
            KnownMember.each(
                "URLSession", "init",
                gives: .stream(on: .queue(of: .labelled("delegateQueue"), otherwise: .background), of: .nothing),
                as: .receiver),
            KnownMember.each("URLSession", "dataTask uploadTask downloadTask", [.runs(on: .receiverQueue)]),
            KnownMember.each(
                "URLSession", "dataTaskPublisher", gives: .stream(on: .receiverQueue, of: .nothing), as: "Publisher"),
            KnownMember.each("UNUserNotificationCenter", "current", as: .receiver),
            KnownMember.each(
                "UNUserNotificationCenter",
                "requestAuthorization getNotificationSettings getPendingNotificationRequests getDeliveredNotifications",
                [.runs(on: .background)]),
            KnownMember.each(
                .anything, "response responseJSON responseData responseString responseDecodable",
                [.runs(on: .queue(of: .labelled("queue"), otherwise: .main))], modules: ["Alamofire"]),
        ].flatMap { $0 })
}
