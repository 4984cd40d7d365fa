package struct Knowledge: Sendable {
    package init() {}
}
