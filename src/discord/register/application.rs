//! The application's settings in the Developer Portal.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::discord::rest::{Rest, rejected_token};

const SERVER_INSTALL: &str = "0";
const PATH: &str = "/applications/@me";
const USER_INSTALL: &str = "1";

#[derive(Deserialize)]
pub(crate) struct Application {
    id: String,
    #[serde(default)]
    pub verify_key: String,
    interactions_endpoint_url: Option<String>,
    /// Its keys are the ways that the application can be installed.
    integration_types_config: Option<BTreeMap<String, Value>>,
}

impl Application {
    pub(crate) fn allows_user_install(&self) -> bool {
        self.integration_types_config
            .as_ref()
            .is_some_and(|ways| ways.contains_key(USER_INSTALL))
    }

    /// Turns them on, keeps the way that servers install it, and reads the application again.
    pub(crate) async fn with_user_install(&self, rest: &Rest) -> Result<Self> {
        let way = |scopes: &[&str], permissions: &Value| json!({ "oauth2_install_params": { "scopes": scopes, "permissions": permissions } });
        let saved = self
            .integration_types_config
            .as_ref()
            .and_then(|ways| ways.get(SERVER_INSTALL));
        let saved = saved.filter(|way| way["oauth2_install_params"].is_object());
        // Discord's reference has the permissions as a string, and its schema as a number.
        for none in [json!(0), json!("0")] {
            let for_servers = saved
                .cloned()
                .unwrap_or_else(|| way(&["applications.commands", "bot"], &none));
            let ways = json!({ SERVER_INSTALL: for_servers, USER_INSTALL: way(&["applications.commands"], &none) });
            if rest
                .patch(PATH, &json!({ "integration_types_config": ways }))
                .await
                .is_ok()
            {
                break;
            }
        }
        application(rest).await
    }

    pub(crate) fn user_install_link(&self) -> String {
        let access = "integration_type=1&scope=applications.commands";
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&{access}",
            self.id
        )
    }

    pub(crate) fn endpoint(&self) -> Option<&str> {
        self.interactions_endpoint_url
            .as_deref()
            .filter(|url| !url.is_empty())
    }

    /// Why the gateway gets no commands, if a saved endpoint takes them.
    pub(crate) fn endpoint_in_the_way(&self) -> Option<String> {
        self.endpoint().map(|url| {
            format!(
                "An interactions endpoint URL is saved ({url}), so the gateway gets no commands. \
                 Clear it on the Developer Portal's General Information page, or serve with --http."
            )
        })
    }

    pub(crate) fn invite_link(&self) -> String {
        let access = "scope=applications.commands+bot&permissions=0";
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&{access}",
            self.id
        )
    }

    pub(crate) fn commands_path(&self, guild: Option<u64>) -> String {
        match guild {
            Some(guild) => format!("/applications/{}/guilds/{guild}/commands", self.id),
            None => format!("/applications/{}/commands", self.id),
        }
    }
}

pub(crate) async fn application(rest: &Rest) -> Result<Application> {
    match rest.get(PATH).await {
        Err(error) if error.status() == Some(StatusCode::UNAUTHORIZED) => Err(rejected_token()),
        other => other.context("looking up the application"),
    }
}
