import SwiftData

@Model final class Contact {
    var email = ""
    init() {}
}

protocol Mailing {
    func invite(_ contact: Contact) async
}

actor Mailer: Mailing {
    func invite(_ contact: Contact) { print(contact.email) }
}

@MainActor final class Party {
    let mailing: any Mailing = Mailer()

    func inviteAll(from container: ModelContainer) async throws {
        for contact in try container.mainContext.fetch(FetchDescriptor<Contact>()) {
            await mailing.invite(contact)  // expect: model-passed-to-actor
        }
    }
}
