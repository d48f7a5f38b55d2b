//! A roll written out die by die: dropped dice struck out, and rerolls and explosions shown.

use std::fmt::{self, Display};

use itertools::Itertools;
use tablewright_text::i18n::{Text, msg};

use super::dice::{Face, Throw, total_of};
use super::game::{Play, Thrown};
use super::roller::Roll;
use crate::notation::Body;
use crate::syntax::{Die, Expr, Operator, Pool};
use crate::systems::{Game, Unit};

/// For [`Roll::transcript`]: show every die, however many there are.
pub const EVERY_DIE: usize = usize::MAX;

impl Roll<'_> {
    /// The roll with its dice. A pool of more than `most_dice` shows only its total.
    pub fn transcript(&self, most_dice: usize) -> Text {
        self.write(most_dice, true)
    }

    /// The same for a line that has given the total already.
    pub fn transcript_without_total(&self, most_dice: usize) -> Text {
        self.write(most_dice, false)
    }

    /// The same with its total, but not the number that it was held against, nor any damage.
    pub fn transcript_without_target(&self, most_dice: usize) -> Text {
        let (Body::Game(game), Some(play)) = (&self.part.body, &self.play) else {
            return self.transcript(most_dice);
        };

        let mut writer = Writer::new(&self.throw, most_dice);
        writer.game_dice(game, play);
        writer.finish(Some(play.score))
    }

    fn write(&self, most_dice: usize, with_total: bool) -> Text {
        let mut writer = Writer::new(&self.throw, most_dice);
        match (&self.part.body, &self.play) {
            (Body::Game(game), Some(play)) => writer.game(game, play, with_total),
            (body, _) => {
                if let Body::Plain(expr) = body {
                    writer.expr(expr);
                }
                writer.finish(with_total.then_some(self.total))
            }
        }
    }
}

impl Display for Roll<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.transcript(EVERY_DIE))
    }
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
    fn new(throw: &'a Throw, most_dice: usize) -> Self {
        Self {
            pools: throw.pools.iter(),
            most_dice,
            parts: Vec::new(),
            markdown: String::new(),
        }
    }

    fn finish(mut self, total: Option<i64>) -> Text {
        if let Some(total) = total {
            self.markdown += &format!(" = {total}");
        }
        self.parts.push(Text::markdown(self.markdown));
        Text::concat(self.parts)
    }

    fn game_dice(&mut self, game: &Game, play: &Play) {
        let most_dice = self.most_dice;
        let shown = play.dice.iter().filter(|thrown| thrown.is_shown);
        for (index, thrown) in shown.take(most_dice.max(1)).enumerate() {
            if index > 0 {
                self.markdown += if thrown.starts_round { "\n" } else { " · " };
            }
            self.group(game, thrown);
        }
        if play.dice.len() > most_dice.max(1) {
            self.markdown += " …";
        }
        self.terms(&game.bonus.0);
    }

    fn game(mut self, game: &Game, play: &Play, with_total: bool) -> Text {
        let most_dice = self.most_dice;
        self.game_dice(game, play);

        // An attack's total is its damage, so the total to hit is always news.
        let is_attack = game.damage.is_some();
        let is_sum = game.unit() == Unit::Total;
        let shows_total = is_attack || (is_sum && (with_total || play.against.is_some()));
        let roll = self.finish(shows_total.then_some(play.score));
        let first = match (is_attack, play.against.map(Text::ungrouped)) {
            (false, None) => roll,
            (false, Some(target)) => msg!("dice-against", roll = roll, target = target),
            (true, None) => msg!("dice-to-hit", roll = roll),
            (true, Some(armour)) => msg!("dice-to-hit-against", roll = roll, armour = armour),
        };
        let damage = play.damage.as_ref().map(|(expr, throw)| {
            let mut writer = Writer::new(throw, most_dice);
            writer.expr(expr);
            msg!(
                "dice-damage",
                roll = writer.finish(with_total.then_some(throw.total))
            )
        });
        Text::lines([first].into_iter().chain(damage))
    }

    fn group(&mut self, game: &Game, thrown: &Thrown) {
        match thrown.label {
            Some(label) => self.text(msg!("system-dice"[label])),
            None => self.markdown += &thrown.pool.to_string(),
        }
        let Some(group) = thrown.group.filter(|group| !group.symbols.is_empty()) else {
            return self.faces(&thrown.pool, &thrown.faces);
        };
        let face = |face: &Face| match group.letters_on(face.value) {
            "" => msg!("system-symbol-none"),
            letters => Text::join(
                "+",
                game.system
                    .symbols_on(letters)
                    .map(|symbol| msg!("system-symbol"[symbol])),
            ),
        };
        self.markdown += " (";
        self.text(Text::list(thrown.faces.iter().map(face)));
        self.markdown += ")";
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
            Expr::Pool(pool) => self.pool(pool, pool),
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
                let (open, close) = if expr.is_ceiling() {
                    ("ceil(", ")")
                } else {
                    ("", "")
                };
                self.markdown += open;
                self.operand(
                    first,
                    rest.iter().any(|(operator, _)| operator.brackets(first)),
                );
                self.terms(rest);
                self.markdown += close;
            }
            Expr::Extreme(end, choices) => {
                self.choices(&format!("{}(", end.function()), choices, ")")
            }
            Expr::Keep(end, count, choices) => {
                self.choices("{", choices, &format!("}}k{}{count}", end.letter()))
            }
            Expr::Count(when, choices) => self.choices("{", choices, &format!("}}cs{when}")),
            Expr::Pattern(_, pool) => self.pool(expr, pool),
            Expr::Counted(count, pool) => {
                self.operand(count, true);
                self.pool(pool.uncounted(), pool);
            }
        }
    }

    fn terms(&mut self, terms: &[(Operator, Expr)]) {
        for (operator, term) in terms {
            self.markdown += match operator {
                Operator::Add => " + ",
                Operator::Subtract => " - ",
                // An asterisk would start italics.
                Operator::Multiply => " × ",
                Operator::Divide | Operator::DivideUp => " / ",
            };
            self.operand(term, operator.brackets(term));
        }
    }

    fn choices(&mut self, open: &str, choices: &[Expr], close: &str) {
        for (index, choice) in choices.iter().enumerate() {
            self.markdown += if index == 0 { open } else { ", " };
            self.expr(choice);
        }
        self.markdown += close;
    }

    fn pool(&mut self, name: impl Display, pool: &Pool) {
        let faces = self.pools.next().map_or(&[][..], |(_, faces)| faces);
        self.markdown += &name.to_string();
        self.faces(pool, faces);
    }

    fn faces(&mut self, pool: &Pool, faces: &[Face]) {
        self.markdown += " (";
        if faces.len() > self.most_dice {
            self.text(msg!(
                "dice-pool-total",
                total = total_of(pool, faces).to_string()
            ));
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
            pool.die == Die::D20 && face.thrown.is_empty() && [1, 20].contains(&face.value);
        let score = pool.tally.map(|_| pool.score(face.value));
        let mark = if !face.counts() {
            "~~"
        } else if face.is_marked || score.map_or(is_natural, |score| score > 0) {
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
        self.markdown += &match face.value {
            1 if pool.die == Die::FATE => "+".into(),
            -1 if pool.die == Die::FATE => "−".into(),
            // Percentile dice are printed so.
            value @ 0..10 if pool.die.low == 0 && matches!(pool.die.high, 90 | 99) => {
                format!("0{value}")
            }
            value => value.to_string(),
        };
        self.markdown += mark;
        if face.exploded && face.thrown.len() < 2 {
            self.markdown += "!";
        }
        if face.counts() && score.is_some_and(|score| score < 0) {
            self.markdown += "✗";
        }
    }
}
