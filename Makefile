.PHONY: all test test-slow lint semver bench book fuzz

all:
	cargo build --release --locked
	$(MAKE) web

test:
	cargo test --locked

# Nothing is linked, so the fuzzer's runtime, which is C++, need not be compiled.
lint: export CUSTOM_LIBFUZZER_PATH := $(CURDIR)/.ci/empty-archive
lint:
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --locked -- -D warnings
	RUSTDOCFLAGS="-D warnings" cargo doc --workspace --no-deps --locked

# Long proofs: the tests marked #[ignore].
test-slow:
	cargo test --release --locked -- --ignored

# Checks that the libraries keep all that the last release made public.
RELEASED := ec00fe3
SEMVER := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/fourfold/semver-checks
semver: export PATH := $(PATH):$(SEMVER)/bin
semver:
	command -v cargo-semver-checks >/dev/null || \
		cargo install cargo-semver-checks --locked --root $(SEMVER)
	cargo semver-checks --baseline-rev $(RELEASED) --release-type minor \
		--package fourfold-core --package fourfold-print

bench:
	cargo bench --locked -p fourfold --bench speed

# Fuzzes each reader for FUZZ_SECONDS. With no sanitizer, stable Rust serves.
FUZZ_SECONDS ?= 60
fuzz:
	cargo fuzz --version >/dev/null 2>&1 || cargo install --locked cargo-fuzz
	for reader in answers rows; do \
		cargo fuzz run --fuzz-dir crates/fuzz --sanitizer none $$reader -- \
			-dict=crates/fuzz/$$reader.dict -max_total_time=$(FUZZ_SECONDS) -timeout=2 || exit; \
	done

# Has the search rewrite the opening books.
book:
	FOURFOLD_WRITE_BOOK=src/code/engine \
	FOURFOLD_WRITE_SECOND_TURNS=src/code/second_turns.txt \
		cargo test --release --locked -p fourfold-core --features threads --lib -- --ignored book

# Python gets an environment of its own, under target/.
VENV := target/venv
ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := $(VENV)/Scripts
EXE := .exe
# A clean Windows has no C runtime for the programs to load.
dist: export CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS := -C target-feature=+crt-static
else
PYTHON ?= python3
BIN := $(VENV)/bin
endif

REQUIREMENTS := crates/python/requirements-dev.txt

$(VENV)/.maturin: $(REQUIREMENTS)
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --constraint $(REQUIREMENTS) maturin
	touch $@

$(VENV)/.ready: $(VENV)/.maturin
	$(BIN)/pip install --quiet -r $(REQUIREMENTS)
	touch $@

$(VENV)/.dist: $(VENV)/.maturin crates/python/requirements-dist.txt
	$(BIN)/pip install --quiet -r crates/python/requirements-dist.txt
	touch $@

# On Linux, Zig links what users are given against glibc 2.17, whichever this machine has.
HOST := $(shell rustc --print host-tuple)
ifneq ($(filter %-linux-gnu,$(HOST)),)
WITH_ZIG := PATH="$(CURDIR)/$(BIN):$$PATH"
BUILD_WHEEL := $(WITH_ZIG) maturin build --zig --compatibility manylinux2014
BUILD_PROGRAMS := $(WITH_ZIG) cargo-zigbuild zigbuild --target $(HOST).2.17
else
BUILD_WHEEL := $(BIN)/maturin build
BUILD_PROGRAMS := cargo build --target $(HOST)
endif

NOTICES := cargo run --locked --quiet -p fourfold-notices --

# Cargo compiles the core again for each choice of packages whose features differ. So the tests make
# only two: the default members, where the core has threads, and these, where it has none.
UNTHREADED := --locked -p fourfold-server -p fourfold-python
# As under maturin, the module is not linked to libpython.
export PYO3_BUILD_EXTENSION_MODULE := 1

.PHONY: wheel sdist python test-python test-sdist test-training lint-python bench-python

wheel: $(VENV)/.dist
	rm -rf target/wheels
	$(NOTICES) wheel LICENSE-NOTICES
	$(BUILD_WHEEL) --release --locked --quiet --out target/wheels
	rm LICENSE-NOTICES

sdist: $(VENV)/.maturin
	rm -rf target/sdist
	$(BIN)/maturin sdist --out target/sdist

# Installs the package from its source archive, which holds only part of the workspace.
python: $(VENV)/.ready sdist
	$(BIN)/pip install --quiet --no-cache-dir --force-reinstall target/sdist/*.tar.gz

define TEST_PYTHON
$(BIN)/pytest -q -p no:cacheprovider crates/python/tests
cd target && ../$(BIN)/python -m mypy.stubtest fourfold._native
endef

# Lays the package out by hand, since maturin would build a core of its own. Naming a test brings in
# the dev-dependencies, and so the features of `test-server`.
test-python: export PYTHONPATH := $(CURDIR)/target/python
test-python: $(VENV)/.ready
	cargo build $(UNTHREADED) --lib --test server
	rm -rf target/python
	mkdir target/python
	cp -R crates/python/fourfold target/python
	cp $(or $(CARGO_TARGET_DIR),target)/debug/libfourfold_python.so target/python/fourfold/_native.so
	$(BIN)/maturin pep517 write-dist-info --metadata-directory target/python
	$(TEST_PYTHON)

test-sdist: python
	$(TEST_PYTHON)

# Trains a small model for two steps. TRL and PyTorch take gigabytes, so they have their own environment.
TRAINING ?= target/training
test-training: wheel
	test -d $(TRAINING) || $(PYTHON) -m venv $(TRAINING)
	$(TRAINING)/bin/pip install --quiet -r crates/python/requirements-training.txt
	$(TRAINING)/bin/pip install --quiet --force-reinstall target/wheels/*.whl
	$(TRAINING)/bin/pytest -q -p no:cacheprovider crates/python/tests/training

lint-python: $(VENV)/.ready
	$(BIN)/ruff check --no-cache crates/python
	$(BIN)/ruff format --no-cache --check crates/python
	$(BIN)/mypy --cache-dir target/mypy crates/python/fourfold crates/python/examples

bench-python: python
	$(BIN)/python crates/python/examples/bench.py

# The server. See docs/server.md.
.PHONY: test-server bench-server

test-server:
	cargo test $(UNTHREADED)

# LOAD is rooms, players in each, and seconds.
bench-server:
	cargo bench --locked -p fourfold-server --bench load -- $(LOAD)

# The browser app. See docs/web.md.
.PHONY: web web-file serve test-web test-languages test-browsers lint-web bench-web wasm

web: wasm
	cd web && npx vite build

# The whole app as target/web-file/fourfold.html.
web-file: wasm
	cd web && npx vite build --config vite.file.config.ts

serve: web
	cargo run --release --locked -p fourfold-server -- $(FLAGS)

# Naming a test builds each program just as `test` and `test-server` do, so their work is reused.
test-web: web web-file
	cargo build --locked --test cli
	cargo build $(UNTHREADED) --test server
	cd web && npx playwright test

# Tours every screen of a phone in each of these, and leaves their pictures in target/screens.
LANGUAGES ?= $(filter-out en,$(notdir $(wildcard crates/words/locales/*)))
test-languages: web
	cargo build $(UNTHREADED) --test server
	rm -rf $(addprefix target/screens/,$(LANGUAGES))
	cd web && for language in $(LANGUAGES); do TOUR=$$language npx playwright test tour || exit; done

test-browsers: web web-file
	cargo build $(UNTHREADED) --test server
	cd web && xvfb-run --auto-servernum npx playwright test --config browsers

lint-web: wasm
	cd web && npx tsc && npx biome ci --error-on-warnings

# Only a release build of the server compresses the app fully.
bench-web: web
	cargo build --release --locked -p fourfold-server
	cd web && FOURFOLD_PROFILE=release npx playwright test --config bench

wasm: web/node_modules/.package-lock.json
	web/scripts/build-wasm.sh

web/node_modules/.package-lock.json: web/package-lock.json
	@command -v npm >/dev/null || \
		{ echo "The browser app needs Node.js 20.19, or 22.12 and later, with npm: see https://nodejs.org" >&2; exit 1; }
	cd web && npm ci --engine-strict

# What users are given. See docs/install.md.
.PHONY: dist release test-dist check-platforms

dist: web web-file wheel sdist
	$(BUILD_PROGRAMS) --release --locked -p fourfold -p fourfold-server
	rm -rf dist
	mkdir dist
	cp target/web-file/fourfold.html target/wheels/*.whl target/sdist/*.tar.gz dist
	cp $(addprefix target/$(HOST)/release/,fourfold$(EXE) fourfold-server$(EXE)) dist
	cd web/dist && $(PYTHON) -m zipfile --create ../../dist/fourfold-site.zip *
	$(NOTICES) programs dist/LICENSES.txt

# The same under names that differ between platforms. What is alike on all comes from `linux`.
PLATFORM ?= linux
PACK = $(if $(EXE),$(PYTHON) -m zipfile --create $(1).zip,tar czf $(1).tar.gz)
release: dist
	rm -rf target/downloads
	mkdir target/downloads
	cd dist && $(call PACK,../target/downloads/fourfold-$(PLATFORM)) \
		fourfold$(EXE) fourfold-server$(EXE) LICENSES.txt
	cp dist/*.whl $(if $(filter linux,$(PLATFORM)),dist/*.html dist/*.zip dist/*.tar.gz) target/downloads

test-dist: dist test-sdist
	$(BIN)/twine check --strict dist/*.whl dist/*.tar.gz
	cargo package --locked --allow-dirty
	cd web && PYTHON=$(PYTHON) npx playwright test --config shipped

# It needs these targets' standard libraries. Nothing is linked, so the server's C is not compiled.
PLATFORMS := aarch64-apple-darwin x86_64-apple-darwin aarch64-unknown-linux-gnu x86_64-pc-windows-msvc
check-platforms:
	RUSTFLAGS="-D warnings" PYO3_NO_PYTHON=1 TARGET_CC=true TARGET_CXX=true \
		TARGET_AR="$(CURDIR)/.ci/empty-archive" \
		cargo check --locked --target-dir target/platforms $(addprefix --target ,$(PLATFORMS)) \
		-p fourfold -p fourfold-server -p fourfold-python
