struct Edit {
    var range: Range<Int>
    var text: String
}

/// A text after edits, with the way back to the original's offsets.
struct EditedText {
    private(set) var bytes: [UInt8] = []
    /// Where each replacement starts in `bytes`.
    private var starts: [Int] = []
    private var applied: [Edit] = []

    /// An edit that lies inside an earlier one is left out.
    init(_ original: [UInt8], edits: [Edit]) {
        var copied: Int = 0
        let ordered: [Edit] = edits.sorted {
            ($0.range.lowerBound, $0.range.isEmpty ? 0 : 1) < ($1.range.lowerBound, $1.range.isEmpty ? 0 : 1)
        }
        for edit in ordered where edit.range.lowerBound >= copied {
            bytes += original[copied..<edit.range.lowerBound]
            starts.append(bytes.count)
            applied.append(edit)
            bytes += edit.text.utf8
            copied = edit.range.upperBound
        }
        bytes += original[copied...]
    }

    func originalOffset(of offset: Int) -> Int {
        let index: Int = starts.count(below: offset + 1) - 1
        guard index >= 0 else { return offset }
        let beyond: Int = offset - starts[index] - applied[index].text.utf8.count
        return beyond < 0 ? applied[index].range.lowerBound : applied[index].range.upperBound + beyond
    }
}

extension [Int] {
    /// The array must be sorted.
    func count(below limit: Int) -> Int {
        var low: Int = 0
        var high: Int = count
        while low < high {
            let middle: Int = (low + high) / 2
            if self[middle] < limit { low = middle + 1 } else { high = middle }
        }
        return low
    }
}
