//! Has the server built again when the browser app is, or when that first appears.

fn main() {
    println!("cargo::rerun-if-changed=../../web/dist");
}
