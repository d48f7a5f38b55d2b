//! A short cut for what most people type, such as `3d6+2`, `4d6kh3` and `d8!`, which has no word to look up.

use super::{Grammar, Reader};
use crate::notation::{Body, Notation, Part};
use crate::syntax::{Condition, Die, End, Expr, Modifier, Operator, Pool};

/// Anything larger or longer is left to the parser, which knows what is too much.
const LARGEST: i64 = 10_000;
const LONGEST: usize = 24;

impl Reader<'_> {
    /// What the parser would make of the text, if that is dice and numbers with signs between them.
    pub(super) fn plain_sum(&self, text: &str) -> Option<Notation> {
        (text.len() <= LONGEST && self.base.is_none()).then_some(())?;
        let number = |digits: &str| {
            let number = digits.parse().ok().filter(|_| !digits.starts_with('0'))?;
            (number <= self.limits.expression_number.min(LARGEST)).then_some(number)
        };
        let mut terms = text
            .split(['+', '-'])
            .map(|term| term.trim_matches(' '))
            .map(|term| {
                // A range refuses kept and exploding dice, and the parser says why.
                let pool = pool(term, number)
                    .filter(|pool| pool.is_bare() || self.grammar != Grammar::Sums);
                pool.map(Expr::Pool).or_else(|| {
                    number(term)
                        .or((term == "0").then_some(0))
                        .map(Expr::Number)
                })
            });
        let mut sum = terms.next()?.filter(Expr::has_dice)?;
        for (sign, term) in text.matches(['+', '-']).zip(terms) {
            let operator = if sign == "+" {
                Operator::Add
            } else {
                Operator::Subtract
            };
            sum = sum.then(operator, term?);
        }
        Some(Part::new(Body::Plain(sum)).into())
    }
}

fn pool(term: &str, number: impl Fn(&str) -> Option<i64>) -> Option<Pool> {
    let (count, rest) = term.split_once('d')?;
    let count = if count.is_empty() { 1 } else { number(count)? };
    let (sides, kept) = rest
        .split_once("kh")
        .map_or((rest, None), |(sides, kept)| (sides, Some(kept)));
    let (sides, marks) = sides.split_at(sides.find('!').unwrap_or(sides.len()));
    // A d66 is two dice.
    let mut pool = Pool::plain(
        count,
        Die::sided(number(sides).filter(|_| !sides.starts_with("66"))?),
    );
    let highest = Condition::Equal(pool.die.high);
    match marks {
        "" => {}
        // It would never stop.
        _ if pool.die.high == 1 => return None,
        "!" => pool.modifiers.push(Modifier::Explode(highest)),
        "!!" => pool.modifiers.push(Modifier::Compound(highest)),
        _ => return None,
    }
    if let Some(kept) = kept {
        pool.modifiers.push(Modifier::Keep(
            End::Highest,
            number(kept).filter(|&kept| kept < count)?,
        ));
    }
    Some(pool)
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;
    use tablewright_text::Limits;

    use super::*;

    #[test]
    fn it_reads_what_the_parser_reads() {
        let limits = Limits::default();
        let mut terms = ["", "0", "1", "2", "07", "100", "10000"]
            .map(String::from)
            .to_vec();
        let dice = iproduct!(
            ["", "1", "4", "10000"],
            ["1", "6", "20", "66", "100", "10000"],
            ["", "kh", "kh3", "!", "!!", "!!kh3", "!!!", "kh3!"]
        );
        terms.extend(dice.map(|(count, sides, kept)| format!("{count}d{sides}{kept}")));
        let grammars = [
            Grammar::Whole,
            Grammar::Sums,
            Grammar::Template,
            Grammar::Question,
            Grammar::Amount,
        ];
        let mut taken = 0;
        for (first, last, grammar) in iproduct!(
            &terms,
            [
                "", "+2", "-2", "+0", "-0", "+", "-d20", "+4d6kh3", "+1d4-1", "+-1", " + 2",
                " -1d4 +3", " - d20", "+d6! + 1"
            ],
            grammars
        ) {
            let (text, reader) = (format!("{first}{last}"), Reader::new(&limits, grammar));
            taken += usize::from(reader.plain_sum(&text).is_some());
            // A tab keeps it from the short cut.
            assert_eq!(
                reader.read(&text).ok(),
                reader.read(&format!("{text}\t")).ok(),
                "{text}"
            );
        }
        assert!(taken > 500, "{taken}");
    }
}
