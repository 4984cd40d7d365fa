// The other files here are links to the guard's own, which on Apple systems are part of this module.
@_exported import RuntimeGuardCore
