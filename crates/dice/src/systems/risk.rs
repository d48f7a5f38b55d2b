//! One round of a battle in Risk, for both its rolls and its odds.

use std::cmp::Reverse;

use super::system::Tallies;

/// The armies that each side has left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Armies {
    pub attackers: i64,
    pub defenders: i64,
}

impl Armies {
    pub(crate) fn is_over(self) -> bool {
        self.attackers == 0 || self.defenders == 0
    }

    pub(crate) fn tallies(self) -> Tallies {
        let mut tallies = Tallies::default();
        tallies[..2].copy_from_slice(&[self.attackers, self.defenders]);
        tallies
    }

    /// How many dice the attacker rolls, and the defender.
    pub(crate) fn dice(self) -> (i64, i64) {
        (self.attackers.min(3), self.defenders.min(2))
    }

    /// The highest dice are paired, then the next. The attacker loses ties.
    pub(crate) fn after(mut self, attack: &mut [i64], defence: &mut [i64]) -> Self {
        attack.sort_by_key(|&face| Reverse(face));
        defence.sort_by_key(|&face| Reverse(face));
        for (attack, defence) in attack.iter().zip(defence.iter()) {
            if attack > defence {
                self.defenders -= 1;
            } else {
                self.attackers -= 1;
            }
        }
        self
    }
}
