//! The signals that ask the program to end.

use anyhow::Result;
use tokio_util::sync::CancellationToken;

/// Listens at once, so that a signal during start-up also ends the program cleanly.
pub(crate) fn stop_on_signal() -> Result<CancellationToken> {
    #[cfg(unix)]
    let signals = {
        use tokio::signal::unix::{SignalKind, signal};
        [
            signal(SignalKind::terminate())?,
            signal(SignalKind::interrupt())?,
        ]
    };
    #[cfg(windows)]
    let signals = [tokio::signal::windows::ctrl_c()?];

    let stop = CancellationToken::new();
    for mut signal in signals {
        let stop = stop.clone();
        tokio::spawn(async move {
            signal.recv().await;
            tracing::info!("stopping");
            stop.cancel();
        });
    }
    Ok(stop)
}
