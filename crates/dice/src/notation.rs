//! All that one command rolls.

use std::fmt::{self, Display, Formatter};

use super::syntax::{Condition, Expr, Pool};
use super::systems::Game;
use crate::systems::Outcome;

/// A checked dice expression. It displays as its normal form, which parses back to itself.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Notation {
    pub parts: Vec<Part>,
}

/// One roll of a notation: what stands between semicolons.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Part {
    pub repeats: i64,
    pub body: Body,
    /// What the total is tested against. A game's own target is among its arguments.
    pub test: Option<Condition>,
    /// In a question about a span of targets, the last. The normal form has only the first.
    pub last_target: Option<i64>,
    /// In a question such as `7 or 11`, the lowest and highest of each span of totals. The normal form leaves them out.
    pub among: Vec<(i64, i64)>,
    /// The outcomes of its game that a question names.
    pub outcomes: Vec<Outcome>,
    /// The lowest face of its d20 that is a critical.
    pub critical_from: Option<i64>,
    /// It is rolled against the part before it.
    pub is_rival: bool,
    /// All the notation's rolls are added up, and a test is of their sum.
    pub is_summed: bool,
    pub is_secret: bool,
    pub label: Option<String>,
    /// The macros that it names. The normal form has them written out.
    pub macros: Vec<String>,
    /// What its stat block allows instead. The normal form leaves these out.
    pub offers: Vec<Offer>,
}

/// A roll that depends on something that only the table knows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Offer {
    /// Half of what was rolled, for a successful save.
    Half,
    /// Another roll, with the stat block's words for it.
    Roll(String, Notation),
}

/// What a part rolls.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Body {
    Plain(Expr),
    Game(Game),
}

impl Notation {
    pub fn is_summed(&self) -> bool {
        self.parts.iter().any(|part| part.is_summed)
    }

    pub fn is_secret(&self) -> bool {
        self.parts.iter().any(|part| part.is_secret)
    }

    /// The last test, which is of the sum if the rolls are summed.
    pub fn test(&self) -> Option<Condition> {
        self.parts.iter().rev().find_map(|part| part.test)
    }

    /// The rolls on each side of every `vs`.
    pub fn sides(&self) -> impl Iterator<Item = Self> {
        self.parts.chunk_by(|_, next| !next.is_rival).map(|parts| {
            let mut parts = parts.to_vec();
            parts[0].is_rival = false;
            Self { parts }
        })
    }

    /// The same, with each roll that has no label labelled with its macros, whose names the normal
    /// form would lose.
    pub fn with_macros_as_labels(mut self) -> Self {
        for part in &mut self.parts {
            part.label = part.name();
        }
        self
    }
}

impl From<Part> for Notation {
    fn from(part: Part) -> Self {
        Self { parts: vec![part] }
    }
}

impl Part {
    pub fn new(body: Body) -> Self {
        Self {
            repeats: 1,
            body,
            test: None,
            last_target: None,
            among: Vec::new(),
            outcomes: Vec::new(),
            critical_from: None,
            is_rival: false,
            is_summed: false,
            is_secret: false,
            label: None,
            macros: Vec::new(),
            offers: Vec::new(),
        }
    }

    /// Its label, or else its macros.
    pub fn name(&self) -> Option<String> {
        self.label
            .clone()
            .or_else(|| (!self.macros.is_empty()).then(|| self.macros.join(", ")))
    }

    pub fn plain(&self) -> Option<&Expr> {
        match &self.body {
            Body::Plain(expr) => Some(expr),
            Body::Game(_) => None,
        }
    }

    pub fn game(&self) -> Option<&Game> {
        match &self.body {
            Body::Plain(_) => None,
            Body::Game(game) => Some(game),
        }
    }
}

impl Display for Notation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, part) in self.parts.iter().enumerate() {
            write!(f, "{}{part}", if index > 0 { "; " } else { "" })?;
            if part.is_secret {
                f.write_str(" secret")?;
            }
            if let Some(label) = &part.label {
                write!(f, " # {label}")?;
            }
        }
        Ok(())
    }
}

/// A part is written without its label, or who may see it.
impl Display for Part {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.is_rival {
            f.write_str("vs ")?;
        }
        if self.repeats != 1 {
            write!(f, "{}x ", self.repeats)?;
        }
        // Bare, these could be read as a count of dice, a check with a d20, a span or a target.
        let needs_brackets = self.plain().is_some_and(|expr| {
            let could_be_counted =
                self.test.is_some() && expr.lone_pool().is_some_and(Pool::could_be_counted);
            could_be_counted
                || expr.starts_with_penalty()
                || expr.as_span().is_some()
                || (self.is_rival && !expr.starts_with_dice())
                || (self.repeats != 1 && !expr.has_dice())
        });
        if needs_brackets {
            write!(f, "({})", self.body)?;
        } else {
            write!(f, "{}", self.body)?;
        }
        if let Some(face) = self.critical_from {
            write!(f, " crit on {face}")?;
        }
        if self.is_summed {
            f.write_str(" total")?;
        }
        self.test.map_or(Ok(()), |test| {
            write!(f, " {} {}", test.sign(), test.number())
        })
    }
}

impl Display for Body {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(expr) => write!(f, "{expr}"),
            Self::Game(game) => write!(f, "{game}"),
        }
    }
}
