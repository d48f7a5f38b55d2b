//! `/healthz` and `/metrics`.

use std::sync::Arc;

use axum::Router;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

use super::bot::Bot;
use crate::ops::metrics::METRICS;

pub(super) fn routes(bot: Arc<Bot>, uses_gateway: bool) -> Router {
    let health = move || async move {
        let gateway = uses_gateway.then(|| bot.shards.are_all_up());
        let database = bot.runner.store.is_healthy().await;
        let word = |up: bool| if up { "up" } else { "down" };
        let body = serde_json::json!({
            "gateway": gateway.map_or("unused", word),
            "database": word(database),
        });
        let status = if database && gateway != Some(false) {
            StatusCode::OK
        } else {
            StatusCode::SERVICE_UNAVAILABLE
        };
        (
            status,
            [(CONTENT_TYPE, "application/json")],
            body.to_string(),
        )
    };
    let metrics = async || {
        (
            [(
                CONTENT_TYPE,
                "application/openmetrics-text; version=1.0.0; charset=utf-8",
            )],
            METRICS.text(),
        )
    };
    Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .route("/livez", get(async || "ok"))
}
