//! Rolls an expression, and keeps every die.

use rand::RngExt;
use rand::rngs::ChaCha12Rng;
use tablewright_text::Limits;
use tablewright_text::i18n::msg;

use crate::syntax::{Die, End, Expr, Modifier, Operator, Pool};
use crate::{Error, ErrorKind};

/// One expression with the dice that it rolled.
#[derive(Debug, Clone)]
pub struct Throw {
    /// The dice of each pool, in the order of the expression.
    pub pools: Vec<(Die, Vec<Face>)>,
    pub total: i64,
    /// What each tagged run of its sum came to.
    pub shares: Vec<(Option<String>, i64)>,
}

/// One die as it lies. Its fields are part of the JSON result of `/roll`.
#[derive(Debug, Clone, Default, serde::Serialize)]
pub struct Face {
    pub value: i64,
    /// What was thrown, where clamping or compounding changed the value.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub thrown: Vec<i64>,
    pub dropped: bool,
    pub rerolled: bool,
    pub exploded: bool,
    /// It counts as a success in its game.
    #[serde(skip)]
    pub is_marked: bool,
}

impl Face {
    pub fn counts(&self) -> bool {
        !self.dropped && !self.rerolled
    }
}

/// Rolls dice, and counts every one against the limit.
pub(super) struct Evaluator<'a> {
    random: &'a mut ChaCha12Rng,
    limits: &'a Limits,
    dice_left: i64,
    /// Those of the last sum that had tags.
    shares: Vec<(Option<String>, i64)>,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(random: &'a mut ChaCha12Rng, limits: &'a Limits) -> Self {
        Self {
            random,
            limits,
            dice_left: limits.roll_dice,
            shares: Vec::new(),
        }
    }

    pub(super) fn throw(&mut self, expr: &Expr) -> Result<Throw, Error> {
        let mut pools = Vec::new();
        let total = self.evaluate(expr, &mut pools)?;
        Ok(Throw {
            pools,
            total,
            shares: std::mem::take(&mut self.shares),
        })
    }

    fn evaluate(&mut self, expr: &Expr, pools: &mut Vec<(Die, Vec<Face>)>) -> Result<i64, Error> {
        match expr {
            Expr::Number(number) => Ok(*number),
            Expr::Tagged(inner, _) => self.evaluate(inner, pools),
            Expr::Negative(inner) => self
                .evaluate(inner, pools)?
                .checked_neg()
                .ok_or_else(Error::overflow),
            Expr::Chain(first, rest)
                if expr.is_sum()
                    && (first.tag().is_some()
                        || rest.iter().any(|(_, term)| term.tag().is_some())) =>
            {
                self.tagged_sum(first, rest, pools)
            }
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
            Expr::Keep(end, count, choices) => self.keep(*end, *count, choices, pools),
            Expr::Count(when, choices) => choices.iter().try_fold(0, |count, choice| {
                Ok(count + i64::from(when.holds(self.evaluate(choice, pools)?)))
            }),
            Expr::Pattern(pattern, pool) => {
                let faces = self.pool(pool)?;
                let value = pattern.of(faces.iter().map(|face| face.value));
                pools.push((pool.die.clone(), faces));
                Ok(value)
            }
            Expr::Counted(count, pool) => {
                let count = self.evaluate(count, pools)?;
                self.evaluate(
                    &Expr::Pool(Pool {
                        count,
                        ..pool.clone()
                    }),
                    pools,
                )
            }
            Expr::Pool(pool) => {
                let faces = self.pool(pool)?;
                let total = total_of(pool, &faces);
                pools.push((pool.die.clone(), faces));
                Ok(total)
            }
        }
    }

    fn tagged_sum(
        &mut self,
        first: &Expr,
        rest: &[(Operator, Expr)],
        pools: &mut Vec<(Die, Vec<Face>)>,
    ) -> Result<i64, Error> {
        let terms = [(Operator::Add, first)]
            .into_iter()
            .chain(rest.iter().map(|(operator, term)| (*operator, term)));
        let (mut total, mut shared, mut shares) = (0i64, 0i64, Vec::new());
        for (operator, term) in terms {
            total = operator
                .apply(total, self.evaluate(term, pools)?)
                .ok_or_else(Error::overflow)?;
            if let Some(tag) = term.tag() {
                shares.push((Some(tag.into()), total.saturating_sub(shared)));
                shared = total;
            }
        }
        shares.extend((total != shared).then_some((None, total.saturating_sub(shared))));
        self.shares = shares;
        Ok(total)
    }

    fn keep(
        &mut self,
        end: End,
        count: usize,
        choices: &[Expr],
        pools: &mut Vec<(Die, Vec<Face>)>,
    ) -> Result<i64, Error> {
        let mut ranked = Vec::new();
        for choice in choices {
            let first_pool = pools.len();
            ranked.push((self.evaluate(choice, pools)?, first_pool..pools.len()));
        }
        ranked.sort_by_key(|(total, _)| *total);
        if end == End::Highest {
            ranked.reverse();
        }
        for (_, dropped) in ranked.split_off(count) {
            for face in pools[dropped].iter_mut().flat_map(|(_, faces)| faces) {
                face.dropped = true;
            }
        }
        ranked
            .iter()
            .try_fold(0i64, |sum, (total, _)| sum.checked_add(*total))
            .ok_or_else(Error::overflow)
    }

    fn face(&mut self, die: &Die) -> Result<Face, Error> {
        if self.dice_left == 0 {
            return Err(Error::new(
                ErrorKind::Limit,
                msg!("dice-too-many-dice", most = self.limits.roll_dice).naming_limit("roll_dice"),
            ));
        }
        self.dice_left -= 1;
        Ok(Face {
            value: die.face(self.random.random_range(0..=die.sides() - 1)),
            ..Face::default()
        })
    }

    pub(super) fn pool(&mut self, pool: &Pool) -> Result<Vec<Face>, Error> {
        if pool.die.sides() > self.limits.roll_sides {
            return Err(Error::new(
                ErrorKind::Limit,
                msg!("dice-too-many-sides", most = self.limits.roll_sides)
                    .naming_limit("roll_sides"),
            ));
        }
        let mut faces = (0..pool.count)
            .map(|_| self.face(&pool.die))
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
                self.modify(modifier, &pool.die, face, &mut faces)?;
            }
        }
        Ok(match pool.sort {
            Some(end) => sorted(&faces, end),
            None => faces,
        })
    }

    /// Adds to `faces` the die as the modifier leaves it, and any dice that it brings.
    fn modify(
        &mut self,
        modifier: Modifier,
        die: &Die,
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
            Modifier::Compound(when) | Modifier::Penetrate(when) if when.holds(face.value) => {
                face.exploded = true;
                face.thrown = vec![face.value];
                let mut last = face.value;
                while when.holds(last) {
                    last = self.face(die)?.value;
                    face.thrown.push(last + modifier.extra_offset());
                }
                face.value = face.thrown.iter().sum();
            }
            Modifier::DropIf(when) => face.dropped = when.holds(face.value),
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

pub(super) fn total_of(pool: &Pool, faces: &[Face]) -> i64 {
    faces
        .iter()
        .filter(|face| face.counts())
        .map(|face| pool.score(face.value))
        .sum()
}

/// A rerolled face stays with the one that replaced it.
fn sorted(faces: &[Face], from: End) -> Vec<Face> {
    let mut dice: Vec<&[Face]> = faces.split_inclusive(|face| !face.rerolled).collect();
    dice.sort_by_key(|throws| throws.last().map(|face| face.value));
    if from == End::Highest {
        dice.reverse();
    }
    dice.concat()
}
