// racelint:disable:next mixed-contexts
let old = 1
