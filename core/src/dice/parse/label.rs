//! The words after a roll. Text that looks like notation never becomes a label unless a `#` says
//! so.

use super::parser::Parser;
use super::words::{ADVANTAGE, CRITICAL, DISADVANTAGE, HALF, MODIFIERS, UNSUPPORTED};
use crate::dice::Error;
use crate::i18n::{Text, msg};
use crate::text::markdown::leading_emoji;
use crate::text::{fold, is_invisible};

/// A label on one line, or `None` if it is blank.
pub(super) fn tidy(text: &str) -> Option<String> {
    let text = text.trim_matches(|c: char| {
        c.is_whitespace() || c.is_control() || c == '`' || (is_invisible(c) && c != '\u{fe0f}')
    });
    (!text.is_empty()).then(|| text.replace(char::is_control, " "))
}

fn looks_like_notation(word: &str) -> bool {
    let word = word.trim_matches(|c: char| ".,:()!?'\"".contains(c));
    let letters = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let name = letters
        .split(|c: char| !c.is_alphabetic())
        .next()
        .unwrap_or_default();
    let short_name_with_number = (1..=3).contains(&name.chars().count())
        && letters[name.len()..].starts_with(|c: char| c.is_ascii_digit() || "<>=%".contains(c));
    let misspelt_edge = word.len() > 6
        && ["advantage", "disadvantage"]
            .iter()
            .any(|edge| strsim::osa_distance(word, edge) <= 2);
    let keyword = [
        ADVANTAGE,
        DISADVANTAGE,
        CRITICAL,
        HALF,
        UNSUPPORTED,
        &["dc", "kh", "kl", "dh", "dl"],
    ]
    .iter()
    .any(|words| words.contains(&word));
    let signed = (word.starts_with(['+', '*', '/', '<', '>', '='])
        && leading_emoji(word).is_none())
        || word
            .strip_prefix('-')
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    short_name_with_number || misspelt_edge || keyword || signed
}

impl Parser<'_> {
    /// Reads to the end of the part.
    pub(super) fn label(&mut self) -> Result<Option<String>, Error> {
        self.input.skip_spaces();
        let start = self.input.position;
        let stands_apart = self.input.after_space();
        let guarded = match self.input.peek() {
            None | Some(';') => return Ok(None),
            Some('#') => false,
            Some('!') if stands_apart => false,

            Some(c)
                if stands_apart
                    && (c.is_alphabetic() || c == '"' || !c.is_ascii())
                    && !self.at_die() =>
            {
                true
            }
            Some(c) => return Err(self.stray(c, start)),
        };
        let marked_by_bang = self.input.sees("!");
        self.input.position += usize::from(!guarded);
        let text_start = self.input.position;
        let mut is_first = true;
        loop {
            self.input.skip_spaces();
            let word_start = self.input.position;
            self.input.skip_while(|c| c != ' ' && c != ';');
            if self.input.position == word_start {
                return Ok(tidy(self.input.typed(text_start)));
            }
            let word = fold(self.input.typed(word_start));
            let modifier = is_first
                && (MODIFIERS.contains(&word.as_str())
                    || looks_like_notation(&word) && word.contains(|c: char| c.is_ascii_digit()));
            if (guarded && looks_like_notation(&word)) || ((guarded || marked_by_bang) && modifier)
            {
                return Err(self.input.invalid(
                    word_start,
                    msg!("dice-notation-in-label", word = Text::quoted(&word)),
                ));
            }
            is_first = false;
        }
    }

    fn stray(&mut self, c: char, start: usize) -> Error {
        let another_term = c.is_ascii_digit() || c == '(' || self.at_die();
        self.input.position += 1;
        self.input
            .skip_while(|next| c.is_alphanumeric() && next.is_alphanumeric());
        let message = match c {
            _ if another_term => msg!("dice-operator-missing"),
            ')' | '}' | ']' => msg!("dice-bracket-not-opened"),
            '+' | '-' | '*' | '/' => {
                msg!("dice-arithmetic-too-late")
            }
            ',' => msg!("dice-stray-comma"),
            _ => msg!("dice-stray-symbol"),
        };
        self.input.invalid(start, message)
    }
}
