import Testing

struct PackageManifestTests {
    static let sample = """
        // swift-tools-version: 6.2
        import PackageDescription
        let base: [SwiftSetting] = ["NonisolatedNonsendingByDefault"].map { .enableUpcomingFeature($0) }
        var ui: [SwiftSetting] {
            base + [.defaultIsolation(MainActor.self)]
        }
        let core = Target.Dependency.target(name: "Core")
        let package = Package(
            name: "Shop /* \\("x)") */", products: [.plugin(name: "Tool", targets: ["Tool"])],
            targets: [
                .target(name: "Core", exclude: ["Old"], swiftSettings: base + [.swiftLanguageMode(.v5)]),
                .target(
                    name: "Shop-UI", dependencies: [.target(name: "Core")], path: "./UI/",
                    swiftSettings:
                        ui),
                .executableTarget(name: "Tool", swiftSettings: [
                    // .defaultIsolation(MainActor.self),
                    .defaultIsolation(nil), .enableUpcomingFeature("NonisolatedNonsendingByDefault:migrate"),
                ]),
                .target(name: "Flags", swiftSettings: [.unsafeFlags(["-Xfrontend", "-default-isolation=MainActor"])]),
                .testTarget(name: "Checks", path: "Checks"),
            ])
        """

    @Test func readsTargetsAndSharedSettings() throws {
        let expected = [
            "Sources/Core/A.swift": "Core nonsending", "Sources/Core/Old/A.swift": "Core",
            "UI/A.swift": "Shop_UI main nonsending 6",
            "Sources/Tool/A.swift": "Tool 6", "Sources/Flags/A.swift": "Flags main 6",
            "Checks/A.swift": "Checks 6 test",
        ]
        let scratch = try ScratchProject(empty: Array(expected.keys), ["Package.swift": Self.sample])
        #expect(try scratch.placements() == expected)
        #expect(try scratch.placements(["UI"]) == ["UI/A.swift": "Shop_UI main nonsending 6"])
    }

    @Test(arguments: [
        ("for target in package.targets { target.swiftSettings = (target.swiftSettings ?? []) + extra }", "ABT"),
        (
            "for t in package.targets where t.type != .test {\n var s = t.swiftSettings ?? []\n s.append(contentsOf: extra)\n t.swiftSettings = s\n}",
            "AB"
        ),
        ("for t in package.targets where !t.isTest && t.name != \"A\" { t.swiftSettings = extra }", "B"),
        (
            "for t in package.targets {\n guard [\"A\"].contains(t.name) else { continue }\n t.swiftSettings = extra }",
            "A"
        ),
        ("for t in package.targets {\n if t.name.hasSuffix(\"Tests\") { continue }\n t.swiftSettings = extra }", "AB"),
        (
            "for t in package.targets { if t.name == \"A\" { t.swiftSettings = [] } else { t.swiftSettings = extra } }",
            "BT"
        ),
        (
            "package.targets\n .filter { [.regular, .executable].contains($0.type) }\n .forEach { $0.swiftSettings = extra }",
            "AB"
        ),
        ("package.targets.forEach({ $0.swiftSettings?.append(.defaultIsolation(MainActor.self)) })", "ABT"),
        ("for t in package.targets { t.swiftSettings = (t.swiftSettings ?? []) + [.define(\"X\")] }", ""),
    ])
    func followsLoopsOverTargets(loop: String, isolated: String) throws {
        let manifest = """
            // swift-tools-version:6.2
            let extra: [SwiftSetting] = [.defaultIsolation(MainActor.self)]
            let package = Package(name: "P", targets: [.target(name: "A"), .target(name: "B"), .testTarget(name: "Tests", path: "T")])
            \(loop)
            """
        let scratch = try ScratchProject(
            empty: ["Sources/A/F.swift", "Sources/B/F.swift", "T/F.swift"], ["Package.swift": manifest])
        #expect(
            try scratch.program().files.filter(\.target.isMainActorByDefault).map { $0.target.name.prefix(1) }.joined()
                == isolated)
    }

    @Test func findsTargetsThatAHelperMakes() throws {
        let manifest = """
            // swift-tools-version: 6.2
            func feature(_ name: String) -> [Target] {
                [.target(name: name, path: "Features/\\(name)/Code", swiftSettings: [.defaultIsolation(MainActor.self)]),
                 .testTarget(name: name + "Tests", path: "Features/\\(name)/Checks")]
            }
            let package = Package(name: "P", targets: feature("Cart") + [.target(name: "Core")], swiftLanguageModes: [.v5])
            """
        let expected = [
            "Features/Cart/Code/A.swift": "Cart main", "Features/Cart/Checks/A.swift": "CartTests test",
            "Sources/Core/A.swift": "Core",
        ]
        #expect(try ScratchProject(empty: Array(expected.keys), ["Package.swift": manifest]).placements() == expected)
    }

    @Test func brokenManifestIsNamedAndTheRestGoesOn() throws {
        let scratch = try ScratchProject(["Package.swift": "\nlet p = Package(targets: [)", "Sources/A/F.swift": ""])
        #expect(
            try scratch.open().notices.map(\.message) == [
                "its targets and build settings were not read: line 2: unexpected ')'"
            ])
        #expect(try scratch.placements() == ["Sources/A/F.swift": "A"])
    }
}
