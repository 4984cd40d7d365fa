// file: Storage/Vault.swift
import SwiftData

@Model public final class Receipt {
    public var isFiled = false
    public init() {}
}

@ModelActor public actor Vault {}

// file: Storage/Vault+Filing.swift
import SwiftData

extension Vault {
    public func archive(_ id: PersistentIdentifier) { self[id, as: Receipt.self]?.isFiled = true }
}

// file: App/ReceiptRow.swift
import Storage
import SwiftUI

struct ReceiptRow: View {
    @Bindable var receipt: Receipt
    let vault: Vault

    var body: some View {
        Button("File") { Task { await vault.archive(receipt.persistentModelID) } }
    }
}
