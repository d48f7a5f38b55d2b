//! The questions about a line of scores that has more than one reading.

use itertools::Itertools;
use tablewright_table::scores::{Entry, ScoreSheet, Who};
use tablewright_table::words::Word;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::name_id;

use super::controls::SCORES;
use crate::framework::correction::Correction;
use crate::framework::{Code, CommandError, ask, refuse};

/// A line that has been read.
pub(super) struct ScoreLine<'a> {
    pub typed: &'a str,
    pub entries: &'a [Entry],

    pub me: Who,
}

/// Asks whether to set these scores or to add them.
pub(super) fn add_or_set(question: Text, scores: &str) -> CommandError {
    let answers = [
        ("score set", msg!("score-set")),
        ("score add", msg!("score-add")),
    ];
    ask(
        question,
        answers.map(|(command, label)| {
            Correction::setting(label, SCORES.name(), scores).in_command(command)
        }),
    )
}

impl ScoreLine<'_> {
    pub(super) fn require_clear(&self, sheet: &ScoreSheet) -> Result<(), CommandError> {
        self.require_no_correction(sheet)?;
        self.require_whole()?;
        self.require_clear_dashes()?;
        self.require_no_fraction()?;
        self.require_one_each(sheet)?;
        self.require_clear_names(sheet)
    }

    /// The line again, with each entry as `reword` gives it.
    fn again(
        &self,
        label: impl Into<Text>,
        reword: impl Fn(&Who, Option<&str>) -> (String, String),
    ) -> Correction {
        let lines = self.entries.iter().map(|entry| {
            let (name, amount) = reword(
                entry.who.as_ref().unwrap_or(&self.me),
                entry.amount.as_deref(),
            );
            format!("{name} {amount}")
        });
        Correction::setting(label, SCORES.name(), lines.format(", ").to_string())
    }

    /// Whether a name is new to the sheet, and was not marked as a name.
    fn is_doubtful(&self, who: &Who, sheet: &ScoreSheet) -> bool {
        who.user.is_none() && sheet.find(who).is_none() && !self.typed.contains(&who.as_typed())
    }

    /// `Ann 5 not 3` mends an earlier line, and has no player called Not.
    fn require_no_correction(&self, sheet: &ScoreSheet) -> Result<(), CommandError> {
        let mut later = self.entries.iter().skip(1).flat_map(|entry| &entry.who);
        if later.any(|who| Keyword::Instead.is(&who.name) && self.is_doubtful(who, sheet)) {
            return Err(refuse(Code::Ambiguous, msg!("score-correction")));
        }
        Ok(())
    }

    /// Asks what was meant where a name has no amount, or an amount no name.
    fn require_whole(&self) -> Result<(), CommandError> {
        let filled_with = |label: &str, usual: &str| {
            self.again(label, |who, amount| {
                (who.as_typed(), amount.unwrap_or(usual).into())
            })
        };
        let names = self
            .entries
            .iter()
            .filter(|entry| entry.amount.is_none())
            .flat_map(|entry| &entry.who);
        let names = names
            .map(|who| &who.name)
            .unique()
            .map(|name| Text::quoted(name))
            .collect_vec();
        if !names.is_empty() {
            let given = self
                .entries
                .iter()
                .rev()
                .filter_map(|entry| entry.amount.as_deref())
                .take(1);
            let amounts = given.chain(["1", "0"]).unique();
            // In `Ann 3 tokens`, the word may only say what is counted.
            let whole = self
                .entries
                .iter()
                .filter_map(|entry| {
                    Some(format!(
                        "{} {}",
                        entry.who.as_ref()?.as_typed(),
                        entry.amount.as_ref()?
                    ))
                })
                .join(", ");
            let without = (!whole.is_empty())
                .then(|| Correction::setting(whole.replace('"', ""), SCORES.name(), &whole));
            let buttons = without
                .into_iter()
                .chain(amounts.map(|amount| filled_with(amount, amount)));
            let question = msg!("score-how-many", names = Text::and(names));
            return Err(ask(question, buttons));
        }
        if self.entries.iter().any(|entry| entry.who.is_none()) {
            let button = filled_with(&self.me.name, "");
            return Err(ask(msg!("score-for-whom"), [button]));
        }
        Ok(())
    }

    /// The dash in `Ann - 5` may be a minus, or only part the name from the number.
    fn require_clear_dashes(&self) -> Result<(), CommandError> {
        let mut amounts = self
            .entries
            .iter()
            .filter_map(|entry| entry.amount.as_deref());
        let Some(number) = amounts.find_map(|amount| amount.strip_prefix("- ")) else {
            return Ok(());
        };
        let buttons = ["", "-"].map(|sign| {
            let signed = |amount: &str| {
                amount
                    .strip_prefix("- ")
                    .map_or(amount.into(), |rest| format!("{sign}{rest}"))
            };
            self.again(format!("{sign}{number}"), |who, amount| {
                (who.as_typed(), signed(amount.unwrap_or_default()))
            })
        });
        let question = msg!("ambiguous", typed = Text::quoted(&format!("- {number}")));
        Err(ask(question, buttons))
    }

    /// The `3/9` in `stress 3/9` is more likely three out of nine than a division.
    fn require_no_fraction(&self) -> Result<(), CommandError> {
        let mut amounts = self
            .entries
            .iter()
            .filter_map(|entry| entry.amount.as_deref());
        let Some(fraction) = amounts.find(|amount| amount.contains('/')) else {
            return Ok(());
        };
        let first = |amount: &str| {
            amount
                .split('/')
                .next()
                .unwrap_or_default()
                .trim()
                .to_owned()
        };
        let button = self.again(first(fraction), |who, amount| {
            (who.as_typed(), first(amount.unwrap_or_default()))
        });
        Err(ask(
            msg!("ambiguous", typed = Text::quoted(fraction)),
            [button],
        ))
    }

    /// A name that two people on the sheet go by may mean either.
    fn require_one_each(&self, sheet: &ScoreSheet) -> Result<(), CommandError> {
        let typed = self
            .entries
            .iter()
            .flat_map(|entry| &entry.who)
            .filter(|who| who.user.is_none());
        for unclear in typed {
            let namesakes = sheet.namesakes(&unclear.name);
            if namesakes.len() > 1 {
                let buttons = namesakes
                    .into_iter()
                    .map(|meant| self.naming((&meant.name).into(), unclear, meant));
                return Err(ask(
                    msg!("ambiguous", typed = Text::quoted(&unclear.name)),
                    buttons,
                ));
            }
        }
        Ok(())
    }

    /// The line again, with someone else in the place of one name.
    fn naming(&self, label: Text, old: &Who, new: &Who) -> Correction {
        self.again(label, |who, amount| {
            let who = if who == old { new } else { who };
            (who.as_typed(), amount.unwrap_or_default().into())
        })
    }

    /// `Ann longest road 2` is more likely about Ann than about a new player.
    fn require_clear_names(&self, sheet: &ScoreSheet) -> Result<(), CommandError> {
        let words = |who: &Who| who.name.split(' ').map(name_id).collect_vec();
        for entry in self.entries {
            let Some(new) = entry
                .who
                .as_ref()
                .filter(|who| self.is_doubtful(who, sheet))
            else {
                continue;
            };
            let known = sheet.counters.iter().map(|counter| &counter.who);
            let meant = known.filter(|who| {
                words(new)
                    .windows(words(who).len())
                    .contains(&&words(who)[..])
            });
            let with = |label: Text, meant: &Who| self.naming(label, new, meant);
            let amount = entry.amount.as_deref().unwrap_or_default();
            let everyone = new.name.split(' ').find(|word| Word::All.is(word));
            // Arabic joins its `and` to the next name.
            let joined = new.name.strip_prefix('و').filter(|_| {
                self.entries.first() != Some(entry) && !Word::NameWithWaw.is(&new.name)
            });
            let shorter = everyone
                .or(joined)
                .filter(|&name| name != new.name)
                .map(Who::named);
            let meant = meant.chain(&shorter).unique_by(|who| &who.name);
            let mut buttons = meant
                .map(|who| with(format!("{} {amount}", who.name).into(), who))
                .collect_vec();
            if !buttons.is_empty() {
                buttons.push(with(msg!("score-as-new"), new));
                let question = msg!("score-known-or-new", name = Text::quoted(&new.name));
                return Err(ask(question, buttons));
            }
        }
        Ok(())
    }
}
