//! Prints outcomes in the chosen format, and saves their files.

use std::fs;
use std::io::Write;

use anstream::AutoStream;
use anyhow::{Context, Result};
use serde::Serialize;
use serde_json::json;
use tablewright_core::command::{Caller, Refusal};
use tablewright_core::reply::Reply;
use tablewright_core::{Language, Text, msg};

use super::markdown::printable;
use super::render;
use crate::cli::arguments::ConsoleFlags;
use crate::discord::form::modal;
use crate::discord::message::Message;
use crate::ops::Misconfigured;

pub(super) struct Output<'a> {
    pub flags: &'a ConsoleFlags,
    pub language: Language,
    pub shows_controls: bool,
}

/// A refusal's line of `--json`.
#[derive(Serialize)]
struct JsonRefusal {
    ok: bool,
    error: JsonError,
}

#[derive(Serialize)]
struct JsonError {
    code: &'static str,
    message: String,
}

impl Output<'_> {
    pub(super) fn wants_pictures(&self) -> bool {
        !self.flags.json && (self.flags.embed || self.flags.out.is_some())
    }

    pub(super) fn answer(&self, command: Option<&str>, reply: &Reply) -> Result<()> {
        let file_notes = self.save(reply)?;
        if self.flags.json {
            // The result is JSON already, and checking it again would cost more than making it.
            let (command, result) = (serde_json::to_string(&command)?, reply.result_json()?);
            let line = format!("{{\"ok\":true,\"command\":{command},\"result\":{result}}}\n");
            return Ok(std::io::stdout().write_all(line.as_bytes())?);
        }
        self.show(reply, &file_notes)
    }

    /// Says who is speaking now. Like every other line, it has one line of JSON as its answer.
    pub(super) fn speaker(&self, caller: &Caller) -> Result<()> {
        if self.flags.json || self.flags.embed {
            let result = json!({ "user": caller.user.to_string(), "name": caller.name });
            return print_json(&json!({ "ok": true, "command": "as", "result": result }));
        }
        let line = self
            .language
            .plain(&msg!("console-speaking", name = &caller.name));
        Ok(writeln!(
            std::io::stdout().lock(),
            "{}\n",
            printable(&line)
        )?)
    }

    pub(super) fn refusal(&self, refusal: &Refusal) -> Result<()> {
        if self.flags.json {
            let error = JsonError {
                code: refusal.code().name(),
                message: refusal.to_string(),
            };
            return print_json(&JsonRefusal { ok: false, error });
        }
        self.show(&refusal.to_reply_in(self.language), &[])
    }

    fn show(&self, reply: &Reply, file_notes: &[Text]) -> Result<()> {
        if self.flags.embed {
            return match &reply.form {
                Some(form) => print_json(&modal(form)),
                None => print_json(&Message::new(reply)),
            };
        }
        let text = render::reply(self.language, reply, file_notes, self.shows_controls);
        Ok(AutoStream::auto(std::io::stdout().lock()).write_all(text.as_bytes())?)
    }

    /// Saves the reply's files if there is a folder for them, and returns a line about each.
    fn save(&self, reply: &Reply) -> Result<Vec<Text>> {
        let mut notes = Vec::new();
        if let Some(picture) = &reply.picture
            && !self.wants_pictures()
        {
            notes.push(msg!("console-attached", name = picture.name));
        }
        for file in &reply.files {
            let Some(folder) = &self.flags.out else {
                notes.push(msg!("console-attached", name = &file.name));
                continue;
            };
            let path = folder.join(&file.name);
            let written = fs::create_dir_all(folder).and_then(|()| fs::write(&path, &file.bytes));
            written.with_context(|| Misconfigured(format!("cannot save {}", path.display())))?;
            notes.push(msg!("console-saved", path = path.display().to_string()));
        }
        Ok(notes)
    }
}

fn print_json(value: &impl Serialize) -> Result<()> {
    Ok(writeln!(
        std::io::stdout().lock(),
        "{}",
        serde_json::to_string(value)?
    )?)
}
