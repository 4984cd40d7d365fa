import Foundation
import RaceLintPipeline

Linter.serveIfAsked(arguments: CommandLine.arguments)
// A reader that stops early, such as `head`, must not change the exit code.
signal(SIGPIPE, SIG_IGN)
// A write past the limit on file size then fails, where it would have ended the process.
signal(SIGXFSZ, SIG_IGN)
var console: Console = Console(color: .auto)
do {
    let invocation: Invocation = try Invocation(arguments: CommandLine.arguments.dropFirst())
    console = Console(color: invocation.color)
    try invocation.run(console: console)
    exit(ExitCode.passed.rawValue)
} catch {
    console.report(error)
    exit(ExitCode.couldNotRun.rawValue)
}
