//! Forms, which Discord calls modals.

use tablewright_text::i18n::{Language, Text};
use tablewright_text::length;

use super::limits::{FORM_TEXT, LONGEST_ANSWER};

/// A few questions, asked in place of a reply. The answers come back as a click on its id.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Form {
    /// The control that takes the answers.
    pub id: String,
    /// Its heading.
    pub title: String,
    /// What it asks.
    pub questions: Vec<Question>,
}

/// One text box of a [`Form`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Question {
    /// The option that the answer is given to.
    pub name: &'static str,
    /// What it asks.
    pub label: String,
    /// Shown while the box is empty.
    pub example: String,
    /// It cannot be left blank.
    pub required: bool,
    /// It takes several lines.
    pub multiline: bool,
    /// The text that the box starts with, which may be empty.
    pub value: String,
}

/// What a question's box takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    /// One line, or nothing.
    Optional,
    Line,
    Paragraph,
}

/// A [`Form`] before it is put in a language.
pub struct FormDraft {
    pub id: String,
    title: Text,
    questions: Vec<QuestionDraft>,
}

struct QuestionDraft {
    option: &'static str,
    input: Input,
    text: Text,
    value: String,
}

impl FormDraft {
    pub fn new(id: String, title: Text) -> Self {
        Self {
            id,
            title,
            questions: Vec::new(),
        }
    }

    /// Adds a question for the option with this name. Its message has an attribute `example`.
    pub fn ask(mut self, option: &'static str, input: Input, question: Text) -> Self {
        self.questions.push(QuestionDraft {
            option,
            input,
            text: question,
            value: String::new(),
        });
        self
    }

    /// Has the last question's box start with this text.
    pub fn filled_with(mut self, value: impl Into<String>) -> Self {
        if let Some(question) = self.questions.last_mut() {
            question.value = value.into();
        }
        self
    }

    /// Whether each box has room for the text that it starts with.
    pub fn fits(&self) -> bool {
        self.questions
            .iter()
            .all(|question| length(&question.value) <= LONGEST_ANSWER)
    }

    pub fn render(self, language: Language) -> Form {
        let question = |QuestionDraft {
                            option,
                            input,
                            text,
                            value,
                        }| Question {
            name: option,
            value,
            label: language.plain(&text),
            example: language.plain(&text.attribute("example")),
            required: input != Input::Optional,
            multiline: input == Input::Paragraph,
        };
        Form {
            id: self.id,
            title: language.label(&self.title, FORM_TEXT),
            questions: self.questions.into_iter().map(question).collect(),
        }
    }
}
