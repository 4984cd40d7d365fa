// file: App/Garage.swift
import SwiftData

@Model final class Car {
    var miles = 0
    init() {}
}

@ModelActor actor Garage {
    func service(_ car: Car) { car.miles = 0 }
}

@MainActor func serviceAll(_ container: ModelContainer, garage: Garage) async throws {
    for car in try container.mainContext.fetch(FetchDescriptor<Car>()) { await garage.service(car) }  // expect: model-passed-to-actor
}

// file: AppTests/Tests/GarageTests.swift
import App
import SwiftData

@MainActor func checkService(_ container: ModelContainer, garage: Garage) async throws {
    let car = try container.mainContext.fetch(FetchDescriptor<Car>())[0]
    await garage.service(car)  // expect: model-passed-to-actor warning
}
