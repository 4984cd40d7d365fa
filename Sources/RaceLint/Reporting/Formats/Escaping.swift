func hex(_ number: UInt64, digits: Int) -> String {
    let text: String = String(number, radix: 16)
    return String(repeating: "0", count: max(0, digits - text.utf8.count)) + text
}

/// "1 error", "2 errors".
package func counted(_ count: Int, _ noun: String, plural: String? = nil) -> String {
    "\(count) \(count == 1 ? noun : plural ?? noun + "s")"
}

extension String {
    /// Keeps each scalar for which `replacement` gives nil.
    func replacingScalars(_ replacement: (Unicode.Scalar) -> String?) -> String {
        var result: String = ""
        result.reserveCapacity(utf8.count)
        for scalar in unicodeScalars {
            if let text: String = replacement(scalar) { result += text } else { result.unicodeScalars.append(scalar) }
        }
        return result
    }

    /// One line that cannot steer a terminal or reorder its text. Control characters become their pictures.
    package var printable: String {
        replacingScalars { scalar in
            switch scalar.value {
            case 9: nil
            case 0..<32: Unicode.Scalar(0x2400 + scalar.value).map(String.init)
            case 0x7f...0x9f, 0x2028...0x202e, 0x2066...0x2069, 0xfffe, 0xffff: "\u{fffd}"
            default: nil
            }
        }
    }

    /// For XML and HTML, as text or as an attribute.
    var markupEscaped: String {
        printable.replacingScalars { "&<>\"'\t".unicodeScalars.contains($0) ? "&#\($0.value);" : nil }
    }
}
