//! A sheet's own lines: `str 18, dex 12`, `proficient athletics`, `rage 3/3 long rest`.

use itertools::Itertools;
use tablewright_dice::systems::{Form, System};
use tablewright_text::i18n::Language;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::read::Scanner;
use tablewright_text::{fold, list};

use super::character::Character;
use super::counter::{Counter, Rest};
use super::rules::Rules;
use crate::damage::Defences;
use crate::stat::{Stat, TERMS, Term};
use crate::words::Word;

const LARGEST: i64 = 1_000_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Entry {
    /// A name, its number, and whether that has a sign.
    Number(String, i64, bool),
    /// The id of a rank, and the name of what has it.
    Rank(&'static str, String),
    Counter(String, Counter),
    Defences(Defences),
}

/// The entries of a line, unless it has anything else, such as a roll.
pub fn read_entries(line: &str, rules: Option<&Rules>, language: Language) -> Option<Vec<Entry>> {
    let line = unglued(&fold(line));
    let whole = ranks(&line, language).or_else(|| defences(&line, language));
    let piece = |piece: &str| {
        counter(piece)
            .map(|counter| vec![counter])
            .or_else(|| slots(piece))
            .or_else(|| numbers(piece, rules))
            .or_else(|| number_first(piece))
    };
    whole
        .or_else(|| {
            Some(
                list::at_commas(&line)
                    .into_iter()
                    .map(piece)
                    .collect::<Option<Vec<_>>>()?
                    .concat(),
            )
        })
        .filter(|entries| !entries.is_empty())
}

fn is_figure(name: &str) -> bool {
    Word::HitPoints.is(name) || Word::Armour.is(name) || Stat::named(name).is_some()
}

/// `27hp ac15` with its spaces.
fn unglued(line: &str) -> String {
    let unglue = |word: &str| {
        let (name, number): (String, String) = word
            .trim_end_matches(',')
            .chars()
            .partition(|c| c.is_alphabetic());
        let is_glued = whole(&number).is_some()
            && number.starts_with(|c: char| c.is_ascii_digit())
            && word.contains(&name)
            && word.contains(&number)
            && is_figure(&name);
        if is_glued {
            format!("{name} {number}{}", &word[name.len() + number.len()..])
        } else {
            word.to_owned()
        }
    };
    line.split(' ').map(unglue).join(" ")
}

fn ranks(line: &str, language: Language) -> Option<Vec<Entry>> {
    let mut scanner = Scanner::new(line, language);
    let is_rank = |term| {
        matches!(
            term,
            Term::HalfProficient
                | Term::Proficient
                | Term::Expertise
                | Term::Trained
                | Term::Expert
                | Term::Master
                | Term::Legendary
        )
    };
    let saves = |next: &mut Scanner| {
        next.eat_phrase(&TERMS, |term| term == Term::Save)?;
        next.skip_while(|c| !c.is_alphabetic());
        next.next_is(|next| Stat::eat(next).is_some())
            .then_some(Term::Proficient)
    };
    let mut rank = scanner
        .eat_phrase(&TERMS, is_rank)
        .or_else(|| saves(&mut scanner))
        .filter(|_| !line.contains(|c: char| c.is_ascii_digit() || c == '='))?;
    let mut entries = Vec::new();
    loop {
        scanner.skip_while(|c| !c.is_alphabetic());
        let start = scanner.position;
        if let Some(next) = scanner.eat_phrase(&TERMS, is_rank) {
            rank = next;
            continue;
        }
        if Stat::eat(&mut scanner).is_none() {
            scanner.skip_while(char::is_alphabetic);
        }
        match scanner.typed(start) {
            "" => return Some(entries),
            word if Keyword::And.is(word) => {}
            name => entries.push(Entry::Rank(rank.into(), name.into())),
        }
    }
}

fn defences(line: &str, language: Language) -> Option<Vec<Entry>> {
    let (mut defences, mut scanner) = (Defences::default(), Scanner::new(line, language));
    while defences.eat(&mut scanner, false).is_some() {
        scanner.skip_while(|c| matches!(c, ' ' | ','));
    }
    (scanner.peek().is_none() && !defences.is_empty()).then(|| vec![Entry::Defences(defences)])
}

fn whole(text: &str) -> Option<i64> {
    text.parse()
        .ok()
        .filter(|number| (-LARGEST..=LARGEST).contains(number))
}

/// `rage 2/3 long rest`, `ki 5 per short rest` or `sanity 48/99`.
fn counter(piece: &str) -> Option<Entry> {
    let end = piece.rfind(|c: char| c.is_ascii_digit())? + 1;
    let rest = match piece[end..].trim_matches([' ', '/', '(', ')']) {
        "" => None,
        words => Some(match TERMS.meaning_of(words)? {
            Term::ShortRest => Rest::Short,
            Term::LongRest => Rest::Long,
            _ => return None,
        }),
    };
    let text = piece[..end].replace(" / ", "/");
    let (name, amount) = text.rsplit_once([' ', ':', '='])?;
    let (left, most) = amount.split_once('/').or(rest.map(|_| (amount, amount)))?;
    let (left, most) = whole(left)
        .zip(whole(most))
        .filter(|&(left, most)| (0..=most).contains(&left))?;
    let name = name
        .trim_matches([' ', ':', '='])
        .split_whitespace()
        .join(" ");
    let is_name = name.contains(char::is_alphabetic)
        && name
            .chars()
            .all(|c| c.is_alphanumeric() || " _'-".contains(c));
    let is_daily = matches!(TERMS.starting(&name), Some((Term::Slots | Term::Daily, _)));
    let rest = rest.or(is_daily.then_some(Rest::Long));
    is_name.then_some(Entry::Counter(name, Counter { left, most, rest }))
}

/// `spell slots 4/3/2`, as a counter for each level.
fn slots(piece: &str) -> Option<Vec<Entry>> {
    let (Term::Slots, length) = TERMS.starting(piece)? else {
        return None;
    };
    let (name, levels) = piece.split_at(length);
    let counters = levels.split('/').zip(1..).map(|(count, level)| {
        let most = whole(count.trim_matches([' ', ':'])).filter(|&most| most >= 0)?;
        Some(Entry::Counter(
            format!("{name} {level}"),
            Counter {
                left: most,
                most,
                rest: Some(Rest::Long),
            },
        ))
    });
    counters
        .collect::<Option<Vec<_>>>()
        .filter(|levels| levels.len() > 1)
}

/// `36 hp`, `16 dex`.
fn number_first(piece: &str) -> Option<Vec<Entry>> {
    let (number, name) = piece.split_once(' ')?;
    let number = whole(number).filter(|_| !number.starts_with(['+', '-']))?;
    is_figure(name).then(|| vec![Entry::Number(name.into(), number, false)])
}

/// Names and numbers by turns. A bonus is a roll, unless the game has a system of its own to roll it.
fn numbers(piece: &str, rules: Option<&Rules>) -> Option<Vec<Entry>> {
    let (mut entries, mut name) = (Vec::new(), Vec::<&str>::new());
    let takes_die = rules.and_then(Rules::form) == Some(Form::Die);
    for word in piece
        .split([' ', ':', '=', '(', ')'])
        .filter(|word| !word.is_empty())
    {
        let digits = word
            .strip_prefix('d')
            .filter(|_| takes_die)
            .unwrap_or(word)
            .trim_end_matches('%');
        let is_signed = digits.starts_with(['+', '-']);
        match whole(digits) {
            // In `hit coc 55`, the number is the game's.
            Some(_)
                if name.len() > 1
                    && name
                        .last()
                        .is_some_and(|last| System::named(last).is_some()) =>
            {
                return None;
            }
            // The modifier in `str 18 (+4)` follows from the score.
            Some(number)
                if is_signed
                    && name.is_empty()
                    && entries
                        .last()
                        .is_some_and(|last: &Entry| last.modifier() == Some(number)) => {}
            Some(number)
                if !name.is_empty()
                    && (!is_signed
                        || rules.is_some_and(|rules| {
                            rules.system().is_some() && rules.form().is_none()
                        })) =>
            {
                entries.push(Entry::Number(name.drain(..).join(" "), number, is_signed))
            }
            None if word
                .chars()
                .all(|c| c.is_alphabetic() || "_'-/".contains(c)) =>
            {
                name.push(word)
            }
            _ => return None,
        }
    }
    let is_class = matches!(&entries[..], [Entry::Number(first, ..)] if id_of(first) == "level");
    (name.is_empty() || is_class).then_some(entries)
}

/// The id under which a sheet keeps the number of a name.
pub(super) fn id_of(name: &str) -> String {
    Stat::on_sheet(name).map_or_else(
        || {
            fold(name)
                .replace('\'', "")
                .split(|c: char| !c.is_alphanumeric())
                .filter(|word| !word.is_empty())
                .join("_")
        },
        |stat| stat.to_string(),
    )
}

impl Entry {
    fn modifier(&self) -> Option<i64> {
        match self {
            Self::Number(_, score, _) if self.is_score() => Some((score - 10).div_euclid(2)),
            _ => None,
        }
    }

    /// Whether it is an ability score of D&D, which says what game a sheet is for.
    pub fn is_score(&self) -> bool {
        matches!(self, Self::Number(name, 1..=30, false) if Rules::dnd().scores.contains(&id_of(name)))
    }
}

impl Character {
    /// Puts an entry on the sheet, or gives it back if the sheet's game has no place for it.
    pub fn enter(&mut self, entry: Entry) -> Result<(), Entry> {
        let rules = self.rules();
        match &entry {
            Entry::Defences(defences) => self.defences.merge(defences),
            Entry::Counter(name, counter) if Word::HitPoints.is(name) => {
                self.rolls.insert(id_of(name), counter.most.to_string());
                self.state.damage = counter.most - counter.left;
            }
            Entry::Counter(name, counter) => {
                let id = Some(id_of(name))
                    .filter(|id| rules.is_some_and(|rules| rules.counters.contains_key(id)));
                self.state
                    .counters
                    .insert(id.unwrap_or(name.clone()), *counter);
            }
            Entry::Number(name, number @ 0.., false) if Word::HitPoints.is(name) => {
                _ = self.rolls.insert(id_of(name), number.to_string())
            }
            // `ac` is a word of the dice notation, so no roll can have that name.
            Entry::Number(name, number, false) if Word::Armour.is(name) => {
                _ = self.rolls.insert("armor".into(), number.to_string())
            }
            Entry::Number(name, number, is_signed) => {
                return rules
                    .and_then(|rules| self.enter_number(rules, id_of(name), *number, *is_signed))
                    .ok_or(entry);
            }
            Entry::Rank(rank, name) => {
                // Nobody is proficient in Constitution but for its save.
                let id = Stat::named(name).map(|stat| stat.as_save().unwrap_or(stat).to_string());
                let id = id.filter(|id| {
                    rules.is_some_and(|rules| {
                        rules.rolls.contains_key(id) && rules.ranks.contains_key(*rank)
                    })
                });
                self.ranks.insert(id.ok_or(entry.clone())?, (*rank).into());
            }
        }
        Ok(())
    }

    fn enter_number(
        &mut self,
        rules: &Rules,
        id: String,
        number: i64,
        is_signed: bool,
    ) -> Option<()> {
        let is_score = rules.scores.contains(&id);
        if let Some(&most) = rules.counters.get(&id).or(rules.figures.get(&id)) {
            self.state.counters.insert(
                id.replace('_', " "),
                Counter {
                    left: number,
                    most: most.max(number),
                    rest: None,
                },
            );
        } else if is_score && is_signed {
            self.numbers.insert(id, 10 + 2 * number);
        } else if is_score || id == "level" {
            self.numbers
                .insert(id, Some(number).filter(|number| (1..=30).contains(number))?);
        } else {
            // In D&D, `perception 14` may be a bonus or a passive score.
            self.numbers.insert(id, rules.system().map(|_| number)?);
        }
        Some(())
    }
}
