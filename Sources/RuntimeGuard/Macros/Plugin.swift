import SwiftSyntaxMacros

#if canImport(SwiftCompilerPlugin)
    import SwiftCompilerPlugin

    @main
    struct Plugin: CompilerPlugin {
        let providingMacros: [any Macro.Type] = providedMacros
    }
#else
    // The toolchain's copy of SwiftSyntax has the message loop, but not the module that usually starts it.
    @_spi(PluginMessage) import SwiftCompilerPluginMessageHandling

    @main
    struct Plugin: PluginProvider {
        struct UnknownMacro: Error {
            let name: String
        }

        static func main() throws {
            try CompilerPluginMessageListener(connection: StandardIOMessageConnection(), provider: Plugin()).main()
        }

        func resolveMacro(moduleName: String, typeName: String) throws -> any Macro.Type {
            for macro in providedMacros where "\(macro)" == typeName { return macro }
            throw UnknownMacro(name: typeName)
        }
    }
#endif
