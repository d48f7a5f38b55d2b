//! A small Discord on loopback, as a test drives it.

use std::fs::File;
use std::process::Stdio;
use std::sync::{Arc, Mutex, MutexGuard};

use axum::extract::ws::{CloseFrame, Message};
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use super::interaction::command_data;
pub(crate) use super::process::{Bot, wait_for};
pub(crate) use super::world::TOKEN;
use super::world::{Shared, World, routes};
use super::{Person, Sandbox, Seen};

pub(crate) struct Discord {
    world: Shared,
    _runtime: Runtime,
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
        let world = Arc::new(Mutex::new(World::at(
            listener.local_addr().unwrap().to_string(),
        )));
        let routes = routes(world.clone());
        // A connection that is cut ends in a TCP reset, which serenity takes worst.
        let listener = axum::serve::ListenerExt::tap_io(listener, |stream| {
            stream.set_nodelay(true).and(stream.set_zero_linger()).ok();
        });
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
        let bot = self.launch(sandbox, &["serve", "--status", "127.0.0.1:0"]);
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
        let input = json!({ "type": 4, "custom_id": form.message["components"][0]["component"]["custom_id"], "value": answer });
        let mut interaction = person.interaction(
            new_id(),
            5,
            json!({ "custom_id": form.message["custom_id"], "components": [{ "type": 18, "component": input }] }),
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
