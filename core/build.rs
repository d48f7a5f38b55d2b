//! These folders are embedded whole, and Cargo does not otherwise watch them for changes.

fn main() {
    for folder in ["locales", "systems", "words"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
