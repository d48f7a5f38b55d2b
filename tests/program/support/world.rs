//! The REST routes and gateway messages that the bot uses.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use axum::extract::{FromRequest, Multipart, Request, State, WebSocketUpgrade};
use axum::http::{Method, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::interaction::{APPLICATION, Seen, user};

pub(crate) const TOKEN: &str = "a.secret.token";

#[derive(Default)]
pub(crate) struct World {
    pub address: String,
    /// Statuses with which to fail the next requests whose paths hold this text.
    pub faults: Vec<(&'static str, u16)>,
    /// How long a download takes.
    pub download_delay: Duration,
    pub commands: Value,
    /// Its fields besides the id.
    pub application: Value,
    pub gateway_is_down: bool,
    pub ignores_heartbeats: bool,
    pub more_shards: u32,
    /// What the next resume replays.
    pub missed: Vec<Value>,
    /// Embeds of more bytes than this get a 500.
    pub largest_embed: Option<usize>,
    /// In milliseconds, if not Discord's usual.
    pub heartbeat: Option<u32>,
    pub identifies_used: u32,
    pub identifies: Vec<Value>,
    pub downloads: usize,
    /// How many of the next follow-ups are posted, and yet answered with an error.
    pub unconfirmed_follow_ups: usize,
    /// How many of the next connections to the gateway are refused.
    pub refused_connections: usize,
    pub registrations: usize,
    pub refuses_localisations: bool,
    /// The paths of the messages that were edited without an interaction.
    pub channel_edits: Vec<String>,
    pub user_agent: String,
    pub(super) gateway: Option<UnboundedSender<Option<Message>>>,
    sequence: u64,
    pub(super) responses: HashMap<u64, Vec<Seen>>,
    pub(super) attachments: Vec<Vec<u8>>,
}

pub(super) type Shared = Arc<Mutex<World>>;

impl World {
    pub(super) fn at(address: String) -> Self {
        Self {
            address,
            commands: json!([]),
            application: json!({ "integration_types_config": { "0": {}, "1": {} } }),
            ..Self::default()
        }
    }

    fn register(&mut self, mut commands: Value) {
        for (command, id) in commands.as_array_mut().unwrap().iter_mut().zip(100..) {
            command
                .as_object_mut()
                .unwrap()
                .entry("id")
                .or_insert(json!(id.to_string()));
        }
        self.commands = commands;
        self.registrations += 1;
    }

    pub(super) fn dispatch(&mut self, event: &str, data: &Value) {
        self.sequence += 1;
        let frame = json!({ "op": 0, "t": event, "s": self.sequence, "d": data });
        self.gateway
            .as_ref()
            .expect("a gateway session")
            .send(Some(Message::text(frame.to_string())))
            .ok();
    }
}

pub(super) fn routes(world: Shared) -> Router {
    let upgrade = async |State(world): State<Shared>, socket: WebSocketUpgrade| {
        if let refused @ 1.. = &mut world.lock().unwrap().refused_connections {
            *refused -= 1;
            return failure(503, 0);
        }
        socket.on_upgrade(|socket| gateway(world, socket))
    };
    Router::new()
        .route("/", get(upgrade))
        .fallback(rest)
        .with_state(world)
}

async fn gateway(world: Shared, mut socket: WebSocket) {
    if world.lock().unwrap().gateway_is_down {
        return;
    }
    let (sender, mut outgoing) = unbounded_channel();
    let send = |frame: Value| sender.send(Some(Message::text(frame.to_string()))).unwrap();
    send(
        json!({ "op": 10, "d": { "heartbeat_interval": world.lock().unwrap().heartbeat.unwrap_or(45_000) } }),
    );
    loop {
        let frame: Value = tokio::select! {
            Some(message) = outgoing.recv() => match message {
                Some(message) => { socket.send(message).await.ok(); continue }
                None => return,
            },
            received = socket.recv() => match received {
                Some(Ok(Message::Text(text))) => serde_json::from_str(&text).unwrap(),
                Some(Ok(Message::Ping(_))) => continue,
                _ => return,
            },
        };
        let mut world = world.lock().unwrap();
        match frame["op"].as_u64() {
            Some(1) if !world.ignores_heartbeats => send(json!({ "op": 11 })),
            Some(2) => {
                world.identifies.push(frame["d"].clone());
                world.gateway = Some(sender.clone());
                world.sequence = 0;
                let ready = json!({
                    "v": 10, "user": user(900), "guilds": [], "session_id": "session", "shard": [0, 1],
                    "resume_gateway_url": format!("ws://{}", world.address), "application": { "id": APPLICATION, "flags": 0 },
                });
                world.dispatch("READY", &ready);
            }
            Some(6) => {
                world.gateway = Some(sender.clone());
                for missed in std::mem::take(&mut world.missed) {
                    world.dispatch("INTERACTION_CREATE", &missed);
                }
                world.dispatch("RESUMED", &json!({}));
            }
            _ => {}
        }
    }
}

async fn read_body(request: Request) -> Seen {
    let mut seen = Seen::default();
    if request
        .headers()
        .get("content-type")
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart"))
    {
        let mut parts = Multipart::from_request(request, &()).await.unwrap();
        while let Some(part) = parts.next_field().await.unwrap() {
            match part.file_name().map(String::from) {
                Some(name) => drop(seen.files.insert(name, part.bytes().await.unwrap().into())),
                None => {
                    seen.message = serde_json::from_slice(&part.bytes().await.unwrap()).unwrap()
                }
            }
        }
    } else {
        seen.message = serde_json::from_slice(
            &axum::body::to_bytes(request.into_body(), usize::MAX)
                .await
                .unwrap(),
        )
        .unwrap_or_default();
    }
    seen
}

fn failure(status: u16, code: u32) -> Response {
    (
        StatusCode::from_u16(status).unwrap(),
        Json(json!({ "code": code, "message": "refused", "retry_after": 0.05, "errors": { "0": "BAD_FIELD" } })),
    )
        .into_response()
}

/// Takes a response to an interaction, or a message that follows it.
fn answer(
    world: &mut World,
    id: &str,
    path: &str,
    mut seen: Seen,
    may_go_unconfirmed: bool,
) -> Response {
    let embeds = [&seen.message["embeds"], &seen.message["data"]["embeds"]];
    if world
        .largest_embed
        .is_some_and(|most| embeds.iter().any(|embeds| embeds.to_string().len() > most))
    {
        return failure(500, 0);
    }
    let earlier = world.responses.entry(id.parse().unwrap()).or_default();
    match (path.ends_with("/callback"), earlier.is_empty()) {
        (true, false) => return failure(400, 40060),
        (false, true) => return failure(404, 10015),
        (true, true) => {
            seen.kind = seen.message["type"].as_u64().unwrap();
            seen.message = seen.message["data"].take();
        }
        (false, false) => {}
    }
    earlier.push(seen);
    if may_go_unconfirmed && world.unconfirmed_follow_ups > 0 {
        world.unconfirmed_follow_ups -= 1;
        return failure(500, 0);
    }
    StatusCode::NO_CONTENT.into_response()
}

async fn rest(State(shared): State<Shared>, request: Request) -> Response {
    let path = request
        .uri()
        .path()
        .trim_start_matches("/api/v10")
        .to_owned();
    let authorised = request
        .headers()
        .get("authorization")
        .is_some_and(|value| *value == format!("Bot {TOKEN}"));
    if path.ends_with("/commands") {
        shared.lock().unwrap().user_agent =
            request.headers()["user-agent"].to_str().unwrap().into();
    }
    let is_post = request.method() == Method::POST;
    let seen = read_body(request).await;
    if let Some(index) = path.strip_prefix("/attachments/") {
        let delay = shared
            .lock()
            .map(|mut world| (world.downloads += 1, world.download_delay).1)
            .unwrap();
        tokio::time::sleep(delay).await;
        return shared.lock().unwrap().attachments[index.parse::<usize>().unwrap()]
            .clone()
            .into_response();
    }
    let mut world = shared.lock().unwrap();
    if let Some(index) = world
        .faults
        .iter()
        .position(|(part, _)| path.contains(part))
    {
        let status = world.faults.remove(index).1;
        return failure(status, if status == 400 { 50035 } else { 0 });
    }
    if let Some(id) = path
        .split('/')
        .find_map(|part| part.strip_prefix("interaction-token-"))
    {
        let may_go_unconfirmed = is_post && path.starts_with("/webhooks");
        return answer(&mut world, id, &path, seen, may_go_unconfirmed);
    }
    match path.as_str() {
        "/gateway" | "/gateway/bot" => {
            let limit = json!({ "remaining": 1_000 - world.identifies_used, "reset_after": 1_000 });
            let url = format!("ws://{}", world.address);
            Json(json!({ "url": url, "shards": 1 + world.more_shards, "session_start_limit": limit })).into_response()
        }
        _ if !authorised => failure(401, 0),
        "/applications/@me" => {
            for (field, value) in seen.message.as_object().into_iter().flatten() {
                world.application[field] = value.clone();
            }
            world.application["id"] = json!(APPLICATION);
            Json(&world.application).into_response()
        }
        _ if path.ends_with("/commands") => {
            if !seen.message.is_null() {
                if world.refuses_localisations
                    && seen.message.to_string().contains("_localizations")
                {
                    return failure(400, 50035);
                }
                world.register(seen.message);
            }
            Json(&world.commands).into_response()
        }
        _ if path.starts_with("/channels/") => {
            world.channel_edits.push(path);
            Json(json!({})).into_response()
        }
        _ => failure(404, 0),
    }
}
