//! The checks live with the tests, which replay the inputs that are kept in tests/data/fuzz.
#![allow(dead_code, reason = "the tests use the rest")]

#[path = "../tests/engine/channel.rs"]
mod channel;
#[path = "../tests/program/support/fixtures.rs"]
mod fixtures;
#[path = "../tests/engine/hostile.rs"]
mod hostile;

pub fn run(name: &str, data: &[u8]) {
    let (_, target) = hostile::TARGETS
        .iter()
        .find(|(known, _)| *known == name)
        .expect("a listed target");
    target(data);
}
