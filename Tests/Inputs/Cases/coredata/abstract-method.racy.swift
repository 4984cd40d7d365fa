import CoreData

class Step {
    func advance() { fatalError("abstract") }
}

final class SavingStep: Step {
    let container = NSPersistentContainer(name: "Steps")

    override func advance() { try? container.viewContext.save() }  // race: main-context-off-main
}

func advanceAll(_ steps: [Step]) {
    DispatchQueue.global().async { for step in steps { step.advance() } }  // race: main-context-off-main
}
