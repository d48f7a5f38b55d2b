//! A reply in Discord's JSON, for every transport.

use serde::Serialize;
use serde_json::{Value, json};
use tablewright_core::reply::{Choice, File, Form, Notice, Reply, Row, Style};

pub const PRIVATE: u64 = 1 << 6;

/// Every list is sent even when empty, because an edit keeps whatever it does not mention.
#[derive(Serialize)]
pub struct Message<'a> {
    embeds: [Embed<'a>; 1],
    components: Vec<ActionRow<'a>>,
    attachments: Vec<Value>,
    allowed_mentions: Mentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u64>,
}

#[derive(Serialize, Default)]
struct Mentions {
    parse: [(); 0],
}

#[derive(Serialize)]
struct Embed<'a> {
    #[serde(skip_serializing_if = "str::is_empty")]
    title: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    description: &'a str,
    color: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    fields: Vec<Field<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    footer: Option<Footer<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    image: Option<Value>,
}

#[derive(Serialize)]
struct Field<'a> {
    name: &'a str,
    value: &'a str,
    inline: bool,
}

#[derive(Serialize)]
struct Footer<'a> {
    text: &'a str,
}

#[derive(Serialize)]
struct ActionRow<'a> {
    r#type: u8,
    components: Vec<Component<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Component<'a> {
    Button { r#type: u8, style: u8, label: &'a str, custom_id: &'a str, disabled: bool },
    Menu { r#type: u8, custom_id: &'a str, placeholder: &'a str, options: Vec<MenuEntry<'a>> },
}

#[derive(Serialize)]
struct MenuEntry<'a> {
    label: &'a str,
    value: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    description: &'a str,
}

impl<'a> Message<'a> {
    pub fn new(reply: &'a Reply) -> Self {
        Self { flags: reply.private.then_some(PRIVATE), ..Self::edit(reply) }
    }

    /// An edit cannot change who sees the message.
    pub fn edit(reply: &'a Reply) -> Self {
        let picture_in = |file: &File| reply.picture.as_ref().filter(|picture| picture.name == file.name);
        let attachment = |(id, file): (usize, &File)| match picture_in(file) {
            Some(picture) => json!({ "id": id, "filename": file.name, "description": picture.description }),
            None => json!({ "id": id, "filename": file.name }),
        };
        let embed = Embed {
            image: reply
                .files
                .iter()
                .find_map(picture_in)
                .map(|picture| json!({ "url": format!("attachment://{}", picture.name) })),
            title: &reply.title,
            description: &reply.description,
            color: reply.colour,
            fields: reply
                .fields
                .iter()
                .map(|field| Field { name: &field.name, value: &field.value, inline: field.inline })
                .collect(),
            footer: (!reply.footer.is_empty()).then_some(Footer { text: &reply.footer }),
        };
        Self {
            embeds: [embed],
            components: reply.rows.iter().map(action_row).collect(),
            attachments: reply.files.iter().enumerate().map(attachment).collect(),
            allowed_mentions: Mentions::default(),
            flags: None,
        }
    }
}

fn action_row(row: &Row) -> ActionRow<'_> {
    let style = |style| match style {
        Style::Primary => 1,
        Style::Plain => 2,
        Style::Selected => 3,
    };
    let components = match row {
        Row::Buttons(buttons) => buttons
            .iter()
            .map(|button| Component::Button {
                r#type: 2,
                style: style(button.style),
                label: &button.label,
                custom_id: &button.id,
                disabled: button.disabled,
            })
            .collect(),
        Row::Menu(menu) => {
            let options = menu
                .choices
                .iter()
                .map(|choice| MenuEntry { label: &choice.label, value: &choice.value, description: &choice.detail })
                .collect();
            vec![Component::Menu { r#type: 3, custom_id: &menu.id, placeholder: &menu.placeholder, options }]
        }
    };
    ActionRow { r#type: 1, components }
}

/// Inputs stand in action rows, because serenity loses the answers of the newer layout.
pub fn form(form: &Form) -> Value {
    let rows = form.questions.iter().map(|question| {
        let input = json!({
            "type": 4, "custom_id": question.name, "label": question.label, "placeholder": question.example,
            "style": if question.multiline { 2 } else { 1 }, "required": question.required, "max_length": 1_000,
        });
        json!({ "type": 1, "components": [input] })
    });
    json!({ "custom_id": form.id, "title": form.title, "components": rows.collect::<Vec<_>>() })
}

pub fn suggestions(choices: &[Choice]) -> Value {
    json!({ "choices": choices.iter().map(|choice| json!({ "name": choice.label, "value": choice.value })).collect::<Vec<_>>() })
}

pub fn notice(notice: &Notice, board: Option<&str>) -> Value {
    let users: Vec<String> = notice.mentions.iter().map(u64::to_string).collect();
    let content = board.map_or(notice.text.clone(), |link| format!("{} {link}", notice.text));
    json!({ "content": content, "allowed_mentions": { "parse": [], "users": users } })
}

/// A line of text that notifies nobody.
pub fn plain(text: &str) -> Value {
    json!({ "content": text, "allowed_mentions": Mentions::default() })
}
