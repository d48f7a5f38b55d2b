//! A small Discord on loopback: the REST routes and gateway messages that the bot uses.

use std::collections::HashMap;
use std::fs::File;
use std::process::{Child, Stdio};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{FromRequest, Multipart, Request, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::runtime::Runtime;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::interaction::{APPLICATION, command_data, user};
use super::{Person, Sandbox, Seen};

pub(crate) const TOKEN: &str = "a.secret.token";

#[derive(Default)]
pub(crate) struct World {
    address: String,
    /// Statuses with which to fail the next requests whose paths hold this text.
    pub faults: Vec<(&'static str, u16)>,
    /// How long a download takes.
    pub download_delay: Duration,
    pub commands: Value,
    /// Its fields besides the id.
    pub application: Value,
    pub gateway_is_down: bool,
    /// In milliseconds, if not Discord's usual.
    pub heartbeat: Option<u32>,
    pub identifies_used: u32,
    pub identifies: Vec<Value>,
    pub downloads: usize,
    gateway: Option<UnboundedSender<Option<Message>>>,
    sequence: u64,
    responses: HashMap<u64, Vec<Seen>>,
    attachments: Vec<Vec<u8>>,
}

type Shared = Arc<Mutex<World>>;

pub(crate) struct Discord {
    world: Shared,
    _runtime: Runtime,
}

pub(crate) struct Bot {
    process: Child,
    log: std::path::PathBuf,
}

impl Bot {
    pub(crate) fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    #[cfg(unix)]
    pub(crate) fn terminate(&self) {
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &format!("kill {}", self.process.id())])
                .status()
                .unwrap()
                .success()
        );
    }

    /// The port that it listens on for this flag, once it does.
    pub(crate) fn port(&self, flag: &str) -> u16 {
        wait_for(flag, || {
            self.log()
                .lines()
                .find(|line| line.contains("listening") && line.contains(flag))?
                .rsplit(':')
                .next()?
                .parse()
                .ok()
        })
    }

    #[allow(dead_code, reason = "the load generator uses it")]
    pub(crate) fn resident_kib(&self) -> String {
        let ps = std::process::Command::new("ps")
            .args(["-o", "rss=", "-p", &self.process.id().to_string()])
            .output();
        ps.map_or("?".into(), |output| {
            String::from_utf8_lossy(&output.stdout).trim().into()
        })
    }

    pub(crate) fn exit_code(&mut self) -> Option<i32> {
        wait_for("the bot to exit", || self.process.try_wait().unwrap()).code()
    }
}

/// Dropping a bot is `kill -9`.
impl Drop for Bot {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

pub(crate) fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(value) = found() {
            return value;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_micros(500));
    }
}

impl Discord {
    pub(crate) fn start() -> Self {
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(1)
            .enable_all()
            .build()
            .unwrap();
        let listener = runtime
            .block_on(tokio::net::TcpListener::bind("127.0.0.1:0"))
            .unwrap();
        let world = Arc::new(Mutex::new(World {
            address: listener.local_addr().unwrap().to_string(),
            ..World::default()
        }));
        let upgrade = async |State(world), socket: WebSocketUpgrade| {
            socket.on_upgrade(|socket| gateway(world, socket))
        };
        let routes = Router::new()
            .route("/", get(upgrade))
            .fallback(rest)
            .with_state(world.clone());
        let listener =
            axum::serve::ListenerExt::tap_io(listener, |stream| drop(stream.set_nodelay(true)));
        runtime.spawn(axum::serve(listener, routes).into_future());
        Self {
            world,
            _runtime: runtime,
        }
    }

    pub(crate) fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap()
    }

    /// Starts the program against this Discord, and does not wait for it.
    pub(crate) fn launch(&self, sandbox: &Sandbox, arguments: &[&str]) -> Bot {
        let log = sandbox.path(&format!("{}.log", rand::random::<u32>()));
        let mut command = sandbox.command(arguments);
        command
            .env("DISCORD_TOKEN", TOKEN)
            .env("DISCORD_PUBLIC_KEY", super::endpoint::public_key())
            .envs(sandbox.variables.clone())
            .env(
                "DISCORD_API_URL",
                format!("http://{}", self.world().address),
            );
        let file = File::create(&log).unwrap();
        Bot {
            process: command
                .stdin(Stdio::null())
                .stdout(file.try_clone().unwrap())
                .stderr(file)
                .spawn()
                .unwrap(),
            log,
        }
    }

    pub(crate) fn serve(&self, sandbox: &Sandbox) -> Bot {
        self.world().gateway = None;
        let bot = self.launch(sandbox, &["serve"]);
        self.await_session();
        bot
    }

    pub(crate) fn replica(&self, sandbox: &Sandbox) -> Bot {
        self.launch(
            sandbox,
            &["serve", "--http", "127.0.0.1:0", "--status", "127.0.0.1:0"],
        )
    }

    pub(crate) fn await_session(&self) {
        wait_for("a gateway session", || self.world().gateway.clone());
    }

    /// Closes the gateway with a code, or cuts the connection.
    pub(crate) fn disconnect(&self, code: Option<u16>) {
        let frame = code.map(|code| {
            Message::Close(Some(CloseFrame {
                code,
                reason: "".into(),
            }))
        });
        self.world().gateway.take().unwrap().send(frame).unwrap();
    }

    pub(crate) fn deliver(&self, interaction: &Value) -> u64 {
        self.world().dispatch("INTERACTION_CREATE", interaction);
        interaction["id"].as_str().unwrap().parse().unwrap()
    }

    /// The bot's first `count` requests about an interaction.
    pub(crate) fn responses(&self, id: u64, count: usize) -> Vec<Seen> {
        wait_for("a response", || {
            self.world()
                .responses
                .get(&id)
                .filter(|seen| seen.len() >= count)
                .cloned()
        })
    }

    /// The first response, or what follows it if that is a deferral.
    pub(crate) fn outcome(&self, id: u64) -> Seen {
        let first = self.responses(id, 1).remove(0);
        if matches!(first.kind, 5 | 6) {
            self.responses(id, 2).remove(1)
        } else {
            first
        }
    }

    pub(crate) fn slash(&self, person: Person, name: &str, options: Value) -> Seen {
        self.outcome(self.deliver(&slash(person, name, &options)))
    }

    pub(crate) fn upload(&self, person: Person, name: &str, file_name: &str, bytes: &[u8]) -> Seen {
        self.outcome(self.deliver(&self.upload_of(person, name, file_name, bytes)))
    }

    pub(crate) fn upload_of(
        &self,
        person: Person,
        name: &str,
        file_name: &str,
        bytes: &[u8],
    ) -> Value {
        let mut interaction = slash(
            person,
            name,
            &json!({ "file": { "type": 11, "value": "3" } }),
        );
        interaction["data"]["resolved"] =
            json!({ "attachments": { "3": self.attach(file_name, bytes) } });
        interaction
    }

    pub(crate) fn suggestions(
        &self,
        person: Person,
        name: &str,
        focused: &str,
        typed: &str,
    ) -> Vec<String> {
        let data = command_data(
            name,
            &json!({ focused: { "type": 3, "value": typed, "focused": true } }),
        );
        let choices = self
            .outcome(self.deliver(&person.interaction(new_id(), 4, data)))
            .message["choices"]
            .clone();
        choices
            .as_array()
            .unwrap()
            .iter()
            .map(|choice| choice["value"].as_str().unwrap().to_owned())
            .collect()
    }

    pub(crate) fn click_on(&self, person: Person, seen: &Seen, label: &str) -> Value {
        let mut interaction = person.interaction(new_id(), 3, seen.control(label));
        interaction["message"] = seen.as_message(
            seen.files
                .iter()
                .map(|(name, bytes)| self.attach(name, bytes))
                .collect(),
        );
        interaction
    }

    pub(crate) fn click(&self, person: Person, seen: &Seen, label: &str) -> Seen {
        self.outcome(self.deliver(&self.click_on(person, seen, label)))
    }

    /// Uses a control that opens a form, and answers the form's first question.
    pub(crate) fn answer(&self, person: Person, seen: &Seen, label: &str, answer: &str) -> Seen {
        let form = self.click(person, seen, label);
        assert_eq!(form.kind, 9, "{}", form.text());
        let input = json!({ "type": 4, "custom_id": form.message["components"][0]["components"][0]["custom_id"], "value": answer });
        let mut interaction = person.interaction(
            new_id(),
            5,
            json!({ "custom_id": form.message["custom_id"], "components": [{ "type": 1, "components": [input] }] }),
        );
        interaction["message"] = seen.as_message(Vec::new());
        self.outcome(self.deliver(&interaction))
    }

    /// Its address is on a host that does not exist: the bot must ask its proxy instead.
    pub(crate) fn attach(&self, name: &str, bytes: &[u8]) -> Value {
        let mut world = self.world();
        world.attachments.push(bytes.to_vec());
        let url = format!(
            "https://cdn.invalid/attachments/{}",
            world.attachments.len() - 1
        );
        json!({ "id": "3", "filename": name, "size": bytes.len(), "url": url, "proxy_url": url })
    }
}

pub(crate) fn new_id() -> u64 {
    rand::random_range(1..1 << 62)
}

pub(crate) fn slash(person: Person, name: &str, options: &Value) -> Value {
    person.interaction(new_id(), 2, command_data(name, options))
}

impl World {
    fn dispatch(&mut self, event: &str, data: &Value) {
        self.sequence += 1;
        let frame = json!({ "op": 0, "t": event, "s": self.sequence, "d": data });
        self.gateway
            .as_ref()
            .expect("a gateway session")
            .send(Some(Message::text(frame.to_string())))
            .ok();
    }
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
                _ => return,
            },
        };
        let mut world = world.lock().unwrap();
        match frame["op"].as_u64() {
            Some(1) => send(json!({ "op": 11 })),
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
        Json(json!({ "code": code, "message": "refused", "retry_after": 0.05 })),
    )
        .into_response()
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
    let mut seen = read_body(request).await;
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
        return failure(world.faults.remove(index).1, 0);
    }
    if let Some(id) = path
        .split('/')
        .find_map(|part| part.strip_prefix("interaction-token-"))
    {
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
        return StatusCode::NO_CONTENT.into_response();
    }
    match path.as_str() {
        "/gateway" | "/gateway/bot" => {
            Json(json!({ "url": format!("ws://{}", world.address), "shards": 1, "session_start_limit": { "remaining": 1_000 - world.identifies_used, "reset_after": 1_000 } })).into_response()
        }
        _ if !authorised => failure(401, 0),
        "/applications/@me" => {
world.application["id"] = json!(APPLICATION);
Json(&world.application).into_response()
}
        _ if path.ends_with("/commands") => {
            if !seen.message.is_null() {
world.commands = seen.message;
}
Json(&world.commands).into_response()
        }
        _ => failure(404, 0),
    }
}
