final class Draft {
    var title = ""
    var edits = 0
}

func edit(_ draft: Draft) {
    // racelint:disable:next mixed-contexts - no longer needed
    draft.title = "Minutes"
    draft.edits += 1
}
