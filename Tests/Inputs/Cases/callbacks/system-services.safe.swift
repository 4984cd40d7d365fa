import CloudKit
import CoreData
import Network
import WatchConnectivity

func pull(_ id: CKRecord.ID, into container: NSPersistentContainer) {
    CKContainer.default().privateCloudDatabase.fetch(withRecordID: id) { _, _ in
        container.performBackgroundTask { try? $0.save() }
    }
}

func watchNetwork(for container: NSPersistentContainer) {
    let monitor = NWPathMonitor()
    monitor.pathUpdateHandler = { _ in container.performBackgroundTask { try? $0.save() } }
    monitor.start(queue: .global())
}

func watchNetworkOnMain(for container: NSPersistentContainer) {
    let monitor = NWPathMonitor()
    monitor.pathUpdateHandler = { _ in container.performBackgroundTask { try? $0.save() } }
    monitor.start(queue: .main)
}

final class Wrist: NSObject, WCSessionDelegate {
    let container = NSPersistentContainer(name: "Wrist")

    func session(_ session: WCSession, didReceiveMessage message: [String: Any]) {
        container.performBackgroundTask { try? $0.save() }
    }
}
