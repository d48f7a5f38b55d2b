//! The words that mean nothing to the dice, and so are labels.

use itertools::Itertools;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::read::Span;
use tablewright_text::{is_invisible, is_unspaced};

use super::draft::{Break, Clause, Draft, Piece, Term, Wording};
use super::parser::Parser;
use super::reader::Grammar;
use super::words::{VOCABULARY, Word, is_in_name};
use crate::Error;
use crate::syntax::Expr;

/// A label on one line, or `None` if it is blank.
pub(super) fn tidy(text: &str) -> Option<String> {
    let text = text.trim_matches(|c: char| {
        c.is_whitespace() || c.is_control() || c == '`' || (is_invisible(c) && c != '\u{fe0f}')
    });
    (!text.is_empty()).then(|| text.replace(char::is_control, " "))
}

impl<'a> Parser<'a> {
    /// The reading in which some words are only a label.
    pub(super) fn as_label(&self, span: Span) -> (Text, String) {
        (
            msg!("dice-reading-label"),
            format!("\"{}\"", self.input.text(span).trim()),
        )
    }

    /// A question about words that ask for what the bot does not do.
    pub(super) fn not_supported(&self, span: Span) -> Error {
        let problem = msg!(
            "dice-word-not-supported",
            word = Text::quoted(self.input.text(span.clone()))
        );
        self.input
            .ambiguous_at(span.clone(), [self.as_label(span)])
            .reworded(problem)
    }

    /// Takes a `//` that words follow. Before a term, it divides.
    pub(super) fn eat_comment_mark(&mut self) -> bool {
        let is_comment = |parser: &mut Self| {
            parser.input.eat("//")
                && parser.next_is(|next| {
                    next.input.peek().is_some_and(char::is_alphabetic) && !next.at_term(true)
                })
        };
        self.attempt(|parser| is_comment(parser).then_some(()))
            .is_some()
    }

    /// A label after a `#`, a `//` or a lone `!`, or in quotes or square brackets.
    pub(super) fn marked_label(&mut self, draft: &Draft) -> Result<Option<Piece>, Error> {
        let start = self.input.position;
        let is_bang = self.input.after_space() && draft.has_roll() && self.input.sees("!");
        let text = match self.input.peek() {
            Some('"') => self.enclosed("\"", '"')?,
            Some('“') => self.enclosed("“", '”')?,
            Some('[') if !self.input.sees("[[") => self.enclosed("[", ']')?,
            Some('/') if self.eat_comment_mark() => {
                self.input.skip_while(|c| c != ';');
                self.input.typed(start + 2)
            }
            Some(c) if c == '#' || is_bang => {
                self.input.position += 1;
                if is_bang && self.next_is(Self::at_short_modifier) {
                    self.input.skip_spaces();
                    let start = self.input.position;
                    self.input.skip_while(is_in_name);
                    return Err(self.input.invalid(
                        start,
                        msg!(
                            "dice-notation-in-label",
                            word = Text::quoted(self.input.typed(start))
                        ),
                    ));
                }
                self.input.skip_while(|c| c != ';');
                self.input.typed(start + 1)
            }
            _ => return Ok(None),
        };
        Ok(Some(
            tidy(text).map_or(Piece::Break(Break::Punctuation), Piece::Label),
        ))
    }

    /// The text up to a closing mark.
    pub(super) fn enclosed(&mut self, open: &str, close: char) -> Result<&'a str, Error> {
        let start = self.input.position;
        self.input.position += 1;
        self.input.skip_while(|c| c != close);
        let text = self.input.typed(start + 1);
        if self.input.peek().is_none() {
            return Err(self
                .input
                .invalid(start, msg!("dice-mark-not-closed", mark = open)));
        }
        self.input.position += 1;
        Ok(text)
    }

    /// The words after a term inside brackets, as in `(2d6 fire + 3)*2`. No rule can stand there.
    pub(super) fn words_in_brackets(&mut self) -> Result<Option<&'a str>, Error> {
        let start = self.input.position;
        while self.next_is(|next| {
            next.input.peek().is_some_and(char::is_alphabetic)
                && !next.at_dice()
                && matches!(
                    next.word_here(),
                    None | Some((Word::DamageType | Word::Label, _))
                )
        }) {
            self.input.skip_spaces();
            self.word(&Draft::default())?;
        }
        Ok((self.input.position > start).then(|| self.input.typed(start)))
    }

    pub(super) fn word(&mut self, draft: &Draft) -> Result<Wording, Error> {
        let start = self.input.position;
        let named = self.macro_here();
        let known = self.word_here();
        match known {
            Some((_, length)) if !self.input.ahead(length).is_some_and(is_in_name) => {
                self.input.position += length
            }
            None if let Some((.., typed)) = named.filter(|(name, ..)| name.contains('_')) => {
                self.input.position += typed
            }
            _ => self.skip_word(draft)?,
        }
        let span = self.input.since(start);
        self.input.skip_while(|c| matches!(c, '!' | '?' | '%'));
        let known = known.map(|(word, _)| word);
        self.question_word(known, named.is_some(), span, draft)
            .or_else(|question| self.ask(question))?;
        Ok(match known {
            Some(Word::DamageType) => Wording::DamageType,
            Some(Word::ToHit) => Wording::ToHit,
            Some(Word::OneThrow) => Wording::Remark,
            _ => Wording::Plain,
        })
    }

    fn skip_word(&mut self, draft: &Draft) -> Result<(), Error> {
        let start = self.input.position;
        let has_dice = draft.terms().any(|(_, term)| term.has_dice());
        loop {
            let goes_on = match self.input.rest() {
                [c, ..] if c.is_ascii_digit() => !self.input.behind().is_some_and(is_unspaced),
                [c, ..] if is_in_name(*c) || (!c.is_ascii() && !"×÷·≥≤“”…。؟".contains(*c)) => {
                    true
                }
                ['@', ..] => true,
                // `Orc-1` after dice is a name, and `stealth-1` by itself is a check.
                ['-', next, ..] if next.is_ascii_digit() => has_dice,
                ['-' | '\'' | '/' | '&' | '*' | '.', next, ..] => {
                    next.is_alphabetic()
                        && self.input.position > start
                        && !self.next_is(|after| {
                            after.input.position += 1;
                            after.at_term(false)
                        })
                }
                _ => false,
            };
            if !goes_on {
                break;
            }
            self.input.position += 1;
        }
        if self.input.position > start {
            return Ok(());
        }
        let problem = if self.input.peek().is_some_and(|c| ")}]".contains(c)) {
            msg!("dice-bracket-not-opened")
        } else {
            msg!("dice-stray-symbol")
        };
        self.input.position += 1;
        Err(self.input.invalid(start, problem))
    }

    /// Whether a word only joins the parts of a question, as `on` and `with` do, or is the `check` of
    /// a saved `arcana check`.
    fn is_link(&self, draft: &Draft, index: usize) -> bool {
        let is_word = |index: usize| draft.clauses.get(index).is_some_and(Clause::is_word);
        let (follows_word, leads_word) = (is_word(index.wrapping_sub(1)), is_word(index + 1));
        let is_attack = draft
            .game()
            .is_some_and(|(_, game)| game.system.damage.is_some());
        let is_small = |clause: &Clause| {
            let typed = self.input.text(clause.span.clone());
            // A capital may name something, as in `goblin A`.
            !typed.starts_with(char::is_uppercase)
                && match VOCABULARY.meaning_of(typed) {
                    Some(
                        Word::On
                        | Word::Among
                        | Word::Of
                        | Word::Article
                        | Word::The
                        | Word::Filler
                        | Word::Pronoun
                        | Word::Is
                        | Word::Times
                        | Word::Also
                        | Word::So,
                    ) => true,
                    Some(Word::Extreme) => self.grammar() == Grammar::Sums,
                    Some(Word::ToHit) => is_attack || self.grammar() == Grammar::Question,
                    Some(Word::Damage) => is_attack,
                    Some(Word::Each) => draft.repeats() > 1,
                    Some(Word::Passing) => self.grammar() == Grammar::Question,
                    _ => false,
                }
        };
        let (before, after) = draft.clauses.split_at(index);
        if before
            .iter()
            .rev()
            .take_while(|clause| clause.is_word())
            .chain(after.iter().take_while(|clause| clause.is_word()))
            .all(is_small)
        {
            return true;
        }
        match self.meaning_at(draft.clauses[index].span.clone()) {
            Some(
                Word::On | Word::Among | Word::Of | Word::ToRoll | Word::Article | Word::OneThrow,
            ) => self.grammar() == Grammar::Question && !(follows_word && leads_word),
            Some(Word::Pronoun) => {
                let is_rule = |index: usize| {
                    draft.clauses.get(index).is_some_and(|clause| {
                        matches!(clause.piece, Piece::Rule(_) | Piece::Argument(..))
                    })
                };
                is_rule(index.wrapping_sub(1)) || is_rule(index + 1)
            }
            Some(Word::Average) => matches!(self.grammar(), Grammar::Question | Grammar::Sums),
            Some(Word::Check | Word::Filler) => {
                !follows_word && !leads_word && !self.named.is_empty() && !draft.source().is_empty()
            }
            _ => false,
        }
    }

    /// The draft's terms, and its words in runs.
    fn terms_and_runs(&self, draft: &Draft) -> (Vec<(Term, Span)>, Vec<Run>) {
        let mut terms: Vec<(Term, Span)> = Vec::new();
        let mut runs: Vec<Run> = Vec::new();
        let mut open: Option<Span> = None;
        for (index, clause) in draft.clauses.iter().enumerate() {
            let term = terms.len().checked_sub(1);
            match &clause.piece {
                Piece::Word(_) if self.is_link(draft, index) => {}
                Piece::Word(_) | Piece::Break(Break::Versus) => {
                    let is_type = matches!(clause.piece, Piece::Word(Wording::DamageType));
                    // A run that crossed an aside's bracket would leave it unmatched.
                    open.take_if(|open| {
                        self.input
                            .text(open.end..clause.span.start)
                            .contains(['(', ')'])
                    });
                    let earlier = open.as_ref().and_then(|_| runs.pop());
                    let span = open.map_or(clause.span.start, |span| span.start)..clause.span.end;
                    let is_type = is_type || earlier.is_some_and(|run| run.is_type);
                    runs.push(Run {
                        text: self.input.text(span.clone()).into(),
                        term,
                        is_type,
                    });
                    open = Some(span);
                    continue;
                }
                Piece::Break(_) => continue,
                Piece::Label(text) => runs.push(Run {
                    text: text.clone(),
                    term: None,
                    is_type: false,
                }),
                Piece::Term(term) => terms.push((term.clone(), clause.span.clone())),
                _ => {}
            }
            open = None;
        }
        (terms, runs)
    }

    /// The draft's terms, and its label. Words become the tag of the term before them if several
    /// terms have some, or if they are a damage type in the middle of a sum.
    pub(super) fn terms_and_label(&self, draft: &Draft) -> (Vec<(Term, Span)>, Option<String>) {
        let (mut terms, mut runs) = self.terms_and_runs(draft);
        let named = runs.iter().filter_map(|run| run.term).dedup().count();
        let has_inner_type = runs
            .iter()
            .any(|run| run.is_type && run.term.is_some_and(|term| term + 1 < terms.len()));
        let has_several_types = runs
            .iter()
            .filter(|run| run.is_type)
            .filter_map(|run| run.term)
            .dedup()
            .count()
            > 1;
        let is_tagged = draft
            .game()
            .map_or(named > 1 || has_inner_type, |(_, game)| {
                game.system.damage.is_some() && has_several_types
            });
        if let Some((kind, (first, _))) = draft
            .type_to_keep()
            .zip(terms.first_mut())
            .filter(|_| draft.game().is_none())
        {
            first.first = first.first.clone().tagged(kind);
        }
        if is_tagged || draft.type_to_keep().is_some() {
            for (index, words) in &runs
                .extract_if(.., |run| {
                    run.term.is_some()
                        && !run.text.contains(']')
                        && (run.is_type || draft.game().is_none())
                })
                .chunk_by(|run| run.term)
            {
                let tag = words.map(|run| run.text).join(" ");
                if let Some(((term, _), tag)) =
                    index.and_then(|index| terms.get_mut(index)).zip(tidy(&tag))
                {
                    let last = term
                        .factors
                        .last_mut()
                        .map_or(&mut term.first, |(_, factor)| factor);
                    *last = Expr::Tagged(Box::new(last.clone()), tag);
                }
            }
        }

        (terms, tidy(&runs.iter().map(|run| &run.text).join(" ")))
    }
}

/// Words that stand together.
struct Run {
    text: String,
    /// The index of the term before them.
    term: Option<usize>,
    is_type: bool,
}
