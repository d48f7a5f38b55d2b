//! The payloads that Discord sends, and what a person then sees.

use std::collections::BTreeMap;

use serde_json::{Value, json};

pub(crate) const APPLICATION: &str = "900";
const PRIVATE: u64 = 1 << 6;

#[derive(Clone, Copy)]
pub(crate) struct Person {
    pub user: u64,
    pub server: Option<u64>,
    pub permissions: u64,
}

impl Person {
    pub(crate) const fn member(user: u64) -> Self {
        Self {
            user,
            server: Some(1),
            permissions: 0,
        }
    }

    pub(crate) const fn manager(user: u64) -> Self {
        Self {
            permissions: 1 << 5,
            ..Self::member(user)
        }
    }

    pub(crate) fn interaction(self, id: u64, kind: u8, data: Value) -> Value {
        let mut payload = json!({
            "id": id.to_string(), "application_id": APPLICATION, "type": kind, "data": data, "version": 1,
            "token": format!("interaction-token-{id}"), "locale": "en-US", "channel_id": "7", "entitlements": [],
            "attachment_size_limit": 10 << 20, "app_permissions": "0",
        });
        match self.server {
            None => payload["user"] = user(self.user),
            Some(server) => {
                payload["guild_id"] = json!(server.to_string());
                payload["member"] = json!({
                    "user": user(self.user), "roles": [], "joined_at": "2024-01-01T00:00:00Z", "flags": 0,
                    "deaf": false, "mute": false, "permissions": self.permissions.to_string(),
                });
            }
        }
        payload
    }
}

pub(crate) fn user(id: u64) -> Value {
    json!({ "id": id.to_string(), "username": format!("user{id}"), "discriminator": "0", "avatar": null })
}

/// A value that is an object gives the option's own fields.
pub(crate) fn command_data(name: &str, options: &Value) -> Value {
    let option = |(name, value): (&String, &Value)| {
        let mut option = match value {
            Value::Object(_) => value.clone(),
            Value::Number(_) => json!({ "type": 4, "value": value }),
            Value::Bool(_) => json!({ "type": 5, "value": value }),
            _ => json!({ "type": 3, "value": value }),
        };
        option["name"] = json!(name);
        option
    };
    let options: Vec<Value> = options.as_object().unwrap().iter().map(option).collect();
    match name.split_once(' ') {
        Some((name, sub)) => {
            json!({ "id": "1", "type": 1, "name": name, "options": [{ "type": 1, "name": sub, "options": options }] })
        }
        None => json!({ "id": "1", "type": 1, "name": name, "options": options }),
    }
}

/// One request of the bot's about an interaction.
#[derive(Debug, Clone, Default)]
pub(crate) struct Seen {
    /// The callback's type, or 0 for an edit or a follow-up.
    pub kind: u64,
    pub message: Value,
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Seen {
    pub(crate) fn is_private(&self) -> bool {
        self.message["flags"].as_u64().unwrap_or(0) & PRIVATE != 0
    }

    pub(crate) fn text(&self) -> String {
        format!("{}{}", self.message["content"], self.message["embeds"])
    }

    /// The data of a click on the button or menu entry whose label starts so.
    pub(crate) fn control(&self, label: &str) -> Value {
        let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
        let labelled = |value: &Value| {
            value["label"]
                .as_str()
                .is_some_and(|text| text.starts_with(label))
        };
        for component in list(&self.message["components"])
            .iter()
            .flat_map(|row| list(&row["components"]))
        {
            if labelled(&component) {
                return json!({ "custom_id": component["custom_id"], "component_type": 2 });
            }
            if let Some(entry) = list(&component["options"]).into_iter().find(labelled) {
                return json!({ "custom_id": component["custom_id"], "component_type": 3, "values": [entry["value"]] });
            }
        }
        panic!(
            "no control is labelled {label:?} in {}",
            self.message["components"]
        );
    }

    /// The message as Discord returns it with a click.
    pub(crate) fn as_message(&self, attachments: Vec<Value>) -> Value {
        json!({
            "id": "5", "channel_id": "7", "author": user(900), "content": "", "timestamp": "2024-01-01T00:00:00Z",
            "edited_timestamp": null, "tts": false, "mention_everyone": false, "mentions": [], "mention_roles": [],
            "attachments": attachments, "embeds": self.message["embeds"], "pinned": false, "type": 0,
            "flags": self.message["flags"].as_u64().unwrap_or(0),
        })
    }
}
