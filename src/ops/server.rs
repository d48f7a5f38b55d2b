//! Serves HTTP with bounds that axum's own loop lacks: on connections, and on clients that are
//! slow.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::ops::Misconfigured;

const MOST_CONNECTIONS: usize = 4_096;
/// The time for a request's headers, and so also for an idle connection.
const HEADERS_DUE: Duration = Duration::from_secs(10);
const LARGEST_HEADERS: usize = 32 << 10;
/// This also ends a client that never reads its answers.
const LONGEST_LIFE: Duration = Duration::from_secs(600);
const LAST_ANSWER_DUE: Duration = Duration::from_secs(10);

pub(crate) fn listen(address: SocketAddr, flag: &str) -> Result<TcpListener, Misconfigured> {
    let bind = || {
        let socket = if address.is_ipv4() {
            TcpSocket::new_v4()
        } else {
            TcpSocket::new_v6()
        }?;
        // On Windows this option would let two programs share the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(MOST_CONNECTIONS as u32)
    };
    let listener = bind()
        .map_err(|error| Misconfigured(format!("{flag} cannot listen on {address}: {error}")))?;
    tracing::info!(flag, address = %listener.local_addr().unwrap_or(address), "listening");
    Ok(listener)
}

/// Accepts until `stop`. Connections join `tasks`, and end after the answer that they are on.
pub(crate) async fn serve(
    listener: TcpListener,
    routes: Router,
    stop: CancellationToken,
    tasks: TaskTracker,
) {
    let places = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    let accept = async || {
        (
            places.clone().acquire_owned().await,
            listener.accept().await,
        )
    };
    while let Some((place, accepted)) = stop.run_until_cancelled(accept()).await {
        match accepted {
            Ok((stream, _)) => {
                let routes = routes.clone();
                let stop = stop.child_token();
                tasks.spawn(async move {
                    serve_connection(stream, routes, stop).await;
                    drop(place);
                });
            }
            Err(error) => {
                tracing::warn!(%error, "a connection could not be accepted");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn serve_connection(stream: TcpStream, routes: Router, stop: CancellationToken) {
    stream.set_nodelay(true).ok();
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(HEADERS_DUE)
        .max_buf_size(LARGEST_HEADERS);
    let mut connection =
        pin!(http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes)));
    if !matches!(
        stop.run_until_cancelled(timeout(LONGEST_LIFE, &mut connection))
            .await,
        Some(Ok(_))
    ) {
        connection.as_mut().graceful_shutdown();
        timeout(LAST_ANSWER_DUE, connection).await.ok();
    }
}
