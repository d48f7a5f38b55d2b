//! Names that stand for dice. Each is read by a parser of its own, and joins the tree as a whole.

use itertools::Itertools;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::read::Span;
use tablewright_text::{fold, length, name_key, nearest, slips, work};

use super::parser::Parser;
use crate::notation::{Notation, Part};
use crate::syntax::Expr;
use crate::{Error, ErrorKind};

/// A macro can shrink an expression as well as grow it, so length alone does not bound the work.
const MOST_USES: usize = 500;

impl<'a> Parser<'a> {
    /// Reads the macro at the cursor. Returns its rolls, and if it is a bonus, that alone.
    pub(super) fn resolve(&mut self) -> Result<(Vec<Part>, Option<Expr>), Error> {
        let start = self.input.position;
        let Some((name, text, typed)) = self.macro_here() else {
            return Ok((Vec::new(), None));
        };
        self.input.position += typed;
        self.check_use(name)?;
        work::check(Self::cost(text))?;
        let mut inner = Parser::new(text, self.reader);
        inner.depth = self.depth + 1;
        inner.path = [&self.path[..], &[name]].concat();
        let notation = inner
            .notation()
            .map_err(|error| self.as_own(error, text, start))?;
        if length(&notation.to_string()) > self.limits.expression_length {
            return Err(Error::too_long(self.limits));
        }
        self.named.push((start, name, notation.is_secret()));
        let Notation { parts } = notation;
        let bonus = inner.bonus.filter(|_| parts.len() == 1);
        Ok((parts, bonus))
    }

    /// The steps of work that reading a text takes, besides looking up its words.
    pub(super) fn cost(text: &str) -> usize {
        200 + 150 * text.len()
    }

    fn check_use(&self, name: &str) -> Result<(), Error> {
        if let Some(start) = self.path.iter().position(|other| *other == name) {
            let links = self.path[start..].iter().rev();
            let chain = links.fold(Text::from(name), |rest, name| {
                msg!("dice-macro-uses", name = *name, rest = rest)
            });
            return Err(Error::new(
                ErrorKind::Invalid,
                msg!("dice-macro-circle", chain = chain),
            ));
        }
        let uses = &self.reader.uses;
        uses.set(uses.get() + 1);
        let depth = self.limits.expression_depth;
        if self.depth >= depth || uses.get() > MOST_USES {
            return Err(Error::new(
                ErrorKind::Limit,
                msg!("dice-too-many-macros", most = MOST_USES, depth = depth),
            ));
        }
        Ok(())
    }

    /// An error inside a macro, pointing at its name. A reading of it can take the name's place.
    fn as_own(&self, error: Error, text: &str, start: usize) -> Error {
        let is_alone = self.input.is_all(self.input.since(start));
        let readings = error.readings.iter().map(|reading| {
            let spelling = if is_alone || text.contains(['#', ';']) {
                reading.expression.clone()
            } else {
                format!("({})", reading.expression)
            };
            (reading.text.clone(), spelling)
        });
        let question = self.input.ambiguous(start, readings);
        Error {
            span: question.span,
            readings: question.readings,
            ..error
        }
    }

    /// A macro that is added to or multiplied by something, and so must be one roll of plain dice.
    pub(super) fn macro_as_term(&mut self) -> Result<Expr, Error> {
        let start = self.input.position;
        let (parts, bonus) = self.resolve()?;
        let expr = match &parts[..] {
            [part] if part.repeats == 1 => bonus.or(part.plain().cloned()),
            _ => None,
        };
        match expr {
            Some(expr) => self.after_macro(expr),
            None => Err(self.input.invalid(
                start,
                msg!("dice-macro-must-lead", name = self.input.typed(start)),
            )),
        }
    }

    /// A macro that is one pool takes modifiers as the pool would.
    pub(super) fn after_macro(&mut self, mut expr: Expr) -> Result<Expr, Error> {
        if let Expr::Pool(pool) = &mut expr {
            self.modifiers(pool)?;
        }
        self.tagged(expr)
    }

    /// The macros that a word may be a slip for. Away from a term's place, it must be nearer.
    pub(super) fn macros_near(&self, word: &str, is_term: bool) -> Vec<&'a str> {
        let names = self
            .reader
            .macros
            .keys()
            .map(|name| (name_key(name), name.as_str()));
        let key = name_key(word);
        match length(&key) {
            0..=2 => Vec::new(),
            3 if is_term => nearest(word, names, 2),
            3 => nearest(
                word,
                names.filter(|(name, _)| key.chars().sorted().eq(name.chars().sorted())),
                2,
            ),
            _ => slips(word, names, 2),
        }
    }

    /// For a word where dice or a number must stand.
    pub(super) fn unknown_name(&self, span: Span) -> Error {
        let typed = self.input.text(span.clone());
        let (word, names) = (fold(typed), self.reader.macros.keys());
        // `brawl` is short for `fighting_brawl`.
        let mut near: Vec<_> = names
            .clone()
            .filter(|name| name.split('_').any(|part| part == word))
            .take(2)
            .collect();
        if near.is_empty() {
            near = nearest(&word, names.map(|name| (name_key(name), name)), 2);
        }
        let problem = match self.path.last() {
            Some(user) => msg!(
                "dice-unknown-macro-within",
                typed = Text::quoted(typed),
                user = *user
            ),
            None => msg!("dice-unknown-macro", typed = Text::quoted(typed)),
        };
        let readings = near
            .iter()
            .map(|&name| (msg!("dice-reading-macro", name = name), name.clone()));
        let question = self.input.ambiguous_at(span, readings);
        let advice = Text::did_you_mean(near).unwrap_or_else(|| msg!("dice-example"));
        Error {
            kind: ErrorKind::UnknownName,
            ..question.reworded(problem.then(advice))
        }
    }
}
