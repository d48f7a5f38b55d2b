//! The parser's state. Its rules are methods, in the file for each part of the grammar.

use std::cell::Cell;

use tablewright_text::i18n::Text;
use tablewright_text::read::{Common, Span};
use tablewright_text::{Limits, length};

use super::input::Input;
use super::reader::{Grammar, Reader};
use super::words::{VOCABULARY, Word, is_free_name, is_in_name};
use crate::syntax::Expr;
use crate::{Error, ErrorKind};

pub(super) struct Parser<'a> {
    pub input: Input<'a>,
    pub reader: &'a Reader<'a>,
    pub limits: &'a Limits,
    /// How many brackets and macros are open.
    pub depth: usize,
    /// How many brackets of this text's own are open.
    pub brackets: usize,
    /// A space ends a term, because another may follow, as in `attack +7 d8`.
    pub tight: bool,
    /// The macros that this text is inside, the outermost first.
    pub path: Vec<&'a str>,
    /// Each macro that it names, with its position and whether it is secret.
    pub named: Vec<(usize, &'a str, bool)>,
    /// The last roll without its d20, if that went unsaid.
    pub bonus: Option<Expr>,
    /// Where a span of targets was read, and its end.
    pub last_target: Option<(usize, i64)>,
    /// The last position whose phrase was looked up, and what was found. Many rules ask about each.
    last_phrase: Cell<(usize, Option<(Word, usize)>)>,
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: &'a str, reader: &'a Reader<'a>) -> Self {
        Self {
            input: Input::new(text, reader.language, reader.limits.expression_number),
            reader,
            limits: reader.limits,
            depth: 0,
            brackets: 0,
            tight: false,
            path: Vec::new(),
            named: Vec::new(),
            bonus: None,
            last_target: None,
            last_phrase: Cell::new((usize::MAX, None)),
        }
    }

    /// Refuses the input from `start` with this reason, if only plain sums are allowed.
    pub(super) fn beyond_sums(&self, start: usize, reason: Text) -> Result<(), Error> {
        self.beyond_sums_at(self.input.since(start), reason)
    }

    pub(super) fn beyond_sums_at(&self, span: Span, reason: Text) -> Result<(), Error> {
        if self.reader.grammar == Grammar::Sums {
            return Err(self
                .input
                .locate_at(Error::new(ErrorKind::NotAdditive, reason), span));
        }
        Ok(())
    }

    /// Asks a question, unless the text is a stored macro. One that the question did not stop when it
    /// was saved keeps the reading that it had then, which is what the caller goes on with.
    pub(super) fn ask(&self, question: Error) -> Result<(), Error> {
        if self.path.is_empty() {
            Err(question)
        } else {
            Ok(())
        }
    }

    /// Whether a word in the place of a term is a missing macro, and not a label.
    pub(super) fn is_strict(&self) -> bool {
        self.reader.is_strict || !self.path.is_empty()
    }

    /// The grammar of this text. A macro means the same whatever command names it.
    pub(super) fn grammar(&self) -> Grammar {
        if self.path.is_empty() {
            self.reader.grammar
        } else {
            Grammar::Whole
        }
    }

    /// The name and text of the macro at the cursor, and how many characters name it. `dex save` is
    /// the macro `dex_save` if there is one, and otherwise `dex`.
    pub(super) fn macro_here(&self) -> Option<(&'a str, &'a str, usize)> {
        let rest = self.input.rest();
        let has_none = self.reader.macros.is_empty() && self.reader.has_looked_up();
        if has_none || !rest.first()?.is_alphabetic() {
            return None;
        }
        let name: String = rest.iter().take_while(|&&c| is_in_name(c)).collect();
        if !is_free_name(&name) && rest.get(length(&name)) != Some(&'\'') {
            return None;
        }
        self.reader.has_looked_up.set(true);
        let typed_length = |candidate: &str| {
            let mut typed = rest.iter().zip(1..).filter(|&(&c, _)| c != '\'');
            let mut taken = 0;
            for c in candidate.chars() {
                (_, taken) = typed
                    .next()
                    .filter(|&(&typed, _)| typed == c || (typed == ' ' && c == '_'))?;
            }
            (!rest.get(taken).is_some_and(|&next| is_in_name(next))).then_some(taken)
        };

        let candidates = self
            .reader
            .macros
            .range(name.clone()..)
            .take_while(|(other, _)| other.starts_with(&name));
        let found = candidates
            .filter_map(|(name, text)| Some((name.as_str(), text.as_str(), typed_length(name)?)));
        // In `con ventaja`, the first word is no Constitution.
        let edge = VOCABULARY
            .at(rest)
            .filter(|(word, _)| matches!(word, Word::Advantage | Word::Disadvantage));
        found
            .max_by_key(|&(.., taken)| taken)
            .filter(|&(.., taken)| edge.is_none_or(|(_, length)| length <= taken))
    }

    /// The meaning and length of the phrase at the cursor, unless a macro has its name.
    pub(super) fn word_here(&self) -> Option<(Word, usize)> {
        if !self.input.peek()?.is_alphanumeric() || self.macro_here().is_some() {
            return None;
        }
        if self.last_phrase.get().0 != self.input.position {
            self.last_phrase
                .set((self.input.position, VOCABULARY.at(self.input.rest())));
        }
        match self.last_phrase.get().1? {
            (Word::SizedDice, length) => Some((Word::Dice, length)),
            (short @ (Word::ShortAnd | Word::ShortOr), length) => {
                let next = self.input.rest()[length..].strip_prefix(&[' '])?;
                let is_term = next.iter().take(2).any(char::is_ascii_digit);
                match short {
                    Word::ShortAnd => {
                        (is_term || VOCABULARY.at(next).is_some()).then_some((Word::And, length))
                    }
                    _ => is_term.then_some((Word::Or, length)),
                }
            }
            known => Some(known),
        }
    }

    /// The meaning of a span that is one phrase.
    pub(super) fn meaning_at(&self, span: Span) -> Option<Word> {
        VOCABULARY.meaning_of(self.input.text(span))
    }

    /// Takes the next phrase, after any spaces, if it has one of these meanings.
    pub(super) fn eat_any(&mut self, meanings: &[Word]) -> Option<Word> {
        self.attempt(|parser| {
            parser.input.skip_spaces();
            let (word, length) = parser
                .word_here()
                .filter(|(word, _)| meanings.contains(word))?;
            parser.input.position += length;
            Some(word)
        })
    }

    pub(super) fn eat(&mut self, meaning: Word) -> bool {
        self.eat_any(&[meaning]).is_some()
    }

    /// Takes any small words, such as `the` and `with`.
    pub(super) fn skip_links(&mut self) {
        while !self.next_is(|next| next.macro_here().is_some())
            && self.input.eat_common(&[Common::Link])
        {}
        self.input.skip_spaces();
    }

    /// Runs `read`, and goes back if it finds nothing.
    pub(super) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.input.position;
        let found = read(self);
        if found.is_none() {
            self.input.position = start;
        }
        found
    }

    /// The same for a `read` that can fail.
    pub(super) fn try_attempt<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<Option<T>, Error>,
    ) -> Result<Option<T>, Error> {
        self.attempt(|parser| read(parser).transpose()).transpose()
    }

    /// Runs `look` after any spaces, and goes back.
    pub(super) fn next_is(&mut self, look: impl FnOnce(&mut Self) -> bool) -> bool {
        let start = self.input.position;
        self.input.skip_spaces();
        let seen = look(self);
        self.input.position = start;
        seen
    }
}
