//! The exact range of a sum of dice.

use tablewright_text::i18n::msg;

use super::bounds::Bounds;
use super::notation::{Notation, Part};
use super::syntax::{Expr, Operator};
use super::{Error, ErrorKind};

/// The lowest and highest total of dice and numbers that are only added and subtracted.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Range {
    /// The normal form.
    pub expression: String,
    /// The lowest total.
    pub min: i64,
    /// The highest total.
    pub max: i64,
    /// Each term's share, in the order written.
    pub terms: Vec<Term>,
    pub notation: Notation,
}

/// What one term adds to a [`Range`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Term {
    /// The normal form, with a minus if it is subtracted.
    pub expression: String,
    /// The least that it adds.
    pub min: i64,
    /// The most that it adds.
    pub max: i64,
}

impl Range {
    /// The range of what `Grammar::Sums` has read.
    pub fn of(notation: Notation) -> Result<Self, Error> {
        let Some(expr) = notation.parts.first().and_then(Part::plain) else {
            return Err(Error::new(ErrorKind::NotAdditive, msg!("dice-sum-only")));
        };
        let Term {
            expression,
            min,
            max,
        } = Term::of(expr)?;
        let mut terms = Vec::new();
        collect_terms(expr, false, &mut terms)?;
        Ok(Self {
            expression,
            min,
            max,
            terms,
            notation,
        })
    }

    /// The average. Every die is symmetric, so it lies halfway between the ends.
    pub fn mean(&self) -> f64 {
        (i128::from(self.min) + i128::from(self.max)) as f64 / 2.0
    }
}

impl Term {
    fn of(expr: &Expr) -> Result<Self, Error> {
        let bounds = Bounds::of(expr)?;
        let (min, max) = bounds.min.zip(bounds.max).ok_or_else(Error::overflow)?;
        Ok(Self {
            expression: expr.to_string(),
            min,
            max,
        })
    }
}

fn collect_terms(expr: &Expr, negative: bool, terms: &mut Vec<Term>) -> Result<(), Error> {
    match expr {
        Expr::Negative(inner) => collect_terms(inner, !negative, terms)?,
        Expr::Chain(first, rest) => {
            collect_terms(first, negative, terms)?;
            for (operator, term) in rest {
                collect_terms(term, negative != (*operator == Operator::Subtract), terms)?;
            }
        }
        _ if negative => terms.push(Term::of(&expr.clone().negated())?),
        _ => terms.push(Term::of(expr)?),
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use tablewright_text::Limits;

    use super::*;
    use crate::parse::{Grammar, Reader};

    fn range(text: &str) -> Result<Range, Error> {
        Range::of(Reader::new(&Limits::default(), Grammar::Sums).read(text)?)
    }

    proptest! {
        #[test]
        fn agrees_with_rolling_every_combination(terms in prop::collection::vec((any::<bool>(), 0..3usize, 1..6i64), 1..4)) {
            let mut text = String::new();
            let mut totals = vec![0i64];
            for (negative, dice, size) in terms {
                let sign = if negative { -1 } else { 1 };
                text.push(if negative { '-' } else { '+' });
                if dice == 0 {
                    text += &size.to_string();
                    for total in &mut totals {
                        *total += sign * size;
                    }
                } else {
                    text += &format!("{dice}d{size}");
                }
                for _ in 0..dice {
                    totals = totals.iter().flat_map(|total| (1..=size).map(move |face| total + sign * face)).collect();
                }
            }
            let range = range(&text).unwrap();
            prop_assert_eq!(Some(&range.min), totals.iter().min());
            prop_assert_eq!(Some(&range.max), totals.iter().max());
            prop_assert_eq!(range.mean(), totals.iter().sum::<i64>() as f64 / totals.len() as f64);
            prop_assert_eq!(range.terms.iter().map(|term| term.min).sum::<i64>(), range.min);
        }
    }

    #[test]
    fn refuses_other_notation_by_name() {
        let features = [
            ("4d6kh3", "keep"),
            ("4d6d1", "drop"),
            ("1d1!", "explode"),
            ("4d6r1", "reroll"),
            ("2d6×2", "multiply"),
            ("8d6/0", "divide"),
            ("d20 adv", "keep"),
        ];
        for (text, feature) in features {
            let error = range(text).unwrap_err();
            assert_eq!(error.kind, ErrorKind::NotAdditive, "{text}");
            assert!(error.to_string().contains(feature), "{text}: {error}");
        }
    }

    #[test]
    fn huge_sums_are_exact_or_refused() {
        let term = "1000000000d1000000000";
        let nine = range(&[term; 9].join("+")).unwrap();
        assert_eq!(nine.max, 9_000_000_000_000_000_000);
        assert_eq!(
            range(&[term; 10].join("+")).unwrap_err().kind,
            ErrorKind::Limit
        );
    }
}
