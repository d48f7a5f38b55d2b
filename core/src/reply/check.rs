//! Checks a reply against the limits that no shortening can mend.

use itertools::Itertools;
use tablewright_text::length;

use super::control::Row;
use super::form::Form;
use super::limits::{
    BUTTON_LABEL, BUTTONS_IN_ROW, FILES, FORM_TEXT, MENU_CHOICES, NOTICE, QUESTIONS, ROWS,
    SHORT_TEXT,
};
use super::message::Reply;

/// A part of a reply that Discord would reject. It is a mistake in a view or in a translation.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Violation {
    Embed,
    Files,
    Notice,
    Rows,
    Buttons,
    Menu,
    Ids,
    Form,
}

/// Whether a text that Discord requires is there, and short enough.
fn is_valid(text: &str, most: usize) -> bool {
    !text.trim().is_empty() && length(text) <= most
}

fn require(holds: bool, violation: Violation) -> Result<(), Violation> {
    if holds { Ok(()) } else { Err(violation) }
}

impl Reply {
    pub(crate) fn check_limits(&self) -> Result<(), Violation> {
        if let Some(form) = &self.form {
            return require(is_valid_form(form), Violation::Form);
        }
        require(
            self.embed_fits() && self.embed_length() > 0,
            Violation::Embed,
        )?;
        require(
            self.files.len() + usize::from(self.picture.is_some()) <= FILES,
            Violation::Files,
        )?;
        require(
            self.notice
                .as_ref()
                .is_none_or(|notice| is_valid(&notice.text, NOTICE)),
            Violation::Notice,
        )?;
        require(self.rows.len() <= ROWS, Violation::Rows)?;
        let mut ids = Vec::new();
        for row in &self.rows {
            match row {
                Row::Buttons(buttons) => {
                    let are_labelled = buttons
                        .iter()
                        .all(|button| is_valid(&button.label, BUTTON_LABEL));
                    require(
                        are_labelled && (1..=BUTTONS_IN_ROW).contains(&buttons.len()),
                        Violation::Buttons,
                    )?;
                    ids.extend(buttons.iter().map(|button| &button.id));
                }
                Row::Menu(menu) => {
                    require(
                        (1..=MENU_CHOICES).contains(&menu.choices.len()),
                        Violation::Menu,
                    )?;
                    ids.push(&menu.id);
                }
            }
        }
        require(
            ids.iter().all(|id| is_valid(id, SHORT_TEXT)) && ids.iter().all_unique(),
            Violation::Ids,
        )
    }
}

fn is_valid_form(form: &Form) -> bool {
    is_valid(&form.id, SHORT_TEXT)
        && is_valid(&form.title, FORM_TEXT)
        && (1..=QUESTIONS).contains(&form.questions.len())
        && form.questions.iter().all(|question| {
            is_valid(&question.label, FORM_TEXT) && length(&question.example) <= SHORT_TEXT
        })
}

#[cfg(test)]
mod tests {
    use tablewright_text::i18n::Language;

    use super::*;
    use crate::reply::{ButtonDraft, Family, FormDraft};

    fn with_buttons(ids: impl IntoIterator<Item = String>) -> Reply {
        let mut reply = Reply::new(Language::ENGLISH, Family::Dice, "title");
        reply.buttons(
            ids.into_iter()
                .map(|id| ButtonDraft::new(id, "label".into())),
        );
        reply
    }

    #[test]
    fn rows_ids_and_forms_are_checked() {
        let numbered = |count: u8| with_buttons((0..count).map(|id| id.to_string()));
        assert_eq!(numbered(25).check_limits(), Ok(()));
        assert_eq!(numbered(26).check_limits(), Err(Violation::Rows));
        assert_eq!(
            with_buttons(["a".into(), "a".into()]).check_limits(),
            Err(Violation::Ids)
        );
        assert_eq!(
            with_buttons(["a".repeat(101)]).check_limits(),
            Err(Violation::Ids)
        );
        assert_eq!(Reply::default().check_limits(), Err(Violation::Embed));
        let no_questions = FormDraft::new("id".into(), "title".into()).render(Language::ENGLISH);
        assert_eq!(
            Reply::from(no_questions).check_limits(),
            Err(Violation::Form)
        );
    }
}
