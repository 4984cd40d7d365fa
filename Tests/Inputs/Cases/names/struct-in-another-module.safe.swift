// file: Storage/Customer.swift
import CoreData

public final class Customer: NSManagedObject {
    @NSManaged public var surname: String
}

// file: Networking/Customer.swift
public struct Customer: Sendable {
    public var surname: String
}

// file: App/Greeting.swift
import Networking
import SwiftUI

struct Greeting: View {
    let customer: Customer

    var body: some View {
        Button("Greet") { DispatchQueue.global().async { [customer] in print(customer.surname) } }
    }
}
