//! The operator's log, on standard error.

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::ops::settings::{Level, Log};

/// The console logs only warnings, so that its answers stand alone.
pub(crate) fn start(settings: &Log, serving: bool) {
    let level = match settings.level {
        Level::Error => LevelFilter::ERROR,
        Level::Info if serving => LevelFilter::INFO,
        Level::Info | Level::Warn => LevelFilter::WARN,
    };
    // Libraries stay silent, because their events can hold whole payloads, tokens included.
    let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), level);
    let lines = tracing_subscriber::fmt::layer()
        .with_target(false)
        .with_writer(std::io::stderr);
    let lines = if settings.json {
        lines.json().flatten_event(true).boxed()
    } else {
        lines.boxed()
    };
    tracing_subscriber::registry().with(ours).with(lines).init();

    // A panic's message can quote what a user typed, so only its place is logged.
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(at = panic.location().map(ToString::to_string), "panic")
    }));
}
