import CoreData

func autosave(_ container: NSPersistentContainer) -> any DispatchSourceTimer {
    let timer = DispatchSource.makeTimerSource(queue: .main)
    timer.setEventHandler { try? container.viewContext.save() }
    timer.resume()
    return timer
}
