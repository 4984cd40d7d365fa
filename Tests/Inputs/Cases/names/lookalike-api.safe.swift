import Foundation

struct Snapshot {
    var objectID = 0
    var title = ""
}

final class Canvas {
    func perform(_ work: () -> Void) { work() }
    func fetch() -> [Snapshot] { [] }
    func save() {}
}

final class Studio {
    let viewContext = Canvas()

    func export() {
        let objects = viewContext.fetch()
        DispatchQueue.global().async {
            print(objects.map(\.title))
            self.viewContext.save()
        }
    }
}
