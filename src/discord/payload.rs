//! The parts of an interaction that the bot reads.
//!
//! serenity's own types reject payloads that Discord's schema allows, over fields that the bot has
//! no use for. So these name only what is needed, and let all the rest be missing or null.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{
    ApplicationId, ChannelId, CommandOptionType, GuildId, InteractionContext, InteractionId,
    InteractionType, MessageFlags, MessageId, Permissions, UserId,
};

/// What it takes to answer at all.
#[derive(Deserialize)]
pub(super) struct Envelope {
    pub id: InteractionId,
    pub application_id: ApplicationId,
    pub token: String,
    pub r#type: InteractionType,
}

#[derive(Deserialize)]
pub(super) struct Interaction {
    id: InteractionId,
    application_id: ApplicationId,
    token: String,
    pub r#type: InteractionType,
    pub data: Data,
    pub user: Option<User>,
    pub member: Option<Member>,
    pub guild_id: Option<GuildId>,
    pub locale: Option<String>,
    pub channel_id: Option<ChannelId>,
    pub channel: Option<Channel>,
    pub context: Option<InteractionContext>,
    /// Its keys are the ways in which the application is installed here.
    pub authorizing_integration_owners: Option<HashMap<String, IgnoredAny>>,
    pub attachment_size_limit: Option<usize>,
    pub message: Option<Message>,
}

impl From<Interaction> for Envelope {
    fn from(whole: Interaction) -> Self {
        Self {
            id: whole.id,
            application_id: whole.application_id,
            token: whole.token,
            r#type: whole.r#type,
        }
    }
}

/// The fields of a command, a click and a form together.
#[derive(Deserialize)]
pub(super) struct Data {
    pub name: Option<String>,
    /// The message whose Apps menu was used.
    pub target_id: Option<MessageId>,
    pub options: Option<Vec<CommandOption>>,
    pub resolved: Option<Resolved>,
    pub custom_id: Option<String>,
    pub values: Option<Vec<String>>,
    pub components: Option<Vec<Component>>,
}

#[derive(Deserialize)]
pub(super) struct CommandOption {
    pub name: String,
    pub r#type: CommandOptionType,
    pub value: Option<serde_json::Value>,
    pub options: Option<Vec<CommandOption>>,
    pub focused: Option<bool>,
}

/// The people, files and messages that a command names by id.
#[derive(Deserialize, Default)]
pub(super) struct Resolved {
    pub users: Option<HashMap<UserId, User>>,
    pub members: Option<HashMap<UserId, Member>>,
    pub attachments: Option<HashMap<String, Attachment>>,
    pub messages: Option<HashMap<MessageId, Message>>,
}

/// A form's text box, or the row or label around one.
#[derive(Deserialize)]
pub(super) struct Component {
    pub custom_id: Option<String>,
    pub value: Option<String>,
    pub component: Option<Box<Component>>,
    pub components: Option<Vec<Component>>,
}

#[derive(Deserialize)]
pub(super) struct User {
    pub id: UserId,
    pub username: Option<String>,
    pub global_name: Option<String>,
    pub bot: Option<bool>,
}

#[derive(Deserialize)]
pub(super) struct Member {
    pub user: Option<User>,
    pub nick: Option<String>,
    pub permissions: Option<Permissions>,
}

#[derive(Deserialize)]
pub(super) struct Channel {
    pub id: ChannelId,
}

#[derive(Deserialize)]
pub(super) struct Message {
    pub id: MessageId,
    pub flags: Option<MessageFlags>,
    pub embeds: Option<Vec<Embed>>,
    pub attachments: Option<Vec<Attachment>>,
    /// What it forwards.
    pub message_snapshots: Option<Vec<Snapshot>>,
}

#[derive(Deserialize)]
pub(super) struct Snapshot {
    pub message: Option<Forwarded>,
}

#[derive(Deserialize)]
pub(super) struct Forwarded {
    pub attachments: Option<Vec<Attachment>>,
}

impl Message {
    /// Its own files, and those of the message that it forwards.
    pub(super) fn files(&self) -> impl Iterator<Item = &Attachment> {
        let forwarded = self
            .message_snapshots
            .iter()
            .flatten()
            .filter_map(|snapshot| Some(&snapshot.message.as_ref()?.attachments));
        [&self.attachments]
            .into_iter()
            .chain(forwarded)
            .flatten()
            .flatten()
    }
}

#[derive(Deserialize)]
pub(super) struct Embed {
    pub footer: Option<Footer>,
}

#[derive(Deserialize)]
pub(super) struct Footer {
    pub text: String,
}

#[derive(Deserialize)]
pub(super) struct Attachment {
    pub filename: String,
    pub url: String,
    pub content_type: Option<String>,
}
