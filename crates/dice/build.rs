//! This folder is embedded whole, and Cargo does not otherwise watch it for new files.

fn main() {
    println!("cargo::rerun-if-changed=systems");
}
