//! Prints outcomes in the chosen format, and saves their files.

use std::fs;
use std::io::Write;

use anstream::AutoStream;
use anyhow::{Context, Result};
use serde_json::json;
use tablewright_core::command::Refusal;
use tablewright_core::reply::Reply;

use super::render;
use crate::Misconfigured;
use crate::cli::Cli;
use crate::discord::message::{self, Message};

pub struct Output<'a> {
    cli: &'a Cli,
}

impl<'a> Output<'a> {
    pub fn new(cli: &'a Cli) -> Self {
        Self { cli }
    }

    pub fn wants_pictures(&self) -> bool {
        !self.cli.json && (self.cli.embed || self.cli.out.is_some())
    }

    pub fn answer(&self, command: &str, reply: &Reply) -> Result<()> {
        let saved = self.save(reply)?;
        if self.cli.json {
            return print_plain(&format!(
                r#"{{"ok":true,"command":{},"result":{}}}"#,
                json!(command),
                reply.result_json()?
            ));
        }
        self.show(reply, &saved)
    }

    pub fn refusal(&self, refusal: &Refusal) -> Result<()> {
        if self.cli.json {
            return print_plain(&format!(
                r#"{{"ok":false,"error":{}}}"#,
                json!({ "code": refusal.code(), "message": refusal.to_string() })
            ));
        }
        self.show(&refusal.to_reply(), &[])
    }

    fn show(&self, reply: &Reply, file_notes: &[String]) -> Result<()> {
        if self.cli.embed {
            return print_plain(&match &reply.form {
                Some(form) => message::form(form).to_string(),
                None => serde_json::to_string(&Message::new(reply))?,
            });
        }
        // A one-shot command has ended by the time anyone could use a control.
        let text = render::reply(reply, file_notes, self.cli.words.is_empty());
        Ok(AutoStream::auto(std::io::stdout().lock()).write_all(text.as_bytes())?)
    }

    /// Returns a line about each file.
    fn save(&self, reply: &Reply) -> Result<Vec<String>> {
        let undrawn = reply.picture.iter().filter(|_| !self.wants_pictures());
        let mut notes: Vec<String> =
            undrawn.map(|picture| format!("{} is attached: --out DIR saves it.", picture.name)).collect();
        for file in &reply.files {
            notes.push(match &self.cli.out {
                None => format!("{} is attached: --out DIR saves it.", file.name),
                Some(folder) => {
                    let path = folder.join(&file.name);
                    let written = fs::create_dir_all(folder).and_then(|()| fs::write(&path, &file.bytes));
                    written.with_context(|| Misconfigured(format!("cannot save {}", path.display())))?;
                    format!("Saved {}", path.display())
                }
            });
        }
        Ok(notes)
    }
}

fn print_plain(line: &str) -> Result<()> {
    Ok(writeln!(std::io::stdout().lock(), "{line}")?)
}
