import Foundation
import RaceLintProgram

#if canImport(FoundationXML)
    import FoundationXML
#endif

/// Reads the entities of Core Data's model files.
package enum DataModel {
    private static let sizeLimit: Int = 16 << 20

    /// The models of tests are left out, as they must not say what a production class is.
    package static func entities(in inventory: Inventory) -> (entities: [Entity], notices: [Notice]) {
        var entities: [Entity] = []
        var seen: Set<Entity> = []
        var notices: [Notice] = []
        for model in inventory.dataModels where !FolderConventions.isTestSupport(model) {
            do {
                entities += try read(model.path).filter { seen.insert($0).inserted }
            } catch {
                notices.append(Notice(path: model.path, message: "its entities were not read: \(error)"))
            }
        }
        return (entities, notices)
    }

    private static func read(_ bundle: String) throws(WorkspaceError) -> [Entity] {
        guard let version: String = bundle.hasSuffix(".xcdatamodel") ? bundle : try currentVersion(in: bundle) else {
            return []
        }
        let file: String = Paths.join(version, "contents")
        // Xcode 3 saved an archive named `elements`, and such a project declares its classes in source.
        if FileSystem.kind(of: file) == nil { return [] }
        // The text is UTF-8 by now, whatever its declaration says.
        var text: ArraySlice<UInt8> = try FileSystem.readText(file, limit: sizeLimit)[...]
        if text.starts(with: "<?xml".utf8) { text = text.drop { $0 != UInt8(ascii: ">") }.dropFirst() }
        // Entities that expand without end, or name other files, can only be declared there.
        guard Data(text).range(of: Data("<!DOCTYPE".utf8)) == nil else {
            throw WorkspaceError("a model cannot have a DOCTYPE")
        }
        let collector: EntityCollector = EntityCollector()
        let parser: XMLParser = XMLParser(data: Data(text))
        parser.delegate = collector
        guard !text.isEmpty, parser.parse(), parser.parserError == nil, collector.isComplete else {
            throw WorkspaceError(
                "\(Paths.name(of: version))/contents is not a valid model, near line \(max(1, parser.lineNumber))")
        }
        return collector.entities
    }

    /// Without a usable `.xccurrentversion`, the model compiler takes the last name.
    private static func currentVersion(in bundle: String) throws(WorkspaceError) -> String? {
        let versions: [String] = try FileSystem.entries(of: bundle).map(\.name).filter { $0.hasSuffix(".xcdatamodel") }
        let marker: PropertyList? = try? PropertyList(
            text: FileSystem.readText(Paths.join(bundle, ".xccurrentversion"), limit: 1 << 20))
        let current: String? = versions.first { $0 == marker?["_XCCurrentVersionName"]?.string }
        return (current ?? versions.max()).map { Paths.join(bundle, $0) }
    }
}

private final class EntityCollector: NSObject, XMLParserDelegate {
    private(set) var entities: [Entity] = []
    private(set) var isComplete: Bool = false
    private var open: [String] = []

    func parser(
        _ parser: XMLParser, didStartElement element: String, namespaceURI: String?, qualifiedName: String?,
        attributes: [String: String]
    ) {
        open.append(element)
        if open.count > 32 { return parser.abortParsing() }
        guard let name: String = attributes["name"] else { return }
        switch open {
        case ["model", "entity"]:
            let className: String? = attributes["representedClassName"]?.split(separator: ".").last.map(String.init)
            entities.append(
                Entity(
                    name: name, className: className == "NSManagedObject" ? nil : className,
                    parentEntity: attributes["parentEntity"]))
        case ["model", "entity", "attribute"] where !entities.isEmpty,
            ["model", "entity", "fetchedProperty"] where !entities.isEmpty:
            entities[entities.count - 1].attributes.append(name)
        case ["model", "entity", "relationship"] where !entities.isEmpty:
            entities[entities.count - 1].relationships.append(
                Relationship(
                    name: name, destinationEntity: attributes["destinationEntity"] ?? "",
                    isToMany: attributes["toMany"] == "YES"))
        default: break
        }
    }

    func parser(_ parser: XMLParser, didEndElement element: String, namespaceURI: String?, qualifiedName: String?) {
        if open == ["model"] { isComplete = true }
        _ = open.popLast()
    }
}
