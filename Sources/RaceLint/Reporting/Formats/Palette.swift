import RaceLintRules

/// A terminal's colours, or none.
package struct Palette: Sendable {
    package enum Style: String, Sendable {
        case bold = "1"
        case dim = "2"
        case red = "1;31"
        case green = "1;32"
        case yellow = "1;33"
        case blue = "1;34"
        case cyan = "1;36"

        package init(_ severity: Severity) {
            self = severity == .error ? .red : severity == .warning ? .yellow : .cyan
        }
    }

    private let isOn: Bool

    package init(isOn: Bool) { self.isOn = isOn }

    package func callAsFunction(_ text: String, _ style: Style) -> String {
        isOn ? "\u{1b}[\(style.rawValue)m\(text)\u{1b}[0m" : text
    }
}
