//! A reply in Discord's JSON, for every transport.

use serde::Serialize;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAutocompleteResponse, CreateButton,
    CreateEmbed, CreateEmbedFooter, CreateInteractionResponseMessage, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, InteractionResponseFlags,
};
use tablewright_core::reply::{Button, Choice, File, Menu, Notice, Reply, Row, Style};

/// A message's text, in characters.
const LONGEST_CONTENT: usize = 2_000;

/// serenity's own message would copy every file, to name it among the attachments.
///
/// Every list is sent even when empty, because an edit keeps whatever it does not mention.
#[derive(Serialize)]
pub(crate) struct Message<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<String>,
    embeds: Vec<Embed>,
    components: Vec<CreateActionRow>,
    attachments: Vec<Attachment<'a>>,
    allowed_mentions: NoMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<InteractionResponseFlags>,
    #[serde(skip)]
    pub files: &'a [File],
}

#[derive(Serialize)]
struct Embed {
    #[serde(flatten)]
    text: CreateEmbed,
    /// serenity would add the fields of a received image, as nulls.
    #[serde(skip_serializing_if = "Option::is_none")]
    image: Option<Image>,
}

#[derive(Serialize)]
struct Image {
    url: String,
}

#[derive(Serialize)]
struct Attachment<'a> {
    /// The file's place among those in the request.
    id: usize,
    filename: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<&'a str>,
}

#[derive(Serialize, Default)]
struct NoMentions {
    parse: [(); 0],
}

impl<'a> Message<'a> {
    pub(crate) fn new(reply: &'a Reply) -> Self {
        let picture_in = |file: &File| {
            reply
                .picture
                .as_ref()
                .filter(|picture| picture.name == file.name)
        };
        let image = reply
            .files
            .iter()
            .find_map(picture_in)
            .map(|picture| Image {
                url: format!("attachment://{}", picture.name),
            });
        let attachments = reply.files.iter().enumerate().map(|(id, file)| Attachment {
            id,
            filename: &file.name,
            description: picture_in(file).map(|picture| picture.description.as_str()),
        });
        Self {
            content: None,
            embeds: vec![Embed {
                text: embed(reply),
                image,
            }],
            components: reply.rows.iter().map(action_row).collect(),
            attachments: attachments.collect(),
            allowed_mentions: NoMentions::default(),
            flags: reply.private.then_some(InteractionResponseFlags::EPHEMERAL),
            files: &reply.files,
        }
    }

    /// Text with no embed, controls or files.
    pub(super) fn plain(text: String, is_private: bool) -> Self {
        Self {
            content: Some(text),
            embeds: Vec::new(),
            components: Vec::new(),
            attachments: Vec::new(),
            allowed_mentions: NoMentions::default(),
            flags: is_private.then_some(InteractionResponseFlags::EPHEMERAL),
            files: &[],
        }
    }

    pub(super) fn is_private(&self) -> bool {
        self.flags.is_some()
    }

    /// For an edit, which cannot change who sees the message.
    pub(super) fn keep_audience(&mut self) {
        self.flags = None;
    }
}

fn embed(reply: &Reply) -> CreateEmbed {
    let mut embed = CreateEmbed::from(serenity::all::Embed::default()).colour(reply.colour);
    if !reply.title.is_empty() {
        embed = embed.title(&reply.title);
    }
    if !reply.description.is_empty() {
        embed = embed.description(&reply.description);
    }
    if !reply.footer.is_empty() {
        embed = embed.footer(CreateEmbedFooter::new(&reply.footer));
    }
    embed.fields(
        reply
            .fields
            .iter()
            .map(|field| (&field.name, &field.value, field.inline)),
    )
}

fn action_row(row: &Row) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Menu(menu) => CreateActionRow::SelectMenu(select_menu(menu)),
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.style {
        Style::Primary => ButtonStyle::Primary,
        Style::Plain => ButtonStyle::Secondary,
        Style::Selected => ButtonStyle::Success,
    };
    CreateButton::new(&button.id)
        .label(&button.label)
        .style(style)
        .disabled(button.disabled)
}

fn select_menu(menu: &Menu) -> CreateSelectMenu {
    let option = |choice: &Choice| {
        let option = CreateSelectMenuOption::new(&choice.label, &choice.value);
        if choice.detail.is_empty() {
            option
        } else {
            option.description(&choice.detail)
        }
    };
    let options = menu.choices.iter().map(option).collect();
    CreateSelectMenu::new(&menu.id, CreateSelectMenuKind::String { options })
        .placeholder(&menu.placeholder)
}

pub(super) fn suggestions(choices: Vec<Choice>) -> CreateAutocompleteResponse {
    choices
        .into_iter()
        .fold(CreateAutocompleteResponse::new(), |response, choice| {
            response.add_string_choice(choice.label, choice.value)
        })
}

/// What a deferral says of the message to come, if that is private.
pub(crate) fn private_deferral() -> CreateInteractionResponseMessage {
    CreateInteractionResponseMessage::new().ephemeral(true)
}

/// `board` is a link to the message that the notice is about.
pub(crate) fn notice(notice: &Notice, board: Option<&str>) -> CreateInteractionResponseMessage {
    let content = board.map_or(notice.text.clone(), |link| {
        format!("{} {link}", notice.text)
    });
    // serenity panics on an id of 0, which no real person has.
    CreateInteractionResponseMessage::new()
        .content(content)
        .allowed_mentions(
            CreateAllowedMentions::new().users(notice.mentions.filter(|&user| user != 0)),
        )
}

/// An edit that changes nothing. It resets the message's menus, and cannot undo a newer edit.
pub(super) fn unchanged() -> impl Serialize {
    #[derive(Serialize, Default)]
    struct Unchanged {
        allowed_mentions: NoMentions,
    }
    Unchanged::default()
}

/// As much of a reply as fits in a message's text, with a note under it.
pub(super) fn in_plain_text(reply: &Reply, note: &str) -> String {
    let room = LONGEST_CONTENT.saturating_sub(note.chars().count() + 1);
    format!("{}\n{note}", reply.in_plain_text(room))
}
