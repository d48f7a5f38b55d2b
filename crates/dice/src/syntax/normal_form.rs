//! Writes an expression in the one spelling that every reply shows.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;

use super::expr::{Bonus, Expr, Operator};
use super::pool::{Condition, Die, End, Modifier, Pool};

impl Display for Bonus {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if !self.0.is_empty() {
            f.write_str(" ")?;
        }
        write_terms(f, &self.0)
    }
}

fn write_terms(f: &mut Formatter<'_>, terms: &[(Operator, Expr)]) -> fmt::Result {
    for (operator, term) in terms {
        write!(f, "{operator}{}", Bracketed(term, operator.brackets(term)))?;
    }
    Ok(())
}

/// An expression, in brackets if the flag is set.
struct Bracketed<'a>(&'a Expr, bool);

impl Display for Bracketed<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.1 {
            write!(f, "({})", self.0)
        } else {
            write!(f, "{}", self.0)
        }
    }
}

impl Operator {
    /// Whether `operand` needs brackets beside this operator.
    pub(crate) fn brackets(self, operand: &Expr) -> bool {
        if self.is_additive() {
            operand.is_sum()
        } else {
            matches!(operand, Expr::Chain(..)) && !operand.is_ceiling()
        }
    }
}

impl Expr {
    /// Whether it is written as `ceil(a/b)`.
    pub(crate) fn is_ceiling(&self) -> bool {
        matches!(self, Self::Chain(_, rest) if rest.last().is_some_and(|(last, _)| *last == Operator::DivideUp))
    }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Pool(pool) => write!(f, "{pool}"),
            Self::Negative(inner) => write!(
                f,
                "-{}",
                Bracketed(inner, matches!(**inner, Self::Chain(..)))
            ),
            Self::Tagged(inner, tag) => {
                write!(
                    f,
                    "{}[{tag}]",
                    Bracketed(
                        inner,
                        matches!(
                            **inner,
                            Self::Chain(..) | Self::Negative(_) | Self::Tagged(..)
                        )
                    )
                )
            }
            Self::Chain(first, rest) => {
                let (open, close) = if self.is_ceiling() {
                    ("ceil(", ")")
                } else {
                    ("", "")
                };
                write!(
                    f,
                    "{open}{}",
                    Bracketed(
                        first,
                        rest.iter().any(|(operator, _)| operator.brackets(first))
                    )
                )?;
                write_terms(f, rest)?;
                f.write_str(close)
            }
            Self::Extreme(end, choices) => {
                write!(f, "{}({})", end.function(), choices.iter().format(","))
            }
            Self::Keep(end, count, choices) => write!(
                f,
                "{{{}}}k{}{count}",
                choices.iter().format(","),
                end.letter()
            ),
            Self::Counted(count, pool) => write!(f, "({count}){}", pool.uncounted()),
            Self::Pattern(pattern, pool) => write!(f, "{pattern}({pool})"),
            Self::Count(when, choices) => write!(f, "{{{}}}cs{when}", choices.iter().format(",")),
        }
    }
}

impl Display for Operator {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide | Self::DivideUp => "/",
        })
    }
}

impl Display for Die {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.faces {
            Some(faces) => write!(f, "d[{}]", faces.iter().format(",")),
            None if *self == Self::FATE => f.write_str("dF"),
            // Without brackets, these are a table's two or three d6.
            None if matches!(self.high, 66 | 666) => write!(f, "d({})", self.high),
            None => write!(f, "d{}", self.high),
        }
    }
}

impl Display for Pool {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.count)?;
        self.write_after_count(f)
    }
}

impl Pool {
    /// The pool without its count.
    pub(crate) fn uncounted(&self) -> impl Display {
        fmt::from_fn(|f| self.write_after_count(f))
    }

    fn write_after_count(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.die)?;
        for modifier in &self.modifiers {
            let (name, condition) = match *modifier {
                Modifier::Keep(end, count) | Modifier::Drop(end, count) => {
                    let verb = if matches!(modifier, Modifier::Keep(..)) {
                        'k'
                    } else {
                        'd'
                    };
                    write!(f, "{verb}{}{count}", end.letter())?;
                    continue;
                }
                Modifier::Floor(least) => ("mi", Condition::Equal(least)),
                Modifier::Ceiling(most) => ("ma", Condition::Equal(most)),
                Modifier::RerollOnce(condition) => ("ro", condition),
                Modifier::RerollUntil(condition) => ("rr", condition),
                Modifier::Explode(condition) => ("!", condition),
                Modifier::ExplodeOnce(condition) => ("xo", condition),
                Modifier::Compound(condition) => ("!!", condition),
                Modifier::Penetrate(condition) => ("!p", condition),
                Modifier::DropIf(condition) => {
                    write!(f, "d{}{}", condition.sign(), condition.number())?;
                    continue;
                }
            };
            f.write_str(name)?;
            if !(modifier.explodes() && condition == Condition::Equal(self.die.high)) {
                write!(f, "{condition}")?;
            }
        }
        if let Some(end) = self.sort {
            // The space keeps it apart from a modifier that ends in a letter.
            f.write_str(if end == End::Highest { " sd" } else { " sa" })?;
            if self.tally.is_some() {
                f.write_str(" ")?;
            }
        }
        let Some(tally) = self.tally else {
            return Ok(());
        };
        if self.reads_as_critical_range(tally.success) {
            write!(f, "t{}{}", tally.success.sign(), tally.success.number())?;
        } else {
            write!(f, "cs{}", tally.success)?;
        }
        tally
            .failure
            .map_or(Ok(()), |failure| write!(f, "f{failure}"))
    }
}

impl End {
    pub fn letter(self) -> char {
        match self {
            Self::Highest => 'h',
            Self::Lowest => 'l',
        }
    }
    pub(crate) fn function(self) -> &'static str {
        match self {
            Self::Highest => "max",
            Self::Lowest => "min",
        }
    }
}

impl Condition {
    pub fn sign(self) -> &'static str {
        match self {
            Self::Equal(_) => "=",
            Self::AtLeast(_) => ">=",
            Self::AtMost(_) => "<=",
        }
    }
}

impl Display for Condition {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Equal(number @ 0..) => write!(f, "{number}"),
            _ => write!(f, "{}{}", self.sign(), self.number()),
        }
    }
}
