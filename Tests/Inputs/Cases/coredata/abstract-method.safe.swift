import CoreData

class Step {
    func advance() { fatalError("abstract") }
}

final class SavingStep: Step {
    let container = NSPersistentContainer(name: "Steps")

    override func advance() { try? container.viewContext.save() }
}

func advanceAll(_ steps: [Step]) {
    DispatchQueue.main.async { for step in steps { step.advance() } }
}
