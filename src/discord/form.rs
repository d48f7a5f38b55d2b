//! A form in Discord's JSON.

use serde::Serialize;
use serenity::all::{ComponentType, InputTextStyle};
use tablewright_core::reply::{Form, Question};

const LONGEST_ANSWER: u16 = 4_000;
/// serenity has no name for this type of component.
const LABEL: ComponentType = ComponentType::Unknown(18);

/// What stands around each text box.
#[derive(Clone, Copy)]
pub(crate) enum Layout {
    Labels,
    /// Deprecated, but serenity's gateway drops the answers in a label before the bot sees them.
    Rows,
}

#[derive(Serialize)]
pub(crate) struct Modal<'a> {
    custom_id: &'a str,
    title: &'a str,
    components: Vec<Holder<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Holder<'a> {
    Label {
        r#type: ComponentType,
        label: &'a str,
        component: TextBox<'a>,
    },
    Row {
        r#type: ComponentType,
        components: [TextBox<'a>; 1],
    },
}

#[derive(Serialize)]
struct TextBox<'a> {
    r#type: ComponentType,
    custom_id: &'a str,
    style: InputTextStyle,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
    placeholder: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    value: &'a str,
    required: bool,
    max_length: u16,
}

pub(crate) fn modal(form: &Form, layout: Layout) -> Modal<'_> {
    let holder = |question| match layout {
        Layout::Labels => Holder::Label {
            r#type: LABEL,
            component: text_box(question),
            label: &question.label,
        },
        Layout::Rows => Holder::Row {
            r#type: ComponentType::ActionRow,
            components: [TextBox {
                label: Some(&question.label),
                ..text_box(question)
            }],
        },
    };
    Modal {
        custom_id: &form.id,
        title: &form.title,
        components: form.questions.iter().map(holder).collect(),
    }
}

fn text_box(question: &Question) -> TextBox<'_> {
    TextBox {
        r#type: ComponentType::InputText,
        custom_id: question.name,
        style: if question.multiline {
            InputTextStyle::Paragraph
        } else {
            InputTextStyle::Short
        },
        label: None,
        placeholder: &question.example,
        value: &question.value,
        required: question.required,
        max_length: LONGEST_ANSWER,
    }
}
