package enum NearestName {
    /// "unknown rule 'x'; did you mean 'y'?". When nothing is close, a short list of names is given whole.
    package static func complaint(_ noun: String, _ name: String, among names: [String]) -> String {
        let start: String = "unknown \(noun) '\(name)'"
        let typed: [UInt8] = Array(name.lowercased().utf8.prefix(100))
        let costs: [Int] = names.map { distance(typed, Array($0.lowercased().utf8)) }
        guard let best: Int = costs.indices.min(by: { costs[$0] < costs[$1] }) else { return start }
        let isClose: Bool = costs[best] <= max(2, names[best].utf8.count / 2)
        if !isClose && names.count <= 12 { return "\(start); use one of \(names.joined(separator: ", "))" }
        return isClose ? "\(start); did you mean '\(names[best])'?" : "\(start); the nearest is '\(names[best])'"
    }

    /// Levenshtein's.
    private static func distance(_ left: [UInt8], _ right: [UInt8]) -> Int {
        var row: [Int] = Array(0...right.count)
        for byte in left {
            var diagonal: Int = row[0]
            row[0] += 1
            for (index, other) in right.enumerated() {
                let cost: Int = min(diagonal + (byte == other ? 0 : 1), row[index] + 1, row[index + 1] + 1)
                diagonal = row[index + 1]
                row[index + 1] = cost
            }
        }
        return row[right.count]
    }
}
