//! Rolls a notation, and keeps every die.

use std::borrow::Cow;

use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};

use super::syntax::{Body, Die, Expr, Modifier, Notation, Part, Pool};
use super::{Error, ErrorKind, Outcome, games};
use crate::Limits;
use crate::i18n::msg;

/// A source of unbiased dice: ChaCha, from a seed.
pub struct Roller(ChaCha12Rng);

/// One roll of one expression. It displays with every die, in markdown.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Roll<'a> {
    /// The total. For an attack, the damage.
    pub total: i64,
    /// Whether the total met the expression's target, if it has one.
    pub success: Option<bool>,
    /// The English name of the result, in a game system.
    pub result: Option<&'static str>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) part: &'a Part,
    /// An attack has two: to hit, and damage.
    pub(crate) throws: Vec<Throw<'a>>,
}

/// One expression with the dice that it rolled.
#[derive(Debug, Clone)]
pub(crate) struct Throw<'a> {
    pub expr: Cow<'a, Expr>,
    /// The dice of each pool, in the order of the expression.
    pub pools: Vec<(Die, Vec<Face>)>,
    pub total: i64,
}

/// One die as it lies. Its fields are part of the JSON result of `/roll`.
#[derive(Debug, Clone, Default, serde::Serialize)]
pub(crate) struct Face {
    pub value: i64,
    /// What was thrown, where clamping or compounding changed the value.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub thrown: Vec<i64>,
    pub dropped: bool,
    pub rerolled: bool,
    pub exploded: bool,
}

impl Face {
    pub(crate) fn counts(&self) -> bool {
        !self.dropped && !self.rerolled
    }
}

impl Roll<'_> {
    /// The words that came with the expression.
    pub fn label(&self) -> Option<&str> {
        self.part.label.as_deref()
    }

    /// In Savage Worlds, the steps by which the total passes its target.
    pub(crate) fn raises(&self) -> i64 {
        self.total
            .saturating_sub(games::savage_target(self.part.test))
            / games::SAVAGE_STEP
    }

    /// The face of the roll's one d20, if it is a 20 or a 1.
    pub(crate) fn natural(&self) -> Option<i64> {
        let d20s = self
            .throws
            .first()?
            .pools
            .iter()
            .filter(|(die, _)| *die == Die::sided(20));
        let mut kept = d20s
            .flat_map(|(_, faces)| faces)
            .filter(|face| face.counts());
        let only = kept.next()?;
        let another = kept.next();
        let face = *only.thrown.first().unwrap_or(&only.value);
        (another.is_none() && [1, 20].contains(&face)).then_some(face)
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
        if notation
            .parts
            .iter()
            .fold(0i64, |sum, part| sum.saturating_add(part.repeats))
            > limits.roll_repeats
        {
            return Err(Error::new(
                ErrorKind::Limit,
                msg!("dice-too-many-rolls", most = limits.roll_repeats)
                    .naming_limit("roll_repeats"),
            ));
        }
        let mut evaluator = Evaluator {
            random: &mut self.0,
            limits,
            dice_left: limits.roll_dice,
        };
        let mut rolls = Vec::new();
        for part in &notation.parts {
            for _ in 0..part.repeats {
                rolls.push(evaluator.part(part)?);
            }
        }
        Ok(rolls)
    }
}

/// Rolls the syntax tree, and counts every die against the limit.
struct Evaluator<'a> {
    random: &'a mut ChaCha12Rng,
    limits: &'a Limits,
    dice_left: i64,
}

impl Evaluator<'_> {
    fn part<'a>(&mut self, part: &'a Part) -> Result<Roll<'a>, Error> {
        let first = match &part.body {
            Body::Plain(expr) => self.throw(Cow::Borrowed(expr))?,
            Body::Cthulhu { extra, .. } => self.percentile(*extra)?,
            game => self.throw(Cow::Owned(game.expression()))?,
        };
        let mut total = first.total;
        let faces = |pool: usize| {
            first
                .pools
                .get(pool)
                .into_iter()
                .flat_map(|(_, faces)| faces)
        };
        let kept = |pool: usize| {
            faces(pool)
                .filter(|face| face.counts())
                .map(|face| face.value)
                .sum::<i64>()
        };
        let showing = |value: i64| faces(0).filter(|face| face.value == value).count();
        let mut damage_throw = None;
        let outcome = match &part.body {
            Body::Plain(_) => None,
            Body::Attack { armour, damage, .. } => {
                let level = games::attack(kept(0), total, *armour);
                if level > 0 {
                    damage_throw = Some(self.throw(Cow::Owned(games::damage(damage, level > 1)))?);
                }
                total = damage_throw.as_ref().map_or(0, |throw| throw.total);
                Some(Outcome::ATTACK[level])
            }
            Body::Apocalypse(_) => Some(Outcome::APOCALYPSE[games::apocalypse(total)]),
            Body::Fate(_) => Some(Outcome::FATE[games::fate(total)]),
            Body::Savage { .. } => Some(
                Outcome::SAVAGE
                    [games::savage(kept(0).max(kept(1)), total, games::savage_target(part.test))],
            ),
            Body::Blades(dice) => {
                Some(Outcome::BLADES[games::blades(total, if *dice == 0 { 0 } else { showing(6) })])
            }
            Body::Shadowrun(dice) => {
                Some(Outcome::SHADOWRUN[games::shadowrun(*dice, showing(1) as i64, total > 0)])
            }
            Body::Cthulhu { skill, .. } => Some(Outcome::CTHULHU[games::cthulhu(total, *skill)]),
        };
        Ok(Roll {
            total,
            success: part
                .test
                .map(|test| test.holds(total) && outcome != Some(Outcome::CRITICAL_FAILURE)),
            result: outcome.map(Outcome::english_name),
            outcome,
            part,
            throws: [first].into_iter().chain(damage_throw).collect(),
        })
    }

    /// The tens dice as one pool, and the units die as another.
    fn percentile<'a>(&mut self, extra: i64) -> Result<Throw<'a>, Error> {
        let digit = Die { low: 0, high: 9 };
        let mut tens = (0..=extra.abs())
            .map(|_| self.face(digit))
            .collect::<Result<Vec<_>, _>>()?;
        let units = self.face(digit)?;
        let reading = |tens: &Face| games::percentile(tens.value, units.value);
        let total = tens
            .iter()
            .map(reading)
            .reduce(|a, b| games::cthulhu_keeps(extra).pick(a, b))
            .unwrap_or_default();
        let kept = tens.iter().position(|face| reading(face) == total);
        for (index, face) in tens.iter_mut().enumerate() {
            face.value *= 10;
            face.dropped = Some(index) != kept;
        }
        Ok(Throw {
            expr: Cow::Owned(Expr::Number(total)),
            pools: vec![(digit, tens), (digit, vec![units])],
            total,
        })
    }

    fn throw<'a>(&mut self, expr: Cow<'a, Expr>) -> Result<Throw<'a>, Error> {
        let mut pools = Vec::new();
        let total = self.evaluate(&expr, &mut pools)?;
        Ok(Throw { expr, pools, total })
    }

    fn evaluate(&mut self, expr: &Expr, pools: &mut Vec<(Die, Vec<Face>)>) -> Result<i64, Error> {
        match expr {
            Expr::Number(number) => Ok(*number),
            Expr::Tagged(inner, _) => self.evaluate(inner, pools),
            Expr::Negative(inner) => self
                .evaluate(inner, pools)?
                .checked_neg()
                .ok_or_else(Error::overflow),
            Expr::Chain(first, rest) => {
                rest.iter()
                    .try_fold(self.evaluate(first, pools)?, |left, (operator, term)| {
                        operator
                            .apply(left, self.evaluate(term, pools)?)
                            .ok_or_else(Error::overflow)
                    })
            }
            Expr::Extreme(end, choices) => {
                let totals = choices
                    .iter()
                    .map(|choice| self.evaluate(choice, pools))
                    .collect::<Result<Vec<_>, _>>()?;
                Ok(totals
                    .into_iter()
                    .reduce(|a, b| end.pick(a, b))
                    .unwrap_or_default())
            }
            Expr::Pool(pool) => {
                let faces = self.pool(pool)?;
                let total = faces
                    .iter()
                    .filter(|face| face.counts())
                    .map(|face| pool.score(face.value))
                    .sum();
                pools.push((pool.die, faces));
                Ok(total)
            }
        }
    }

    fn face(&mut self, die: Die) -> Result<Face, Error> {
        if self.dice_left == 0 {
            return Err(Error::new(
                ErrorKind::Limit,
                msg!("dice-too-many-dice", most = self.limits.roll_dice).naming_limit("roll_dice"),
            ));
        }
        self.dice_left -= 1;
        Ok(Face {
            value: self.random.random_range(die.low..=die.high),
            ..Face::default()
        })
    }

    fn pool(&mut self, pool: &Pool) -> Result<Vec<Face>, Error> {
        if pool.die.sides() > self.limits.roll_sides {
            return Err(Error::new(
                ErrorKind::Limit,
                msg!("dice-too-many-sides", most = self.limits.roll_sides)
                    .naming_limit("roll_sides"),
            ));
        }
        let mut faces = (0..pool.count)
            .map(|_| self.face(pool.die))
            .collect::<Result<Vec<_>, _>>()?;
        for &modifier in &pool.modifiers {
            let mut ranked: Vec<&mut Face> =
                faces.iter_mut().filter(|face| face.counts()).collect();
            if let Some(window) = modifier.window(ranked.len() as i64) {
                ranked.sort_by_key(|face| face.value);
                for (rank, face) in (0..).zip(ranked) {
                    face.dropped = !window.contains(&rank);
                }
                continue;
            }
            for face in std::mem::take(&mut faces) {
                self.modify(modifier, pool.die, face, &mut faces)?;
            }
        }
        Ok(faces)
    }

    /// Adds to `faces` the die as the modifier leaves it, and any dice that it brings.
    fn modify(
        &mut self,
        modifier: Modifier,
        die: Die,
        mut face: Face,
        faces: &mut Vec<Face>,
    ) -> Result<(), Error> {
        match modifier {
            _ if !face.counts() => {}
            Modifier::RerollOnce(when)
            | Modifier::RerollUntil(when)
            | Modifier::ExplodeOnce(when)
            | Modifier::Explode(when) => {
                while when.holds(face.value) {
                    face.exploded |= modifier.explodes();
                    face.rerolled = !modifier.explodes();
                    faces.push(std::mem::replace(&mut face, self.face(die)?));
                    if matches!(modifier, Modifier::RerollOnce(_) | Modifier::ExplodeOnce(_)) {
                        break;
                    }
                }
            }
            Modifier::Compound(when) if when.holds(face.value) => {
                face.exploded = true;
                face.thrown = vec![face.value];
                while face.thrown.last().is_some_and(|&last| when.holds(last)) {
                    face.thrown.push(self.face(die)?.value);
                }
                face.value = face.thrown.iter().sum();
            }
            _ => {
                let clamped = modifier.clamp(face.value);
                if clamped != face.value && face.thrown.is_empty() {
                    face.thrown.push(face.value);
                }
                face.value = clamped;
            }
        }
        faces.push(face);
        Ok(())
    }
}
