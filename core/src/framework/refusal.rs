//! The ways a command ends without an answer, and the one place that words them as a reply.

use std::fmt;
use std::ops::Range;

use itertools::Itertools;
use tablewright_text::clip;
use tablewright_text::i18n::{Language, Text, msg};
use tablewright_text::markdown::{PHONE_COLUMNS, has_mention, printable};
use tablewright_text::read::Doubt;
use tablewright_text::work::Exhausted;
use unicode_width::UnicodeWidthStr;

use super::correction::Correction;
use super::effort::Effort;
use super::location::add_fitted_buttons;
use crate::reply::{ButtonDraft, Family, Reply};
use crate::store::Unavailable;

/// Why a command gave no reply.
#[derive(Debug)]
#[non_exhaustive]
pub enum CommandError {
    /// Something that the user should read.
    Refused(Refusal),
    /// Something that the operator should read.
    Fault(String),
    /// It did nothing, and should be run again with this effort.
    Needs(Effort),
}

/// Ends a command with a private reply.
pub(crate) fn refuse(code: Code, text: Text) -> CommandError {
    Refusal::of(code, text).into()
}

/// Ends a command with a question, and a button for each answer.
pub(crate) fn ask(question: Text, answers: impl IntoIterator<Item = Correction>) -> CommandError {
    refuse(Code::Ambiguous, question).with_corrections(answers)
}

impl CommandError {
    /// Has a refusal say which line of a list it is about.
    pub(crate) fn in_line(self, line: &str) -> Self {
        self.map_refusal(|refusal| {
            refusal
                .reworded(|problem| msg!("in-line", line = Text::quoted(line), problem = problem))
        })
    }

    /// Has a refusal say one more thing.
    pub(crate) fn with_line(self, line: Text) -> Self {
        self.map_refusal(|refusal| refusal.reworded(|problem| Text::lines([problem, line])))
    }

    /// Gives a refusal a way out that is not the same call again, such as a form.
    pub(crate) fn with_button(self, button: ButtonDraft) -> Self {
        self.map_refusal(|mut refusal| {
            refusal.buttons.push(button);
            refusal
        })
    }

    /// Offers to run the command again with each of these changes.
    pub(crate) fn with_corrections(
        self,
        corrections: impl IntoIterator<Item = Correction>,
    ) -> Self {
        self.map_refusal(|mut refusal| {
            refusal.corrections.extend(corrections);
            refusal
        })
    }

    /// Has the corrections of a part of some text correct the whole of it.
    pub(crate) fn map_corrections(self, whole: impl Fn(Text, &str) -> Correction) -> Self {
        self.map_refusal(|mut refusal| {
            for correction in &mut refusal.corrections {
                *correction = whole(correction.label.clone(), &correction.value);
            }
            refusal
        })
    }

    /// Turns the corrections into buttons, now that the command and its arguments are known.
    pub(crate) fn with_corrections_as(
        self,
        button: impl Fn(Correction) -> Option<ButtonDraft>,
    ) -> Self {
        self.map_refusal(|mut refusal| {
            let buttons = refusal.corrections.drain(..).filter_map(button);
            refusal
                .buttons
                .splice(..0, buttons.unique_by(|button| button.id.clone()));
            refusal
        })
    }

    /// Trouble with the database is not the fault of what was typed, and stays as it is.
    fn map_refusal(self, change: impl FnOnce(Refusal) -> Refusal) -> Self {
        match self {
            Self::Refused(refusal) if refusal.code != Code::Unavailable => {
                Self::Refused(change(refusal))
            }
            other => other,
        }
    }
}

impl Effort {
    /// Stops the run if it has less effort than is needed.
    pub(crate) fn require(self, needed: Self) -> Result<(), CommandError> {
        if self < needed {
            Err(CommandError::Needs(needed))
        } else {
            Ok(())
        }
    }
}

impl From<Refusal> for CommandError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Exhausted> for CommandError {
    fn from(exhausted: Exhausted) -> Self {
        refuse(Code::Limit, exhausted.text())
    }
}

impl From<Unavailable> for CommandError {
    fn from(unavailable: Unavailable) -> Self {
        refuse(Code::Unavailable, unavailable.0.into())
    }
}

impl From<serde_json::Error> for CommandError {
    fn from(error: serde_json::Error) -> Self {
        Self::Fault(format!("writing JSON: {error}"))
    }
}

impl From<csv::Error> for CommandError {
    fn from(error: csv::Error) -> Self {
        Self::Fault(format!("writing CSV: {error}"))
    }
}

/// The kinds of refusal. Programs see each as its name in snake case, which never changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "the console's manual explains them")]
#[non_exhaustive]
pub enum Code {
    // Any command.
    UnknownCommand,
    Usage,
    Outdated,
    Ambiguous,
    Limit,
    Permission,
    ServerOnly,
    Expired,
    File,
    // The bot itself.
    Busy,
    Rate,
    Unavailable,
    Fault,
    // One feature each.
    Dice,
    Macro,
    AlreadyRolled,
    Character,
    Table,
    Deck,
    Score,
    Combat,
    Yacht,
    Game,
    NotYourTurn,
    TooSoon,
    Item,
    Amount,
    Recipe,
    Pack,
    Project,
    Closed,
}

impl Code {
    /// The name that programs see.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A user's mistake, or a request that cannot be served. It displays as plain English.
#[derive(Debug, Clone)]
pub struct Refusal {
    code: Code,
    text: Box<Text>,
    /// The input, and a line of carets under the place.
    place: Vec<String>,
    buttons: Vec<ButtonDraft>,
    corrections: Vec<Correction>,
}

impl Refusal {
    /// A refusal whose words come from the catalogue.
    pub fn of(code: Code, text: Text) -> Self {
        Self {
            code,
            text: Box::new(text),
            place: Vec::new(),
            buttons: Vec::new(),
            corrections: Vec::new(),
        }
    }

    /// The kind of refusal.
    pub fn code(&self) -> Code {
        self.code
    }

    /// The refusal as a private reply in English.
    pub fn to_reply(&self) -> Reply {
        self.to_reply_in(Language::ENGLISH)
    }

    /// The refusal as a private reply.
    pub fn to_reply_in(&self, language: Language) -> Reply {
        let mut reply = Reply::new(language, Family::Mistake, "");
        reply.private = true;
        if !self.place.is_empty() {
            reply.line(Text::code_block(&self.place));
        }
        // Refusals quote notation, so none of their text is markdown.
        reply.lines(language.plain(&self.text).lines().map(Text::from));
        add_fitted_buttons(&mut reply, self.buttons.clone());
        let mut reply = reply.fitted();
        // The words matter more than buttons that Discord would reject.
        if reply.check_limits().is_err() {
            reply.rows.clear();
        }
        reply
    }

    /// For a command, an option or a control that this version does not have.
    pub(crate) fn outdated() -> Self {
        Self::of(Code::Outdated, msg!("call-outdated"))
    }

    /// Changes the refusal's text, and keeps its code, place and buttons.
    pub(crate) fn reworded(self, reword: impl FnOnce(Text) -> Text) -> Self {
        Self {
            text: Box::new(reword(*self.text)),
            ..self
        }
    }

    /// Points at the bytes `span` of `input`, showing as much around them as a phone has room for.
    /// Code cannot show a mention, so an input with one is not shown.
    pub(crate) fn at(self, input: &str, span: Range<usize>) -> Self {
        if has_mention(input) {
            return self;
        }
        let part = |range: Range<usize>| {
            printable(input.get(range).unwrap_or_default()).collect::<String>()
        };
        let marked = part(span.clone());
        let after = part(span.end..input.len());
        let room_before = PHONE_COLUMNS
            .saturating_sub(marked.width() + after.width() + 1)
            .max(PHONE_COLUMNS / 3);
        let before = keep_end(&part(0..span.start), room_before);
        let indent = before.width();
        let carets = marked
            .width()
            .min(PHONE_COLUMNS.saturating_sub(indent))
            .max(1);
        let place = vec![
            clip(&(before + &marked + &after), PHONE_COLUMNS),
            " ".repeat(indent) + &"^".repeat(carets),
        ];
        Self { place, ..self }
    }
}

/// The last `most` characters, after an ellipsis if there were more.
fn keep_end(text: &str, most: usize) -> String {
    match text.char_indices().rev().nth(most) {
        Some((at, cut)) => format!("…{}", &text[at + cut.len_utf8()..]),
        None => text.to_owned(),
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in &self.place {
            writeln!(f, "{line}")?;
        }
        write!(f, "{}", self.text)
    }
}

impl std::error::Error for Refusal {}

/// Ends a command with a question about some text that it was given.
pub(crate) fn question(code: Code, doubt: Doubt, typed: &str) -> CommandError {
    let refusal = Refusal::of(code, doubt.question);
    let refusal = match doubt.span {
        Some(span) => refusal.at(typed, span),
        None => refusal,
    };
    let readings = doubt.readings.into_iter();
    CommandError::from(refusal).with_corrections(
        readings.map(|(meaning, text)| Correction::replacing(meaning, typed, text)),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_input_is_shown_around_the_place() {
        let input = format!("{}é2d0{}", "1+".repeat(40), "+1".repeat(40));
        let shown = Refusal::of(Code::Dice, "No.".into())
            .at(&input, 84..85)
            .to_string();
        let lines: Vec<Vec<char>> = shown.lines().map(|line| line.chars().collect()).collect();
        assert_eq!(lines[0].len(), PHONE_COLUMNS);
        assert_eq!(lines[0][lines[1].len() - 1], '0');
    }

    #[test]
    fn carets_line_up_under_wide_characters() {
        assert_eq!(
            Refusal::of(Code::Dice, "No.".into())
                .at("２d０", 4..7)
                .to_string(),
            "２d０\n   ^^\nNo."
        );
    }
}
