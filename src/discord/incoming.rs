//! An interaction in the core's terms.

use serenity::all::{
    ChannelId, CommandOptionType, GuildId, InteractionContext, InteractionType, MessageFlags,
    Permissions,
};
use tablewright_core::Language;
use tablewright_core::command::{Call, Caller, Click, Refusal, Value, Visibility};

use super::apps_menu;
use super::payload::{
    CommandOption, Component, Data, Interaction, Member, Message, Resolved, User,
};

/// What Discord allows each file where an interaction does not say.
const USUAL_LARGEST_FILE: usize = 10 << 20;
const INSTALLED_ON_SERVER: &str = "0";

pub(super) struct Incoming {
    pub caller: Caller,
    pub ask: Ask,
    /// The message whose control was used.
    pub source: Option<Source>,
    pub largest_file: usize,
}

pub(super) enum Ask {
    Run(Result<Call, Refusal>),
    Suggestions {
        command: String,
        options: Vec<(String, Value)>,
        focused: String,
    },
}

pub(super) struct Source {
    pub link: String,
    /// The path at which the bot can edit it without an interaction, if it can.
    pub route: Option<String>,
    /// A menu on it may still show a choice, which it cannot send again until the message is edited.
    pub has_used_menu: bool,
}

/// Reads an interaction. `None` if it lacks something that its kind must have.
pub(super) fn read(interaction: &Interaction) -> Option<Incoming> {
    let (kind, data) = (interaction.r#type, &interaction.data);
    let caller = caller(interaction)?;
    let ask = match kind {
        InteractionType::Command if data.target_id.is_some() => Ask::Run(apps_menu::call(data)),
        InteractionType::Command => {
            let (command, options) = command(data)?;
            Ask::Run(Call::from_options(&command, values(data, options)))
        }
        InteractionType::Autocomplete => {
            let (command, options) = command(data)?;
            let focused = options.iter().find(|option| option.focused == Some(true))?;
            Ask::Suggestions {
                command,
                options: values(data, options),
                focused: focused.name.clone(),
            }
        }
        InteractionType::Component | InteractionType::Modal => Ask::Run(Call::from_click(&click(
            data,
            interaction.message.as_ref(),
        )?)),
        _ => return None,
    };
    Some(Incoming {
        source: interaction
            .message
            .as_ref()
            .map(|message| source(kind, interaction, message, &caller)),
        largest_file: interaction
            .attachment_size_limit
            .unwrap_or(USUAL_LARGEST_FILE),
        caller,
        ask,
    })
}

fn caller(interaction: &Interaction) -> Option<Caller> {
    let member = interaction.member.as_ref();
    let user = member
        .and_then(|member| member.user.as_ref())
        .or(interaction.user.as_ref())?;

    let channel = interaction
        .channel_id
        .or(interaction.channel.as_ref().map(|channel| channel.id));

    let mut caller = Caller::default();
    caller.user = user.id.get();
    caller.name = display_name(user, member);
    caller.server = interaction.guild_id.map(GuildId::get);
    // The schema lets both be missing. The person then has a place of their own, which no channel's id can be.
    caller.channel = channel.map_or(caller.user, ChannelId::get);
    caller.manages_server =
        member.is_some_and(|member| has_any(member, Permissions::MANAGE_GUILD) == Some(true));
    caller.app_language = interaction
        .locale
        .as_deref()
        .map(Language::of_app)
        .unwrap_or_default();
    caller.visibility = visibility(interaction);
    caller.absent = absent(interaction);
    if let Some(Resolved {
        users: Some(users),
        members,
        ..
    }) = &interaction.data.resolved
    {
        let member = |id| members.as_ref().and_then(|members| members.get(id));
        caller.others = users
            .iter()
            .map(|(id, user)| (id.get(), display_name(user, member(id))))
            .collect();
    }
    Some(caller)
}

fn display_name(user: &User, member: Option<&Member>) -> String {
    let nick = member.and_then(|member| member.nick.as_ref());
    nick.or(user.global_name.as_ref())
        .or(user.username.as_ref())
        .cloned()
        .unwrap_or_default()
}

/// `None` if Discord has not said.
fn has_any(member: &Member, wanted: Permissions) -> Option<bool> {
    Some(
        member
            .permissions?
            .intersects(wanted | Permissions::ADMINISTRATOR),
    )
}

fn is_installed_by_user_only(interaction: &Interaction) -> bool {
    let owners = interaction.authorizing_integration_owners.as_ref();
    owners.is_some_and(|owners| !owners.is_empty() && !owners.contains_key(INSTALLED_ON_SERVER))
}

fn visibility(interaction: &Interaction) -> Visibility {
    let lacks = |wanted| {
        interaction
            .member
            .as_ref()
            .and_then(|member| has_any(member, wanted))
            == Some(false)
    };
    let may_not_post = lacks(Permissions::USE_EXTERNAL_APPS)
        || lacks(Permissions::SEND_MESSAGES | Permissions::SEND_MESSAGES_IN_THREADS);
    let is_with_bot = match interaction.context {
        Some(context) => context == InteractionContext::BotDm,
        None => interaction.guild_id.is_none(),
    };
    if is_with_bot {
        Visibility::Alone
    } else if may_not_post && is_installed_by_user_only(interaction) {
        Visibility::ForcedPrivate
    } else {
        Visibility::Channel
    }
}

/// The people named in options who could not press a button here.
fn absent(interaction: &Interaction) -> Vec<u64> {
    let Some(Resolved {
        users: Some(users),
        members,
        ..
    }) = &interaction.data.resolved
    else {
        return Vec::new();
    };
    let can_see = |id| {
        let member = members.as_ref().and_then(|members| members.get(id));
        member.is_some_and(|member| has_any(member, Permissions::VIEW_CHANNEL) != Some(false))
    };
    users
        .iter()
        .filter(|(id, user)| {
            user.bot == Some(true) || (interaction.guild_id.is_some() && !can_see(*id))
        })
        .map(|(id, _)| id.get())
        .collect()
}

fn source(
    kind: InteractionType,
    interaction: &Interaction,
    message: &Message,
    caller: &Caller,
) -> Source {
    let is_private = message
        .flags
        .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    let is_reachable = !is_private && !is_installed_by_user_only(interaction);
    let server = caller
        .server
        .map_or("@me".into(), |server| server.to_string());
    Source {
        link: format!(
            "https://discord.com/channels/{server}/{}/{}",
            caller.channel, message.id
        ),
        route: is_reachable
            .then(|| format!("/channels/{}/messages/{}", caller.channel, message.id)),
        // A form may have come from a menu that could not be reset when the form opened.
        has_used_menu: interaction.data.values.is_some()
            || (kind == InteractionType::Modal && !is_reachable),
    }
}

/// The command's whole name, and its own options.
fn command(data: &Data) -> Option<(String, &[CommandOption])> {
    let name = data.name.as_ref()?;
    Some(match data.options.as_deref().unwrap_or_default() {
        [sub] if sub.r#type == CommandOptionType::SubCommand => (
            format!("{name} {}", sub.name),
            sub.options.as_deref().unwrap_or_default(),
        ),
        options => (name.clone(), options),
    })
}

fn values(data: &Data, options: &[CommandOption]) -> Vec<(String, Value)> {
    let attachments = data
        .resolved
        .as_ref()
        .and_then(|resolved| resolved.attachments.as_ref());
    let value = |option: &CommandOption| {
        // The engine reads text as the option's kind, and says what is wrong with it.
        let text = match option.value.as_ref()? {
            serde_json::Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        Some(
            match attachments.and_then(|attachments| attachments.get(&text)) {
                Some(file) if option.r#type == CommandOptionType::Attachment => Value::File {
                    name: file.filename.clone(),
                    source: file.url.clone(),
                },
                _ => Value::Text(text),
            },
        )
    };
    options
        .iter()
        .filter_map(|option| Some((option.name.clone(), value(option)?)))
        .collect()
}

fn click(data: &Data, message: Option<&Message>) -> Option<Click> {
    let footer = message.and_then(|message| message.embeds.as_ref()?.first()?.footer.as_ref());
    let files = message
        .into_iter()
        .flat_map(|message| message.attachments.iter().flatten());
    Some(Click {
        id: data.custom_id.clone()?,
        choice: data.values.iter().flatten().next().cloned(),
        answers: data.components.iter().flatten().flat_map(answers).collect(),
        footer: footer.map(|footer| footer.text.clone()).unwrap_or_default(),
        files: files
            .map(|file| (file.filename.clone(), file.url.clone()))
            .collect(),
    })
}

/// The answers in one of a form's labels or rows.
fn answers(holder: &Component) -> impl Iterator<Item = (String, String)> {
    let inputs = holder
        .component
        .as_deref()
        .into_iter()
        .chain(holder.components.iter().flatten());
    inputs.filter_map(|input| {
        Some((
            input.custom_id.clone()?,
            input.value.clone().unwrap_or_default(),
        ))
    })
}
