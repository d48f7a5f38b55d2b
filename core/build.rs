//! The catalogues are embedded as a whole folder, whose changes Cargo does not otherwise watch.

fn main() {
    println!("cargo::rerun-if-changed=locales");
}
