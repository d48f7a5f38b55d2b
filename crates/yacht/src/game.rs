//! A game's score cards and its turn in progress. Whose turn it is follows from the cards.

use itertools::Itertools;

use super::computer::Skill;
use super::position::{Entry, Position};
use super::solver::{Move, Table};
use super::{Category, Dice, Rules};

pub const ROLLS_IN_TURN: usize = 3;

#[derive(Debug, Clone)]
pub struct Game {
    pub players: Vec<Player>,
    pub turn: Turn,
}

#[derive(Debug, Clone, Default)]
pub struct Player {
    pub name: String,
    /// Who moves for them: a guest has their host's id, and the computer has none.
    pub user: Option<u64>,
    pub is_guest: bool,
    pub computer: Option<Skill>,
    pub has_left: bool,
    pub hints: u32,
    /// When their user last touched the game.
    pub seen: i64,
    pub card: Vec<(Turn, Entry)>,
}

#[derive(Debug, Clone, Default)]
pub struct Turn {
    /// Each roll, with the dice held for the next.
    pub rolls: Vec<(Dice, [bool; 5])>,
    /// The dice were typed in, so it is not known how they came about, except whether on the first
    /// roll.
    pub typed: Option<Typed>,

    pub mistakes: Vec<Mistake>,
}

#[derive(Debug, Clone, Copy)]
pub struct Typed {
    pub first_roll: bool,
}

/// A move that was not the best.
#[derive(Debug, Clone)]
pub struct Mistake {
    pub dice: Dice,
    pub played: Move,
    pub better: Move,
    /// The expected points that it gave up.
    pub cost: f64,
}

pub fn held_faces(dice: Dice, held: [bool; 5]) -> Vec<u8> {
    let mut faces: Vec<u8> = dice
        .faces()
        .into_iter()
        .zip(held)
        .filter(|(_, held)| *held)
        .map(|(face, _)| face)
        .collect();
    faces.sort_unstable();
    faces
}

/// The few sets of dice that people usually keep, from the dice alone, so that they give no advice.
pub fn usual_keeps(dice: Dice) -> Vec<[bool; 5]> {
    const MOST: usize = 5;
    let faces = dice.faces();
    let showing = |wanted: &[u8]| faces.map(|face| wanted.contains(&face));
    let repeated: Vec<u8> = (1..=6).rev().filter(|&face| dice.count(face) > 1).collect();
    let one_each = |from: u8, to: u8| {
        std::array::from_fn(|place| {
            (from..=to).contains(&faces[place]) && !faces[..place].contains(&faces[place])
        })
    };
    let size = |keep: &[bool; 5]| keep.iter().filter(|&&held| held).count();
    let runs = [(2, 5), (3, 6), (1, 4), (2, 6), (1, 5)].map(|(from, to)| one_each(from, to));
    let (long, short): (Vec<_>, Vec<_>) = runs
        .into_iter()
        .filter(|run| size(run) > 2)
        .partition(|run| size(run) > 3);
    let sets = repeated
        .iter()
        .map(|&face| showing(&[face]))
        .chain([showing(&repeated)]);
    let singles = (1..=6).rev().map(|face| showing(&[face]));
    let all = sets
        .chain(long)
        .chain(short.into_iter().take(1))
        .chain(singles)
        .filter(|keep| (1..5).contains(&size(keep)));
    all.unique()
        .take(MOST)
        .sorted_by_key(|&keep| held_faces(dice, keep))
        .collect()
}

impl Turn {
    pub fn dice(&self) -> Option<Dice> {
        self.rolls.last().map(|&(dice, _)| dice)
    }

    pub fn rolls_left(&self) -> u8 {
        match self.typed {
            Some(typed) => 2 * u8::from(typed.first_roll),
            None => ROLLS_IN_TURN.saturating_sub(self.rolls.len()) as u8,
        }
    }

    fn judge(&mut self, table: &Table, position: Position, played: Move) {
        let Some(dice) = self.dice() else { return };
        let moves = table.moves(position, dice, self.rolls_left());
        if let Some((better, best)) = moves.first()
            && let Some((_, value)) = moves.iter().find(|(other, _)| *other == played)
            && best > value
        {
            self.mistakes.push(Mistake {
                dice,
                played,
                better: better.clone(),
                cost: best - value,
            });
        }
    }
}

impl Player {
    /// The position, and the total so far with its bonuses.
    pub fn standing(&self, rules: &Rules) -> (Position, u32) {
        self.card
            .iter()
            .fold((Position::default(), 0), |(position, total), (_, entry)| {
                let (next, gained) = rules.after(position, *entry);
                (next, total + gained)
            })
    }

    pub fn total(&self, rules: &Rules) -> u32 {
        self.standing(rules).1
    }

    pub fn points_in(&self, category: Category) -> Option<u32> {
        self.card
            .iter()
            .find(|(_, entry)| entry.category == category)
            .map(|(_, entry)| entry.points)
    }

    pub fn has_finished(&self, rules: &Rules) -> bool {
        self.card.len() >= rules.rounds()
    }

    pub fn mistakes(&self) -> impl Iterator<Item = (usize, &Mistake)> {
        self.card.iter().zip(1..).flat_map(|((turn, _), round)| {
            turn.mistakes.iter().map(move |mistake| (round, mistake))
        })
    }

    pub fn points_lost(&self) -> f64 {
        self.mistakes()
            .fold(0.0, |lost, (_, mistake)| lost + mistake.cost)
    }

    /// What the dice did for a finished card. Its total is the expectation, plus luck, less the
    /// points lost to decisions.
    pub fn luck(&self, table: &Table) -> f64 {
        f64::from(self.total(table.rules)) + self.points_lost()
            - table.expected(Position::default())
    }
}

impl Game {
    /// The seat whose turn it is. The computer plays on only beside someone who is playing or has
    /// finished.
    pub fn current(&self, rules: &Rules) -> Option<usize> {
        let has_company = self.players.iter().any(|player| {
            player.computer.is_none() && (!player.has_left || player.has_finished(rules))
        });
        let playing =
            self.players.iter().enumerate().filter(|(_, player)| {
                has_company && !player.has_left && !player.has_finished(rules)
            });
        playing
            .min_by_key(|(_, player)| player.card.len())
            .map(|(seat, _)| seat)
    }

    /// The finished seats from the highest total, each with its place. Equal totals share a place.
    pub fn ranking(&self, rules: &Rules) -> Vec<(usize, &Player)> {
        let mut finished: Vec<&Player> = self
            .players
            .iter()
            .filter(|player| player.has_finished(rules))
            .collect();
        finished.sort_by_key(|player| std::cmp::Reverse(player.total(rules)));
        finished
            .iter()
            .map(|&player| {
                (
                    1 + finished
                        .iter()
                        .filter(|other| other.total(rules) > player.total(rules))
                        .count(),
                    player,
                )
            })
            .collect()
    }

    pub fn position(&self, rules: &Rules) -> Position {
        self.current(rules)
            .map(|seat| self.players[seat].standing(rules).0)
            .unwrap_or_default()
    }

    /// The boxes that the dice on the table may go in.
    pub fn entries(&self, rules: &Rules) -> Vec<Entry> {
        self.turn.dice().map_or_else(Vec::new, |dice| {
            rules.entries(self.position(rules), dice, self.turn.rolls_left() == 2)
        })
    }

    pub(crate) fn can_roll(&self) -> bool {
        self.turn.typed.is_none()
            && self.turn.rolls_left() > 0
            && self
                .turn
                .rolls
                .last()
                .is_none_or(|(_, held)| held.contains(&false))
    }

    /// Rolls the dice that are not held. `fresh` supplies a face for every place.
    pub fn roll(&mut self, table: &Table, fresh: Dice) {
        let (dice, held) = self
            .turn
            .rolls
            .last()
            .copied()
            .unwrap_or((fresh, [false; 5]));
        let position = self.position(table.rules);
        self.turn
            .judge(table, position, Move::Keep(held_faces(dice, held)));
        let faces =
            std::array::from_fn(|place| if held[place] { dice } else { fresh }.faces()[place]);
        self.turn
            .rolls
            .push((Dice::new(faces).unwrap_or(fresh), held));
    }

    /// Writes the dice in a box, and returns false if they may not go there.
    pub fn score(&mut self, table: &Table, category: Category) -> bool {
        let rules = table.rules;
        let Some((seat, entry)) = self.current(rules).zip(
            self.entries(rules)
                .into_iter()
                .find(|entry| entry.category == category),
        ) else {
            return false;
        };
        let position = self.position(rules);
        self.turn.judge(table, position, Move::Score(entry));
        self.players[seat]
            .card
            .push((std::mem::take(&mut self.turn), entry));
        true
    }

    /// Plays while it is the computer's turn.
    pub(crate) fn play_computer(&mut self, table: &Table, mut fresh: impl FnMut() -> Dice) {
        while let Some(skill) = self
            .current(table.rules)
            .and_then(|seat| self.players[seat].computer)
        {
            let choice = self.turn.dice().and_then(|dice| {
                skill.choose(
                    table,
                    self.position(table.rules),
                    dice,
                    self.turn.rolls_left(),
                )
            });
            match (choice, self.turn.rolls.last_mut()) {
                (Some(Move::Score(entry)), _) => {
                    self.score(table, entry.category);
                }
                (Some(Move::Keep(mut faces)), Some((dice, held))) => {
                    *held = dice.faces().map(|face| {
                        faces
                            .iter()
                            .position(|&kept| kept == face)
                            .map(|place| faces.remove(place))
                            .is_some()
                    });
                    self.roll(table, fresh());
                }
                _ => self.roll(table, fresh()),
            }
        }
    }

    /// The seats that have scored, from the latest turn backwards, each with the index on its card.
    pub fn history(&self) -> impl Iterator<Item = (usize, usize)> {
        let rounds = self
            .players
            .iter()
            .map(|player| player.card.len())
            .max()
            .unwrap_or(0);
        (0..rounds)
            .rev()
            .flat_map(|round| (0..self.players.len()).rev().map(move |seat| (seat, round)))
            .filter(|&(seat, round)| round < self.players[seat].card.len())
    }

    /// Takes a user and their guests out of play.
    pub fn leave(&mut self, rules: &Rules, user: u64) {
        let before = self.current(rules);
        for player in self
            .players
            .iter_mut()
            .filter(|player| player.user == Some(user))
        {
            player.has_left = true;
        }
        if self.current(rules) != before {
            self.turn = Turn::default();
        }
    }
}
