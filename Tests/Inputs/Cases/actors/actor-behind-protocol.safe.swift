import SwiftData

@Model final class Contact {
    var email = ""
    init() {}
}

protocol Mailing {
    func invite(_ address: String) async
}

actor Mailer: Mailing {
    func invite(_ address: String) { print(address) }
}

@MainActor final class Party {
    let mailing: any Mailing = Mailer()

    func inviteAll(from container: ModelContainer) async throws {
        for contact in try container.mainContext.fetch(FetchDescriptor<Contact>()) {
            await mailing.invite(contact.email)
        }
    }
}
