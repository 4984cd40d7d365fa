# Passed to every swift build, run and test.
SWIFT_FLAGS ?=
PREFIX ?= /usr/local
# Some shells leave the tilde in PREFIX=~/.local.
ROOT = $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))

# Tests/Inputs is malformed on purpose.
SWIFT_FILES = find Package.swift Plugins Sources Tests $(wildcard Benchmarks) \
	\( -path Tests/Inputs -o -name .build \) -prune -o -name '*.swift' -print0

.PHONY: run test build lint format release install uninstall dist packages clean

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

release:
	@sh Scripts/install-packages patchelf
	swift build $(SWIFT_FLAGS) -c release --product racelint
	sh Scripts/bundle "$$(swift build $(SWIFT_FLAGS) -c release --show-bin-path)/racelint" .build/bundle

# After `make release`, `sudo make install` needs no Swift on root's PATH.
install: $(if $(and $(SUDO_USER),$(wildcard .build/bundle)),,release)
	mkdir -p "$(ROOT)"
	rm -rf "$(ROOT)/lib/racelint"
	cd .build/bundle && find . -type f -o -type l | tar -cf - -T - | (cd "$(CURDIR)" && tar -xof - -C "$(ROOT)")

uninstall:
	cd "$(ROOT)" && rm -rf bin/racelint lib/racelint share/doc/racelint \
		share/bash-completion/completions/racelint share/zsh/site-functions/_racelint \
		share/fish/vendor_completions.d/racelint.fish

dist: release
	name="$$(.build/bundle/bin/racelint --version | tr ' ' -)-$$(uname -s | tr A-Z a-z)-$$(uname -m)" && \
		rm -rf "dist/$$name" && mkdir -p dist && cp -RP .build/bundle "dist/$$name" && \
		tar -czf "dist/$$name.tar.gz" -C dist "$$name" && rm -r "dist/$$name" && echo "Wrote dist/$$name.tar.gz"

packages:
	@sh Scripts/install-packages

clean:
	rm -rf .build dist
