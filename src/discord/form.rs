//! A form in Discord's JSON.

use serde::Serialize;
use serenity::all::{ComponentType, InputTextStyle};
use tablewright_core::reply::{Form, Question};

const LONGEST_ANSWER: u16 = 4_000;
/// serenity has no name for this type of component.
const LABEL: ComponentType = ComponentType::Unknown(18);

#[derive(Serialize)]
pub(crate) struct Modal<'a> {
    custom_id: &'a str,
    title: &'a str,
    components: Vec<Label<'a>>,
}

#[derive(Serialize)]
struct Label<'a> {
    r#type: ComponentType,
    label: &'a str,
    component: TextBox<'a>,
}

#[derive(Serialize)]
struct TextBox<'a> {
    r#type: ComponentType,
    custom_id: &'a str,
    style: InputTextStyle,

    placeholder: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    value: &'a str,
    required: bool,
    max_length: u16,
}

pub(crate) fn modal(form: &Form) -> Modal<'_> {
    let labelled = |question| Label {
        r#type: LABEL,
        component: text_box(question),
        label: &question.label,
    };
    Modal {
        custom_id: &form.id,
        title: &form.title,
        components: form.questions.iter().map(labelled).collect(),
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

        placeholder: &question.example,
        value: &question.value,
        required: question.required,
        max_length: LONGEST_ANSWER,
    }
}
