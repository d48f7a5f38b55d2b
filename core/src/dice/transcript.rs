//! A roll written out die by die: dropped dice struck out, and rerolls and explosions shown.

use std::fmt::{self, Display};

use itertools::Itertools;

use super::Roll;
use super::roll::{Face, Throw};
use super::syntax::{Body, Die, Expr, Operator, Pool};
use crate::i18n::{Text, msg};

/// For [`Roll::transcript`]: show every die, however many there are.
pub(crate) const EVERY_DIE: usize = usize::MAX;

impl Roll<'_> {
    /// The roll with its dice. A pool of more than `most_dice` shows only its total.
    pub(crate) fn transcript(&self, most_dice: usize) -> Text {
        self.write(most_dice, true)
    }

    /// The same for a line that has given the total already.
    pub(crate) fn transcript_without_total(&self, most_dice: usize) -> Text {
        self.write(most_dice, false)
    }

    fn write(&self, most_dice: usize, with_total: bool) -> Text {
        let line = |(index, throw): (usize, &Throw)| {
            let sum = |with_total| Writer::throw(throw, most_dice, with_total);
            match (&self.part.body, index) {
                (Body::Cthulhu { skill, .. }, _) => percentile(throw, *skill),
                (
                    Body::Attack {
                        armour: Some(armour),
                        ..
                    },
                    0,
                ) => {
                    msg!(
                        "dice-to-hit-against",
                        roll = sum(true),
                        armour = armour.to_string()
                    )
                }
                // The roll's total is the damage, so the total to hit is news unless they are the
                // same.
                (Body::Attack { .. }, 0) => {
                    msg!(
                        "dice-to-hit",
                        roll =
                            sum(with_total || self.throws.len() > 1 || throw.total != self.total)
                    )
                }
                (Body::Attack { .. }, _) => msg!("dice-damage", roll = sum(with_total)),
                _ => sum(with_total),
            }
        };
        Text::lines(self.throws.iter().enumerate().map(line))
    }
}

impl Display for Roll<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.transcript(EVERY_DIE))
    }
}

fn percentile(throw: &Throw, skill: i64) -> Text {
    let shown = |pool: usize, width: usize| {
        let faces = throw
            .pools
            .get(pool)
            .into_iter()
            .flat_map(|(_, faces)| faces);
        let face = |face: &Face| {
            format!(
                "{0}{1:0width$}{0}",
                if face.dropped { "~~" } else { "" },
                face.value
            )
        };
        Text::markdown(faces.map(face).join(", "))
    };
    msg!(
        "dice-percentile",
        tens = shown(0, 2),
        units = shown(1, 1),
        total = throw.total,
        skill = skill.to_string()
    )
}

/// Walks an expression beside the dice that it rolled.
struct Writer<'a> {
    pools: std::slice::Iter<'a, (Die, Vec<Face>)>,
    most_dice: usize,
    parts: Vec<Text>,
    /// The notation and dice written since the last of the parts.
    markdown: String,
}

impl<'a> Writer<'a> {
    fn throw(throw: &'a Throw, most_dice: usize, with_total: bool) -> Text {
        let mut writer = Self {
            pools: throw.pools.iter(),
            most_dice,
            parts: Vec::new(),
            markdown: String::new(),
        };
        writer.expr(&throw.expr);
        if with_total {
            writer.markdown += &format!(" = {}", throw.total);
        }
        writer.parts.push(Text::markdown(writer.markdown));
        Text::concat(writer.parts)
    }

    fn text(&mut self, text: Text) {
        self.parts
            .extend([Text::markdown(std::mem::take(&mut self.markdown)), text]);
    }

    fn operand(&mut self, expr: &Expr, bracketed: bool) {
        if bracketed {
            self.markdown += "(";
            self.expr(expr);
            self.markdown += ")";
        } else {
            self.expr(expr);
        }
    }

    fn expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Number(number) => self.markdown += &number.to_string(),
            Expr::Pool(pool) => self.pool(pool),
            Expr::Negative(inner) => {
                self.markdown += "-";
                self.operand(inner, matches!(**inner, Expr::Chain(..)));
            }
            Expr::Tagged(inner, tag) => {
                self.operand(inner, matches!(**inner, Expr::Chain(..)));
                self.markdown += " ";
                self.text(tag.into());
            }
            Expr::Chain(first, rest) => {
                self.operand(
                    first,
                    rest.iter().any(|(operator, _)| operator.brackets(first)),
                );
                for (operator, term) in rest {
                    self.markdown += match operator {
                        Operator::Add => " + ",
                        Operator::Subtract => " - ",
                        // An asterisk would start italics.
                        Operator::Multiply => " × ",
                        Operator::Divide => " / ",
                    };
                    self.operand(term, operator.brackets(term));
                }
            }
            Expr::Extreme(end, choices) => {
                self.markdown += end.function();
                for (index, choice) in choices.iter().enumerate() {
                    self.markdown += if index == 0 { "(" } else { ", " };
                    self.expr(choice);
                }
                self.markdown += ")";
            }
        }
    }

    fn pool(&mut self, pool: &Pool) {
        let faces = self.pools.next().map_or(&[][..], |(_, faces)| faces);
        self.markdown += &format!("{pool} (");
        if faces.len() > self.most_dice {
            let total: i64 = faces
                .iter()
                .filter(|face| face.counts())
                .map(|face| pool.score(face.value))
                .sum();
            self.text(msg!("dice-pool-total", total = total.to_string()));
        } else if let Some((last, others)) = faces.split_last() {
            for face in others {
                self.face(pool, face);
                self.markdown += if face.rerolled { " → " } else { ", " };
            }
            self.face(pool, last);
        }
        self.markdown += ")";
    }

    fn face(&mut self, pool: &Pool, face: &Face) {
        let is_natural =
            pool.die == Die::sided(20) && face.thrown.is_empty() && [1, 20].contains(&face.value);
        let score = pool.tally.map(|_| pool.score(face.value));
        let mark = if !face.counts() {
            "~~"
        } else if score.map_or(is_natural, |score| score > 0) {
            "**"
        } else {
            ""
        };
        self.markdown += mark;
        match &face.thrown[..] {
            [] => {}
            [clamped] => self.markdown += &format!("{clamped}→"),
            compounded => self.markdown += &format!("{}=", compounded.iter().join("!+")),
        }
        if pool.die == Die::FATE && face.value > 0 {
            self.markdown += "+";
        }
        self.markdown += &face.value.to_string();
        self.markdown += mark;
        if face.exploded && face.thrown.len() < 2 {
            self.markdown += "!";
        }
        if face.counts() && score.is_some_and(|score| score < 0) {
            self.markdown += "✗";
        }
    }
}
