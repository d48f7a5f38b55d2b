//! Arithmetic on dice.

use super::pattern::Pattern;
use super::pool::{Condition, Die, End, Pool};

/// The terms that follow a game's own dice, each added or subtracted.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Bonus(pub(crate) Vec<(Operator, Expr)>);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Expr {
    Number(i64),
    Pool(Pool),
    Negative(Box<Expr>),
    /// Operators of one precedence, applied from left to right.
    Chain(Box<Expr>, Vec<(Operator, Expr)>),
    Extreme(End, Vec<Expr>),
    /// The sum of the best or worst few of several.
    Keep(End, usize, Vec<Expr>),
    /// A pool whose count is rolled first. The pool's own count is the most that it can be.
    Counted(Box<Expr>, Pool),
    Tagged(Box<Expr>, String),
    /// Its pool has no modifiers.
    Pattern(Pattern, Pool),
    /// How many of several totals meet a condition.
    Count(Condition, Vec<Expr>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// Division that rounds up. It ends its chain, which has no other division.
    DivideUp,
}

impl Operator {
    pub(crate) fn is_additive(self) -> bool {
        matches!(self, Self::Add | Self::Subtract)
    }

    pub(crate) fn divides(self) -> bool {
        matches!(self, Self::Divide | Self::DivideUp)
    }

    /// `None` on overflow or a zero divisor. Plain division rounds down.
    pub(crate) fn apply(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Divide => a
                .checked_div(b)
                .map(|quotient| quotient - i64::from(a % b != 0 && (a < 0) != (b < 0))),
            Self::DivideUp => Self::Divide.apply(a.checked_neg()?, b)?.checked_neg(),
        }
    }
}

impl Expr {
    /// `self` followed by `operator` and `right`, in the one shape that the normal form parses to.
    pub(crate) fn then(self, operator: Operator, right: Self) -> Self {
        let step = signed_step(operator, right);
        match self {
            Self::Chain(first, mut rest)
                if rest.iter().all(|(other, _)| {
                    other.is_additive() == operator.is_additive() && *other != Operator::DivideUp
                }) =>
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

    pub fn is_sum(&self) -> bool {
        match self {
            Self::Chain(_, rest) => rest.iter().all(|(operator, _)| operator.is_additive()),
            _ => false,
        }
    }

    pub fn has_dice(&self) -> bool {
        !self.pools().is_empty()
    }

    /// The expressions directly inside it.
    pub(crate) fn operands(&self) -> Vec<&Self> {
        match self {
            Self::Number(_) | Self::Pool(_) | Self::Pattern(..) => Vec::new(),
            Self::Negative(inner) | Self::Tagged(inner, _) | Self::Counted(inner, _) => vec![inner],
            Self::Chain(first, rest) => [&**first]
                .into_iter()
                .chain(rest.iter().map(|(_, term)| term))
                .collect(),
            Self::Extreme(_, choices) | Self::Keep(_, _, choices) | Self::Count(_, choices) => {
                choices.iter().collect()
            }
        }
    }

    fn operands_mut(&mut self) -> Vec<&mut Self> {
        match self {
            Self::Number(_) | Self::Pool(_) | Self::Pattern(..) => Vec::new(),
            Self::Negative(inner) | Self::Tagged(inner, _) | Self::Counted(inner, _) => vec![inner],
            Self::Chain(first, rest) => [&mut **first]
                .into_iter()
                .chain(rest.iter_mut().map(|(_, term)| term))
                .collect(),
            Self::Extreme(_, choices) | Self::Keep(_, _, choices) | Self::Count(_, choices) => {
                choices.iter_mut().collect()
            }
        }
    }

    /// Whether this, or any expression inside it, passes a test.
    pub fn contains(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self)
            || self
                .operands()
                .into_iter()
                .any(|operand| operand.contains(test))
    }

    pub(crate) fn uses(&self, operator: Operator) -> bool {
        self.contains(&|expr| matches!(expr, Self::Chain(_, rest) if rest.iter().any(|(used, _)| *used == operator)))
    }

    pub fn pools(&self) -> Vec<&Pool> {
        let mut pools: Vec<&Pool> = self.operands().into_iter().flat_map(Self::pools).collect();
        if let Self::Pool(pool) | Self::Counted(_, pool) | Self::Pattern(_, pool) = self {
            pools.push(pool);
        }
        pools
    }

    pub fn pools_mut(&mut self) -> Vec<&mut Pool> {
        match self {
            Self::Pool(pool) | Self::Counted(_, pool) => vec![pool],
            other => other
                .operands_mut()
                .into_iter()
                .flat_map(Self::pools_mut)
                .collect(),
        }
    }

    pub fn has_d20(&self) -> bool {
        self.pools().iter().any(|pool| pool.die == Die::D20)
    }

    /// The first term of a sum, or else all of it.
    fn first_term(&self) -> &Self {
        match self {
            Self::Chain(first, _) if self.is_sum() => first,
            whole => whole,
        }
    }

    /// Whether it is written with a minus and a constant first, as a check's penalty is.
    pub(crate) fn starts_with_penalty(&self) -> bool {
        !self.first_term().has_dice() && self.to_string().starts_with('-')
    }

    pub(crate) fn starts_with_dice(&self) -> bool {
        self.first_term().lone_pool().is_some()
    }

    /// The ends of `1-100`, which is a subtraction that nobody asks for.
    pub(crate) fn as_span(&self) -> Option<(i64, i64)> {
        let Self::Chain(first, rest) = self else {
            return None;
        };
        match (&**first, &rest[..]) {
            (Self::Number(low), [(Operator::Subtract, Self::Number(high))]) if low < high => {
                Some((*low, *high))
            }
            _ => None,
        }
    }

    /// A die that gives each number from `low` to `high`.
    pub(crate) fn spanning(low: i64, high: i64) -> Self {
        let die = Self::Pool(Pool::plain(1, Die::sided(high - low + 1)));
        if low == 1 {
            die
        } else {
            die.then(Operator::Add, Self::constant(low - 1))
        }
    }

    /// The sum of so many of the choices, from one end.
    pub(crate) fn best(end: End, count: usize, choices: Vec<Self>) -> Self {
        if count == 1 {
            Self::Extreme(end, choices)
        } else {
            Self::Keep(end, count, choices)
        }
    }

    pub fn constant(number: i64) -> Self {
        if number < 0 {
            Self::Number(-number).negated()
        } else {
            Self::Number(number)
        }
    }

    /// The same with each division rounding up.
    pub(crate) fn rounded_up(mut self) -> Self {
        for operand in self.operands_mut() {
            *operand = std::mem::replace(operand, Self::Number(0)).rounded_up();
        }
        let Self::Chain(first, rest) = self else {
            return self;
        };
        rest.into_iter().fold(*first, |left, (operator, term)| {
            left.then(
                if operator.divides() {
                    Operator::DivideUp
                } else {
                    operator
                },
                term,
            )
        })
    }

    /// The pool, if that is all there is.
    pub fn lone_pool(&self) -> Option<&Pool> {
        match self {
            Self::Pool(pool) => Some(pool),
            Self::Tagged(inner, _) => inner.lone_pool(),
            _ => None,
        }
    }

    /// The words at its end.
    pub(crate) fn tag(&self) -> Option<&str> {
        match self {
            Self::Tagged(_, tag) => Some(tag),
            Self::Chain(_, rest) => rest.last()?.1.tag(),
            _ => None,
        }
    }

    /// The same with words at its end, unless it has some.
    pub(crate) fn tagged(mut self, tag: &str) -> Self {
        if self.tag().is_none() {
            let last = match &mut self {
                Self::Chain(first, rest) => rest.last_mut().map_or(&mut **first, |(_, last)| last),
                whole => whole,
            };
            *last = Self::Tagged(Box::new(last.clone()), tag.into());
        }
        self
    }

    /// The same with the better of two rolls in the place of its first dice.
    pub(crate) fn with_first_pool_twice(&self) -> Self {
        let mut changed = self.clone();
        if matches!(self, Self::Pool(_)) {
            return Self::Extreme(End::Highest, vec![changed; 2]);
        }
        if let Some(operand) = changed
            .operands_mut()
            .into_iter()
            .find(|operand| operand.has_dice())
        {
            *operand = operand.with_first_pool_twice();
        }
        changed
    }

    /// The damage of a critical hit: every die is rolled twice, and constants count once.
    pub fn with_dice_doubled(&self) -> Self {
        match self {
            Self::Number(_) => self.clone(),
            // Two pools that each keep their best are not one pool that keeps twice as many.
            Self::Pool(pool) if pool.kept() != pool.count => {
                self.clone().then(Operator::Add, self.clone())
            }
            Self::Keep(..) | Self::Counted(..) | Self::Pattern(..) | Self::Count(..) => {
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

/// `+-1` is `-1`.
fn signed_step(operator: Operator, right: Expr) -> (Operator, Expr) {
    match (operator, right) {
        (Operator::Add, Expr::Negative(inner)) => (Operator::Subtract, *inner),
        (Operator::Subtract, Expr::Negative(inner)) => (Operator::Add, *inner),
        step => step,
    }
}

impl Bonus {
    pub(crate) fn push(&mut self, operator: Operator, term: Expr) {
        self.0.push(signed_step(operator, term));
    }
    pub(crate) fn added_to(&self, dice: Expr) -> Expr {
        self.0.iter().fold(dice, |sum, (operator, term)| {
            sum.then(*operator, term.clone())
        })
    }
}
