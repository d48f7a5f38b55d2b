//! What a creature brings to a fight besides its figures: saves, defences and actions.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use tablewright_dice::Notation;
use tablewright_text::i18n::Language;
use tablewright_text::list::QUOTES;
use tablewright_text::read::{Scanner, Style};
use tablewright_text::{Limits, length};

use crate::damage::{Defences, TYPES};
use crate::modifier::is_dice;
use crate::stat::{Stat, TERMS, Term};
use crate::strike::Strike;
use crate::words::WORDS;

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

#[derive(Default)]
pub(crate) struct Taken {
    /// The line without them.
    pub rest: String,
    /// The actions as they were typed, each after a space.
    pub actions: String,
    /// The line said `srd`.
    pub is_open: bool,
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

    /// Takes `dex save +2`, `resist fire`, `bite +4 1d6+2` and `srd` out of a creature's line.
    pub(crate) fn take_from(&mut self, line: &str, language: Language) -> Taken {
        let mut scanner = Scanner::new(line, language);
        let Taken {
            mut rest,
            mut actions,
            mut is_open,
        } = Taken::default();
        while let Some(c) = scanner.peek() {
            let start = scanner.position;
            if c.is_alphabetic() && start > 0 {
                let says_open = scanner
                    .eat_phrase(&TERMS, |term| term == Term::Open)
                    .is_some();
                is_open |= says_open;
                let follows_figure = rest
                    .trim_start_matches(|c: char| !c.is_alphabetic())
                    .contains(|c: char| c.is_ascii_digit());
                if says_open
                    || self
                        .eat_save(&mut scanner, false)
                        .or_else(|| self.defences.eat(&mut scanner, false))
                        .is_some()
                {
                    continue;
                }
                if follows_figure && self.eat_action(&mut scanner).is_some() {
                    actions += &format!(" {}", scanner.typed(start));
                    continue;
                }
                if let Some(dexterity) = scanner.attempt(percentile_dexterity) {
                    rest += &format!("init {dexterity}");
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
        Taken {
            rest,
            actions,
            is_open,
        }
    }

    /// Takes `bite +4 1d6+2 piercing`, or with a skill in the place of the bonus, `knife 45% 1d4`.
    fn eat_action(&mut self, scanner: &mut Scanner) -> Option<()> {
        scanner.attempt(|next| {
            let start = next.position;
            next.skip_while(char::is_alphabetic);
            let name = next.typed(start);
            (WORDS.meaning_of(name).is_none()
                && length(name) <= LONGEST_ACTION_NAME
                && self.actions.len() < MOST_ACTIONS)
                .then_some(())?;
            let mut word = || {
                next.skip_while(|c| c == ' ' || c == ':');
                let start = next.position;
                next.skip_while(|c| c != ' ' && c != ',');
                next.folded(next.since(start))
            };
            let (number, damage) = (word(), word());
            let value: i16 = number
                .trim_end_matches('%')
                .parse()
                .ok()
                .filter(|_| is_dice(&damage))?;
            let kind = next
                .eat_phrase(&TYPES, |_| true)
                .map_or(String::new(), |kind| format!(" {kind}"));
            let dice = if number.starts_with(['+', '-']) {
                format!("attack {value:+} {damage}{kind}")
            } else {
                format!("coc {value}, {damage}{kind}")
            };
            let strike = Strike::of(Notation::parse(&dice, &Limits::default()).ok()?).ok()?;
            self.actions.insert(name.into(), strike.to_string());
            Some(())
        })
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

/// In Call of Cthulhu, `dex 55` is the initiative. No score of D&D is as high.
fn percentile_dexterity(scanner: &mut Scanner) -> Option<i64> {
    Stat::eat(scanner).filter(|stat| stat.base == "dex" && !stat.is_save)?;
    scanner.skip_while(|c| c == ' ' || c == ':');
    scanner
        .eat_number(Style::Listed)?
        .whole()
        .filter(|&dexterity| dexterity > 30)
}
