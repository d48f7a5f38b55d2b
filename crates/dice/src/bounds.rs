//! The lowest and highest total, found from the tree without computing any probability.

use std::collections::BTreeSet;

use itertools::Itertools;
use tablewright_text::i18n::msg;

use super::syntax::{Condition, Expr, Modifier, Operator, Pool};
use super::weights::sparse::few_totals;
use super::{Error, ErrorKind};

/// Stands for "without end" among values that fit in 64 bits, and survives their arithmetic.
const ENDLESS: i128 = 1 << 100;
/// Stands for "any number" of explosions. It is far above every count that can be written.
const MANY: i64 = 1 << 61;
const MOST_PATHS: usize = 20_000;

/// The lowest and highest total. Either is `None` if the totals go on without end that way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Bounds {
    pub min: Option<i64>,
    pub max: Option<i64>,
}

impl Bounds {
    pub(super) fn of(expr: &Expr) -> Result<Self, Error> {
        match expr {
            Expr::Number(number) => Self::spanning([(*number).into()]),
            Expr::Pool(pool) => pool_bounds(pool),
            Expr::Tagged(inner, _) => Self::of(inner),
            Expr::Pattern(pattern, pool) => {
                Self::spanning(pattern.bounds(pool.count, pool.die.sides()).map(i128::from))
            }
            Expr::Count(when, choices) => {
                let each: Vec<Self> = choices.iter().map(Self::of).try_collect()?;
                Self::spanning(
                    [Self::guarantees, Self::allows].map(|test| {
                        each.iter().filter(|&&bounds| test(bounds, *when)).count() as i128
                    }),
                )
            }
            Expr::Negative(inner) => Self::spanning(Self::of(inner)?.ends().map(|end| -end)),
            Expr::Extreme(end, choices) => {
                let ends = choices
                    .iter()
                    .map(|choice| Ok(Self::of(choice)?.ends()))
                    .collect::<Result<Vec<_>, Error>>()?;
                Self::spanning(
                    ends.into_iter()
                        .reduce(|a, b| [end.pick(a[0], b[0]), end.pick(a[1], b[1])])
                        .unwrap_or_default(),
                )
            }
            Expr::Keep(end, count, choices) => {
                let ends: Vec<_> = choices
                    .iter()
                    .map(|choice| Ok(Self::of(choice)?.ends()))
                    .collect::<Result<_, Error>>()?;
                Self::spanning(
                    [0, 1].map(|side| {
                        end.sum_of(*count, ends.iter().map(|ends| ends[side]).collect())
                    }),
                )
            }
            Expr::Counted(count, pool) => {
                let fewest = Pool {
                    count: Self::of(count)?.min.unwrap_or(0),
                    ..pool.clone()
                };
                Self::spanning([pool_bounds(&fewest)?.ends(), pool_bounds(pool)?.ends()].concat())
            }
            Expr::Chain(first, rest) => rest
                .iter()
                .try_fold(Self::of(first)?, |left, (operator, term)| {
                    left.combined(*operator, term)
                }),
        }
    }

    /// Operands are independent, so the extremes of a result lie at the extremes of its operands.
    fn combined(self, operator: Operator, term: &Expr) -> Result<Self, Error> {
        let [low, high] = self.ends();
        let with_each = |right: &[i128], apply: fn(i128, i128) -> i128| {
            Self::spanning(right.iter().flat_map(|&b| [apply(low, b), apply(high, b)]))
        };
        match operator {
            Operator::Add | Operator::Subtract => {
                let [least, most] = Self::of(term)?.ends();
                Self::spanning(if operator == Operator::Add {
                    [low + least, high + most]
                } else {
                    [low - most, high - least]
                })
            }
            Operator::Multiply => {
                let right = Self::of(term)?.ends();
                let finite = |value: i128| value.abs() < ENDLESS;
                let overflows = right.iter().any(|&b| {
                    [low, high]
                        .iter()
                        .any(|&a| finite(a) && finite(b) && i64::try_from(a * b).is_err())
                });
                if overflows {
                    Err(Error::overflow())
                } else {
                    with_each(&right, i128::saturating_mul)
                }
            }
            Operator::Divide => with_each(&Divisor::of(term)?.0, quotient),
            Operator::DivideUp => with_each(&Divisor::of(term)?.0, |a, b| -quotient(-a, b)),
        }
    }

    pub(super) fn plus(self, other: Self) -> Result<Self, Error> {
        Self::spanning([0, 1].map(|side| self.ends()[side] + other.ends()[side]))
    }

    fn ends(self) -> [i128; 2] {
        [
            self.min.map_or(-ENDLESS, i128::from),
            self.max.map_or(ENDLESS, i128::from),
        ]
    }

    fn spanning(values: impl IntoIterator<Item = i128>) -> Result<Self, Error> {
        let (low, high) = values
            .into_iter()
            .fold((i128::MAX, i128::MIN), |(low, high), value| {
                (low.min(value), high.max(value))
            });
        let narrow = |value: i128| match value.unsigned_abs() {
            size if size >= ENDLESS.unsigned_abs() / 2 => Ok(None),
            size if size > i64::MAX as u128 => Err(Error::overflow()),
            _ => Ok(Some(value as i64)),
        };
        Ok(Self {
            min: narrow(low)?,
            max: narrow(high)?,
        })
    }

    /// Whether some total within the bounds meets the condition.
    pub(super) fn allows(self, condition: Condition) -> bool {
        let (low, high) = condition.interval();
        self.max.is_none_or(|max| max >= low) && self.min.is_none_or(|min| min <= high)
    }

    pub(super) fn guarantees(self, condition: Condition) -> bool {
        condition.holds(self.min.unwrap_or(i64::MIN))
            && condition.holds(self.max.unwrap_or(i64::MAX))
    }

    pub(super) fn leaves_in_doubt(self, condition: Condition) -> bool {
        self.allows(condition) && !self.guarantees(condition)
    }
}

/// Rounds down, and leaves what is endless so.
fn quotient(a: i128, b: i128) -> i128 {
    if a.abs() < ENDLESS {
        (a * b.signum()).div_euclid(b.abs())
    } else {
        a * b.signum()
    }
}

/// The values of a divisor at which a quotient can be extreme: its ends, and those nearest zero.
pub(super) struct Divisor(Vec<i128>);

impl Divisor {
    pub(super) fn of(expr: &Expr) -> Result<Self, Error> {
        let bounds = Bounds::of(expr)?;
        if !bounds.allows(Condition::Equal(0)) {
            return Ok(Self(bounds.ends().into()));
        }
        let totals = few_totals(expr).filter(|totals| !totals.contains(&0));
        let totals =
            totals.ok_or_else(|| Error::new(ErrorKind::Invalid, msg!("dice-divisor-zero")))?;
        let nearest_zero = totals
            .windows(2)
            .filter(|pair| pair[0] < 0 && pair[1] > 0)
            .flatten();
        Ok(Self(
            nearest_zero
                .map(|&total| total.into())
                .chain(bounds.ends())
                .collect(),
        ))
    }
}

/// Dice as (value, how many), in ascending order.
type Hand = Vec<(i64, i64)>;

/// Follows the rolls in which equal dice all go the same way, on the faces where a condition turns.
fn pool_bounds(pool: &Pool) -> Result<Bounds, Error> {
    let only_selects = pool.modifiers.iter().all(|modifier| modifier.selects());
    if only_selects && pool.tally.is_none() {
        return Bounds::spanning(
            [pool.die.low, pool.die.high].map(|face| i128::from(face) * i128::from(pool.kept())),
        );
    }
    let faces = boundary_faces(pool);
    let mut hands: BTreeSet<Hand> = faces.iter().map(|&face| vec![(face, pool.count)]).collect();
    for &modifier in &pool.modifiers {
        let mut next = BTreeSet::new();
        for hand in &hands {
            next.extend(apply(modifier, hand, &faces)?);
            within_reach(next.len())?;
        }
        hands = next;
    }
    let total = |hand: &Hand| {
        let group = |&(value, count): &(i64, i64)| match (pool.score(value), count) {
            (score, _) if score.abs() > MANY / 2 || count > MANY / 2 => {
                i128::from(score.signum()) * ENDLESS
            }
            (score, count) => i128::from(score) * i128::from(count),
        };
        hand.iter().map(group).sum()
    };
    Bounds::spanning(hands.iter().map(total))
}

fn within_reach(paths: usize) -> Result<(), Error> {
    if paths > MOST_PATHS {
        return Err(Error::new(
            ErrorKind::Limit,
            msg!("dice-modifiers-too-complex"),
        ));
    }
    Ok(())
}

/// The faces worth trying: the die's ends, and those on each side of every condition.
fn boundary_faces(pool: &Pool) -> Vec<i64> {
    if let Some(faces) = &pool.die.faces {
        return faces.iter().copied().dedup().collect();
    }
    let counted = pool
        .tally
        .iter()
        .flat_map(|tally| [Some(tally.success), tally.failure]);
    let modified = pool.modifiers.iter().map(|modifier| modifier.condition());
    let turns: Vec<i64> = counted
        .chain(modified)
        .flatten()
        .map(Condition::number)
        .collect();
    let near_turns = turns.iter().flat_map(|turn| [turn - 1, *turn, turn + 1]);
    let faces: BTreeSet<i64> = near_turns
        .chain([pool.die.low, pool.die.high])
        .map(|face| face.clamp(pool.die.low, pool.die.high))
        .collect();
    faces.into_iter().collect()
}

fn apply(modifier: Modifier, hand: &Hand, faces: &[i64]) -> Result<Vec<Hand>, Error> {
    if let Some(window) = modifier.window(hand.iter().map(|&(_, count)| count).sum()) {
        let mut rank = 0;
        let overlap = |&(value, count): &(i64, i64)| {
            let kept = (rank + count).min(window.end) - rank.max(window.start);
            rank += count;
            (kept > 0).then_some((value, kept))
        };
        return Ok(vec![hand.iter().filter_map(overlap).collect()]);
    }
    let mut hands = vec![Hand::new()];
    for &(value, count) in hand {
        let results = results_of(modifier, value, count, faces);
        within_reach(hands.len() * results.len())?;
        hands = hands
            .iter()
            .flat_map(|hand| {
                results
                    .iter()
                    .map(move |dice| [hand.as_slice(), dice].concat())
            })
            .collect();
    }
    for hand in &mut hands {
        hand.sort_unstable();
    }
    Ok(hands)
}

/// What `count` dice of one value can become.
fn results_of(modifier: Modifier, value: i64, count: i64, faces: &[i64]) -> Vec<Hand> {
    let those = |condition: Condition, meeting: bool| {
        faces
            .iter()
            .copied()
            .filter(move |&face| condition.holds(face) == meeting)
    };
    match modifier {
        Modifier::RerollOnce(when) if when.holds(value) => {
            faces.iter().map(|&face| vec![(face, count)]).collect()
        }
        Modifier::RerollUntil(when) if when.holds(value) => {
            those(when, false).map(|face| vec![(face, count)]).collect()
        }
        Modifier::ExplodeOnce(when) if when.holds(value) => faces
            .iter()
            .map(|&face| vec![(value, count), (face, count)])
            .collect(),
        Modifier::Explode(when) if when.holds(value) => those(when, false)
            .flat_map(|last| {
                let long_runs = those(when, true)
                    .map(move |again| vec![(value, count), (again, MANY), (last, count)]);
                long_runs.chain([vec![(value, count), (last, count)]])
            })
            .collect(),
        Modifier::Compound(when) | Modifier::Penetrate(when) if when.holds(value) => {
            those(when, false)
                .flat_map(|last| {
                    let last = last + modifier.extra_offset();
                    let runs = those(when, true)
                        .map(move |again| again + modifier.extra_offset())
                        .flat_map(|again| [again, again.signum() * MANY])
                        .chain([0]);
                    runs.map(move |run| vec![(value + run + last, count)])
                })
                .collect()
        }
        _ => vec![vec![(modifier.clamp(value), count)]],
    }
}
