import Foundation

/// What the environment and the launch arguments ask for.
struct LaunchOptions: Equatable {
    static let process: LaunchOptions = {
        let options: LaunchOptions = LaunchOptions(
            arguments: ProcessInfo.processInfo.arguments, environment: ProcessInfo.processInfo.environment)
        options.complaints.forEach(Console.warnOnce)
        return options
    }()

    private(set) var mode: ConcurrencyDebug.Mode?
    private(set) var complaints: [String] = []
    let logPath: String?

    init(arguments: [String], environment: [String: String]) {
        logPath = environment["CONCURRENCY_DEBUG_LOG"].flatMap { $0.isEmpty ? nil : $0 }
        read(environment["CONCURRENCY_DEBUG"] ?? "", from: "CONCURRENCY_DEBUG")
        if let flag: Int = arguments.lastIndex(of: "-ConcurrencyDebug") {
            let value: String? = arguments.dropFirst(flag + 1).first
            read(value.flatMap { $0.hasPrefix("-") ? nil : $0 } ?? "trap", from: "-ConcurrencyDebug")
        }
    }

    private mutating func read(_ text: String, from source: String) {
        switch text.trimmingCharacters(in: .whitespacesAndNewlines).lowercased() {
        case "": break
        // The values of Core Data's flag.
        case "1": mode = .trap
        case "0": mode = .off
        case let name:
            if let named: ConcurrencyDebug.Mode = .init(rawValue: name) {
                mode = named
            } else {
                complaints.append(
                    "\(source) is '\(text)', which is not a mode, so it is ignored. Use trap, redispatch, report or off."
                )
            }
        }
    }
}
