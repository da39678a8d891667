#!/usr/bin/env bash
# Builds the core as WebAssembly into web/src/wasm. Tools that are missing go in the user's cache.
set -euo pipefail
cd "$(dirname "$0")/../.."

target=wasm32-unknown-unknown
cache=${XDG_CACHE_HOME:-$HOME/.cache}/fourfold
conda_version=1.96.0
conda_rust=$cache/rust-$conda_version

have() { command -v "$1" >/dev/null; }
has_target() { [ -d "$("$1" --print target-libdir --target $target 2>/dev/null)" ]; }

# rustup waits for ever on a network that drops its requests.
add_target() {
  if have timeout; then timeout 60 rustup target add $target; else rustup target add $target; fi
}

if ! have cargo; then
  echo "The browser app needs Rust: see https://rustup.rs" >&2
  exit 1
fi

if ! has_target rustc; then
  if has_target "$conda_rust/bin/rustc"; then
    PATH=$conda_rust/bin:$PATH
  elif have rustup && add_target && has_target rustc; then
    echo "Added the $target target with rustup."
  elif have micromamba; then
    echo "Installing conda-forge's Rust $conda_version in $conda_rust."
    micromamba create --yes --quiet --prefix "$conda_rust" --channel conda-forge \
      rust=$conda_version rust-std-$target=$conda_version
    PATH=$conda_rust/bin:$PATH
  else
    echo "The browser app needs Rust's $target target. Run 'rustup target add $target'," >&2
    echo "or put micromamba on PATH, and this script will take the target from conda-forge." >&2
    exit 1
  fi
fi

# A folder of its own, since this compiler may differ from the one that builds the rest.
out=${CARGO_TARGET_DIR:-target}/wasm
# The kernels say what must be inlined. To inline little else saves a tenth of the module.
inlining="-C llvm-args=-inline-threshold=0 -C llvm-args=-inlinehint-threshold=25"
build() {
  RUSTFLAGS="-C target-feature=+simd128 $inlining" \
    cargo build --locked --profile web --target $target --target-dir "$out" --package "$1"
  cargo run --locked --target-dir "$out" --package fourfold-bindgen -- \
    "$out/$target/web/${1//-/_}.wasm" web/src/wasm "$2"
}
build fourfold-wasm core
build fourfold-wasm-worksheet worksheet
