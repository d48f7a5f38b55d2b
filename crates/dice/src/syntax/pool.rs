//! Dice of one kind, and what modifies them.

use std::sync::Arc;

/// Dice of one kind with their modifiers, such as `4d6kh3`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pool {
    pub count: i64,
    pub die: Die,
    pub(crate) modifiers: Vec<Modifier>,
    pub tally: Option<Tally>,
    /// The end from which its dice are shown in order.
    pub sort: Option<End>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Die {
    pub low: i64,
    pub high: i64,
    /// Its faces in ascending order, unless it has one for each number from `low` to `high`.
    pub faces: Option<Arc<[i64]>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Modifier {
    Keep(End, i64),
    Drop(End, i64),
    RerollOnce(Condition),
    RerollUntil(Condition),
    Explode(Condition),
    ExplodeOnce(Condition),
    Compound(Condition),
    /// Compounds, with one taken off each extra die.
    Penetrate(Condition),
    /// It comes last in its pool, so the odds can treat a dropped die as a 0.
    DropIf(Condition),
    Floor(i64),
    Ceiling(i64),
}

/// Counts dice instead of adding them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tally {
    pub success: Condition,
    pub failure: Option<Condition>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum End {
    Highest,
    Lowest,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Condition {
    Equal(i64),
    AtLeast(i64),
    AtMost(i64),
}

impl Die {
    pub(crate) const FATE: Self = Self::spanning(-1, 1);
    pub const D20: Self = Self::sided(20);

    pub(crate) const fn sided(sides: i64) -> Self {
        Self::spanning(1, sides)
    }

    pub(crate) const fn spanning(low: i64, high: i64) -> Self {
        Self {
            low,
            high,
            faces: None,
        }
    }

    /// A die with these faces, of which there is at least one.
    pub(crate) fn with_faces(mut faces: Vec<i64>) -> Self {
        faces.sort_unstable();
        let span = Self::spanning(faces[0], faces[faces.len() - 1]);
        let is_usual = span.low == 1 || span == Self::FATE;
        if is_usual && faces.iter().copied().eq(span.low..=span.high) {
            return span;
        }
        Self {
            faces: Some(faces.into()),
            ..span
        }
    }

    pub fn sides(&self) -> i64 {
        self.faces
            .as_ref()
            .map_or(self.high - self.low + 1, |faces| faces.len() as i64)
    }

    /// The face at an index below [`Self::sides`].
    pub fn face(&self, index: i64) -> i64 {
        self.faces
            .as_ref()
            .map_or(self.low + index, |faces| faces[index as usize])
    }

    /// How many faces meet the condition.
    pub(crate) fn meeting(&self, condition: Condition) -> i64 {
        let (low, high) = condition.interval();
        match &self.faces {
            Some(faces) => faces.iter().filter(|&&face| condition.holds(face)).count() as i64,
            None => (high.min(self.high) - low.max(self.low) + 1).max(0),
        }
    }
}

impl Condition {
    /// What holds when this does not, if one condition can say that.
    pub(crate) fn opposite(self) -> Option<Self> {
        match self {
            Self::AtLeast(number) => Some(Self::AtMost(number - 1)),
            Self::AtMost(number) => Some(Self::AtLeast(number + 1)),
            Self::Equal(_) => None,
        }
    }

    pub fn holds(self, value: i64) -> bool {
        let (low, high) = self.interval();
        (low..=high).contains(&value)
    }

    pub(crate) fn interval(self) -> (i64, i64) {
        match self {
            Self::Equal(value) => (value, value),
            Self::AtLeast(value) => (value, i64::MAX),
            Self::AtMost(value) => (i64::MIN, value),
        }
    }

    pub fn shifted(self, by: i64) -> Self {
        match self {
            Self::Equal(value) => Self::Equal(value + by),
            Self::AtLeast(value) => Self::AtLeast(value + by),
            Self::AtMost(value) => Self::AtMost(value + by),
        }
    }

    /// As Roll20 reads it, where `<` and `>` take in their number.
    pub(crate) fn loosened(self, was_strict: bool) -> Self {
        match self {
            Self::AtLeast(_) if was_strict => self.shifted(-1),
            Self::AtMost(_) if was_strict => self.shifted(1),
            _ => self,
        }
    }

    /// What the catalogue calls this kind of condition.
    pub fn id(self) -> &'static str {
        match self {
            Self::Equal(_) => "exactly",
            Self::AtLeast(_) => "at_least",
            Self::AtMost(_) => "at_most",
        }
    }

    pub fn number(self) -> i64 {
        let (Self::Equal(number) | Self::AtLeast(number) | Self::AtMost(number)) = self;
        number
    }
}

impl End {
    pub fn opposite(self) -> Self {
        match self {
            Self::Highest => Self::Lowest,
            Self::Lowest => Self::Highest,
        }
    }

    /// The sum of this many of the values, from this end.
    pub(crate) fn sum_of<T: Ord + std::iter::Sum>(self, count: usize, mut values: Vec<T>) -> T {
        values.sort_unstable();
        if self == Self::Highest {
            values.reverse();
        }
        values.into_iter().take(count).sum()
    }
    pub fn pick<T: Ord>(self, a: T, b: T) -> T {
        match self {
            Self::Highest => a.max(b),
            Self::Lowest => a.min(b),
        }
    }
}

impl Modifier {
    /// For keep and drop: which ranks of `count` dice in ascending order remain.
    pub(crate) fn window(self, count: i64) -> Option<std::ops::Range<i64>> {
        match self {
            Self::Keep(End::Highest, kept) => Some((count - kept).max(0)..count),
            Self::Keep(End::Lowest, kept) => Some(0..kept.min(count)),
            Self::Drop(End::Highest, dropped) => Some(0..(count - dropped).max(0)),
            Self::Drop(End::Lowest, dropped) => Some(dropped.min(count)..count),
            _ => None,
        }
    }

    pub(crate) fn clamp(self, value: i64) -> i64 {
        match self {
            Self::Floor(least) => value.max(least),
            Self::Ceiling(most) => value.min(most),
            Self::DropIf(when) if when.holds(value) => 0,
            _ => value,
        }
    }

    pub(crate) fn selects(self) -> bool {
        matches!(self, Self::Keep(..) | Self::Drop(..))
    }

    pub(crate) fn explodes(self) -> bool {
        matches!(
            self,
            Self::Explode(_) | Self::ExplodeOnce(_) | Self::Compound(_) | Self::Penetrate(_)
        )
    }

    /// Whether nothing may follow it, because rollers differ on what the dice then are.
    pub(crate) fn ends_pool(self) -> bool {
        matches!(self, Self::DropIf(_) | Self::Penetrate(_))
    }

    /// What it adds to each extra die of a compound.
    pub(crate) fn extra_offset(self) -> i64 {
        -i64::from(matches!(self, Self::Penetrate(_)))
    }

    /// The faces that it acts on, if it looks at faces.
    pub(crate) fn condition(self) -> Option<Condition> {
        match self {
            Self::RerollOnce(when)
            | Self::RerollUntil(when)
            | Self::Explode(when)
            | Self::ExplodeOnce(when)
            | Self::Compound(when)
            | Self::Penetrate(when)
            | Self::DropIf(when) => Some(when),
            Self::Keep(..) | Self::Drop(..) | Self::Floor(_) | Self::Ceiling(_) => None,
        }
    }
}

impl Pool {
    pub fn plain(count: i64, die: Die) -> Self {
        Self {
            count,
            die,
            modifiers: Vec::new(),
            tally: None,
            sort: None,
        }
    }

    /// What a die of this value adds to the total.
    pub fn score(&self, value: i64) -> i64 {
        self.tally.map_or(value, |tally| {
            i64::from(tally.success.holds(value))
                - i64::from(tally.failure.is_some_and(|failure| failure.holds(value)))
        })
    }

    /// Whether it keeps three of four d6, which nobody multiplies.
    pub(crate) fn is_ability_score(&self) -> bool {
        (self.count, self.die.high, self.kept()) == (4, 6, 3)
    }

    /// How many dice remain if none explodes.
    pub fn kept(&self) -> i64 {
        self.modifiers.iter().fold(self.count, |count, modifier| {
            modifier
                .window(count)
                .map_or(count, |kept| kept.end - kept.start)
        })
    }

    /// Whether a roll can go on without end, so that its distribution must be cut off.
    pub(crate) fn is_endless(&self) -> bool {
        self.modifiers.iter().any(|modifier| match modifier {
            Modifier::Explode(when) | Modifier::Compound(when) | Modifier::Penetrate(when) => {
                self.die.meeting(*when) > 0
            }
            _ => false,
        })
    }

    /// Whether a bare comparison after it could mean counting its dice.
    pub(crate) fn could_be_counted(&self) -> bool {
        self.tally.is_none()
            && self.kept() > 1
            && !self.modifiers.iter().any(|modifier| modifier.ends_pool())
    }

    /// On Roll20, `1d20cs>=19` widens the critical range instead of counting.
    pub(crate) fn reads_as_critical_range(&self, success: Condition) -> bool {
        self.kept() == 1 && self.die == Die::D20 && !matches!(success, Condition::AtMost(_))
    }

    pub(crate) fn is_bare(&self) -> bool {
        self.modifiers.is_empty() && self.tally.is_none()
    }
}
