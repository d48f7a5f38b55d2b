//! Rolls a game system's dice, and folds them into its tallies.

use super::dice::{Evaluator, Face, Throw, total_of};
use crate::Error;
use crate::syntax::{Die, Expr, Pool};
use crate::systems::risk::Armies;
use crate::systems::{Formula, Game, Group, Outcome, System, Tallies, Values};

/// What a roll came to in its game.
#[derive(Debug, Clone)]
pub struct Play {
    pub(super) dice: Vec<Thrown>,
    pub(super) values: Vec<Option<i64>>,
    /// The game's total. For an attack, the total to hit.
    pub score: i64,
    pub(super) against: Option<i64>,
    /// `None` if it depends on a difficulty that was not given.
    pub outcome: Option<Outcome>,
    /// The id of each note that holds, with its value.
    pub notes: Vec<(&'static str, i64)>,
    pub damage: Option<(Expr, Throw)>,
}

/// A game's dice of one kind, as they lie.
#[derive(Debug, Clone)]
pub(super) struct Thrown {
    pub group: Option<&'static Group>,
    pub label: Option<&'static str>,
    pub pool: Pool,
    pub faces: Vec<Face>,
    pub is_shown: bool,
    pub starts_round: bool,
}

/// What a second chance keeps of the first roll.
pub(super) struct Again<'a> {
    pub dice: Vec<(&'static Group, Vec<Face>)>,
    pub bonus: &'a Throw,
    pub set: &'a [(usize, Formula)],
}

impl Evaluator<'_> {
    /// Rolls a game, and its bonus.
    pub(super) fn play(
        &mut self,
        game: &Game,
        again: Option<&Again>,
    ) -> Result<(Play, Throw), Error> {
        let system = game.system;
        let mut values = game.start();
        if again.is_some() {
            System::set_second(&mut values);
        }
        let mut dice = Vec::new();
        let tallies = match game.armies() {
            Some(armies) => self.battle(armies, &mut dice)?.tallies(),
            None => self.groups(system, &mut values, &mut dice, again)?,
        };
        let bonus = match again {
            Some(again) => again.bonus.clone(),
            None => self.throw(&game.bonus_total())?,
        };
        system.finish(&mut values, tallies, bonus.total);
        for (index, formula) in again.into_iter().flat_map(|again| again.set) {
            values[*index] = formula.value(&values);
        }
        for thrown in &mut dice {
            highlight(system, &mut values, thrown);
        }
        let times = system
            .damage
            .as_ref()
            .and_then(|times| times.value(&values));
        let damage = match game.damage_dice(times.unwrap_or(0)) {
            Some(expr) => Some((expr.clone(), self.throw(&expr)?)),
            None => None,
        };
        let notes = system
            .notes
            .iter()
            .filter(|(_, when)| when.holds(&values) == Some(true));
        let play = Play {
            dice,
            score: system.total.value(&values).unwrap_or(0),
            against: system
                .against
                .as_ref()
                .and_then(|against| against.value(&values)),
            outcome: system
                .outcome(&values)
                .map(|index| Outcome { system, index }),
            notes: notes
                .map(|(id, _)| (id.as_str(), system.value_named(&values, id).unwrap_or(0)))
                .collect(),
            damage,
            values,
        };
        Ok((play, bonus))
    }

    fn groups(
        &mut self,
        system: &'static System,
        values: &mut Values,
        dice: &mut Vec<Thrown>,
        again: Option<&Again>,
    ) -> Result<Tallies, Error> {
        let mut tallies = system.no_dice();
        for group in &system.groups {
            let pool = group.pool_of(group.count(values), values);
            if pool.count == 0 {
                continue;
            }
            let earlier = again
                .and_then(|again| again.dice.iter().find(|(own, _)| std::ptr::eq(*own, group)));
            let faces = match earlier {
                Some((_, faces)) => self.pool_again(&pool, faces)?,
                None => self.pool(&pool)?,
            };
            if let Some(index) = group.total {
                tallies = system.together(tallies, system.only(index, total_of(&pool, &faces)));
            } else {
                for face in faces.iter().filter(|face| face.counts()) {
                    tallies = system.together(tallies, system.of_face(values, group, face.value));
                }
            }
            system.set_tallies(values, tallies);
            let is_shown = group
                .shown
                .as_ref()
                .is_none_or(|shown| shown.holds(values) == Some(true));
            dice.push(Thrown {
                group: Some(group),
                label: group.label.as_deref(),
                pool,
                faces,
                is_shown,
                starts_round: false,
            });
        }
        Ok(tallies)
    }

    /// Rolls the dice that are marked as rerolled, and any that the pool has gained.
    fn pool_again(&mut self, pool: &Pool, earlier: &[Face]) -> Result<Vec<Face>, Error> {
        let mut faces = Vec::new();
        for face in earlier {
            faces.push(face.clone());
            if face.rerolled {
                faces.extend(self.pool(&Pool {
                    count: 1,
                    ..pool.clone()
                })?);
            }
        }
        faces.extend(self.pool(&Pool {
            count: (pool.count - earlier.len() as i64).max(0),
            ..pool.clone()
        })?);
        Ok(faces)
    }

    fn battle(&mut self, mut armies: Armies, dice: &mut Vec<Thrown>) -> Result<Armies, Error> {
        while !armies.is_over() {
            let mut side = |label, count, starts_round| {
                let pool = Pool::plain(count, Die::sided(6));
                let faces = self.pool(&pool)?;
                let values: Vec<i64> = faces.iter().map(|face| face.value).collect();
                dice.push(Thrown {
                    group: None,
                    label: Some(label),
                    pool,
                    faces,
                    is_shown: true,
                    starts_round,
                });
                Ok::<_, Error>(values)
            };
            let (attack, defence) = armies.dice();
            armies = armies.after(
                &mut side("attack", attack, true)?,
                &mut side("defence", defence, false)?,
            );
        }
        Ok(armies)
    }
}

/// Marks the faces that succeeded, and those that the game has no use for.
fn highlight(system: &System, values: &mut Values, thrown: &mut Thrown) {
    let Some(group) = thrown.group else { return };
    for face in &mut thrown.faces {
        system.set_face(values, group, face.value);
        let [is_marked, is_dropped] = [&group.marked, &group.dropped].map(|formula| {
            formula.as_ref().and_then(|formula| formula.holds(values)) == Some(true)
        });
        face.is_marked = is_marked;
        face.dropped |= is_dropped;
    }
}
