//! The totals of a notation, and in a game the weight of each outcome.

use super::tallies;
use crate::Error;
use crate::bounds::Bounds;
use crate::notation::{Body, Part};
use crate::syntax::{Expr, Operator};
use crate::systems::Game;
use crate::weights::budget::Budget;
use crate::weights::sample_space::SampleSpace;
use crate::weights::sparse::Sparse;
use crate::weights::weight::Weight;

/// Steps to work out a game's formulas once.
const VERDICT: u64 = 1_000;

/// The weight of something, or `None` if it cannot happen.
pub(super) type Possible<W> = Option<W>;

pub(super) struct Analysis<W> {
    pub totals: Sparse<W>,
    /// What is compared in an opposed roll, in a game where that is not the total.
    pub ranks: Option<Sparse<W>>,
    pub bounds: Bounds,
    pub space: SampleSpace,
    /// One for each of the game's outcomes.
    pub outcomes: Vec<Possible<W>>,
    /// One for each of its notes.
    pub notes: Vec<Possible<W>>,
    /// Some rolls have no outcome, for want of a difficulty.
    pub has_undecided: bool,
}

fn add<W: Weight>(sum: &mut Possible<W>, weight: W) {
    *sum = Some(sum.unwrap_or(W::ZERO) + weight);
}

impl<W: Weight> Analysis<W> {
    /// The sum of all the parts with their repeats, or else one roll of the only part.
    pub(super) fn of(parts: &[Part], is_summed: bool, budget: &mut Budget) -> Result<Self, Error> {
        let once = |part: &Part, budget: &mut Budget| match &part.body {
            Body::Plain(expr) => Self::of_expr(expr, budget),
            Body::Game(game) => Self::of_game(game, budget),
        };
        if let ([part], false) = (parts, is_summed) {
            return once(part, budget);
        }
        let mut sum = Self::of_expr(&Expr::Number(0), budget)?;
        for part in parts {
            let one = budget.holding(sum.totals.0.len(), |budget| once(part, budget))?;
            for _ in 0..part.repeats {
                budget.spend::<W>(VERDICT)?;
                sum.totals = sum
                    .totals
                    .combined(Operator::Add, one.totals.clone(), budget)?;
                sum.bounds = sum.bounds.plus(one.bounds)?;
                sum.space = sum.space.and(&one.space);
            }
        }
        Ok(sum)
    }

    fn of_expr(expr: &Expr, budget: &mut Budget) -> Result<Self, Error> {
        Ok(Self {
            bounds: Bounds::of(expr)?,
            totals: Sparse::of(expr, budget)?,
            ranks: None,
            space: SampleSpace::of(expr),
            outcomes: Vec::new(),
            notes: Vec::new(),
            has_undecided: false,
        })
    }

    fn of_game(game: &Game, budget: &mut Budget) -> Result<Self, Error> {
        let system = game.system;
        let (spread, own_space) = tallies::of_game::<W>(game, budget)?;
        let bonus = Self::of_expr(&game.bonus_total(), budget)?;
        let cases = spread.len() as u64 * bonus.totals.0.len() as u64;
        budget.spend::<W>(cases.saturating_mul(VERDICT))?;
        budget.room(cases)?;

        let mut values = game.start();
        let mut totals = Vec::new();
        let mut ranks = Vec::new();
        let mut outcomes = vec![None; system.outcomes.len()];
        let mut notes = vec![None; system.notes.len()];
        let mut has_undecided = false;
        for (&tallies, &weight) in &spread {
            for &(added, chance) in &bonus.totals.0 {
                let weight = weight * chance;
                system.finish(&mut values, tallies, added);
                totals.push((
                    system
                        .damage
                        .as_ref()
                        .filter(|_| game.damage.is_some())
                        .unwrap_or(&system.total)
                        .value(&values)
                        .unwrap_or(0),
                    weight,
                ));
                ranks.extend(
                    system
                        .opposed
                        .as_ref()
                        .and_then(|rank| rank.value(&values))
                        .map(|rank| (rank, weight)),
                );
                match system.outcome(&values) {
                    Some(index) => add(&mut outcomes[index], weight),
                    None => has_undecided = true,
                }
                for (sum, (_, when)) in notes.iter_mut().zip(&system.notes) {
                    if when.holds(&values) == Some(true) {
                        add(sum, weight);
                    }
                }
            }
        }
        // However high the target, explosions past the cut-off reach it.
        if own_space.is_endless()
            && let Some(best) = outcomes.last_mut()
        {
            add(best, W::ZERO);
        }
        let reached = || totals.iter().map(|&(total, _)| total);
        let bounds = Bounds {
            min: bonus.bounds.min.and(reached().min()),
            max: bonus
                .bounds
                .max
                .and(reached().max())
                .filter(|_| !own_space.is_endless()),
        };
        let space = own_space.and(&bonus.space);
        let analysis = Self {
            ranks: (ranks.len() == totals.len()).then(|| Sparse::merged(ranks)),
            totals: Sparse::merged(totals),
            bounds,
            space,
            outcomes,
            notes,
            has_undecided,
        };
        if game.damage.is_some() {
            analysis.with_damage(game, budget)
        } else {
            Ok(analysis)
        }
    }

    /// Turns the chances of how often the damage dice count into those of the damage.
    fn with_damage(mut self, game: &Game, budget: &mut Budget) -> Result<Self, Error> {
        let mut totals = Vec::new();
        self.bounds = Bounds {
            min: Some(0),
            max: Some(0),
        };
        for &(times, chance) in &self.totals.0 {
            let damage =
                Self::of_expr(&game.damage_dice(times).unwrap_or(Expr::Number(0)), budget)?;
            totals.extend(
                damage
                    .totals
                    .0
                    .iter()
                    .map(|&(total, weight)| (total, weight * chance)),
            );
            self.bounds.max = self
                .bounds
                .max
                .zip(damage.bounds.max)
                .map(|(a, b)| a.max(b));
        }
        // A critical hit's dice include an ordinary hit's.
        if let Some(critical) = game.damage_dice(2) {
            self.space = self.space.and(&SampleSpace::of(&critical));
        }
        self.totals = Sparse::merged(totals);
        Ok(self)
    }
}
