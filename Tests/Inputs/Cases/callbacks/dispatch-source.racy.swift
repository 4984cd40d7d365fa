import CoreData

func autosave(_ container: NSPersistentContainer) -> any DispatchSourceTimer {
    let timer = DispatchSource.makeTimerSource(queue: .global())
    timer.setEventHandler { try? container.viewContext.save() }  // expect: main-context-off-main
    timer.resume()
    return timer
}
