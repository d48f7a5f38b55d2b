//! The odds of one of the rolls that `/odds` was asked about.

use itertools::Itertools;
use tablewright_dice::syntax::{Condition, Die, Expr};
use tablewright_dice::systems::{Game, Outcome, Unit};
use tablewright_dice::{Body, Chance, Error, ErrorKind, Notation, Odds, Part};
use tablewright_text::Limits;
use tablewright_text::i18n::msg;

use crate::framework::{Code, CommandError, Context, Effort, refuse};

/// About 10 ms. Anything more waits its turn with the heavy work.
const ORDINARY_STEPS: u64 = 25_000_000;
/// Many ordinary requests run at once.
const ORDINARY_MIB: u64 = 8;

pub(super) struct Curve {
    pub notation: Notation,
    pub odds: Odds,
    pub target: Option<Target>,
    /// The chance that its d20 falls in its critical range.
    pub critical: Option<Chance>,
}

pub(super) struct Target {
    pub condition: Condition,
    pub chance: Chance,
    /// The chance in lowest terms, such as `7/12`.
    pub fraction: Option<String>,
    /// It is a game's own, so the chance is that of success and not of a total.
    pub is_games: bool,
}

impl Curve {
    /// `target` applies unless it has its own. It gets its share of the limits among `curves`.
    pub(super) fn new(
        context: &Context,
        mut notation: Notation,
        target: Option<Condition>,
        curves: usize,
    ) -> Result<Self, CommandError> {
        let mut condition = notation.test().or(target);
        let mut games_target = None;
        if let Some(game) = lone_game(&mut notation).filter(|game| game.damage.is_none())
            && let Some(index) = game.target()
        {
            if let Some(Condition::AtLeast(target)) = condition {
                if game.arguments[index].is_some_and(|own| own != target) {
                    return Err(refuse(Code::Ambiguous, msg!("odds-two-targets")));
                }
                game.set(index, target)?;
                condition = None;
            }
            games_target = game.arguments[index].map(Condition::AtLeast);
        }
        let limits = share(context, curves);
        let odds = Odds::of(&notation, &limits);
        ask_for_more(context, odds.as_ref().err())?;
        let odds = odds?;
        let target = match (condition, games_target.zip(odds.success())) {
            (Some(condition), _) => {
                let fraction = odds.fraction(condition, &limits);
                ask_for_more(context, fraction.as_ref().err())?;
                // A fraction that is past the budget is left out, and the rest still stands.
                let fraction = fraction
                    .ok()
                    .flatten()
                    .map(|(above, below)| format!("{above}/{below}"));
                Some(Target {
                    condition,
                    chance: odds.chance(condition),
                    fraction,
                    is_games: false,
                })
            }
            (None, own) => own.map(|(condition, chance)| Target {
                condition,
                chance,
                fraction: None,
                is_games: true,
            }),
        };
        Ok(Self {
            critical: critical(&notation.parts[0], &limits),
            notation,
            odds,
            target,
        })
    }

    /// Its dice, without a target or a label.
    pub(super) fn name(&self) -> String {
        if !self.notation.is_summed() {
            return self.notation.parts[0].body.to_string();
        }
        self.notation
            .parts
            .iter()
            .map(|part| Part {
                test: None,
                ..part.clone()
            })
            .join("; ")
    }

    pub(super) fn unit(&self) -> Unit {
        let units = self
            .notation
            .parts
            .iter()
            .map(|part| part.game().map_or(Unit::Total, |game| game.unit()));
        units
            .find_or_first(|&unit| unit != Unit::Total)
            .unwrap_or_default()
    }

    /// The chance of success, where that is the answer. An attack's is its damage.
    pub(super) fn success(&self) -> Option<Chance> {
        let has_other_target = self.target.as_ref().is_some_and(|target| !target.is_games);
        self.odds
            .success()
            .filter(|_| self.unit() != Unit::Damage && !has_other_target)
    }

    /// The chance of the several totals that were asked about.
    pub(super) fn among(&self) -> Option<Chance> {
        let spans = &self.notation.parts[0].among;
        (!spans.is_empty()).then(|| self.odds.among(spans))
    }

    /// The chance of the outcomes that were asked about, if its game has what it needs to tell them.
    pub(super) fn outcomes(&self) -> Option<Chance> {
        let (asked, others): (Vec<_>, Vec<_>) = self
            .odds
            .outcomes
            .iter()
            .partition(|(outcome, _)| self.notation.parts[0].outcomes.contains(outcome));
        let is_possible =
            |outcomes: &[(Outcome, Chance)]| outcomes.iter().any(|(_, chance)| chance.possible);
        let value = asked.iter().map(|(_, chance)| chance.value).sum();
        (!asked.is_empty()).then(|| Chance::new(value, is_possible(&asked), !is_possible(&others)))
    }

    /// Its target, if that is a total.
    pub(super) fn total_target(&self) -> Option<&Target> {
        self.target.as_ref().filter(|target| !target.is_games)
    }
}

fn lone_game(notation: &mut Notation) -> Option<&mut Game> {
    match &mut notation.parts[..] {
        [
            Part {
                body: Body::Game(game),
                is_summed: false,
                ..
            },
        ] => Some(game),
        _ => None,
    }
}

fn critical(part: &Part, limits: &Limits) -> Option<Chance> {
    let lowest = part.critical_from?;
    let d20 = part
        .plain()?
        .pools()
        .into_iter()
        .filter(|pool| pool.die == Die::D20)
        .exactly_one()
        .ok()?;
    let alone = Part::new(Body::Plain(Expr::Pool(d20.clone())));
    Some(Odds::of(&alone.into(), limits).ok()?.at_least(lowest)).filter(|_| d20.kept() == 1)
}

/// The limits, with one curve's share of what this run may do.
fn share(context: &Context, curves: usize) -> Limits {
    let mut limits = context.limits.clone();
    if context.effort < Effort::Heavy {
        limits.odds_steps = limits.odds_steps.min(ORDINARY_STEPS);
        limits.odds_mib = limits.odds_mib.min(ORDINARY_MIB);
    }
    limits.odds_steps = limits.odds_steps.div_ceil(curves as u64);
    limits.odds_mib = limits.odds_mib.div_ceil(curves as u64);
    limits
}

/// Asks for a heavy run if this one's share was too little.
fn ask_for_more(context: &Context, error: Option<&Error>) -> Result<(), CommandError> {
    if error.is_some_and(|error| error.kind == ErrorKind::TooMuchWork) {
        context.require(Effort::Heavy)?;
    }
    Ok(())
}
