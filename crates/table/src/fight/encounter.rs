//! The order of a fight, and whose turn it is.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tablewright_text::name_id;

use super::fighter::{Edge, Fighter, Rank, Until};
use crate::names::numbered;

pub const MOST_FIGHTERS: usize = 50;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Encounter {
    /// From the highest initiative. Of equal ones, the first added stands first.
    pub fighters: Vec<Fighter>,
    /// From 1, or 0 before the fight begins.
    pub round: u32,
    /// An index into the fighters.
    pub turn: Option<usize>,
    /// The index at which the round goes on, if the fighter whose turn it is has moved up the order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub goes_on_at: Option<usize>,
    pub is_over: bool,
}

impl Encounter {
    pub fn current(&self) -> Option<&Fighter> {
        self.fighters.get(self.turn?)
    }

    pub fn entry_of(&self, user: u64) -> Option<usize> {
        self.fighters
            .iter()
            .position(|fighter| fighter.player == Some(user))
    }

    /// Adds a fighter, numbered if it is one of several or its name is taken. Returns its index.
    pub fn add(&mut self, fighter: Fighter, is_one_of_several: bool) -> usize {
        let name = fighter.name.clone();
        let index = self.insert(fighter);
        self.give_name(index, &name, is_one_of_several);
        index
    }

    pub fn rename(&mut self, index: usize, name: &str) {
        if name_id(name) != name_id(&self.fighters[index].name) {
            self.give_name(index, name, false);
        }
    }

    fn give_name(&mut self, index: usize, name: &str, must_number: bool) {
        let others = || {
            self.fighters
                .iter()
                .enumerate()
                .filter(|&(place, _)| place != index)
        };
        // The number on a name that the table sees must not give a hidden creature away.
        let rivals =
            others().filter(|(_, other)| self.fighters[index].is_hidden || !other.is_hidden);
        let name = numbered(
            name,
            must_number,
            rivals.map(|(_, other)| other.name.as_str()),
        );

        if let Some((hidden, _)) =
            others().find(|(_, other)| name_id(&other.name) == name_id(&name))
        {
            let all = others().map(|(_, other)| other.name.as_str());
            let numbered = numbered(&name, true, all);
            self.call(hidden, numbered);
        }
        self.call(index, name);
    }

    fn call(&mut self, index: usize, name: String) {
        let old = std::mem::replace(&mut self.fighters[index].name, name.clone());
        if self.fighters.iter().all(|other| other.name != old) {
            for until in self.waiting_for(&old) {
                until.of.clone_from(&name);
            }
        }
    }

    fn waiting_for(&mut self, name: &str) -> impl Iterator<Item = &mut Until> {
        let conditions = self
            .fighters
            .iter_mut()
            .flat_map(|fighter| &mut fighter.conditions);
        conditions
            .filter_map(move |condition| condition.until.as_mut().filter(|until| until.of == name))
    }

    /// Moves a fighter to its place for a new initiative. If it has the turn and moves behind others, it
    /// delays, and the turn passes to the first of them. Either way, nobody else gains or loses a turn.
    pub fn set_initiative(&mut self, index: usize, rank: Rank) {
        let (initiative, tiebreak, modifier) = rank;
        if self.fighters[index].rank() == rank {
            return;
        }
        let had_turn = self.turn == Some(index);
        if had_turn {
            self.goes_on_at.get_or_insert(index + 1);
        }
        let fighter = self.take_out(index);
        let next = self.goes_on_at;
        let place = self.insert(Fighter {
            initiative,
            tiebreak,
            modifier,
            ..fighter
        });
        match next.filter(|_| had_turn) {
            Some(next) if place > next => _ = self.pass_turn(next),
            Some(next) => {
                self.turn = Some(place);
                self.goes_on_at = (place < next).then_some(next + 1);
            }
            None => {}
        }
    }

    /// Removes fighters. If one has the turn, that passes on.
    pub fn remove(&mut self, indexes: &[usize]) {
        let had_turn = self.turn.is_some_and(|turn| indexes.contains(&turn));
        for &index in indexes.iter().sorted().rev() {
            let gone = self.take_out(index).name;
            // What waited for its turn ends where that would have been.
            let next = self
                .fighters
                .get(index)
                .or(self.fighters.first())
                .map(|next| next.name.clone())
                .unwrap_or_default();
            for until in self.waiting_for(&gone) {
                *until = Until {
                    edge: Edge::Start,
                    of: next.clone(),
                    has_begun: false,
                };
            }
        }
        if let Some(place) = self.turn.filter(|_| had_turn) {
            self.pass_turn(self.goes_on_at.unwrap_or(place));
        }
    }

    /// Begins the fight, or ends the turn. Returns the conditions that end, each with its fighter's index.
    pub fn next_turn(&mut self) -> Vec<(usize, String)> {
        let Some(turn) = self.turn.filter(|&turn| turn < self.fighters.len()) else {
            self.round += 1;
            return self.pass_turn(0);
        };
        let mut ended = self.fighters[turn]
            .end_turn()
            .into_iter()
            .map(|name| (turn, name))
            .collect_vec();
        ended.extend(self.reach(turn, Edge::End));
        ended.extend(self.pass_turn(self.goes_on_at.unwrap_or(turn + 1)));
        ended
    }

    /// Ends the conditions that last until this edge of a fighter's turn.
    fn reach(&mut self, index: usize, edge: Edge) -> Vec<(usize, String)> {
        let name = self.fighters[index].name.clone();
        for until in self.waiting_for(&name) {
            until.has_begun |= edge == Edge::Start;
        }
        let is_due = |until: &Until| until.of == name && until.edge == edge && until.has_begun;
        let mut ended = Vec::new();
        for (bearer, fighter) in self.fighters.iter_mut().enumerate() {
            let due = fighter
                .conditions
                .extract_if(.., |condition| condition.until.as_ref().is_some_and(is_due));
            ended.extend(due.map(|condition| (bearer, condition.name)));
        }
        ended
    }

    /// Gives the turn to the first fighter from this place on who takes turns.
    fn pass_turn(&mut self, from: usize) -> Vec<(usize, String)> {
        self.goes_on_at = None;
        let count = self.fighters.len();
        let next = (from..from + count).find(|place| self.fighters[place % count].takes_turns());
        self.round += u32::from(next.is_some_and(|place| place >= count));
        self.turn = next.map(|place| place % count);
        // Time passes for those who are skipped too.
        let skipped = (from..next.unwrap_or(from)).cartesian_product([Edge::Start, Edge::End]);
        skipped
            .chain(next.map(|place| (place, Edge::Start)))
            .flat_map(|(place, edge)| self.reach(place % count, edge))
            .collect()
    }

    fn insert(&mut self, fighter: Fighter) -> usize {
        let place = self
            .fighters
            .partition_point(|other| other.rank() >= fighter.rank());
        self.fighters.insert(place, fighter);
        self.turn = self.turn.map(|turn| turn + usize::from(turn >= place));
        self.goes_on_at = self.goes_on_at.map(|next| next + usize::from(next > place));
        place
    }

    fn take_out(&mut self, index: usize) -> Fighter {
        self.turn = self.turn.map(|turn| turn - usize::from(turn > index));
        self.goes_on_at = self.goes_on_at.map(|next| next - usize::from(next > index));
        self.fighters.remove(index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fighter(name: &str, initiative: i64) -> Fighter {
        Fighter {
            name: name.into(),
            initiative,
            ..Fighter::default()
        }
    }

    fn encounter(fighters: &[(&str, i64)]) -> Encounter {
        let mut encounter = Encounter::default();
        for &(name, initiative) in fighters {
            encounter.add(fighter(name, initiative), false);
        }
        encounter
    }

    fn names(encounter: &Encounter) -> Vec<&str> {
        encounter
            .fighters
            .iter()
            .map(|fighter| fighter.name.as_str())
            .collect()
    }

    fn place(encounter: &Encounter) -> (u32, &str) {
        (encounter.round, &encounter.current().unwrap().name)
    }

    #[test]
    fn ties_keep_their_order_and_taken_names_are_numbered() {
        let mut encounter = encounter(&[("Rat", 5), ("Imp", 9), ("rat", 5), ("Rat 2", 5)]);
        encounter.add(fighter("Orc", 1), true);
        assert_eq!(names(&encounter), ["Imp", "Rat", "rat 2", "Rat 3", "Orc 1"]);
    }

    #[test]
    fn a_hidden_creature_gives_its_name_up() {
        let mut encounter = Encounter::default();
        encounter.add(
            Fighter {
                is_hidden: true,
                ..fighter("Spy", 9)
            },
            false,
        );
        encounter.add(fighter("Spy", 1), false);
        assert_eq!(names(&encounter), ["Spy 2", "Spy"]);
    }

    #[test]
    fn the_turn_survives_arrivals_moves_and_removals() {
        let mut encounter = encounter(&[("A", 3), ("B", 2), ("C", 1)]);
        encounter.next_turn();
        encounter.add(fighter("D", 9), false);
        encounter.set_initiative(3, (8, 0, 0));
        assert_eq!(place(&encounter), (1, "A"));
        encounter.set_initiative(2, (0, 0, 0));
        assert_eq!(
            (names(&encounter), place(&encounter)),
            (vec!["D", "C", "B", "A"], (1, "B"))
        );
        encounter.remove(&[3, 2]);
        assert_eq!(place(&encounter), (2, "D"));
    }

    #[test]
    fn creatures_at_0_are_skipped_and_players_are_not() {
        let mut encounter = encounter(&[("A", 3), ("B", 2), ("C", 1)]);
        encounter.fighters[1].player = Some(1);
        for fighter in &mut encounter.fighters {
            fighter.health.set(0, Some(5));
        }
        for round in 1..3 {
            encounter.next_turn();
            assert_eq!(place(&encounter), (round, "B"));
        }
        encounter.remove(&[1]);
        assert_eq!(encounter.current(), None);
    }
}
