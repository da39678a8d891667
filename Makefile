.PHONY: all test test-slow lint semver bench book fuzz

all:
	cargo build --release --locked
	$(MAKE) web

test:
	cargo test --locked

lint:
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --locked -- -D warnings
	RUSTDOCFLAGS="-D warnings" cargo doc --workspace --no-deps --locked

# Long proofs: the tests marked #[ignore].
test-slow:
	cargo test --release --locked -- --ignored

# Checks that the libraries keep all that the last release made public.
RELEASED := 4ae1ca7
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
	cargo fuzz --version >/dev/null 2>&1 || cargo install cargo-fuzz
	for reader in answers rows; do \
		cargo fuzz run --fuzz-dir crates/fuzz --sanitizer none $$reader -- \
			-dict=crates/fuzz/$$reader.dict -max_total_time=$(FUZZ_SECONDS) -timeout=2 || exit; \
	done

# Has the search rewrite the book of Bulls and Cows.
book:
	FOURFOLD_WRITE_BOOK=src/code/engine/book.txt \
		cargo test --release --locked -p fourfold-core --features threads --lib -- --ignored book

# Python gets an environment of its own, under target/.
VENV := target/venv
PYTHON ?= python3

$(VENV)/.ready: crates/python/requirements-dev.txt
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install --quiet -r $<
	touch $@

.PHONY: wheel test-python lint-python bench-python

wheel: $(VENV)/.ready
	rm -rf target/wheels
	$(VENV)/bin/maturin build --release --quiet --out target/wheels
	$(VENV)/bin/pip install --quiet --force-reinstall target/wheels/*.whl

test-python: wheel
	$(VENV)/bin/pytest -q -p no:cacheprovider crates/python/tests
	cd target && ../$(VENV)/bin/python -m mypy.stubtest fourfold

lint-python: $(VENV)/.ready
	$(VENV)/bin/ruff check --no-cache crates/python
	$(VENV)/bin/ruff format --no-cache --check crates/python
	$(VENV)/bin/mypy --cache-dir target/mypy crates/python/fourfold crates/python/examples

bench-python: wheel
	$(VENV)/bin/python crates/python/examples/bench.py

# The server. See docs/server.md.
.PHONY: test-server bench-server

test-server:
	cargo test --locked -p fourfold-server

# LOAD is rooms, players in each, and seconds.
bench-server:
	cargo bench --locked -p fourfold-server --bench load -- $(LOAD)

# The browser app. See docs/web.md.
.PHONY: web serve test-web lint-web bench-web wasm

web: wasm web/node_modules/.package-lock.json
	cd web && npx vite build

serve: web
	cargo run --release --locked -p fourfold-server -- $(FLAGS)

test-web: web
	cargo build --locked -p fourfold
	cargo build --locked -p fourfold-server
	cd web && npx playwright test

lint-web: wasm web/node_modules/.package-lock.json
	cd web && npx tsc && npx biome ci --error-on-warnings

bench-web: web
	cd web && npx playwright test --config bench

wasm:
	web/scripts/build-wasm.sh

web/node_modules/.package-lock.json: web/package-lock.json
	@command -v npm >/dev/null || \
		{ echo "The browser app needs Node.js 20.19 or later, with npm: see https://nodejs.org" >&2; exit 1; }
	cd web && npm ci --engine-strict
