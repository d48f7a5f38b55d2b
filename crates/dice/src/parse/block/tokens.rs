//! Cuts a stat block into the few things that matter in it.

use std::sync::LazyLock;

use tablewright_text::i18n::vocabulary::Vocabulary;
use tablewright_text::read::{Common, Span};

use crate::parse::DIE_LETTERS;
use crate::parse::draft::Term;
use crate::parse::parser::Parser;
use crate::parse::words::{VOCABULARY, Word};
use crate::syntax::{Die, Expr, Operator, Pool};

static MARKS: LazyLock<Vocabulary<Mark>> = LazyLock::new(|| Vocabulary::load("blocks"));

/// The keys of the `[blocks]` section of the vocabulary.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Mark {
    Attack,
    ToHit,
    Hit,
    Style,
    Failure,
    Half,
    Basic,
    Difficulty,
    Ability,
    Save,
    Plus,
    Or,
    If,
    Later,
    Damage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Mark(Mark),
    Bonus(i64),
    Number(i64),
    Dice,
    /// Dice in brackets after their average.
    Average,
    /// With the lowest face that threatens a critical.
    Threat(i64),
    DamageType,
    Unit,
    Word,
    Sign(char),
}

pub(super) struct Token {
    pub kind: Kind,
    pub span: Span,
    /// How many brackets it is inside.
    pub depth: usize,
    /// The sum that its dice are, if it has any.
    pub terms: Vec<Term>,
}

impl Token {
    pub(super) fn is(&self, mark: Mark) -> bool {
        self.kind == Kind::Mark(mark)
    }

    pub(super) fn is_sign(&self, signs: &str) -> bool {
        matches!(self.kind, Kind::Sign(sign) if signs.contains(sign))
    }
}

impl Parser<'_> {
    /// The tokens from the cursor up to anything that no stat block has, such as a `#` or `4d6kh3`.
    pub(super) fn block_tokens(&mut self) -> Vec<Token> {
        let mut tokens: Vec<Token> = Vec::new();
        let (mut depth, mut has_dice) = (0usize, false);
        loop {
            self.input.skip_spaces();
            let start = self.input.position;
            let Some((kind, terms)) = self.attempt(|parser| parser.block_token(depth, has_dice))
            else {
                return tokens;
            };
            depth = depth.saturating_sub(usize::from(matches!(kind, Kind::Sign(')' | ']'))));
            has_dice |= !terms.is_empty() || kind == Kind::Mark(Mark::Hit);
            tokens.push(Token {
                kind,
                span: self.input.since(start),
                depth,
                terms,
            });
            depth += usize::from(matches!(kind, Kind::Sign('(' | '[')));
        }
    }

    fn block_token(&mut self, depth: usize, has_dice: bool) -> Option<(Kind, Vec<Term>)> {
        let first = self.input.peek()?;
        let starts_roll = |parser: &mut Self| {
            parser.input.position += 1;
            parser.next_is(|next| {
                next.plain_sum().is_some() || (first == ';' && next.input.sees("+"))
            })
        };
        let is_users = match first {
            '#' => true,
            '"' => !has_dice,
            ';' | '+' | '-' => {
                (first == ';' && !has_dice)
                    || (depth == 0
                        && (first == ';' || self.input.after_space())
                        && self.next_is(starts_roll))
            }
            _ => false,
        };
        if is_users {
            return None;
        }
        if let Some(terms) = self.attempt(Self::averaged) {
            return Some((Kind::Average, terms));
        }
        if let Some(terms) = self.attempt(Self::plain_sum) {
            return (!self
                .input
                .peek()
                .is_some_and(|c| c.is_alphanumeric() || "!*<>=".contains(c)))
            .then_some((Kind::Dice, terms));
        }
        let kind = if let Some(lowest) = self.threat_range() {
            Kind::Threat(lowest)
        } else if let Some(bonus) = self.attempt(Self::block_bonus) {
            Kind::Bonus(bonus)
        } else if self.input.at_digit() {
            self.input
                .number()
                .ok()
                .flatten()
                .map_or(Kind::Word, Kind::Number)
        } else if !first.is_alphabetic() {
            self.input.position += 1;
            Kind::Sign(first)
        } else if let Some(mark) = self.input.eat_phrase(&MARKS, |_| true) {
            Kind::Mark(mark)
        } else if self
            .input
            .eat_phrase(&VOCABULARY, |word| word == Word::DamageType)
            .is_some()
        {
            Kind::DamageType
        } else if self.input.eat_common(&[Common::Unit]) {
            Kind::Unit
        } else {
            self.input.skip_while(|c| c.is_alphabetic() || c == '\'');
            Kind::Word
        };
        Some((kind, Vec::new()))
    }

    fn block_bonus(&mut self) -> Option<i64> {
        if self.input.behind().is_some_and(char::is_numeric) {
            return None;
        }
        let operator = self.block_sign()?;
        operator.apply(0, self.input.number().ok()??)
    }

    fn block_sign(&mut self) -> Option<Operator> {
        [("+", Operator::Add), ("-", Operator::Subtract)]
            .into_iter()
            .find(|(sign, _)| self.input.eat(sign))
            .map(|(_, operator)| operator)
    }

    /// `7 (2d6)`. The average is not checked, because books have it wrong now and then.
    fn averaged(&mut self) -> Option<Vec<Term>> {
        self.input.number().ok()??;
        self.input.skip_spaces();
        self.input.eat("(").then_some(())?;
        self.plain_sum().filter(|_| self.input.eat(")"))
    }

    /// Dice with no modifiers, and what is added to them.
    fn plain_sum(&mut self) -> Option<Vec<Term>> {
        let mut terms = vec![Term::of(self.plain_dice()?)];
        let more = |parser: &mut Self| {
            parser.input.skip_spaces();
            let sign = Some(parser.block_sign()?);
            parser.input.skip_spaces();
            let expr = parser
                .attempt(Self::plain_dice)
                .or_else(|| parser.input.number().ok()?.map(Expr::Number))?;
            Some(Term {
                sign,
                ..Term::of(expr)
            })
        };
        while let Some(term) = self.attempt(more) {
            terms.push(term);
        }
        Some(terms)
    }

    fn plain_dice(&mut self) -> Option<Expr> {
        let count = self.input.number().ok()?.unwrap_or(1);
        self.input
            .peek()
            .filter(|letter| DIE_LETTERS.contains(letter))?;
        self.input.position += 1;
        let sides = self.input.number().ok()??;
        (count > 0 && sides > 0).then(|| Expr::Pool(Pool::plain(count, Die::sided(sides))))
    }
}
