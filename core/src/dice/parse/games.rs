//! The short forms of game systems.

use super::parser::Parser;
use super::words::GAMES;
use crate::dice::Error;
use crate::dice::bounds::Bounds;
use crate::dice::syntax::{Body, Bonus, Die, End, Expr, Modifier, Operator, Pool};
use crate::i18n::msg;

const ABILITY_SCORES: i64 = 6;
const MOST_EXTRA_TENS: i64 = 2;

impl Parser<'_> {
    pub(super) fn game(&mut self, repeats: &mut i64) -> Result<Option<Body>, Error> {
        let start = self.input.position;
        let Some(name) = self.input.eat_word(GAMES) else {
            return Ok(None);
        };
        self.beyond_sums(start, msg!("dice-sum-no-games"))?;
        Ok(Some(match name {
            "attack" => self.attack(start)?,
            "stats" => {
                *repeats = repeats.saturating_mul(ABILITY_SCORES);
                let best_three = Pool {
                    modifiers: vec![Modifier::Keep(End::Highest, 3)],
                    ..Pool::plain(4, Die::sided(6))
                };
                Body::Plain(self.bonus()?.added_to(Expr::Pool(best_three)))
            }
            "pbta" => Body::Apocalypse(self.game_bonus()?),
            "fate" => Body::Fate(self.game_bonus()?),
            "sw" => self.savage(start)?,
            "blades" => Body::Blades(self.rating(0, "blades 3", start)?),
            "sr" => Body::Shadowrun(self.rating(1, "sr 12", start)?),
            _ => self.cthulhu(start)?,
        }))
    }

    /// A bonus whose first sign may be left out.
    fn game_bonus(&mut self) -> Result<Bonus, Error> {
        self.input.skip_spaces();
        let unsigned = if self.input.at_digit() {
            Some((Operator::Add, self.product()?))
        } else {
            None
        };
        Ok(Bonus(unsigned.into_iter().chain(self.bonus()?.0).collect()))
    }

    /// A number of dice or a skill, which may be a sum such as `10+2`.
    fn rating(&mut self, least: i64, example: &str, start: usize) -> Result<i64, Error> {
        let sum = self.game_bonus()?;
        let value = Bounds::of(&sum.added_to(Expr::Number(0)))?;
        let plain = !sum.0.is_empty() && sum.0.iter().all(|(_, term)| !term.has_dice());
        let allowed = least..=self.limits.expression_number;
        value
            .min
            .filter(|value| plain && allowed.contains(value))
            .ok_or_else(|| {
                self.input.invalid(
                    start,
                    msg!("dice-rating-needed", least = least, example = example),
                )
            })
    }

    fn attack(&mut self, start: usize) -> Result<Body, Error> {
        self.tight = true;
        let bonus = self.game_bonus()?;
        self.tight = false;
        let mut edge = self.edge()?;
        let armour = self.named_target()?;
        if edge.is_none() {
            edge = self.edge()?;
        }
        self.input.skip_spaces();
        let at_damage = !self.input.peek().is_none_or(|c| "#;".contains(c));
        if bonus.0.is_empty() || !at_damage {
            return Err(self.input.invalid(start, msg!("dice-attack-incomplete")));
        }
        Ok(Body::Attack {
            bonus,
            armour,
            damage: self.sum()?,
            edge,
        })
    }

    fn savage(&mut self, start: usize) -> Result<Body, Error> {
        self.input.skip_spaces();
        if !self.input.eat("1d") {
            self.input.eat("d");
        }
        match self.input.number()? {
            Some(sides @ (4 | 6 | 8 | 10 | 12)) => Ok(Body::Savage {
                sides,
                bonus: self.bonus()?,
            }),
            _ => Err(self.input.invalid(start, msg!("dice-trait-die"))),
        }
    }

    fn cthulhu(&mut self, start: usize) -> Result<Body, Error> {
        let skill = self.rating(1, "coc 50", start)?;
        let mut extra = 0i64;
        while let Some(word) = self.input.eat_word(&["bonus", "penalty"]) {
            self.input.skip_spaces();
            let dice = self.input.number()?.unwrap_or(1);
            extra = extra.saturating_add(if word == "bonus" { dice } else { -dice });
        }
        if !(-MOST_EXTRA_TENS..=MOST_EXTRA_TENS).contains(&extra) {
            return Err(self.input.invalid(start, msg!("dice-too-many-extra-tens")));
        }
        Ok(Body::Cthulhu { skill, extra })
    }
}
