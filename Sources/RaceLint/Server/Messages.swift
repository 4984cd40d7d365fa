/// The parts of the Language Server Protocol 3.17 that the server uses, under the protocol's own names.
enum LSP {
    /// Both count from 0, and `character` counts UTF-16 units.
    struct Position: Codable, Equatable {
        let line: Int
        let character: Int

        /// In its line of UTF-8. One in the middle of a character means that character's start.
        func byteOffset(in line: ArraySlice<UInt8>) -> Int {
            var (units, bytes): (Int, Int) = (0, 0)
            for scalar in String(decoding: line, as: UTF8.self).unicodeScalars {
                units += UTF16.width(scalar)
                guard units <= character else { break }
                bytes += UTF8.width(scalar)
            }
            return bytes
        }
    }

    struct Range: Codable, Equatable {
        let start: Position
        let end: Position
    }

    struct Location: Encodable, Equatable {
        let uri: String
        let range: Range
    }

    /// A document or a folder.
    struct Identifier: Decodable {
        let uri: String
        let version: Int?
    }

    struct InitializeParams: Decodable {
        let processId: Int32?
        let rootUri: String?
        let workspaceFolders: [Identifier]?
    }

    struct InitializeResult: Encodable {
        struct Capabilities: Encodable {
            let positionEncoding: String = "utf-16"
            let textDocumentSync: SyncOptions = SyncOptions()
            let hoverProvider: Bool = true
            let codeActionProvider: [String: [String]] = ["codeActionKinds": [CodeAction.quickFix]]
            let workspace: [String: [String: Bool]] = [
                "workspaceFolders": ["supported": true, "changeNotifications": true]
            ]
        }

        struct SyncOptions: Encodable {
            let openClose: Bool = true
            /// Incremental.
            let change: Int = 2
            let save: Bool = true
        }

        let capabilities: Capabilities = Capabilities()
        let serverInfo: [String: String]
    }

    struct DidOpenParams: Decodable {
        struct Item: Decodable {
            let uri: String
            let version: Int?
            let text: String
        }

        let textDocument: Item
    }

    struct DidChangeParams: Decodable {
        struct Change: Decodable {
            /// Nil for the whole text.
            let range: Range?
            let text: String
        }

        let textDocument: Identifier
        let contentChanges: [Change]
    }

    struct DocumentParams: Decodable {
        let textDocument: Identifier
    }

    struct DidChangeFoldersParams: Decodable {
        struct Event: Decodable {
            let added: [Identifier]
            let removed: [Identifier]
        }

        let event: Event
    }

    struct CancelParams: Decodable {
        let id: RequestID
    }

    struct HoverParams: Decodable {
        let textDocument: Identifier
        let position: Position
    }

    struct Hover: Encodable {
        /// Plain, so that no name in the user's code is taken for markup.
        struct Contents: Encodable {
            let kind: String = "plaintext"
            let value: String
        }

        let contents: Contents
    }

    struct CodeActionParams: Decodable {
        struct Context: Decodable {
            let only: [String]?
        }

        let textDocument: Identifier
        let range: Range
        let context: Context?
    }

    struct CodeAction: Encodable {
        static let quickFix: String = "quickfix"

        let title: String
        let kind: String = quickFix
        let diagnostics: [Diagnostic]
        let isPreferred: Bool
        let edit: WorkspaceEdit
    }

    struct WorkspaceEdit: Encodable {
        let changes: [String: [TextEdit]]
    }

    struct TextEdit: Encodable {
        let range: Range
        let newText: String
    }

    /// A diagnostic and a message to the user number these alike.
    enum Level: Int, Encodable {
        case error = 1
        case warning, information
    }

    struct Diagnostic: Encodable, Equatable {
        struct Related: Encodable, Equatable {
            let location: Location
            let message: String
        }

        let range: Range
        let severity: Level
        let code: String?
        let source: String = "racelint"
        let message: String
        let relatedInformation: [Related]
    }

    struct PublishDiagnosticsParams: Encodable {
        let uri: String
        let version: Int?
        let diagnostics: [Diagnostic]
    }

    struct MessageParams: Encodable {
        let type: Level
        let message: String
    }
}
