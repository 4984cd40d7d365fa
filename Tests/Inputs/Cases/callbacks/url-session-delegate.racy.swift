import CoreData

final class Transfers: NSObject, URLSessionTaskDelegate {
    let container = NSPersistentContainer(name: "Transfers")
    lazy var session = URLSession(configuration: .default, delegate: self, delegateQueue: nil)

    func urlSession(_ session: URLSession, task: URLSessionTask, didCompleteWithError error: (any Error)?) {
        try? container.viewContext.save()  // expect: main-context-off-main
    }
}
