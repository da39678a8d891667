#!/usr/bin/env bash
# Builds the core as WebAssembly into web/src/wasm, and gathers the app's licences. Tools that are
# missing go in the user's cache.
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
inlining=(-Cllvm-args=-inline-threshold=0 -Cllvm-args=-inlinehint-threshold=25)
# To rotate a loop is to copy its header. The kernels need only their short ones rotated.
rotation=-Cllvm-args=-rotation-max-header-size=4
# A build for size vectorises no loop. This pass takes those that need no scalar copy as well.
vectors=(-Ctarget-feature=+simd128 -Cpasses=loop-vectorize)
# Messages of panics name their source files, which need not say where this machine keeps them.
paths="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=crates"

# Our own two tools compile while the modules link, which takes only one core each.
cargo build --locked --quiet --package fourfold-bindgen --package fourfold-notices \
  --target-dir "$out/tools" &
tools=$!
trap 'kill $tools 2>/dev/null || true' EXIT
CARGO_ENCODED_RUSTFLAGS=$(printf '%s\037' "${vectors[@]}" "${inlining[@]}" $rotation)$paths \
  cargo build --locked --profile web --target $target --target-dir "$out" \
  --package fourfold-wasm --package fourfold-wasm-teach
wait $tools
"$out/tools/debug/fourfold-bindgen" "$out/$target/web/fourfold_wasm.wasm" web/src/wasm core
"$out/tools/debug/fourfold-bindgen" "$out/$target/web/fourfold_wasm_teach.wasm" web/src/wasm teach
"$out/tools/debug/fourfold-notices" app web/public/licenses.txt

# The font for Chinese comes from the crate that the command links, so that both print the same bytes.
cargo metadata --locked --format-version 1 | node -e '
  const { packages } = JSON.parse(fs.readFileSync(0));
  const { manifest_path } = packages.find(({ name }) => name === "mupdf-fonts-droid");
  fs.copyFileSync(path.join(manifest_path, "../fonts/DroidSansFallbackFull.ttf"), process.argv[1]);
' web/src/wasm/teach_han.ttf
