import PackagePlugin

@main
struct RaceLintCommand: CommandPlugin {
    func performCommand(context: PluginContext, arguments: [String]) throws {}
}
