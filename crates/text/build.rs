//! These folders are embedded whole, and Cargo does not otherwise watch them for changes.

fn main() {
    for folder in ["locales", "words"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
