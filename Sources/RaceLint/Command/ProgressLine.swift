import Foundation
import RaceLintWorkspace

/// One line on the terminal that says what a long run is doing. A short run never shows it.
final class ProgressLine: @unchecked Sendable {
    /// Guards the two variables.
    private let lock: NSLock = NSLock()
    private var status: String?
    private var isVisible: Bool = false

    init(isOn: Bool) {
        guard isOn else { return }
        Thread.detachNewThread { [weak self] in
            Thread.sleep(forTimeInterval: 0.5)
            while self?.draw() != nil { Thread.sleep(forTimeInterval: 0.1) }
        }
    }

    /// Nil takes the line away.
    func show(_ text: String?) {
        lock.withLock {
            status = text
            if text == nil && isVisible { replaceLine(with: "") }
        }
    }

    private func draw() {
        lock.withLock { status.map(replaceLine) ?? () }
    }

    private func replaceLine(with text: String) {
        isVisible = !text.isEmpty
        _ = FileSystem.write(Array("\r\(text)\u{1b}[K".utf8), to: STDERR_FILENO)
    }
}
