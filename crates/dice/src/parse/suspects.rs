//! A word that may have been meant as more than a label is asked about.

use std::sync::LazyLock;

use itertools::Itertools;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::read::Span;
use tablewright_text::{fold, length, name_key, slips};

use super::counts::is_plural_face;
use super::draft::{Draft, Piece, Rule};
use super::parser::Parser;
use super::reader::Grammar;
use super::words::{MODIFIERS, VOCABULARY, Word};
use crate::Error;

/// The long words for rules, which a thumb can get wrong and still be understood.
static CORRECTIONS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let phrases = VOCABULARY.phrases().filter(|(phrase, word)| {
        word.is_worth_correcting() && length(phrase) > 5 && !phrase.contains(' ')
    });
    phrases.map(|(phrase, _)| phrase).sorted().collect()
});

impl Parser<'_> {
    pub(super) fn question_word(
        &self,
        known: Option<Word>,
        is_macro: bool,
        span: Span,
        draft: &Draft,
    ) -> Result<(), Error> {
        let typed = self.input.text(span.clone());
        let word = fold(typed);
        let quoted = || Text::quoted(typed);
        let is_term = !draft.has_roll() || draft.waiting_sign().is_some();
        let using = |name: &str| {
            (
                msg!("dice-reading-macro", name = name),
                if is_term {
                    name.to_owned()
                } else {
                    format!("+{name}")
                },
            )
        };
        let near = if known.is_none() {
            self.macros_near(&word, is_term)
        } else {
            Vec::new()
        };
        let next = self.input.rest().iter().find(|&&c| c != ' ');
        let (problem, mut readings) = if is_macro {
            (
                msg!("dice-macro-without-sign", name = quoted()),
                vec![using(&word)],
            )
        } else if !near.is_empty() {
            (
                msg!("dice-unknown-macro", typed = quoted()).then(Text::did_you_mean(near.clone())),
                near.into_iter().map(using).collect(),
            )
        } else if known == Some(Word::GameMaster) {
            (
                msg!("dice-for-game-master", word = quoted()),
                vec![(msg!("dice-reading-secret"), "secret".into())],
            )
        } else if known == Some(Word::Operator)
            && !is_term
            && next.is_some_and(char::is_ascii_digit)
        {
            let digits = self
                .input
                .rest()
                .iter()
                .take_while(|c| matches!(c, ' ' | '0'..='9'))
                .count();
            return Err(self.not_supported(span.start..self.input.position + digits));
        } else if self.is_unsupported(known, typed, draft) {
            (msg!("dice-word-not-supported", word = quoted()), Vec::new())
        } else if may_pick_dice(known, &word, draft) {
            (
                msg!("ambiguous", typed = quoted()),
                keep_or_drop(typed).into(),
            )
        } else if self.leaves_dice_unnamed(known, draft) {
            (msg!("dice-keep-which"), Vec::new())
        } else if looks_like_notation(&word)
            || self.is_lone_letter(&word, draft)
            || (MODIFIERS.contains(&word.as_str())
                && self.input.peek().is_some_and(|c| "<>=".contains(c)))
        {
            (msg!("dice-notation-in-label", word = quoted()), Vec::new())
        } else if let Some(rule) = misspelt_rule(&word).filter(|_| known.is_none()) {
            (
                msg!("did-you-mean", suggestions = rule),
                vec![(rule.into(), rule.into())],
            )
        } else {
            return Ok(());
        };
        readings.push(self.as_label(span.clone()));
        Err(self.input.ambiguous_at(span, readings).reworded(problem))
    }

    fn is_unsupported(&self, known: Option<Word>, typed: &str, draft: &Draft) -> bool {
        let is_roll = self.grammar() != Grammar::Question;
        match known {
            Some(Word::Extreme) => self.grammar() != Grammar::Sums,
            Some(Word::Unsupported | Word::Natural20 | Word::Natural1 | Word::Reroll) => true,
            Some(Word::Average) => is_roll && self.grammar() != Grammar::Sums,
            // With a capital, Max is a name.
            _ => {
                (draft.has_roll() && ["min", "max"].contains(&typed))
                    || (is_roll && is_plural_face(typed) && draft.could_select())
            }
        }
    }

    /// Whether the word just read is like the `take` of `2d20 take the nicer`.
    fn leaves_dice_unnamed(&self, known: Option<Word>, draft: &Draft) -> bool {
        let next = VOCABULARY.at(self.input.rest().get(1..).unwrap_or_default());
        match (known, next) {
            (Some(Word::Keep | Word::Drop), Some((Word::The, _))) => draft.could_select(),
            (Some(Word::Keep | Word::Drop), _) => {
                is_for_choosing(draft) && self.input.rest().is_empty()
            }
            _ => false,
        }
    }

    /// Whether the word just read is like the `i` of `4d6 i`, which is a modifier to some other bot.
    fn is_lone_letter(&self, word: &str, draft: &Draft) -> bool {
        let follows_dice = draft.has_roll()
            && matches!(
                draft.last(),
                Some(Piece::Term(_) | Piece::Rule(Rule::Target(..) | Rule::Failure(_)))
            );
        let next = self.input.rest().iter().find(|&&c| c != ' ');
        follows_dice
            && word.len() == 1
            && word.starts_with(char::is_alphabetic)
            && !next.is_some_and(|c| c.is_alphabetic())
    }
}

/// Such as `kx3`, `kh` or `fire2d6`.
fn looks_like_notation(word: &str) -> bool {
    let letters: Vec<char> = word.chars().collect();
    let name = letters
        .iter()
        .take_while(|c| c.is_ascii_alphabetic())
        .count();
    let is_name_with_number = (1..=3).contains(&name)
        && letters
            .get(name)
            .is_some_and(|c| c.is_ascii_digit() || *c == '%');
    let holds_dice = letters.windows(3).any(|part| matches!(part, [before, 'd', sides] if sides.is_ascii_digit() && (before.is_ascii_digit() || letters.ends_with(&['d', '2', '0']))));
    is_name_with_number || holds_dice || ["dc", "kh", "kl", "dh", "dl"].contains(&word)
}

/// Whether the roll's dice are those that people choose among, and hardly ever add up.
fn is_for_choosing(draft: &Draft) -> bool {
    let pools = draft.terms().flat_map(|(_, term)| term.first.pools());
    pools.exactly_one().is_ok_and(|pool| {
        pool.is_bare() && matches!((pool.count, pool.die.high), (2 | 3, 20) | (4, 6))
    })
}

fn misspelt_rule(word: &str) -> Option<&'static str> {
    // `secrets` and `targets` are words of their own.
    let could_be = |rule: &&String| {
        rule.chars().next() == word.chars().next() && !word.starts_with(rule.as_str())
    };
    slips(
        word,
        CORRECTIONS
            .iter()
            .filter(could_be)
            .map(|rule| (name_key(rule), rule.as_str())),
        1,
    )
    .pop()
}

/// Whether a word for an end, such as `lowest`, may say which dice count.
fn may_pick_dice(known: Option<Word>, word: &str, draft: &Draft) -> bool {
    match known {
        Some(Word::Highest | Word::Lowest) => draft.could_select() && length(word) > 5,
        Some(Word::Greater | Word::Lesser) => is_for_choosing(draft),
        _ => false,
    }
}

pub(super) fn keep_or_drop(which: &str) -> [(Text, String); 2] {
    [
        (
            msg!("dice-reading-keep", which = which),
            format!("keep {which} "),
        ),
        (
            msg!("dice-reading-drop-which", which = which),
            format!("drop {which} "),
        ),
    ]
}
