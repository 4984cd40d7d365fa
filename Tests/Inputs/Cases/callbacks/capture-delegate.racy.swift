import AVFoundation
import CoreData

final class Scanner: NSObject, AVCaptureMetadataOutputObjectsDelegate {
    let container = NSPersistentContainer(name: "Codes")

    func start(_ output: AVCaptureMetadataOutput) {
        output.setMetadataObjectsDelegate(self, queue: DispatchQueue(label: "codes"))
    }

    func metadataOutput(_: AVCaptureMetadataOutput, didOutput _: [AVMetadataObject], from _: AVCaptureConnection) {
        container.viewContext.reset()  // expect: main-context-off-main
    }
}
