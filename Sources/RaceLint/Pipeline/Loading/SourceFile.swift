import Foundation
import RaceLintProgram
import RaceLintWorkspace

/// Reads source files, and refuses what cannot be one.
package enum SourceFile {
    package static let sizeLimit: Int = 8 << 20

    package struct Refusal: Error, Equatable {
        package var message: String

        func unit(_ language: Language) -> SourceUnit {
            SourceUnit(language: language, problems: [SourceProblem(message: message, position: .start)])
        }
    }

    /// The file as UTF-8 with `\n` line ends.
    package static func text(at path: String) -> Result<[UInt8], Refusal> { bytes(at: path).flatMap(decoded) }

    static func decoded(_ bytes: [UInt8]) -> Result<[UInt8], Refusal> {
        let text: [UInt8] = SourceDecoder.utf8(from: bytes)
        // The compiler lets a stray zero byte pass, so one is not enough.
        let sample: ArraySlice<UInt8> = text.prefix(1024)
        let controls: Int = sample.count { $0 < 0x09 || (0x0E..<0x1B).contains($0) }
        guard controls < 2 || controls * 50 < sample.count else {
            return .failure(Refusal(message: "the file is not text"))
        }
        return .success(text)
    }

    static func bytes(at path: String) -> Result<[UInt8], Refusal> {
        // Opening a pipe would otherwise wait for a writer.
        let descriptor: Int32 = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
        guard descriptor >= 0 else { return .failure(unreadable(errno)) }
        defer { close(descriptor) }
        var status: stat = stat()
        guard fstat(descriptor, &status) == 0 else { return .failure(unreadable(errno)) }
        guard status.st_mode & S_IFMT == S_IFREG else {
            return .failure(Refusal(message: "this is not a regular file"))
        }
        guard status.st_size <= sizeLimit else {
            return .failure(Refusal(message: "the file is larger than the limit of \(sizeLimit >> 20) MB"))
        }
        let size: Int = Int(status.st_size)
        var failure: Int32?
        let bytes: [UInt8] = [UInt8](unsafeUninitializedCapacity: size) { buffer, filled in
            while filled < size, failure == nil, let start: UnsafeMutablePointer<UInt8> = buffer.baseAddress {
                let count: Int = read(descriptor, start + filled, size - filled)
                if count == 0 { return }
                if count > 0 { filled += count } else if errno != EINTR { failure = errno }
            }
        }
        if let failure: Int32 { return .failure(unreadable(failure)) }
        return .success(bytes)
    }

    private static func unreadable(_ code: Int32) -> Refusal {
        Refusal(message: "the file cannot be read: \(String(cString: strerror(code)))")
    }
}
