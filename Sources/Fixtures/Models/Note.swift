import RuntimeGuard

@Confined
final class Note: StoreRecord {
    let id: RecordID
    var title: String
    var views: Int = 0

    init(title: String) {
        id = RecordID()
        self.title = title
    }
}
