//! What the operator can watch. Labels come from fixed sets, never from what users send.

use std::sync::LazyLock;
use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

const SECONDS: [f64; 10] = [0.001, 0.005, 0.02, 0.05, 0.1, 0.25, 0.5, 1.5, 3.0, 10.0];

type Label = (&'static str, &'static str);

pub(crate) static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

pub(crate) struct Metrics {
    registry: Registry,
    commands: Family<[Label; 2], Counter>,
    latency: Family<[Label; 1], Histogram, fn() -> Histogram>,
    discord_errors: Family<[(&'static str, u16); 1], Counter>,
    pub deferrals: Counter,
    pub conflicts: Counter,
    pub gateway_restarts: Counter,
}

impl Metrics {
    fn new() -> Self {
        let latency =
            Family::new_with_constructor((|| Histogram::new(SECONDS)) as fn() -> Histogram);
        let mut metrics = Self {
            registry: Registry::with_prefix("tablewright"),
            commands: Family::default(),
            latency,
            discord_errors: Family::default(),
            deferrals: Counter::default(),
            conflicts: Counter::default(),
            gateway_restarts: Counter::default(),
        };
        let registry = &mut metrics.registry;
        registry.register(
            "commands",
            "Commands and clicks, by name and outcome",
            metrics.commands.clone(),
        );
        registry.register(
            "command_seconds",
            "From a command's arrival to its outcome",
            metrics.latency.clone(),
        );
        registry.register(
            "discord_errors",
            "Failed requests to Discord, by HTTP status, which is 0 without an answer",
            metrics.discord_errors.clone(),
        );
        registry.register(
            "deferrals",
            "Replies too slow to be sent directly",
            metrics.deferrals.clone(),
        );
        registry.register(
            "conflicts",
            "Commands run again because another writer was ahead",
            metrics.conflicts.clone(),
        );
        registry.register(
            "gateway_restarts",
            "Times that a dead gateway was restarted",
            metrics.gateway_restarts.clone(),
        );
        metrics
    }

    pub(crate) fn command(&self, command: &'static str, outcome: &'static str, took: Duration) {
        self.commands
            .get_or_create(&[("command", command), ("outcome", outcome)])
            .inc();
        self.latency
            .get_or_create(&[("command", command)])
            .observe(took.as_secs_f64());
    }

    pub(crate) fn discord_error(&self, status: u16) {
        self.discord_errors
            .get_or_create(&[("status", status)])
            .inc();
    }

    pub(crate) fn text(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .map(|()| text)
            .unwrap_or_default()
    }
}
