import RaceLintIndex
import RaceLintProgram

/// An `Obstacle`, before its site and name are looked up.
struct BlindSpot: Hashable, Comparable, Sendable {
    let reason: UnprovedReason
    let site: Site
    /// As spelled in the site's file.
    var name: Name?
    var receiver: String?

    static func < (left: BlindSpot, right: BlindSpot) -> Bool {
        (left.reason, left.site, left.name?.bits ?? 0, left.receiver ?? "") < (
            right.reason, right.site, right.name?.bits ?? 0, right.receiver ?? ""
        )
    }
}

extension Index {
    func blindSpot(_ reason: UnprovedReason, at body: BodyID) -> BlindSpot {
        let routine: Routine = routines[Int(body.routine)]
        guard let closure: Closure = routine.closure(body.closure) else {
            return BlindSpot(reason: reason, site: routine.site, name: routine.name)
        }
        return BlindSpot(reason: reason, site: routine.site(closure.position))
    }

    func obstacle(_ spot: BlindSpot) -> Obstacle {
        Obstacle(
            reason: spot.reason, location: location(spot.site), name: spelling(spot.name, at: spot.site),
            receiver: spot.receiver)
    }
}
