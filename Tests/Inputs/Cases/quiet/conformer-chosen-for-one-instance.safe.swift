import CoreData

protocol Sink {
    func flush()
}

final class StoredSink: Sink {
    let container = NSPersistentContainer(name: "Sinks")

    func flush() { try? container.viewContext.save() }
}

final class PlainSink: Sink {
    func flush() {}
}

final class Pump {
    var sink: (any Sink)?

    func run() { sink?.flush() }
}

func pumpPlainly() {
    DispatchQueue.global().async {
        let pump = Pump()
        pump.sink = PlainSink()
        pump.run()
    }
}
