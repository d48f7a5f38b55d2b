//! What a creature brings to a fight besides its figures: saves, defences and actions.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use tablewright_text::i18n::Language;
use tablewright_text::list::QUOTES;
use tablewright_text::read::Scanner;

use crate::damage::Defences;
use crate::stat::{Stat, TERMS, Term};

pub const MOST_ACTIONS: usize = 12;
pub const LONGEST_ACTION_NAME: usize = 32;

/// It displays as its saves and defences are typed.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// Each modifier, such as `+2`, by the id of its save.
    pub saves: BTreeMap<String, String>,
    pub defences: Defences,
    /// Each as a [`Strike`](crate::strike::Strike) is typed, by its name.
    pub actions: IndexMap<String, String>,
}

impl Profile {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn merge(&mut self, other: &Self) {
        self.saves.extend(other.saves.clone());
        self.defences.merge(&other.defences);
        self.actions.extend(other.actions.clone());
        self.actions.truncate(MOST_ACTIONS);
    }

    /// Takes `dex save +2`, `resist fire` and `srd` out of a creature's line. It gives what is left, and
    /// whether that said `srd`.
    pub(crate) fn take_from(&mut self, line: &str, language: Language) -> (String, bool) {
        let mut scanner = Scanner::new(line, language);
        let (mut rest, mut is_open) = (String::new(), false);
        while let Some(c) = scanner.peek() {
            let start = scanner.position;
            if c.is_alphabetic() && start > 0 {
                let says_open = scanner
                    .eat_phrase(&TERMS, |term| term == Term::Open)
                    .is_some();
                is_open |= says_open;
                if says_open
                    || self
                        .eat_save(&mut scanner, false)
                        .or_else(|| self.defences.eat(&mut scanner, false))
                        .is_some()
                {
                    continue;
                }
            }
            scanner.position += 1;
            if QUOTES.contains(&c) {
                scanner.skip_while(|next| !QUOTES.contains(&next));
                scanner.position += usize::from(scanner.peek().is_some());
            }
            scanner.skip_while(|next| c.is_alphanumeric() && next.is_alphanumeric());
            rest += scanner.typed(start);
        }
        (rest, is_open)
    }

    /// Takes `dex save +2` or `reflex +5`. In a list of saves, `dex +2` is one too.
    pub(crate) fn eat_save(&mut self, scanner: &mut Scanner, is_listed: bool) -> Option<()> {
        scanner.attempt(|next| {
            let stat = Stat::eat(next)?;
            // `Will +3` is someone's name and initiative, but `Ogre will +3` is not.
            let save = stat.as_save().filter(|save| {
                is_listed
                    || *save == stat
                        && (stat.is_save
                            || !next
                                .typed(0)
                                .rsplit(' ')
                                .next()
                                .is_some_and(|word| word.starts_with(char::is_uppercase)))
            })?;
            next.skip_while(|c| matches!(c, ' ' | ':'));
            let start = next.position;
            let is_signed = next.eat("+") || next.eat("-");
            next.skip_while(|c| c.is_ascii_digit());
            let bonus: i32 = next
                .folded(next.since(start))
                .parse()
                .ok()
                .filter(|_| is_signed || stat.is_save)?;
            (!next.peek().is_some_and(char::is_alphabetic))
                .then(|| _ = self.saves.insert(save.to_string(), format!("{bonus:+}")))
        })
    }
}

impl Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (save, modifier) in &self.saves {
            write!(f, " {} {modifier}", save.replace('_', " "))?;
        }
        if self.defences.is_empty() {
            Ok(())
        } else {
            write!(f, " {}", self.defences)
        }
    }
}
