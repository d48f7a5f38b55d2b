//! The entry in a message's Apps menu, which runs `/materials` on the message's file.

use serenity::all::{CommandType, CreateCommand};
use tablewright_core::command::{Call, Code, Refusal, Value};
use tablewright_core::msg;

use super::payload::{Attachment, Data};

/// Like any command's name, it is part of what is released.
const NAME: &str = "Plan this file";
pub(super) const COMMAND: &str = "materials";

pub(super) fn definition() -> CreateCommand {
    CreateCommand::new(NAME).kind(CommandType::Message)
}

pub(super) fn call(data: &Data) -> Result<Call, Refusal> {
    let messages = data
        .resolved
        .as_ref()
        .and_then(|resolved| resolved.messages.as_ref());
    let message = messages
        .zip(data.target_id)
        .and_then(|(messages, id)| messages.get(&id));
    let files = message.into_iter().flat_map(|message| message.files());
    match files.filter(|file| may_be_a_list(file)).collect::<Vec<_>>()[..] {
        [file] => {
            let file = Value::File {
                name: file.filename.clone(),
                source: file.url.clone(),
            };
            Call::from_options(COMMAND, vec![("file".into(), file)])
        }
        [] => Err(Refusal::of(Code::File, msg!("apps-menu-no-file"))),
        _ => Err(Refusal::of(
            Code::Ambiguous,
            msg!("apps-menu-several-files"),
        )),
    }
}

/// A schematic is often posted with screenshots of the build.
fn may_be_a_list(file: &Attachment) -> bool {
    let kind = file.content_type.as_deref().unwrap_or_default();
    !["image/", "video/", "audio/"]
        .iter()
        .any(|media| kind.starts_with(media))
}
