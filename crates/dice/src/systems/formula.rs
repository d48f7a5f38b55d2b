//! The formulas of game systems: whole numbers, arithmetic, comparisons and logic, with no loops.
//!
//! A variable may be unknown, as a difficulty that nobody gave is. So is whatever depends on it.

use std::iter::Peekable;
use std::sync::LazyLock;
use std::vec::IntoIter;

use regex::Regex;

static TOKEN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("[a-z0-9_]+|[<>=!]=|[^ ]").expect("the pattern is valid"));

/// The operators, from the loosest binding to the tightest.
const LEVELS: [&[(&str, Operator)]; 5] = [
    &[("or", Operator::Or)],
    &[("and", Operator::And)],
    &[
        ("==", Operator::Plain(|a, b| (a == b).into())),
        ("!=", Operator::Plain(|a, b| (a != b).into())),
        ("<", Operator::Plain(|a, b| (a < b).into())),
        ("<=", Operator::Plain(|a, b| (a <= b).into())),
        (">", Operator::Plain(|a, b| (a > b).into())),
        (">=", Operator::Plain(|a, b| (a >= b).into())),
    ],
    &[("+", Operator::Plain(i64::saturating_add)), ("-", SUBTRACT)],
    &[
        ("*", Operator::Plain(i64::saturating_mul)),
        (
            "/",
            Operator::Plain(|a, b| a.checked_div_euclid(b).unwrap_or(0)),
        ),
        (
            "%",
            Operator::Plain(|a, b| a.checked_rem_euclid(b).unwrap_or(0)),
        ),
    ],
];
const SUBTRACT: Operator = Operator::Plain(i64::saturating_sub);

/// The value of each variable, in the order of the system's names.
pub(crate) type Values = [Option<i64>];

#[derive(Debug)]
pub enum Formula {
    Number(i64),
    Variable(usize),
    Unary(fn(i64) -> i64, Box<Formula>),
    Binary(Operator, Box<[Formula; 2]>),
    If(Box<[Formula; 3]>),
    /// Whether its value is known.
    Given(Box<Formula>),
}

#[derive(Debug, Clone, Copy)]
pub enum Operator {
    And,
    Or,
    Plain(fn(i64, i64) -> i64),
}

impl Formula {
    /// The error is the token at fault.
    pub fn parse(text: &str, names: &[String]) -> Result<Self, String> {
        let tokens: Vec<&str> = TOKEN.find_iter(text).map(|token| token.as_str()).collect();
        let mut parser = Parser {
            tokens: tokens.into_iter().peekable(),
            names,
        };
        let formula = parser.level(0)?;
        parser
            .tokens
            .next()
            .map_or(Ok(formula), |extra| Err(extra.into()))
    }

    pub fn value(&self, values: &Values) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Variable(index) => values[*index],
            Self::Unary(apply, operand) => operand.value(values).map(apply),
            Self::Binary(operator, operands) => {
                let [a, b] = &**operands;
                let decisive = match operator {
                    Operator::Plain(apply) => {
                        return Some(apply(a.value(values)?, b.value(values)?));
                    }
                    Operator::And => false,
                    Operator::Or => true,
                };
                // One side can settle it, even if the other is unknown.
                let (a, b) = (a.holds(values), b.holds(values));
                if a == Some(decisive) || b == Some(decisive) {
                    Some(decisive.into())
                } else {
                    a.and(b).map(i64::from)
                }
            }
            Self::If(parts) => parts[if parts[0].holds(values)? { 1 } else { 2 }].value(values),
            Self::Given(operand) => Some(operand.value(values).is_some().into()),
        }
    }

    pub(crate) fn holds(&self, values: &Values) -> Option<bool> {
        self.value(values).map(|value| value != 0)
    }

    pub(crate) fn uses(&self, variable: usize) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Variable(index) => *index == variable,
            Self::Unary(_, operand) | Self::Given(operand) => operand.uses(variable),
            Self::Binary(_, parts) => parts.iter().any(|part| part.uses(variable)),
            Self::If(parts) => parts.iter().any(|part| part.uses(variable)),
        }
    }
}

struct Parser<'a> {
    tokens: Peekable<IntoIter<&'a str>>,
    names: &'a [String],
}

impl Parser<'_> {
    fn level(&mut self, level: usize) -> Result<Formula, String> {
        let Some(operators) = LEVELS.get(level) else {
            return self.operand();
        };
        let mut formula = self.level(level + 1)?;
        while let Some((_, operator)) = operators
            .iter()
            .find(|(sign, _)| self.tokens.next_if_eq(sign).is_some())
        {
            formula = Formula::Binary(*operator, Box::new([formula, self.level(level + 1)?]));
        }
        Ok(formula)
    }

    fn operand(&mut self) -> Result<Formula, String> {
        let token = self.tokens.next().unwrap_or_default();
        Ok(match token {
            "-" => Formula::Binary(SUBTRACT, Box::new([Formula::Number(0), self.operand()?])),
            "not" => Formula::Unary(|a| (a == 0).into(), Box::new(self.operand()?)),
            "(" => {
                let inner = self.level(0)?;
                self.take(")")?;
                inner
            }
            "abs" => Formula::Unary(i64::saturating_abs, Box::new(self.operand()?)),
            "given" => Formula::Given(Box::new(self.operand()?)),
            "min" => Formula::Binary(Operator::Plain(i64::min), self.arguments()?),
            "max" => Formula::Binary(Operator::Plain(i64::max), self.arguments()?),
            "if" => Formula::If(self.arguments()?),
            _ => match self.names.iter().position(|name| name == token) {
                Some(index) => Formula::Variable(index),
                None => Formula::Number(token.parse().map_err(|_| token)?),
            },
        })
    }

    fn arguments<const N: usize>(&mut self) -> Result<Box<[Formula; N]>, String> {
        let mut arguments = Vec::new();
        for index in 0..N {
            self.take(if index == 0 { "(" } else { "," })?;
            arguments.push(self.level(0)?);
        }
        self.take(")")?;
        arguments.try_into().map_err(|_| ")".into())
    }

    fn take(&mut self, wanted: &str) -> Result<(), String> {
        match self.tokens.next() {
            Some(token) if token == wanted => Ok(()),
            other => Err(other.unwrap_or_default().into()),
        }
    }
}

/// For the built-in files, which the tests load.
pub(super) fn compile(text: &str, variables: &[String]) -> Formula {
    Formula::parse(text, variables).unwrap_or_else(|token| panic!("{text}: {token:?}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn operators_bind_as_usual_and_the_unknown_spreads_only_where_it_matters() {
        let names = ["seven".into(), "dc".into()];
        let cases = [
            ("1 + seven / 2 * 2 - -1", Some(8)),
            (
                "if(seven % 2 == 1 and not 0, max(1, abs(0 - 4)), dc)",
                Some(4),
            ),
            ("seven >= dc", None),
            ("seven < 3 and seven >= dc", Some(0)),
            ("seven >= dc or seven", Some(1)),
            ("seven >= dc and seven", None),
            ("given(dc) + given(seven)", Some(1)),
        ];
        for (text, value) in cases {
            assert_eq!(
                Formula::parse(text, &names)
                    .unwrap()
                    .value(&[Some(7), None]),
                value,
                "{text}"
            );
        }
        assert_eq!(
            Formula::parse("min(1, eight)", &names).unwrap_err(),
            "eight"
        );
    }
}
