import CoreData

let stack = NSPersistentContainer(name: "Units")

final class Units {
    let isMetric: Bool
    init() { isMetric = stack.viewContext.registeredObjects.isEmpty }
}

enum Services {
    private static var madeUnits: Units?

    static var units: Units {
        guard let units = madeUnits else {
            let units = Units()
            madeUnits = units
            return units
        }
        return units
    }
}

@MainActor func launch() {
    print(Services.units.isMetric)
    DispatchQueue.global().async { print(Services.units.isMetric) }
}
