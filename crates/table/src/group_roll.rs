//! One roll from everyone, against a target or as an initiative order.

use super::health::Health;

pub const MOST_ENTRIES: usize = 40;

#[derive(Debug, Clone)]
pub struct GroupRoll {
    pub title: String,
    /// What everyone rolls, in normal form.
    pub dice: String,
    /// The total that passes. Without one, it is an initiative order.
    pub target: Option<i64>,
    /// Low totals pass. Without a target, each player gives their own.
    pub is_under: bool,
    /// Its dice are a game's, whose outcomes say who passes.
    pub is_game: bool,
    pub asker: Option<u64>,
    /// The rolls from the highest. Of equal totals, the earlier roll stands first.
    pub entries: Vec<Entry>,
    /// Whose turn it is, once the asker has begun to step through the order.
    pub turn: Option<Turn>,
    /// How often the asker has stepped. The buttons carry it, so that a double click counts once.
    pub steps: i64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    /// The round, from 1.
    pub round: i64,
    /// An index into the entries.
    pub entry: usize,
}

#[derive(Debug, Clone, Default)]
pub struct Entry {
    /// Who rolled it. A monster has no user.
    pub user: Option<u64>,
    pub name: String,
    /// Who rolled it has had their data deleted.
    pub is_anonymous: bool,
    pub total: i64,
    /// The dice, in markdown.
    pub detail: String,
    /// The number that its player rolled under.
    pub skill: Option<i64>,
    /// The id of its outcome in a game.
    pub outcome: Option<String>,
    /// Whether that outcome is a success.
    pub passed: Option<bool>,
    /// A monster's hit points and armour. They are kept for a fight, and never shown.
    pub health: Health,
    pub armour: Option<i64>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum GroupRollError {
    AlreadyRolled { total: i64 },
    Full,
}

impl GroupRoll {
    pub fn new(title: String, dice: String, target: Option<i64>, asker: u64) -> Self {
        Self {
            title,
            dice,
            target,
            is_under: false,
            is_game: false,
            asker: Some(asker),
            entries: Vec::new(),
            turn: None,
            steps: 0,
        }
    }

    pub fn require_not_rolled(&self, user: u64) -> Result<(), GroupRollError> {
        match self.entries.iter().find(|entry| entry.user == Some(user)) {
            Some(entry) => Err(GroupRollError::AlreadyRolled { total: entry.total }),
            None => Ok(()),
        }
    }

    pub fn add(&mut self, entry: Entry) -> Result<(), GroupRollError> {
        if self.entries.len() >= MOST_ENTRIES {
            return Err(GroupRollError::Full);
        }
        let place = self.entries.partition_point(|other| {
            if self.is_under {
                other.total <= entry.total
            } else {
                other.total >= entry.total
            }
        });
        self.entries.insert(place, entry);
        // A late arrival does not change whose turn it is.
        if let Some(turn) = &mut self.turn
            && turn.entry >= place
        {
            turn.entry += 1;
        }
        Ok(())
    }

    /// Moves the turn forward or back. Before the first turn there is none.
    pub fn step(&mut self, by: i64) {
        let count = self.entries.len() as i64;
        let position = self
            .turn
            .map_or(-1, |turn| (turn.round - 1) * count + turn.entry as i64)
            + by;
        self.turn = (position >= 0 && count > 0).then(|| Turn {
            round: position / count + 1,
            entry: (position % count) as usize,
        });
        self.steps += 1;
    }

    /// Whether an entry passes. `None` if there is no target.
    pub fn passes(&self, entry: &Entry) -> Option<bool> {
        let meets = |target| {
            if self.is_under {
                entry.total <= target
            } else {
                entry.total >= target
            }
        };
        entry.skill.or(self.target).map(meets).or(entry.passed)
    }

    pub fn asks_for_skill(&self) -> bool {
        self.is_under && self.target.is_none()
    }

    /// Whether it is an initiative order, in which nobody passes or fails.
    pub fn is_order(&self) -> bool {
        self.target.is_none() && !self.is_under && !self.is_game
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(user: u64, total: i64) -> Entry {
        Entry {
            user: Some(user),
            total,
            ..Entry::default()
        }
    }

    fn order(totals: &[i64]) -> GroupRoll {
        let mut order = GroupRoll::new(String::new(), "1d20".into(), None, 1);
        for (user, &total) in (1..).zip(totals) {
            order.add(entry(user, total)).unwrap();
        }
        order
    }

    #[test]
    fn ties_keep_their_order_and_a_late_arrival_keeps_the_turn() {
        let mut order = order(&[5, 9, 5]);
        order.step(1);
        order.add(entry(4, 20)).unwrap();
        let users: Vec<u64> = order
            .entries
            .iter()
            .filter_map(|entry| entry.user)
            .collect();
        assert_eq!(users, [4, 2, 1, 3]);
        assert_eq!(order.turn, Some(Turn { round: 1, entry: 1 }));
    }

    #[test]
    fn steps_go_round_and_back_to_before_the_start() {
        let mut order = order(&[2, 1]);
        let turns = [1, 1, 1, -1, -1, -1, -1].map(|by| {
            order.step(by);
            order.turn.map(|turn| (turn.round, turn.entry))
        });
        assert_eq!(
            turns,
            [
                Some((1, 0)),
                Some((1, 1)),
                Some((2, 0)),
                Some((1, 1)),
                Some((1, 0)),
                None,
                None
            ]
        );
    }

    #[test]
    fn it_takes_one_roll_each_up_to_its_limit() {
        let mut order = order(&[7; MOST_ENTRIES]);
        assert_eq!(
            order.require_not_rolled(1),
            Err(GroupRollError::AlreadyRolled { total: 7 })
        );
        assert_eq!(order.add(entry(99, 1)), Err(GroupRollError::Full));
    }
}
