//! Each connection sends its next request when its last is answered.

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::support::endpoint::{Connection, signed};

/// However slow the bot is, a run stops by itself.
const LONGEST_RUN: Duration = Duration::from_secs(400);
/// Looking for it is cheaper than parsing every answer on the cores that are being measured.
const REFUSAL_COLOUR: &str = r#""color":15548997"#;

pub(crate) struct Run {
    took: Duration,
    /// In ascending order.
    latencies: Vec<Duration>,
    turned_away: usize,
}

pub(crate) fn generate(
    port: u16,
    count: usize,
    connections: usize,
    interaction: impl Fn(usize) -> Value + Sync,
) -> Run {
    let (next, turned_away, started) = (AtomicUsize::new(0), AtomicUsize::new(0), Instant::now());
    let client = || {
        let mut connection = Connection::to(port).unwrap();
        let requests = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&request| request < count && started.elapsed() < LONGEST_RUN);
        let send = |request| {
            let (request, sent) = (signed(&interaction(request).to_string(), 0), Instant::now());
            let (status, body) = connection.send(&request).unwrap();
            assert!(status == 200 || status == 202);
            if body.contains(REFUSAL_COLOUR) {
                assert!(body.contains("Try again"), "refused: {body}");
                turned_away.fetch_add(1, Ordering::Relaxed);
            }
            sent.elapsed()
        };
        requests.map(send).collect::<Vec<_>>()
    };
    let mut latencies: Vec<Duration> = std::thread::scope(|scope| {
        let clients: Vec<_> = (0..connections).map(|_| scope.spawn(client)).collect();
        clients
            .into_iter()
            .flat_map(|client| client.join().unwrap())
            .collect()
    });
    let took = started.elapsed();
    latencies.sort_unstable();
    Run {
        took,
        latencies,
        turned_away: turned_away.into_inner(),
    }
}

impl Run {
    pub(crate) fn all_answered(self) -> Self {
        assert_eq!(self.turned_away, 0);
        self
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, seconds) = (self.latencies.len(), self.took.as_secs_f64());
        let [median, p99, worst] = [count / 2, count * 99 / 100, count - 1]
            .map(|rank| self.latencies[rank].as_secs_f64() * 1e3);
        write!(
            f,
            "{count} in {seconds:.2} s, {:.0} a second, median {median:.1} ms, p99 \
             {p99:.1} ms, worst {worst:.1} ms",
            count as f64 / seconds
        )?;
        if self.turned_away > 0 {
            write!(f, ", {} told to try again", self.turned_away)
        } else {
            Ok(())
        }
    }
}
