//! An interaction in the core's terms.

use serenity::all::{
    ActionRowComponent, ChannelId, CommandData, CommandDataOption, CommandDataOptionValue,
    ComponentInteractionDataKind, GuildId, Interaction, Member, Message, User,
};
use tablewright_core::command::{Call, Caller, Click, Refusal, Value};

/// What it takes to answer an interaction.
pub(super) struct Address {
    pub id: u64,
    pub application: u64,
    pub token: String,
    /// A link to the message whose control was used.
    pub source: Option<String>,
}

pub(super) enum Ask {
    Command(Result<Call, Refusal>),
    /// The use of a control, whose reply may replace the control's message.
    Click(Result<Call, Refusal>),
    Suggestions {
        command: String,
        options: Vec<(String, Value)>,
        focused: String,
    },
}

/// Reads an interaction. `None` for the kinds of interaction that the bot does not serve.
pub(super) fn read(interaction: &Interaction) -> Option<(Address, Caller, Ask)> {
    let (caller, ask) = match interaction {
        Interaction::Command(slash) => {
            let (command, options) = command(&slash.data);
            (
                caller(
                    &slash.user,
                    slash.member.as_deref(),
                    slash.guild_id,
                    slash.channel_id,
                ),
                Ask::Command(Call::from_options(&command, values(&slash.data, options))),
            )
        }
        Interaction::Autocomplete(typing) => {
            let (command, options) = command(&typing.data);
            let focused = typing.data.autocomplete()?.name.to_owned();
            (
                caller(
                    &typing.user,
                    typing.member.as_deref(),
                    typing.guild_id,
                    typing.channel_id,
                ),
                Ask::Suggestions {
                    command,
                    options: values(&typing.data, options),
                    focused,
                },
            )
        }
        Interaction::Component(used) => {
            let mut click = click(&used.data.custom_id, &used.message);
            if let ComponentInteractionDataKind::StringSelect { values } = &used.data.kind {
                click.choice = values.first().cloned();
            }
            (
                caller(
                    &used.user,
                    used.member.as_ref(),
                    used.guild_id,
                    used.channel_id,
                ),
                Ask::Click(Call::from_click(&click)),
            )
        }
        Interaction::Modal(form) => {
            let mut click = click(&form.data.custom_id, form.message.as_deref()?);
            for component in form.data.components.iter().flat_map(|row| &row.components) {
                if let ActionRowComponent::InputText(input) = component {
                    click.answers.push((
                        input.custom_id.clone(),
                        input.value.clone().unwrap_or_default(),
                    ));
                }
            }
            (
                caller(
                    &form.user,
                    form.member.as_ref(),
                    form.guild_id,
                    form.channel_id,
                ),
                Ask::Click(Call::from_click(&click)),
            )
        }
        _ => return None,
    };
    Some((address(interaction, &caller), caller, ask))
}

fn address(interaction: &Interaction, caller: &Caller) -> Address {
    let message = match interaction {
        Interaction::Component(used) => Some(used.message.id),
        Interaction::Modal(form) => form.message.as_ref().map(|message| message.id),
        _ => None,
    };
    let source = message.map(|message| {
        message.link(
            ChannelId::new(caller.channel),
            caller.server.map(GuildId::new),
        )
    });
    Address {
        id: interaction.id().get(),
        application: interaction.application_id().get(),
        token: interaction.token().to_owned(),
        source,
    }
}

fn caller(
    user: &User,
    member: Option<&Member>,
    guild: Option<GuildId>,
    channel: ChannelId,
) -> Caller {
    let mut caller = Caller::default();
    caller.user = user.id.get();
    caller.name = member
        .and_then(|member| member.nick.clone())
        .unwrap_or_else(|| user.display_name().to_owned());
    caller.server = guild.map(GuildId::get);
    caller.channel = channel.get();
    caller.manages_server = member
        .and_then(|member| member.permissions)
        .is_some_and(|has| has.manage_guild() || has.administrator());
    caller
}

/// The command's whole name, and its own options.
fn command(data: &CommandData) -> (String, &[CommandDataOption]) {
    match data.options.first() {
        Some(CommandDataOption {
            name,
            value: CommandDataOptionValue::SubCommand(options),
            ..
        }) => (format!("{} {name}", data.name), options),
        _ => (data.name.clone(), &data.options),
    }
}

fn values(data: &CommandData, options: &[CommandDataOption]) -> Vec<(String, Value)> {
    let value = |option: &CommandDataOption| match &option.value {
        CommandDataOptionValue::String(text)
        | CommandDataOptionValue::Autocomplete { value: text, .. } => {
            Some(Value::Text(text.clone()))
        }
        CommandDataOptionValue::Integer(number) => Some(Value::Integer(*number)),
        CommandDataOptionValue::Boolean(flag) => Some(Value::Boolean(*flag)),
        CommandDataOptionValue::Attachment(id) => {
            data.resolved.attachments.get(id).map(|file| Value::File {
                name: file.filename.clone(),
                source: file.url.clone(),
            })
        }
        CommandDataOptionValue::User(user) => Some(Value::User(user.get())),
        _ => None,
    };
    options
        .iter()
        .filter_map(|option| Some((option.name.clone(), value(option)?)))
        .collect()
}

fn click(id: &str, message: &Message) -> Click {
    let footer = message
        .embeds
        .first()
        .and_then(|embed| embed.footer.as_ref());
    Click {
        id: id.to_owned(),
        choice: None,
        answers: Vec::new(),
        footer: footer.map(|footer| footer.text.clone()).unwrap_or_default(),
        files: message
            .attachments
            .iter()
            .map(|file| (file.filename.clone(), file.url.clone()))
            .collect(),
    }
}
