import Alamofire
import CoreData

final class Forecast: NSManagedObject {
    @NSManaged var summary: String
}

@MainActor func refreshForecast(_ container: NSPersistentContainer, from address: URL) throws {
    let forecast = try container.viewContext.fetch(NSFetchRequest<Forecast>(entityName: "Forecast"))[0]
    AF.request(address).responseString(queue: .global()) { forecast.summary = $0.value ?? "" }  // expect: model-captured-across-queues
}

func importForecast(_ container: NSPersistentContainer, from address: URL) {
    container.performBackgroundTask { context in
        AF.request(address).responseData { _ in try? context.save() }  // expect: context-outside-perform
    }
}
