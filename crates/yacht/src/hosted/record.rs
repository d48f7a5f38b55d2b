//! What finished games add up to for a player.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::session::Session;
use crate::game::Player;

/// Sums over someone's games. It is stored in this form, and is part of `/game stats`' result.
#[derive(Debug, Default, Clone, Serialize, Deserialize)]
pub struct Tally {
    pub games: u64,
    pub wins: u64,
    pub best: u32,
    pub points: u64,
    /// The points lost to decisions.
    pub points_lost: f64,
    pub games_with_hints: u64,
}

impl Tally {
    pub fn add(&mut self, other: &Self) {
        self.games += other.games;
        self.wins += other.wins;
        self.best = self.best.max(other.best);
        self.points += other.points;
        self.points_lost += other.points_lost;
        self.games_with_hints += other.games_with_hints;
    }

    /// Sorts a leaderboard: the best scores first, and of equal ones that which took fewer games.
    pub fn rank(&self) -> impl Ord + use<> {
        (Reverse(self.best), self.games)
    }
}

impl Session {
    /// What a finished game adds to each player's record, with the user who keeps that. Typed dice cannot
    /// be checked, so they count only for guests, who are on no leaderboard. A game alone has no winner.
    pub fn tallies(&self) -> Vec<(u64, &Player, Tally)> {
        let ranking = self.game.ranking(self.rules);
        let mut tallies = Vec::new();
        for &(place, player) in ranking
            .iter()
            .filter(|(_, player)| player.is_guest || !self.real_dice)
        {
            let Some(user) = player.user else { continue };
            let total = player.total(self.rules);
            let tally = Tally {
                games: 1,
                wins: u64::from(place == 1 && ranking.len() > 1),
                best: total,
                points: total.into(),
                points_lost: player.points_lost(),
                games_with_hints: u64::from(player.hints > 0),
            };
            tallies.push((user, player, tally));
        }
        tallies
    }
}
