//! Receives interactions as Discord's signed HTTP requests.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use hex::FromHex;
use serde::Deserialize;
use serenity::all::InteractionType;
use serenity::interactions_endpoint::Verifier;
use tokio::sync::oneshot;

use super::bot::Bot;
use super::respond::Received;
use crate::ops::settings::Environment;
use crate::ops::{Misconfigured, now};

/// Several times the largest message that a click brings back.
const LARGEST_BODY: usize = 256 << 10;
const BODY_DUE: Duration = Duration::from_secs(3);
/// A request that is more seconds old than this may be a replay.
const OLDEST: u64 = 300;
const PONG: &[u8] = br#"{"type":1}"#;

struct Endpoint {
    bot: Arc<Bot>,
    verifier: Verifier,
}

#[derive(Deserialize)]
struct Heading {
    r#type: InteractionType,
}

pub(crate) fn verifier(environment: &Environment) -> Result<Verifier, Misconfigured> {
    let key = environment
        .get("DISCORD_PUBLIC_KEY")
        .and_then(|key| <[u8; 32]>::from_hex(key).ok());
    let verifier = key.and_then(|key| Verifier::try_new(key).ok());
    verifier.ok_or_else(|| {
        Misconfigured(
            "--http needs DISCORD_PUBLIC_KEY: the 64 characters under Public Key on the \
         Developer Portal's General Information page."
                .into(),
        )
    })
}

pub(crate) fn routes(bot: Arc<Bot>, verifier: Verifier) -> Router {
    Router::new()
        .route("/interactions", post(receive))
        .with_state(Arc::new(Endpoint { bot, verifier }))
}

async fn receive(
    State(endpoint): State<Arc<Endpoint>>,
    request: Request,
) -> Result<Response, StatusCode> {
    let (head, body) = request.into_parts();
    let header = |name: &str| {
        head.headers
            .get(name)
            .and_then(|value| value.to_str().ok())
            .ok_or(StatusCode::UNAUTHORIZED)
    };
    let signature = header("x-signature-ed25519")?;
    let timestamp = header("x-signature-timestamp")?;
    let is_fresh = timestamp
        .parse::<i64>()
        .is_ok_and(|sent| sent.abs_diff(now()) <= OLDEST);
    let body = tokio::time::timeout(BODY_DUE, axum::body::to_bytes(body, LARGEST_BODY)).await;
    let body = body
        .map_err(|_| StatusCode::REQUEST_TIMEOUT)?
        .map_err(|_| StatusCode::PAYLOAD_TOO_LARGE)?;
    if !is_fresh
        || !signature.is_ascii()
        || endpoint
            .verifier
            .verify(signature, timestamp, &body)
            .is_err()
    {
        return Err(StatusCode::UNAUTHORIZED);
    }

    let json = |body: Vec<u8>| ([(CONTENT_TYPE, "application/json")], body).into_response();
    if serde_json::from_slice::<Heading>(&body)
        .is_ok_and(|heading| heading.r#type == InteractionType::Ping)
    {
        return Ok(json(PONG.into()));
    }
    let received = Received::read(&body).ok_or(StatusCode::BAD_REQUEST)?;
    // In a task of its own, because it goes on after this answer, and must if the connection drops.
    let (inline, answer) = oneshot::channel();
    let bot = endpoint.bot.clone();
    endpoint
        .bot
        .replies
        .spawn(async move { bot.respond(received, Some(inline)).await });
    Ok(answer
        .await
        .map_or_else(|_| StatusCode::ACCEPTED.into_response(), json))
}
