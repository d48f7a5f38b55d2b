//! Environment variables, which `.env` in the working folder supplies where they are not set.

use std::collections::HashMap;
use std::io::Write;
use std::path::Path;

use reqwest::Url;

use super::text::read_text;
use crate::ops::Misconfigured;

const DISCORD: &str = "https://discord.com";
const FILE: &str = ".env";
pub(crate) const TOKEN: &str = "DISCORD_TOKEN";

pub(crate) struct Environment {
    from_file: HashMap<String, String>,
}

impl Environment {
    pub(super) fn load() -> Result<Self, Misconfigured> {
        let path = Path::new(FILE);
        let text = if path.is_file() {
            read_text(path)?
        } else {
            String::new()
        };
        let from_file = dotenvy::from_read_iter(text.as_bytes())
            .collect::<Result<_, _>>()
            .map_err(|error| {
                // The parser's own message quotes the line, which may hold the token.
                let unreadable = |line: &str| {
                    dotenvy::from_read_iter(line.as_bytes()).any(|entry| entry.is_err())
                };
                let place = match (error, text.lines().position(unreadable)) {
                    (dotenvy::Error::LineParse(..), Some(index)) => format!(", line {}", index + 1),
                    _ => String::new(),
                };
                Misconfigured(format!(
                    ".env{place}: write each setting as NAME=value, with quotes around a value \
                 that has spaces."
                ))
            })?;
        Ok(Self { from_file })
    }

    /// A variable's value. A blank one counts as not set.
    pub(crate) fn get(&self, name: &str) -> Option<String> {
        let clean = |value: String| Some(value.trim().to_owned()).filter(|value| !value.is_empty());
        let in_file = || {
            self.from_file
                .iter()
                .find(|(key, _)| key.eq_ignore_ascii_case(name))
                .map(|(_, value)| value.clone())
        };
        std::env::var(name)
            .ok()
            .and_then(clean)
            .or_else(|| in_file().and_then(clean))
    }

    pub(crate) fn token(&self) -> Result<String, Misconfigured> {
        let token = self.get(TOKEN).ok_or_else(|| Misconfigured(format!("{TOKEN} is not set. Run `tablewright setup`, which asks for it and saves it in .env.")))?;
        Self::checked_token(&token)
    }

    pub(crate) fn checked_token(token: &str) -> Result<String, Misconfigured> {
        let token = token.strip_prefix("Bot ").unwrap_or(token);
        if !token
            .chars()
            .all(|c| c.is_ascii_graphic() && !matches!(c, '"' | '\'' | '$' | '#' | '\\'))
        {
            return Err(Misconfigured(format!(
                "{TOKEN} holds a space, a quote or another character that no token has. Copy it again from the Bot page of the Discord Developer Portal."
            )));
        }
        Ok(token.to_owned())
    }

    /// Replaces the file whole, so that a failure leaves it as it was, with one that only its owner can read.
    pub(crate) fn save_token(&mut self, token: &str) -> anyhow::Result<()> {
        let path = std::fs::canonicalize(FILE).or_else(|_| std::path::absolute(FILE))?;
        let old = if path.is_file() {
            read_text(&path)?
        } else {
            String::new()
        };
        let is_token = |line: &str| {
            let name = line.split_once('=').map_or("", |(name, _)| name.trim());
            name.trim_start_matches("export ")
                .trim()
                .eq_ignore_ascii_case(TOKEN)
        };
        let setting = format!("{TOKEN}={token}");
        let mut lines: Vec<&str> = old
            .lines()
            .map(|line| if is_token(line) { &setting } else { line })
            .collect();
        if !old.lines().any(is_token) {
            lines.push(&setting);
        }
        let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
        writeln!(file, "{}", lines.join("\n"))?;
        file.as_file().sync_all()?;
        file.persist(&path)?;
        *self = Self::load()?;
        Ok(())
    }

    pub(crate) fn guild(&self) -> Result<Option<u64>, Misconfigured> {
        let wrong =
            || Misconfigured("DISCORD_GUILD_ID should be a server's id, which is a number.".into());
        self.get("DISCORD_GUILD_ID")
            .map(|id| id.parse().ok().filter(|&id| id > 0).ok_or_else(wrong))
            .transpose()
    }

    /// The address that stands in for Discord's, if there is one.
    pub(crate) fn proxy(&self) -> Result<Option<String>, Misconfigured> {
        let Some(address) = self.get("DISCORD_API_URL") else {
            return Ok(None);
        };
        let address = address.trim_end_matches('/');
        let usable = |url: Url| {
            ["http", "https"].contains(&url.scheme())
                && url.query().is_none()
                && !url.path().split('/').any(|part| part == "api")
        };
        if !Url::parse(address).is_ok_and(usable) {
            return Err(Misconfigured(format!(
                "DISCORD_API_URL should be an address such as {DISCORD}, without /api."
            )));
        }
        Ok(Some(address.to_owned()))
    }

    pub(crate) fn api_address(&self) -> Result<String, Misconfigured> {
        Ok(format!(
            "{}/api/v10",
            self.proxy()?.as_deref().unwrap_or(DISCORD)
        ))
    }
}
