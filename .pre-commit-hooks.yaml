# Each run analyses the whole project, so one process gets all the files.
- id: racelint
  name: racelint
  description: Finds models used away from their actor, queue or thread. Builds racelint on first use.
  entry: racelint
  language: swift
  files: \.(swift|m|mm|h)$
  exclude: (^|/)Package(@swift-[^/]*)?\.swift$
  require_serial: true

- id: racelint-installed
  name: racelint
  description: The same check, with the racelint that is on PATH.
  entry: racelint
  language: system
  files: \.(swift|m|mm|h)$
  exclude: (^|/)Package(@swift-[^/]*)?\.swift$
  require_serial: true
