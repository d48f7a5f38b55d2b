//! A roll in markdown: dropped dice struck out, and rerolls and explosions shown.

use std::fmt::{self, Display, Write};

use super::Roll;
use super::roll::{Face, Throw};
use super::syntax::{Body, Die, Expr, Operator, Pool};

#[derive(Clone, Copy)]
pub struct Wording {
    /// Pools with more dice than this show only their total.
    pub most_dice: usize,
    /// Makes a tag safe to show.
    pub escape: fn(&str) -> String,
}

impl Wording {
    pub const PLAIN: Self = Self { most_dice: usize::MAX, escape: str::to_owned };
}

pub struct Transcript<'a>(pub &'a Roll<'a>, pub Wording);

impl Transcript<'_> {
    /// For a line that gives the total first.
    pub fn without_total(&self) -> String {
        let whole = self.to_string();
        whole.strip_suffix(&format!(" = {}", self.0.total)).unwrap_or(&whole).to_owned()
    }
}

impl Display for Roll<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Transcript(self, Wording::PLAIN).fmt(f)
    }
}

impl Display for Transcript<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(roll, wording) = *self;
        for (index, throw) in roll.throws.iter().enumerate() {
            let mut writer = Writer { out: f, pools: throw.pools.iter(), wording };
            match (&roll.part.body, index) {
                (Body::Cthulhu { skill, .. }, _) => {
                    write!(f, "{} = {} against {skill}", percentile_dice(throw), throw.total)?
                }
                (Body::Attack { armour, .. }, 0) => {
                    writer.throw("To hit: ", throw)?;
                    armour.iter().try_for_each(|armour| write!(f, " against AC {armour}"))?;
                }
                (Body::Attack { .. }, _) => writer.throw("\nDamage: ", throw)?,
                _ => writer.throw("", throw)?,
            }
        }
        Ok(())
    }
}

fn percentile_dice(throw: &Throw) -> String {
    let shown = |pool: usize, width: usize| {
        let faces = throw.pools.get(pool).into_iter().flat_map(|(_, faces)| faces);
        crate::text::joined(
            faces.map(|face| format!("{0}{1:0width$}{0}", if face.dropped { "~~" } else { "" }, face.value)),
            ", ",
        )
    };
    format!("Tens ({}), units ({})", shown(0, 2), shown(1, 1))
}

struct Writer<'a, W> {
    out: &'a mut W,
    pools: std::slice::Iter<'a, (Die, Vec<Face>)>,
    wording: Wording,
}

impl<W: Write> Writer<'_, W> {
    fn throw(&mut self, heading: &str, throw: &Throw) -> fmt::Result {
        self.out.write_str(heading)?;
        self.expr(&throw.expr, false)?;
        write!(self.out, " = {}", throw.total)
    }

    fn expr(&mut self, expr: &Expr, bracketed: bool) -> fmt::Result {
        self.out.write_str(if bracketed { "(" } else { "" })?;
        match expr {
            Expr::Number(number) => write!(self.out, "{number}")?,
            Expr::Pool(pool) => self.pool(pool)?,
            Expr::Negative(inner) => {
                self.out.write_str("-")?;
                self.expr(inner, matches!(**inner, Expr::Chain(..)))?;
            }
            Expr::Tagged(inner, tag) => {
                self.expr(inner, matches!(**inner, Expr::Chain(..)))?;
                write!(self.out, " {}", (self.wording.escape)(tag))?;
            }
            Expr::Chain(first, rest) => {
                self.expr(first, rest.iter().any(|(operator, _)| operator.brackets(first)))?;
                for (operator, term) in rest {
                    // An asterisk would start italics.
                    if *operator == Operator::Multiply {
                        self.out.write_str(" × ")?
                    } else {
                        write!(self.out, " {operator} ")?
                    }
                    self.expr(term, operator.brackets(term))?;
                }
            }
            Expr::Extreme(end, choices) => {
                self.out.write_str(end.function())?;
                for (index, choice) in choices.iter().enumerate() {
                    self.out.write_str(if index == 0 { "(" } else { ", " })?;
                    self.expr(choice, false)?;
                }
                self.out.write_str(")")?;
            }
        }
        self.out.write_str(if bracketed { ")" } else { "" })
    }

    fn pool(&mut self, pool: &Pool) -> fmt::Result {
        let faces = self.pools.next().map_or(&[][..], |(_, faces)| faces);
        write!(self.out, "{pool} (")?;
        if faces.len() > self.wording.most_dice {
            let total: i64 = faces.iter().filter(|face| face.counts()).map(|face| pool.score(face.value)).sum();
            return write!(self.out, "total {total})");
        }
        for (index, face) in faces.iter().enumerate() {
            self.face(pool, face)?;
            let is_last = index + 1 == faces.len();
            self.out.write_str(if is_last {
                ")"
            } else if face.rerolled {
                " → "
            } else {
                ", "
            })?;
        }
        Ok(())
    }

    fn face(&mut self, pool: &Pool, face: &Face) -> fmt::Result {
        let natural = pool.die == Die::sided(20) && face.thrown.is_empty() && [1, 20].contains(&face.value);
        let mark = match pool.tally {
            _ if !face.counts() => "~~",
            Some(_) if pool.score(face.value) > 0 => "**",
            None if natural => "**",
            _ => "",
        };
        self.out.write_str(mark)?;
        for (index, thrown) in face.thrown.iter().enumerate() {
            write!(self.out, "{}{thrown}", if index == 0 { "" } else { "!+" })?;
        }
        self.out.write_str(["", "→", "="][face.thrown.len().min(2)])?;
        if pool.die == Die::FATE && face.value > 0 {
            self.out.write_str("+")?;
        }
        write!(self.out, "{}", face.value)?;
        self.out.write_str(mark)?;
        self.out.write_str(if face.exploded && face.thrown.len() < 2 { "!" } else { "" })?;
        self.out.write_str(if pool.tally.is_some() && face.counts() && pool.score(face.value) < 0 { "✗" } else { "" })
    }
}
