//! A message: an embed with its buttons, menus and files.

use serde::Serialize;
use tablewright_picture::Picture;
use tablewright_text::i18n::{Language, Text};
use tablewright_text::markdown::without_mentions;

use super::control::{ButtonDraft, Choice, ChoiceDraft, Menu, Row};
use super::following::{Following, Place};
use super::form::Form;
use super::limits::{BUTTONS_IN_ROW, NOTICE, SHORT_TEXT};
use super::shorten::shorten;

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
    /// The board that it is, or that it redraws.
    pub board: Option<Following<Reply>>,
    result: Option<LazyResult>,
    pub(crate) language: Language,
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
    Table = 0x1ABC9C,
    Fight = 0xE67E22,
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

    /// Frees the typed result, which can be far larger than the message.
    pub fn discard_result(&mut self) {
        self.result = None;
    }

    /// Draws the picture, if there is one, and adds it to the files.
    pub fn attach_picture(&mut self) {
        if let Some(picture) = &self.picture
            && let Some(png) = picture.png()
        {
            self.attach(picture.name, png);
        }
    }

    /// Starts a message. Every text that is added to it is put in this language.
    pub(crate) fn new(language: Language, family: Family, title: impl Into<Text>) -> Self {
        Self {
            title: language.markdown(&title.into()),
            colour: family as u32,
            language,
            ..Self::default()
        }
    }

    /// Adds a line to the description.
    pub(crate) fn line(&mut self, line: impl Into<Text>) {
        append_line(&mut self.description, &self.language.markdown(&line.into()));
    }

    /// Adds a line for each text, of which an `Option` has one or none.
    pub(crate) fn lines(&mut self, lines: impl IntoIterator<Item = Text>) {
        for line in lines {
            self.line(line);
        }
    }

    /// Adds lines after a blank one.
    pub(crate) fn paragraph(&mut self, lines: impl IntoIterator<Item = Text>) {
        let mut lines = lines.into_iter().peekable();
        if !self.description.is_empty() && lines.peek().is_some() {
            self.description.push('\n');
        }
        self.lines(lines);
    }

    /// Makes this a board that follows the chat. What it says so far is the news that stays behind.
    pub(crate) fn follow_chat(&mut self, key: String, version: i64) {
        let mut summary = format!("**{}**", self.title);
        append_line(&mut summary, &self.description);
        let summary = shorten(&summary, NOTICE);
        self.board = Some(Following {
            key,
            version,
            place: Place::Here { summary },
        });
    }

    /// Has a board that follows the chat redrawn where it is.
    pub(crate) fn redraw_elsewhere(&mut self, mut board: Self) {
        self.board = board.board.take().map(|following| Following {
            place: Place::Elsewhere(Box::new(board.fitted())),
            ..following
        });
    }

    /// Adds a line to the footer.
    pub(crate) fn footnote(&mut self, line: impl Into<Text>) {
        append_line(&mut self.footer, &self.language.plain(&line.into()));
    }

    /// Adds a field, unless it has nothing to say.
    pub(crate) fn field(&mut self, name: impl Into<Text>, value: impl Into<Text>) {
        self.add_field(&name.into(), &value.into(), false);
    }

    /// Adds a short field that may stand beside its neighbours.
    pub(crate) fn inline_field(&mut self, name: impl Into<Text>, value: impl Into<Text>) {
        self.add_field(&name.into(), &value.into(), true);
    }

    fn add_field(&mut self, name: &Text, value: &Text, inline: bool) {
        let value = self.language.markdown(value);
        if !value.trim().is_empty() {
            self.fields.push(Field {
                name: without_mentions(&self.language.markdown(name)).into(),
                value,
                inline,
            });
        }
    }

    /// Adds buttons, in as many rows as they take.
    pub(crate) fn buttons(&mut self, buttons: impl IntoIterator<Item = ButtonDraft>) {
        let buttons: Vec<_> = buttons
            .into_iter()
            .map(|button| button.render(self.language))
            .collect();
        self.rows.extend(
            buttons
                .chunks(BUTTONS_IN_ROW)
                .map(|row| Row::Buttons(row.to_vec())),
        );
    }

    pub(crate) fn retitle(&mut self, title: Text) {
        self.title = Self::new(self.language, Family::General, title).title;
    }

    /// Adds a menu, unless there is nothing to choose.
    pub(crate) fn menu(
        &mut self,
        id: impl Into<String>,
        placeholder: &Text,
        choices: impl IntoIterator<Item = ChoiceDraft>,
    ) {
        let choices = Choice::usable(self.language, choices);
        if !choices.is_empty() {
            let placeholder = self.language.label(placeholder, SHORT_TEXT);
            self.rows.push(Row::Menu(Menu {
                id: id.into(),
                placeholder,
                choices,
            }));
        }
    }

    pub(crate) fn attach(&mut self, name: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.files.push(File {
            name: name.into(),
            bytes: bytes.into(),
        });
    }

    /// Follows the message with a public line, which may notify one person.
    pub(crate) fn announce(&mut self, text: &Text, mentions: Option<u64>) {
        self.notice = Some(Notice {
            text: shorten(&self.language.markdown(text), NOTICE),
            mentions,
        });
    }

    /// Sets the typed result. It is written as JSON only if a front end asks for it.
    pub(crate) fn with_result(mut self, result: impl Serialize + Send + Sync + 'static) -> Self {
        self.result = Some(Box::new(move || serde_json::to_string(&result)));
        self
    }

    /// The same for a result that is not worth building unless it is asked for.
    pub(crate) fn with_lazy_result<R: Serialize>(
        mut self,
        result: impl Fn() -> R + Send + Sync + 'static,
    ) -> Self {
        self.result = Some(Box::new(move || serde_json::to_string(&result())));
        self
    }
}

impl From<Form> for Reply {
    fn from(form: Form) -> Self {
        Self {
            form: Some(form),
            ..Self::default()
        }
    }
}

fn append_line(text: &mut String, line: &str) {
    if !text.is_empty() && !line.is_empty() {
        text.push('\n');
    }
    text.push_str(line);
}
