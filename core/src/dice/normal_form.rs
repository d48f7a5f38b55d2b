//! Writes a syntax tree in the one spelling that every reply shows.

use std::fmt::{self, Display, Formatter};

use super::syntax::{
    Body, Bonus, Condition, Die, End, Expr, Modifier, Notation, Operator, Part, Pool,
};

impl Display for Notation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, part) in self.parts.iter().enumerate() {
            write!(f, "{}{part}", if index > 0 { "; " } else { "" })?;
            if let Some(label) = &part.label {
                write!(f, " # {label}")?;
            }
        }
        Ok(())
    }
}

/// A part is written without its label.
impl Display for Part {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.repeats != 1 {
            write!(f, "{}x ", self.repeats)?;
        }
        match &self.body {
            // Bare, a tested pool could be read as a count, and a signed constant as a d20 check.
            Body::Plain(expr)
                if self.test.is_some() && expr.lone_pool().is_some_and(Pool::could_be_counted) =>
            {
                write!(f, "({expr})")?
            }
            Body::Plain(expr) if !expr.has_dice() && expr.to_string().starts_with('-') => {
                write!(f, "({expr})")?
            }
            body => write!(f, "{body}")?,
        }
        match self.test {
            Some(test) => write!(f, " {} {}", test.sign(), test.number()),
            None => Ok(()),
        }
    }
}

impl Display for Body {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(expr) => write!(f, "{expr}"),
            Self::Attack {
                bonus,
                armour,
                damage,
                edge,
            } => {
                write!(
                    f,
                    "attack{bonus}{}",
                    if bonus.0.is_empty() { " +0" } else { "" }
                )?;
                if let Some(armour) = armour {
                    write!(f, " ac {armour}")?;
                }
                match damage.to_string() {
                    signed if signed.starts_with('-') => write!(f, " ({signed})")?,
                    damage => write!(f, " {damage}")?,
                }
                f.write_str(
                    edge.map_or("", |end| if end == End::Highest { " adv" } else { " dis" }),
                )
            }
            Self::Apocalypse(bonus) => write!(f, "pbta{bonus}"),
            Self::Fate(bonus) => write!(f, "fate{bonus}"),
            Self::Savage { sides, bonus } => write!(f, "sw d{sides}{bonus}"),
            Self::Blades(dice) => write!(f, "blades {dice}"),
            Self::Shadowrun(dice) => write!(f, "sr {dice}"),
            Self::Cthulhu { skill, extra } => {
                write!(f, "coc {skill}")?;
                let word = if *extra > 0 { " bonus" } else { " penalty" };
                f.write_str(&word.repeat(extra.unsigned_abs() as usize))
            }
        }
    }
}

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
    pub(super) fn brackets(self, operand: &Expr) -> bool {
        if self.is_additive() {
            operand.is_sum()
        } else {
            matches!(operand, Expr::Chain(..))
        }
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
                write!(
                    f,
                    "{}",
                    Bracketed(
                        first,
                        rest.iter().any(|(operator, _)| operator.brackets(first))
                    )
                )?;
                write_terms(f, rest)
            }
            Self::Extreme(end, choices) => {
                f.write_str(end.function())?;
                for (index, choice) in choices.iter().enumerate() {
                    write!(f, "{}{choice}", if index == 0 { "(" } else { "," })?;
                }
                f.write_str(")")
            }
        }
    }
}

impl Display for Operator {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
        })
    }
}

impl Pool {
    /// Whether a bare comparison after it could mean counting its dice.
    pub(super) fn could_be_counted(&self) -> bool {
        self.tally.is_none() && self.kept() > 1
    }

    /// On Roll20, `1d20cs>=19` widens the critical range instead of counting.
    pub(super) fn reads_as_critical_range(&self, success: Condition) -> bool {
        self.kept() == 1 && self.die == Die::sided(20) && !matches!(success, Condition::AtMost(_))
    }
}

impl Display for Pool {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.die {
            Die::FATE => write!(f, "{}dF", self.count)?,
            die => write!(f, "{}d{}", self.count, die.high)?,
        }
        for modifier in &self.modifiers {
            let (name, condition) = match *modifier {
                Modifier::Keep(end, count) | Modifier::Drop(end, count) => {
                    let verb = if matches!(modifier, Modifier::Keep(..)) {
                        'k'
                    } else {
                        'd'
                    };
                    write!(
                        f,
                        "{verb}{}{count}",
                        if end == End::Highest { 'h' } else { 'l' }
                    )?;
                    continue;
                }
                Modifier::Floor(least) => ("mi", Condition::Equal(least)),
                Modifier::Ceiling(most) => ("ma", Condition::Equal(most)),
                Modifier::RerollOnce(condition) => ("ro", condition),
                Modifier::RerollUntil(condition) => ("rr", condition),
                Modifier::Explode(condition) => ("!", condition),
                Modifier::ExplodeOnce(condition) => ("xo", condition),
                Modifier::Compound(condition) => ("!!", condition),
            };
            f.write_str(name)?;
            if !(modifier.explodes() && condition == Condition::Equal(self.die.high)) {
                write!(f, "{condition}")?;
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
    pub(super) fn function(self) -> &'static str {
        match self {
            Self::Highest => "max",
            Self::Lowest => "min",
        }
    }
}

impl Condition {
    pub(super) fn sign(self) -> &'static str {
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
