//! What a command answers, as data: an embed with its buttons, menus and files.
//!
//! Titles, descriptions and field values are Discord markdown. Everything else is plain text.

mod control;
mod fit;
mod form;
pub(crate) mod sheet;

use serde::Serialize;

pub use crate::picture::Picture;

pub use control::{Button, Choice, Menu, Row, Style};
pub(crate) use control::{Carrier, REQUEST_FILE};
pub(crate) use fit::{FIELD_VALUE, MENU_CHOICES, SHORT_TEXT, first_lines};
pub use form::{Form, Question};

type LazyResult = Box<dyn Fn() -> serde_json::Result<String> + Send + Sync>;

/// A command's answer. One that leaves the engine is within all of Discord's limits.
#[derive(Default)]
#[non_exhaustive]
pub struct Reply {
    /// The answer itself, in a line.
    pub title: String,
    /// The details that matter most.
    pub description: String,
    /// Further details, under headings.
    pub fields: Vec<Field>,
    /// Small print.
    pub footer: String,
    /// The colour of the command's family, as `0xRRGGBB`.
    pub colour: u32,
    /// Buttons and menus.
    pub rows: Vec<Row>,
    /// Attachments.
    pub files: Vec<File>,
    /// The picture in the embed. It is among the files once [`Self::attach_picture`] has drawn it.
    pub picture: Option<Picture>,
    /// Only the caller may see it.
    pub private: bool,
    /// It replaces the message whose control was used.
    pub replaces_message: bool,
    /// Questions to ask instead of showing a message.
    pub form: Option<Form>,
    /// A second message, because an edit notifies nobody.
    pub notice: Option<Notice>,
    result: Option<LazyResult>,
}

/// A heading with its text.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Field {
    /// The heading.
    pub name: String,
    /// The text.
    pub value: String,
    /// It may stand beside its neighbours.
    pub inline: bool,
}

/// A line that follows a reply in public.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Notice {
    /// Markdown.
    pub text: String,
    /// The one person whom it may notify.
    pub mentions: Option<u64>,
}

impl Notice {
    pub(crate) fn new(text: String, mentions: Option<u64>) -> Self {
        Self { text, mentions }
    }
}

/// An attachment.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct File {
    /// A file name without a folder.
    pub name: String,
    /// The content.
    pub bytes: Vec<u8>,
}

/// Each family of commands has one colour.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Family {
    Dice = 0x5865F2,
    Yacht = 0xF0B232,
    Craft = 0x3BA55D,
    General = 0x99AAB5,
    Mistake = 0xED4245,
}

impl Reply {
    /// The typed result, for programs.
    ///
    /// # Errors
    /// If the result cannot be written as JSON, which is a fault.
    pub fn result_json(&self) -> serde_json::Result<String> {
        match &self.result {
            Some(result) => result(),
            None => Ok("{}".into()),
        }
    }

    /// Draws the picture, if there is one, and adds it to the files.
    pub fn attach_picture(&mut self) {
        if let Some((name, png)) = self.picture.as_ref().and_then(|picture| Some((picture.name, picture.png()?))) {
            self.attach(name, png);
        }
    }

    pub(crate) fn new(family: Family, title: impl Into<String>) -> Self {
        Self { title: title.into(), colour: family as u32, ..Self::default() }
    }

    /// Adds a line to the description.
    pub(crate) fn line(&mut self, line: impl AsRef<str>) {
        append_line(&mut self.description, line.as_ref());
    }

    /// Adds a line to the footer.
    pub(crate) fn footnote(&mut self, line: impl AsRef<str>) {
        append_line(&mut self.footer, line.as_ref());
    }

    /// Adds a field, unless it has nothing to say.
    pub(crate) fn field(&mut self, name: impl Into<String>, value: impl Into<String>) {
        let value = value.into();
        if !value.trim().is_empty() {
            self.fields.push(Field { name: name.into(), value, inline: false });
        }
    }

    pub(crate) fn figure(&mut self, name: &str, value: impl Into<String>) {
        self.fields.push(Field { name: name.into(), value: value.into(), inline: true });
    }

    pub(crate) fn attach(&mut self, name: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.files.push(File { name: name.into(), bytes: bytes.into() });
    }

    /// Sets the typed result. It is written out only if a front end asks for it.
    pub(crate) fn with_result(mut self, result: impl Serialize + Send + Sync + 'static) -> Self {
        self.result = Some(Box::new(move || serde_json::to_string(&result)));
        self
    }

    pub(crate) fn with_lazy_result(mut self, result: impl Fn() -> serde_json::Value + Send + Sync + 'static) -> Self {
        self.result = Some(Box::new(move || Ok(result().to_string())));
        self
    }

    pub(crate) fn replacing(mut self) -> Self {
        self.replaces_message = true;
        self
    }
}

fn append_line(text: &mut String, line: &str) {
    if !text.is_empty() && !line.is_empty() {
        text.push('\n');
    }
    text.push_str(line);
}
