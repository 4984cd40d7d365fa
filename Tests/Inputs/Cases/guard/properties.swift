import Dispatch
import RuntimeGuard

@Confined final class Sketch {
    let serial: Int = 1
    var strokes: Int = 0
    @Unconfined var previews: Int = 0
}

@Confined(observable: true) final class Palette {
    var shade: Int = 0
}

final class Easel: ConfinedObject {
    @Guarded var height: Int = 0
    var tilt: Int = 0
}

@MainActor func paint() {
    let sketch = Sketch()
    let palette = Palette()
    let easel = Easel()
    sketch.confine(to: .main)
    palette.confine(to: .main)
    easel.confine(to: .main)
    DispatchQueue.global().async {
        sketch.strokes += 1  // expect: model-captured-across-queues
    }
    DispatchQueue.global().async {
        palette.shade = 2  // expect: model-captured-across-queues
    }
    DispatchQueue.global().async {
        print(easel.height)  // expect: model-captured-across-queues
    }
    DispatchQueue.global().async {
        print(sketch.serial, sketch.previews, easel.tilt)
    }
}
