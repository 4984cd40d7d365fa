// file: App/CostumeList.swift
import SwiftData
import SwiftUI

struct CostumeList: View {
    @Query(sort: \Costume.role) private var costumes: [Costume]
    let wardrobe: Wardrobe

    var body: some View {
        List(costumes) { costume in
            Button(costume.role) {
                Task { try await wardrobe.retire(costume) } // race
            }
        }
    }
}

// file: App/Wardrobe.swift
import SwiftData

@Model
final class Costume {
    var role: String
    init(role: String) { self.role = role }
}

@ModelActor
actor Wardrobe {}

extension Wardrobe {
    func retire(_ costume: Costume) throws { // race
        modelContext.delete(costume) // race
        try modelContext.save()
    }
}
