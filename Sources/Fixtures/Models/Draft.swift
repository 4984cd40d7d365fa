import RuntimeGuard

/// A confined object that is kept in no store.
@Confined
final class Draft {
    var title: String = ""
    var edits: Int = 0
}
