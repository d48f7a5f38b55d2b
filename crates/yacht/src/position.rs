//! What matters of a score card for the rest of the game, and the boxes that dice may go in.

use super::scoring::ScoreBox;
use super::{Category, Dice, Rules};

pub const UPPER_BOXES: usize = 6;
pub const BONUS_AT: u32 = 63;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Position {
    /// A bit for each filled box, in the order of the card.
    pub filled: usize,
    /// The subtotal of Ones to Sixes, up to the bonus. It stays 0 in games with none.
    pub upper: u32,
    /// Five alike would earn the joker bonus.
    pub earns_joker_bonus: bool,
}

/// Dice written in a box.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    pub category: Category,
    pub points: u32,
    /// The joker bonus, which is not part of any box.
    pub extra: u32,
}

/// Why no score card could be as someone described it.
#[derive(Debug, PartialEq, Eq)]
pub enum ImpossibleCard {
    /// The filled boxes of Ones to Sixes cannot add up to this.
    Subtotal(u32),
    JokerBonus,
}

impl Position {
    /// The position of a card that someone describes. With no list of open boxes, all are open.
    pub fn described(
        rules: &Rules,
        open: Option<&[Category]>,
        upper: u32,
        earns_joker_bonus: bool,
    ) -> Result<Self, ImpossibleCard> {
        let is_filled = |category: &Category| open.is_some_and(|open| !open.contains(category));
        let filled = rules
            .boxes()
            .map(|score_box| score_box.category)
            .filter(is_filled)
            .map(|category| rules.bit(category))
            .sum();
        let upper = if rules.upper_bonus > 0 { upper } else { 0 };
        if possible_subtotals(filled) >> upper & 1 == 0 {
            return Err(ImpossibleCard::Subtotal(upper));
        }
        if earns_joker_bonus && (rules.joker_bonus.is_none() || !is_filled(&Category::Yacht)) {
            return Err(ImpossibleCard::JokerBonus);
        }
        Ok(Self {
            filled,
            upper: upper.min(BONUS_AT),
            earns_joker_bonus,
        })
    }
}

impl Rules {
    pub(crate) fn bit(&self, category: Category) -> usize {
        self.boxes()
            .position(|score_box| score_box.category == category)
            .map_or(0, |index| 1 << index)
    }

    pub fn open_boxes(&self, filled: usize) -> impl Iterator<Item = &'static ScoreBox> + use<> {
        self.boxes()
            .enumerate()
            .filter(move |(index, _)| filled >> index & 1 == 0)
            .map(|(_, score_box)| score_box)
    }

    /// What a box gives for the dice, with any bonus for making it on a turn's first roll.
    pub fn points(&self, score_box: &ScoreBox, dice: Dice, first_roll: bool) -> u32 {
        let points = score_box.score(dice);
        let is_served = first_roll
            && points > 0
            && !score_box.is_upper()
            && score_box.category != Category::Yacht;
        points + if is_served { self.first_roll_bonus } else { 0 }
    }

    /// Every way that the rules allow these dice to be scored.
    pub fn entries(&self, position: Position, dice: Dice, first_roll: bool) -> Vec<Entry> {
        let open = || self.open_boxes(position.filled);
        let is_yacht_filled = position.filled & self.bit(Category::Yacht) != 0;
        let (true, Some(bonus), Some(face)) =
            (is_yacht_filled, self.joker_bonus, dice.repeated(5).next())
        else {
            let entry = |score_box: &ScoreBox| Entry {
                category: score_box.category,
                points: self.points(score_box, dice, first_roll),
                extra: 0,
            };
            return open().map(entry).collect();
        };
        // A joker goes in its own upper box, or else in a lower box, or else as 0 in another upper
        // one.
        let rank =
            |score_box: &ScoreBox| (score_box.category as u8 + 1 != face, score_box.is_upper());
        let first = open().map(rank).min();
        let entry = |score_box: &ScoreBox| Entry {
            category: score_box.category,
            points: if score_box.is_upper() {
                score_box.score(dice)
            } else {
                score_box.points_for(&dice.faces(), dice)
            },
            extra: if position.earns_joker_bonus { bonus } else { 0 },
        };
        open()
            .filter(|score_box| Some(rank(score_box)) == first)
            .map(entry)
            .collect()
    }

    /// The position after an entry, and all that the entry adds to the total.
    pub fn after(&self, position: Position, entry: Entry) -> (Position, u32) {
        let counts_up = self.upper_bonus > 0 && entry.category <= Category::Sixes;
        let next = Position {
            filled: position.filled | self.bit(entry.category),
            upper: if counts_up {
                (position.upper + entry.points).min(BONUS_AT)
            } else {
                position.upper
            },
            earns_joker_bonus: position.earns_joker_bonus
                || (self.joker_bonus.is_some()
                    && entry.category == Category::Yacht
                    && entry.points > 0),
        };
        let bonus = if position.upper < BONUS_AT && next.upper == BONUS_AT {
            self.upper_bonus
        } else {
            0
        };
        (next, entry.points + entry.extra + bonus)
    }
}

/// A bit for each subtotal that the filled ones of Ones to Sixes can add up to.
pub(crate) fn possible_subtotals(filled: usize) -> u128 {
    let faces = (1..=UPPER_BOXES).filter(|face| filled >> (face - 1) & 1 == 1);
    faces.fold(1, |subtotals, face| {
        (0..=5).fold(0, |wider, dice| wider | subtotals << (face * dice))
    })
}
