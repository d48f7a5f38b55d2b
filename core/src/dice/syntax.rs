//! The syntax tree that ranges, rolls and odds share.

/// A checked dice expression. It displays as its normal form, which parses back to itself.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Notation {
    pub(crate) parts: Vec<Part>,
}

/// One roll of a notation: what stands between semicolons.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Part {
    pub repeats: i64,
    pub body: Body,
    pub test: Option<Condition>,
    pub label: Option<String>,
}

/// What a part rolls: plain dice, or a game system's short form.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Body {
    Plain(Expr),
    Attack {
        bonus: Bonus,
        armour: Option<i64>,
        damage: Expr,
        edge: Option<End>,
    },
    Apocalypse(Bonus),
    Fate(Bonus),
    Savage {
        sides: i64,
        bonus: Bonus,
    },
    Blades(i64),
    Shadowrun(i64),
    /// `extra` counts bonus dice, or penalty dice when negative.
    Cthulhu {
        skill: i64,
        extra: i64,
    },
}

/// The terms that follow a game's own dice, each added or subtracted.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub(crate) struct Bonus(pub Vec<(Operator, Expr)>);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Expr {
    Number(i64),
    Pool(Pool),
    Negative(Box<Expr>),
    /// Operators of one precedence, applied from left to right.
    Chain(Box<Expr>, Vec<(Operator, Expr)>),
    Extreme(End, Vec<Expr>),
    Tagged(Box<Expr>, String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

/// Dice of one kind with their modifiers, such as `4d6kh3`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Pool {
    pub count: i64,
    pub die: Die,
    pub modifiers: Vec<Modifier>,
    pub tally: Option<Tally>,
}

/// A die with a face for each whole number from `low` to `high`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Die {
    pub low: i64,
    pub high: i64,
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
    Floor(i64),
    Ceiling(i64),
}

/// Counts dice instead of adding them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Tally {
    pub success: Condition,
    pub failure: Option<Condition>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum End {
    Highest,
    Lowest,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Condition {
    Equal(i64),
    AtLeast(i64),
    AtMost(i64),
}

impl Die {
    pub(crate) const FATE: Self = Self { low: -1, high: 1 };

    pub(crate) const fn sided(sides: i64) -> Self {
        Self {
            low: 1,
            high: sides,
        }
    }

    pub(crate) fn sides(self) -> i64 {
        self.high - self.low + 1
    }

    /// How many faces meet the condition.
    pub(crate) fn meeting(self, condition: Condition) -> i64 {
        let (low, high) = condition.interval();
        (high.min(self.high) - low.max(self.low) + 1).max(0)
    }
}

impl Condition {
    pub(crate) fn holds(self, value: i64) -> bool {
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

    /// What the catalogue calls this kind of condition.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Equal(_) => "exactly",
            Self::AtLeast(_) => "at_least",
            Self::AtMost(_) => "at_most",
        }
    }

    pub(crate) fn number(self) -> i64 {
        let (Self::Equal(number) | Self::AtLeast(number) | Self::AtMost(number)) = self;
        number
    }
}

impl End {
    pub(crate) fn pick<T: Ord>(self, a: T, b: T) -> T {
        match self {
            Self::Highest => a.max(b),
            Self::Lowest => a.min(b),
        }
    }
}

impl Operator {
    pub(crate) fn is_additive(self) -> bool {
        matches!(self, Self::Add | Self::Subtract)
    }

    /// `None` on overflow or a zero divisor. Division rounds down.
    pub(crate) fn apply(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Divide => a
                .checked_div(b)
                .map(|quotient| quotient - i64::from(a % b != 0 && (a < 0) != (b < 0))),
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
            _ => value,
        }
    }

    pub(crate) fn selects(self) -> bool {
        matches!(self, Self::Keep(..) | Self::Drop(..))
    }

    pub(crate) fn explodes(self) -> bool {
        matches!(
            self,
            Self::Explode(_) | Self::ExplodeOnce(_) | Self::Compound(_)
        )
    }
}

impl Pool {
    pub(crate) fn plain(count: i64, die: Die) -> Self {
        Self {
            count,
            die,
            modifiers: Vec::new(),
            tally: None,
        }
    }

    /// What a die of this value adds to the total.
    pub(crate) fn score(&self, value: i64) -> i64 {
        self.tally.map_or(value, |tally| {
            i64::from(tally.success.holds(value))
                - i64::from(tally.failure.is_some_and(|failure| failure.holds(value)))
        })
    }

    /// How many dice remain if none explodes.
    pub(crate) fn kept(&self) -> i64 {
        self.modifiers.iter().fold(self.count, |count, modifier| {
            modifier
                .window(count)
                .map_or(count, |kept| kept.end - kept.start)
        })
    }

    /// Whether a roll can go on without end, so that its distribution must be cut off.
    pub(crate) fn is_endless(&self) -> bool {
        self.modifiers.iter().any(|modifier| match modifier {
            Modifier::Explode(when) | Modifier::Compound(when) => self.die.meeting(*when) > 0,
            _ => false,
        })
    }

    /// Rolls the die twice and keeps one, for advantage and disadvantage.
    pub(crate) fn give_edge(&mut self, end: End) {
        self.count = 2;
        self.modifiers.push(Modifier::Keep(end, 1));
    }
}

impl Expr {
    /// `self` followed by `operator` and `right`, in the one shape that the normal form parses to.
    pub(crate) fn then(self, operator: Operator, right: Self) -> Self {
        let step = match (operator, right) {
            (Operator::Add, Self::Negative(inner)) => (Operator::Subtract, *inner),
            (Operator::Subtract, Self::Negative(inner)) => (Operator::Add, *inner),
            step => step,
        };
        match self {
            Self::Chain(first, mut rest)
                if rest
                    .iter()
                    .all(|(other, _)| other.is_additive() == operator.is_additive()) =>
            {
                rest.push(step);
                Self::Chain(first, rest)
            }
            first => Self::Chain(Box::new(first), vec![step]),
        }
    }

    pub(crate) fn negated(self) -> Self {
        match self {
            Self::Negative(inner) => *inner,
            other => Self::Negative(Box::new(other)),
        }
    }

    pub(crate) fn is_sum(&self) -> bool {
        match self {
            Self::Chain(_, rest) => rest.iter().all(|(operator, _)| operator.is_additive()),
            _ => false,
        }
    }

    pub(crate) fn has_dice(&self) -> bool {
        !self.pools().is_empty()
    }

    pub(crate) fn pools(&self) -> Vec<&Pool> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Pool(pool) => vec![pool],
            Self::Negative(inner) | Self::Tagged(inner, _) => inner.pools(),
            Self::Chain(first, rest) => first
                .pools()
                .into_iter()
                .chain(rest.iter().flat_map(|(_, term)| term.pools()))
                .collect(),
            Self::Extreme(_, choices) => choices.iter().flat_map(Self::pools).collect(),
        }
    }

    pub(crate) fn pools_mut(&mut self) -> Vec<&mut Pool> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Pool(pool) => vec![pool],
            Self::Negative(inner) | Self::Tagged(inner, _) => inner.pools_mut(),
            Self::Chain(first, rest) => first
                .pools_mut()
                .into_iter()
                .chain(rest.iter_mut().flat_map(|(_, term)| term.pools_mut()))
                .collect(),
            Self::Extreme(_, choices) => choices.iter_mut().flat_map(Self::pools_mut).collect(),
        }
    }

    /// The pool, if that is all there is.
    pub(crate) fn lone_pool(&self) -> Option<&Pool> {
        match self {
            Self::Pool(pool) => Some(pool),
            Self::Tagged(inner, _) => inner.lone_pool(),
            _ => None,
        }
    }

    /// The damage of a critical hit: every die is rolled twice, and constants count once.
    pub(crate) fn with_dice_doubled(&self) -> Self {
        match self {
            Self::Number(_) => self.clone(),
            // Two pools that each keep their best are not one pool that keeps twice as many.
            Self::Pool(pool) if pool.kept() != pool.count => {
                self.clone().then(Operator::Add, self.clone())
            }
            Self::Pool(pool) => Self::Pool(Pool {
                count: pool.count.saturating_mul(2),
                ..pool.clone()
            }),
            Self::Negative(inner) => inner.with_dice_doubled().negated(),
            Self::Tagged(inner, tag) => {
                Self::Tagged(Box::new(inner.with_dice_doubled()), tag.clone())
            }
            Self::Chain(first, rest) => rest
                .iter()
                .fold(first.with_dice_doubled(), |left, (operator, term)| {
                    left.then(*operator, term.with_dice_doubled())
                }),
            Self::Extreme(end, choices) => {
                Self::Extreme(*end, choices.iter().map(Self::with_dice_doubled).collect())
            }
        }
    }
}

impl Bonus {
    pub(crate) fn added_to(&self, dice: Expr) -> Expr {
        self.0.iter().fold(dice, |sum, (operator, term)| {
            sum.then(*operator, term.clone())
        })
    }
}
