# racelint's own settings, which double as an example. Every key is optional, and so is the file.
# docs/configuration.md describes them all.
version: 1

# A rule can be error, warning, note or off. `racelint rules` lists them.
rules:
  unparsed-source: error

# Patterns are as in .gitignore, and start from this file's folder.
# include: [Sources, Tests]
exclude:
  # Broken and racy on purpose.
  - Tests/Inputs

# Severities for some paths. `all` lowers every rule to at most that level.
overrides:
  # The fixtures show what racelint finds, so they must not fail the run.
  - paths: [Sources/Fixtures]
    rules:
      all: warning

# Findings that are accepted for now. `racelint --write-baseline FILE` makes the file.
# baseline: racelint-baseline.json

# Whether warnings fail the run too.
strict: false

# Build settings, for when no Package.swift or Xcode project gives them.
# targets:
#   App:
#     paths: [App]
#     default-isolation: MainActor
#     nonsending-by-default: true

# The keys `families`, `types` and `members` describe a dependency's types and executors: see docs/teaching.md.
