//! A cursor over folded characters that remembers where each stood in the input.

use std::ops::Range;

use super::number::{Number, Style};
use super::spoken;
use crate::i18n::Language;
use crate::i18n::vocabulary::Vocabulary;
use crate::markdown::leading_emoji;
use crate::{fold_char, work};

/// What a server's own emoji is folded to.
pub const EMOJI: char = '☺';

/// Positions of the cursor, which count characters.
pub type Span = Range<usize>;

pub struct Scanner<'a> {
    pub source: &'a str,
    pub characters: Vec<char>,
    /// The byte at which each character stands in the source.
    offsets: Vec<usize>,
    /// Words of every language are read, but where they collide this one wins.
    pub language: Language,
    pub position: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(source: &'a str, language: Language) -> Self {
        work::spend(source.len());
        let mut characters = Vec::with_capacity(source.len());
        let mut offsets = Vec::with_capacity(source.len());
        let mut emoji_end = 0;
        for (offset, c) in source.char_indices() {
            let Some(mut c) = fold_char(c).filter(|_| offset >= emoji_end) else {
                continue;
            };
            if let Some(length) = leading_emoji(&source[offset..]) {
                emoji_end = offset + length;
                c = EMOJI;
            }
            characters.push(if c == '`' || c.is_whitespace() || c.is_control() {
                ' '
            } else {
                c
            });
            offsets.push(offset);
        }
        Self {
            source,
            characters,
            offsets,
            language,
            position: 0,
        }
    }

    /// Runs `read`, and goes back if it finds nothing.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.position;
        let found = read(self);
        if found.is_none() {
            self.position = start;
        }
        found
    }

    /// Runs `look` after any spaces, and goes back.
    pub fn next_is(&mut self, look: impl FnOnce(&mut Self) -> bool) -> bool {
        let start = self.position;
        self.skip_spaces();
        let seen = look(self);
        self.position = start;
        seen
    }

    /// Takes the longest phrase that stands next, after any spaces, if it is wanted.
    pub fn eat_phrase<M: Copy>(
        &mut self,
        words: &Vocabulary<M>,
        is_wanted: impl FnOnce(M) -> bool,
    ) -> Option<M> {
        self.attempt(|next| {
            next.skip_spaces();
            let (meaning, length) = words
                .at(next.rest())
                .filter(|&(meaning, _)| is_wanted(meaning))?;
            next.position += length;
            Some(meaning)
        })
    }

    /// Takes a number in digits or words.
    pub fn eat_number(&mut self, style: Style) -> Option<Number> {
        let (number, length) = Number::at(self.rest(), self.language, style)?;
        self.position += length;
        Some(number)
    }

    /// Takes a number in words.
    pub fn eat_spoken(&mut self) -> Option<i64> {
        let (number, length) = spoken::number(self.rest(), self.language)?;
        self.position += length;
        number.try_into().ok()
    }

    /// Each number in words that may start here , with its length, the longest first.
    pub fn spoken_readings(&self) -> Vec<(i64, usize)> {
        let found = spoken::beginnings(self.rest(), self.language).into_iter();
        found
            .map(|(number, length)| (number as i64, length))
            .collect()
    }

    /// Takes a number in words and the word that runs on from it, as in `sechsseitig`, if that is wanted.
    pub fn eat_compound<M: Copy>(
        &mut self,
        words: &Vocabulary<M>,
        is_wanted: impl Fn(M) -> bool,
    ) -> Option<i64> {
        spoken::beginnings(self.rest(), self.language)
            .into_iter()
            .find_map(|(number, length)| {
                self.attempt(|next| {
                    next.position += length;
                    next.eat("-");
                    next.eat_phrase(words, &is_wanted)
                        .and(number.try_into().ok())
                })
            })
    }

    /// Takes a mention of a person.
    pub fn eat_mention(&mut self) -> Option<u64> {
        self.attempt(|next| {
            (next.eat("<@!") || next.eat("<@")).then_some(())?;
            let start = next.position;
            next.skip_while(|c| c.is_ascii_digit());
            next.folded(next.since(start))
                .parse()
                .ok()
                .filter(|_| next.eat(">"))
        })
    }

    pub fn folded(&self, span: Span) -> String {
        self.characters
            .get(span)
            .unwrap_or_default()
            .iter()
            .collect()
    }

    pub fn rest(&self) -> &[char] {
        self.characters.get(self.position..).unwrap_or_default()
    }

    pub fn char_at(&self, position: usize) -> Option<char> {
        self.characters.get(position).copied()
    }

    pub fn peek(&self) -> Option<char> {
        self.ahead(0)
    }

    pub fn ahead(&self, distance: usize) -> Option<char> {
        self.char_at(self.position + distance)
    }

    pub fn behind(&self) -> Option<char> {
        self.char_at(self.position.checked_sub(1)?)
    }

    pub fn at_digit(&self) -> bool {
        self.peek().is_some_and(|c| c.is_ascii_digit())
    }

    pub fn after_space(&self) -> bool {
        self.behind() == Some(' ')
    }

    /// Whether the sign at a position has a space before it and none after.
    pub fn is_set_apart(&self, sign: usize) -> bool {
        sign > 0 && self.char_at(sign - 1) == Some(' ') && self.char_at(sign + 1) != Some(' ')
    }

    pub fn is_all(&self, span: Span) -> bool {
        self.text(span) == self.source.trim()
    }

    /// What stands in the round bracket that opens at a position, if it is closed.
    pub fn in_bracket(&self, open: usize) -> Option<&[char]> {
        let mut depth = 0;
        let inside = self.characters.get(open..)?;
        let close = inside.iter().position(|&c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        })?;
        inside.get(1..close)
    }

    pub fn skip_while(&mut self, wanted: impl Fn(char) -> bool) {
        while self.peek().is_some_and(&wanted) {
            self.position += 1;
        }
    }

    pub fn skip_spaces(&mut self) {
        self.skip_while(|c| c == ' ');
    }

    pub fn sees(&self, text: &str) -> bool {
        text.chars()
            .enumerate()
            .all(|(distance, c)| self.ahead(distance) == Some(c))
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.sees(text);
        if found {
            self.position += text.chars().count();
        }
        found
    }

    /// Takes the first of `words` that stands next as a whole word, after any spaces.
    pub fn eat_word(&mut self, words: &[&'static str]) -> Option<&'static str> {
        let start = self.position;
        self.skip_spaces();
        let length = (0..)
            .take_while(|&distance| self.ahead(distance).is_some_and(char::is_alphabetic))
            .count();
        let joined = match self.ahead(length) {
            Some('-' | '\'') => self.ahead(length + 1).is_some_and(char::is_alphabetic),
            next => next == Some('_'),
        };
        let found = words
            .iter()
            .find(|word| !joined && word.len() == length && self.sees(word))
            .copied();
        self.position = if found.is_some() {
            self.position + length
        } else {
            start
        };
        found
    }

    /// Takes the ending of `6s` or `6's`.
    pub fn eat_plural(&mut self) {
        let length = usize::from(self.sees("'")) + 1;
        if self.ahead(length - 1) == Some('s')
            && !self.ahead(length).is_some_and(char::is_alphanumeric)
        {
            self.position += length;
        }
    }

    pub fn bytes(&self, span: Span) -> Range<usize> {
        let offset = |position| {
            self.offsets
                .get(position)
                .copied()
                .unwrap_or(self.source.len())
        };
        offset(span.start)..offset(span.end.max(span.start))
    }

    /// From `start` to the cursor.
    pub fn since(&self, start: usize) -> Span {
        start..self.position
    }

    /// The same without the spaces at its end.
    pub fn trimmed(&self, start: usize) -> Span {
        let spaces = self.characters[start..self.position]
            .iter()
            .rev()
            .take_while(|&&c| c == ' ')
            .count();
        start..self.position - spaces
    }

    /// The input as it was typed.
    pub fn text(&self, span: Span) -> &'a str {
        &self.source[self.bytes(span)]
    }

    pub fn typed(&self, start: usize) -> &'a str {
        self.text(self.since(start))
    }
}
