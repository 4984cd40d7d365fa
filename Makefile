# Passed to every swift build, run and test.
SWIFT_FLAGS ?=

# Tests/Inputs is malformed on purpose.
SWIFT_FILES = find Package.swift Plugins Sources Tests $(wildcard Benchmarks) \
	\( -path Tests/Inputs -o -name .build \) -prune -o -name '*.swift' -print0

.PHONY: run test build lint format packages clean

run: packages
	swift run $(SWIFT_FLAGS) racelint Sources/

test: packages
	swift test $(SWIFT_FLAGS)

build: packages
	swift build $(SWIFT_FLAGS) --build-tests

lint:
	$(SWIFT_FILES) | xargs -0 swift format lint --strict --parallel

format:
	$(SWIFT_FILES) | xargs -0 swift format --in-place --parallel

packages:
	@sh Scripts/install-packages

clean:
	rm -rf .build dist
