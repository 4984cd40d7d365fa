version: 1
rules:
  unused-suppression: error
  model-actor-on-main: off
include: [App, Legacy, Vendor]
exclude:
  - Vendor
  - "*.generated.swift"
overrides:
  - paths: [Legacy]
    rules:
      all: note
baseline: baseline.json
strict: true
targets:
  "*":
    swift-version: 6
  App:
    paths: [App]
    default-isolation: nonisolated
    nonsending-by-default: true
    test-support: false
