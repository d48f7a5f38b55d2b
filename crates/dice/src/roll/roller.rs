//! Rolls each part of a notation.

use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use tablewright_text::i18n::msg;
use tablewright_text::{Limits, work};

use super::dice::{Evaluator, Face, Throw};
use super::game::{Again, Play};
use crate::notation::{Body, Notation, Part};
use crate::syntax::Die;
use crate::systems::Outcome;
use crate::{Error, ErrorKind};

/// A source of unbiased dice: ChaCha, from a seed.
pub struct Roller(pub(super) ChaCha12Rng);

/// One roll of one expression. It displays with every die, in markdown.
#[derive(Debug, Clone)]
pub struct Roll<'a> {
    /// The total. For an attack, the damage.
    pub total: i64,
    /// Whether it met its target, if it has one.
    pub success: Option<bool>,
    /// The result, in a game system.
    pub outcome: Option<Outcome>,
    pub part: &'a Part,
    /// The expression's dice, or a game's bonus.
    pub(super) throw: Throw,
    pub play: Option<Play>,
}

impl Roll<'_> {
    /// The words that came with the expression.
    pub fn label(&self) -> Option<&str> {
        self.part.label.as_deref()
    }

    /// The face of the one d20 that counts, if there is only one.
    pub fn d20(&self) -> Option<i64> {
        let d20s = self.throw.pools.iter().filter(|(die, _)| *die == Die::D20);
        let mut kept = d20s
            .flat_map(|(_, faces)| faces)
            .filter(|face| face.counts());
        let only = kept.next()?;
        kept.next()
            .is_none()
            .then(|| *only.thrown.first().unwrap_or(&only.value))
    }

    /// What each tagged run of its sum came to, before any halving or doubling. It is empty if the sum has no tags.
    pub fn shares(&self) -> &[(Option<String>, i64)] {
        &self.throw.shares
    }

    /// What was added to its dice.
    pub fn modifier(&self) -> i64 {
        let faces = self
            .throw
            .pools
            .iter()
            .flat_map(|(_, faces)| faces)
            .filter(|face| face.counts());
        faces.fold(self.total, |rest, face| rest.saturating_sub(face.value))
    }

    /// The dice of each pool, in the order that they were rolled.
    pub fn into_dice(self) -> Vec<Vec<Face>> {
        let faces = |throw: Throw| throw.pools.into_iter().map(|(_, faces)| faces);
        let Some(play) = self.play else {
            return faces(self.throw).collect();
        };
        let own = play
            .dice
            .into_iter()
            .filter(|thrown| thrown.is_shown)
            .map(|thrown| thrown.faces);
        own.chain(faces(self.throw))
            .chain(play.damage.into_iter().flat_map(|(_, throw)| faces(throw)))
            .collect()
    }
}

impl Roller {
    /// The same seed gives the same dice.
    pub fn from_seed(seed: [u8; 32]) -> Self {
        Self(ChaCha12Rng::from_seed(seed))
    }

    /// Rolls each part of the notation as many times as it asks.
    ///
    /// # Errors
    /// If that takes more dice, sides or repeats than the limits allow.
    pub fn roll<'a>(
        &mut self,
        notation: &'a Notation,
        limits: &Limits,
    ) -> Result<Vec<Roll<'a>>, Error> {
        let repeats = notation
            .parts
            .iter()
            .fold(0i64, |sum, part| sum.saturating_add(part.repeats));
        if repeats > limits.roll_repeats {
            let problem = msg!("dice-too-many-rolls", most = limits.roll_repeats);
            return Err(Error::new(
                ErrorKind::Limit,
                problem.naming_limit("roll_repeats"),
            ));
        }
        let mut evaluator = Evaluator::new(&mut self.0, limits);
        let mut rolls = Vec::new();
        for part in &notation.parts {
            for _ in 0..part.repeats {
                let mut roll = roll(&mut evaluator, part, None)?;
                work::check(
                    roll.throw
                        .pools
                        .iter()
                        .map(|(_, faces)| 10 * faces.len())
                        .sum(),
                )?;
                if let Some(test) = part.test.filter(|_| !notation.is_summed()) {
                    roll.success = Some(test.holds(roll.total));
                }
                rolls.push(roll);
            }
        }
        Ok(rolls)
    }
}

pub(super) fn roll<'a>(
    evaluator: &mut Evaluator,
    part: &'a Part,
    again: Option<&Again>,
) -> Result<Roll<'a>, Error> {
    let game = match &part.body {
        Body::Plain(expr) => {
            let throw = evaluator.throw(expr)?;
            return Ok(Roll {
                total: throw.total,
                success: None,

                outcome: None,
                part,
                throw,
                play: None,
            });
        }
        Body::Game(game) => game,
    };
    let (play, throw) = evaluator.play(game, again)?;
    let damage = play.damage.as_ref().map_or(0, |(_, throw)| throw.total);
    Ok(Roll {
        total: if game.damage.is_some() {
            damage
        } else {
            play.score
        },
        success: play
            .outcome
            .and_then(Outcome::is_success)
            .filter(|_| game.has_target()),

        outcome: play.outcome,
        part,
        throw,
        play: Some(play),
    })
}
