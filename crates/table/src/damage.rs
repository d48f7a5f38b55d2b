//! Types of damage, and what resistance, immunity and vulnerability make of them.

use std::fmt::{self, Display};
use std::sync::LazyLock;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tablewright_dice::Roll;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::vocabulary::Vocabulary;
use tablewright_text::read::{Scanner, Style};

use crate::stat::{TERMS, Term};
use crate::words::{WORDS, Word};

/// They are all in the `[common]` section.
pub(crate) static TYPES: LazyLock<Vocabulary<DamageType>> =
    LazyLock::new(|| Vocabulary::load("common"));

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::EnumString, strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum DamageType {
    Acid,
    Bludgeoning,
    Cold,
    Fire,
    Force,
    Lightning,
    Necrotic,
    Piercing,
    Poison,
    Psychic,
    Radiant,
    Slashing,
    Thunder,
    Bleed,
    Vitality,
    Void,
}

/// In the order that they apply.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Defence {
    /// It takes back what was said of the type before.
    Normal,
    /// Pathfinder's weakness.
    More(i64),
    /// Pathfinder's resistance.
    Less(i64),
    Resists,
    Vulnerable,
    Immune,
}

/// It displays as it is typed: `resist fire immune poison`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Defences(pub Vec<(Defence, DamageType)>);

/// What was rolled, by its types.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Damage(Vec<(Option<DamageType>, i64)>);

impl DamageType {
    pub fn named(text: &str) -> Option<Self> {
        TYPES.meaning_of(text)
    }

    /// The last one that some words name, because an action's name comes before its damage.
    pub fn last_in(text: &str) -> Option<Self> {
        text.rsplit([' ', ',', '(', ')']).find_map(Self::named)
    }
}

impl Defences {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn merge(&mut self, other: &Self) {
        for &(defence, kind) in &other.0 {
            self.0
                .retain(|&(old, of)| of != kind || (defence != Defence::Normal && old != defence));
            self.0
                .extend((defence != Defence::Normal).then_some((defence, kind)));
        }
    }

    /// Takes `resist fire and cold`, or `weakness fire 5`. A stat block lists other things among the types.
    pub(crate) fn eat(&mut self, scanner: &mut Scanner, is_block: bool) -> Option<()> {
        let found = scanner.attempt(|next| {
            let is_denied = next.eat_denial();
            let term = next.eat_phrase(&TERMS, |term| {
                matches!(term, Term::Resists | Term::Immune | Term::Vulnerable)
            })?;
            let (mut found, mut clause) = (Vec::new(), 0);
            while let Some((kind, amount, is_new_clause)) =
                next.attempt(|next| listed_type(next, is_block))
            {
                clause = if is_new_clause { found.len() } else { clause };
                found.push((
                    match (term, amount) {
                        _ if is_denied => Defence::Normal,
                        (Term::Resists, Some(amount)) => Defence::Less(amount),
                        (Term::Vulnerable, Some(amount)) => Defence::More(amount),
                        (Term::Resists, None) => Defence::Resists,
                        (Term::Vulnerable, None) => Defence::Vulnerable,
                        _ => Defence::Immune,
                    },
                    kind,
                ));
            }
            // Only the table knows whether an attack is magical.
            if is_block
                && next
                    .eat_phrase(&TERMS, |term| term == Term::OnlyIf)
                    .is_some()
            {
                found.truncate(clause);
            }
            (is_block || !found.is_empty()).then_some(found)
        })?;
        self.0.extend(found);
        Some(())
    }
}

/// The next type of a list, its number, and whether a semicolon came before it.
fn listed_type(scanner: &mut Scanner, is_block: bool) -> Option<(DamageType, Option<i64>, bool)> {
    let start = scanner.position;
    let kind = loop {
        scanner.skip_while(|c| " ,:/*".contains(c) || (is_block && c == ';'));
        if let Some(kind) = scanner.eat_phrase(&TYPES, |_| true) {
            break kind;
        }
        let word = scanner.position;
        scanner.skip_while(|c| c.is_alphabetic() || c == '&' || c == '-');
        let typed = scanner.typed(word);
        let is_listed =
            is_block && !typed.is_empty() && scanner.sees(",") && TERMS.meaning_of(typed).is_none();
        (Keyword::And.is(typed) || is_listed).then_some(())?;
    };
    let is_new_clause = scanner.typed(start).contains(';');
    scanner.attempt(|next| {
        let word = next.position;
        next.skip_spaces();
        next.skip_while(char::is_alphabetic);
        Keyword::Damage.is(next.typed(word).trim()).then_some(())
    });
    let amount = scanner.attempt(|next| {
        next.skip_spaces();
        let amount = next
            .at_digit()
            .then(|| next.eat_number(Style::Listed))??
            .whole()?;
        // In `resist fire 30 hp`, the number is not its own.
        let is_figure = next.next_is(|next| {
            next.eat_phrase(&WORDS, |word| {
                matches!(word, Word::HitPoints | Word::Armour | Word::Initiative)
            })
            .is_some()
                && !next.next_is(|next| next.at_digit())
        });
        (!is_figure && !next.peek().is_some_and(char::is_alphabetic)).then_some(amount)
    });
    Some((kind, amount, is_new_clause))
}

/// `{:#}` has commas, for people to read.
impl Display for Defences {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.0.iter().map(|(defence, kind)| match defence {
            Defence::Normal => format!("no resistance {kind}"),
            Defence::More(amount) => format!("weakness {kind} {amount}"),
            Defence::Less(amount) => format!("resist {kind} {amount}"),
            Defence::Resists => format!("resist {kind}"),
            Defence::Vulnerable => format!("vulnerable {kind}"),
            Defence::Immune => format!("immune {kind}"),
        });
        write!(
            f,
            "{}",
            words.format(if f.alternate() { ", " } else { " " })
        )
    }
}

impl Damage {
    pub fn untyped(amount: i64) -> Self {
        Self(vec![(None, amount.max(0))])
    }

    /// Dice with no type of their own have that of the dice before them, or else the label's.
    pub fn of(roll: &Roll) -> Self {
        let mut kind = roll.label().and_then(DamageType::last_in);
        let mut parts: Vec<(Option<DamageType>, i64)> = Vec::new();
        for (tag, amount) in roll.shares() {
            kind = tag.as_deref().and_then(DamageType::last_in).or(kind);
            match parts.iter_mut().find(|(other, _)| *other == kind) {
                Some((_, sum)) => *sum = sum.saturating_add(*amount),
                None => parts.push((kind, *amount)),
            }
        }
        parts.retain(|&(_, amount)| amount > 0);
        if parts.is_empty() {
            parts.push((kind, 1));
        }
        Self(parts).scaled_to(roll.total.max(0))
    }

    pub fn total(&self) -> i64 {
        self.0
            .iter()
            .fold(0, |sum, (_, amount)| sum.saturating_add(*amount))
    }

    /// So many halves of it, rounded down once.
    pub fn halves(&self, halves: i64) -> Self {
        self.clone()
            .scaled_to(self.total().saturating_mul(halves) / 2)
    }

    pub fn less(&self, amount: i64) -> Self {
        self.clone()
            .scaled_to(self.total().saturating_sub(amount.max(0)).max(0))
    }

    /// What rounding leaves over goes to the types that it took the most from.
    fn scaled_to(mut self, total: i64) -> Self {
        let before = i128::from(self.total().max(1));
        let mut lost = Vec::new();
        for (_, amount) in &mut self.0 {
            let exact = i128::from(*amount) * i128::from(total);
            *amount = (exact / before) as i64;
            lost.push(-(exact % before));
        }
        let left_over = total - self.total();
        for index in (0..lost.len())
            .sorted_by_key(|&index| lost[index])
            .take(left_over as usize)
        {
            self.0[index].1 += 1;
        }
        self
    }

    /// What gets through.
    pub fn against(&self, defences: &Defences) -> i64 {
        let through = |&(kind, amount): &(Option<DamageType>, i64)| {
            let own = defences
                .0
                .iter()
                .filter(|(_, of)| amount > 0 && Some(*of) == kind)
                .map(|(defence, _)| *defence);
            own.sorted().fold(amount, |amount, defence| match defence {
                Defence::Normal => amount,
                Defence::More(more) => amount.saturating_add(more),
                Defence::Less(less) => (amount - less).max(0),
                Defence::Resists => amount / 2,
                Defence::Vulnerable => amount.saturating_mul(2),
                Defence::Immune => 0,
            })
        };
        self.0.iter().map(through).fold(0, i64::saturating_add)
    }
}

#[cfg(test)]
mod tests {
    use tablewright_text::i18n::Language;

    use super::*;

    fn defences(text: &str, is_block: bool) -> Defences {
        let (mut defences, mut scanner) =
            (Defences::default(), Scanner::new(text, Language::ENGLISH));
        while defences.eat(&mut scanner, is_block).is_some() {
            scanner.skip_spaces();
        }
        defences
    }

    #[test]
    fn each_type_meets_its_own_defences() {
        let damage = Damage(vec![
            (Some(DamageType::Fire), 7),
            (Some(DamageType::Cold), 5),
            (None, 1),
        ]);
        for (typed, through) in [
            ("resist fire", 9),
            ("resist fire and cold", 6),
            ("immune fire vulnerable cold", 11),
            ("vulnerable fire resist fire", 12),
            ("resist fire 9 weakness cold 2", 8),
        ] {
            assert_eq!(damage.against(&defences(typed, false)), through, "{typed}");
        }
        assert_eq!(damage.halves(1).total(), 6);
    }

    #[test]
    fn a_defence_with_a_condition_is_left_out() {
        let read = defences(
            "Damage Resistances cold; bludgeoning, piercing, and slashing from nonmagical attacks",
            true,
        );
        assert_eq!(read.to_string(), "resist cold");
    }
}
