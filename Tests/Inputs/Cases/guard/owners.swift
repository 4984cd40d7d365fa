import Dispatch
import RuntimeGuard

@Confined final class Tally {
    var total: Int = 0
}

actor Teller {
    let tally = Tally()

    init() { tally.confine(to: .actor(self)) }

    func raise() { tally.total += 1 }

    func raiseLater() {
        let shared = tally
        Task.detached {
            shared.total += 1  // expect: model-captured-across-queues
        }
    }
}

@MainActor func leftFree() {
    let tally = Tally()
    DispatchQueue.global().async { tally.total += 1 }
}

@MainActor func givenToCaller() {
    let tally = Tally()
    tally.confine(to: .current)
    tally.total += 1
    DispatchQueue.global().async {
        tally.total += 1  // expect: model-captured-across-queues
    }
}

@MainActor func handedOver() {
    let counting = DispatchQueue(label: "counting")
    let tally = Tally()
    tally.confine(to: .main)
    tally.total += 1
    tally.confine(to: .queue(counting))
    counting.async { tally.total += 1 }
    DispatchQueue.main.async {
        tally.total += 1  // expect: model-captured-across-queues|model-escapes-perform
    }
}

@MainActor func givenToOwnKind(latch: any CustomOwner) {
    let tally = Tally()
    tally.confine(to: .custom(latch))
    DispatchQueue.global().async { tally.total += 1 }
}

actor Cashier {
    nonisolated let lane = DispatchSerialQueue(label: "lane")
    nonisolated var unownedExecutor: UnownedSerialExecutor { lane.asUnownedSerialExecutor() }
}

@MainActor func givenToActorOnQueue(cashier: Cashier) {
    let tally = Tally()
    tally.confine(to: .actor(cashier))
    let entrance = DispatchQueue(label: "entrance")
    entrance.setTarget(queue: cashier.lane)
    entrance.async { tally.total += 1 }
}
