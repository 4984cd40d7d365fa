import RaceLintObjCFrontend

/// A run has three parts, which can be called one by one: open a `Project`, make an `Examination` of it, and put the
/// facts through a `Gate`.
package enum Linter {
    /// Does a child process's work and exits, if that is what `arguments` ask for.
    package static func serveIfAsked(arguments: [String]) { ObjCFrontend.serveIfAsked(arguments: arguments) }
}
