//! One entry of a list: the name of an item or a kit, with an amount before or after it.

use itertools::Itertools;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{fold, singulars, work};

use super::reading::{Reading, plain_readings, readings};
use crate::amount::TIMES;
use crate::error::Mending;
use crate::lexicon::Meaning;
use crate::names::Named;
use crate::note::Note;
use crate::translations::one_of_two;
use crate::{Item, Pack, ReadError};

/// Reads names as one request means them.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub pack: &'a Pack,
    /// The wood that names such as "planks" stand for, if it is not the usual one.
    pub wood: Option<&'a str>,
    /// An amount may be 0, as when a chest is counted.
    pub allows_zero: bool,
    /// The items of the project that the list is about. A general name means one of these if it can.
    pub expected: &'a [Item],
    /// The list may say in words what there is already, and that there is a stonecutter.
    pub takes_options: bool,
}

/// An item that someone asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Wanted {
    pub item: Item,
    pub amount: Option<u64>,
}

/// What a text asks for, and what was assumed in reading it.
#[derive(Debug, Clone, Default)]
pub struct List {
    pub(crate) wanted: Vec<Wanted>,
    pub notes: Vec<Note>,
    pub(crate) stock: Vec<Wanted>,
    pub(crate) stonecutter: bool,
}

impl List {
    pub(crate) fn append(&mut self, other: Self) {
        self.wanted.extend(other.wanted);
        self.notes.extend(other.notes);
    }

    /// Gives a general name the material or the colour of the item before it, so that the slabs of
    /// `spruce stairs and slabs` are spruce. With an amount of its own, it must be of that item's family.
    pub(super) fn share_materials(&mut self, pack: &Pack) {
        for index in 1..self.wanted.len() {
            let (before, Wanted { item, amount }) =
                (self.wanted[index - 1].item, self.wanted[index]);
            let assumed = self.notes.iter_mut().find_map(|note| match note {
                Note::Assumed { items, .. } if items[..] == [(item, 1)] => Some(items),
                _ => None,
            });
            if let Some((assumed, shared)) =
                assumed.zip(pack.in_material_of(item, before, amount.is_none()))
            {
                *assumed = vec![(shared, 1)];
                self.wanted[index].item = shared;
            }
        }
    }
}

impl<'a> Reader<'a> {
    pub fn new(pack: &'a Pack) -> Self {
        Self {
            pack,
            wood: None,
            allows_zero: false,
            expected: &[],
            takes_options: false,
        }
    }

    /// Reads an entry that [`bare`] has tidied. `None` if it has no known name.
    pub fn entry(self, entry: &str) -> Result<Option<List>, ReadError> {
        work::check(100)?;
        let pack = self.pack;
        if let Some(named) = pack.named_exactly(entry) {
            return self.list(entry, &named, |_| Ok(None)).map(Some);
        }
        // Plain forms are tried first, because most requests have one.
        for (name, count) in plain_readings(entry) {
            if let Some(named) = pack.named_exactly(name) {
                let list = self.list(name, &named, |_| Ok(Some(count)))?;
                return Ok(Some(self.noting_level(list, entry, name)));
            }
        }
        // `the sand` and `all the sand` give no amount, which a project takes for all of it.
        let after_all = Keyword::All
            .strip(entry)
            .filter(|_| !self.expected.is_empty());
        if let Some(name) = after_all.or(Keyword::The.strip(entry))
            && let Some(named) = pack.named(name)
        {
            return self.list(name, &named, |_| Ok(None)).map(Some);
        }
        let all_readings = readings(pack, entry);
        for reading in &all_readings {
            if let Some(named) = pack.named(&reading.name) {
                let list = self.measured(reading, &named)?;
                return Ok(Some(self.noting_level(list, entry, &reading.name)));
            }
        }
        // This comes last, because the 2 of `healing potion 2` is an amount sooner than a level.
        let named = pack
            .named(entry)
            .map(|named| (named, None))
            .or_else(|| Some((pack.named(&one_of_two(entry)?)?, Some(2))));
        if let Some((named, count)) = named {
            return self.list(entry, &named, |_| Ok(count)).map(Some);
        }
        if let Some(named) = self.expected_named(entry) {
            return self.list(entry, &named, |_| Ok(None)).map(Some);
        }
        let short = all_readings
            .iter()
            .find_map(|reading| Some((reading, self.expected_named(&reading.name)?)));
        short
            .map(|(reading, named)| self.measured(reading, &named))
            .transpose()
    }

    /// `cores`, in a project whose only cores are Surtling Cores.
    fn expected_named(self, name: &str) -> Option<Named> {
        if self.expected.is_empty() || name.contains(' ') {
            return None;
        }
        work::spend(self.expected.len());
        let ends_so = |item: &&Item| {
            self.pack
                .name(**item)
                .rsplit_once(' ')
                .is_some_and(|(_, last)| {
                    singulars(name)
                        .chain([name.into()])
                        .any(|form| form.eq_ignore_ascii_case(last))
                })
        };
        let &item = self
            .expected
            .iter()
            .filter(ends_so)
            .all_equal_value()
            .ok()?;
        Some(Named {
            meaning: Meaning::Item(item),
            is_assumed: true,
        })
    }

    /// Whether [`Self::entry`] finds a name in this, with no fault in its amount.
    pub(crate) fn is_entry(self, entry: &str) -> bool {
        matches!(self.entry(entry), Ok(Some(_)))
    }

    /// The items of a name. `count` gives their amount from the size of their stacks.
    pub fn list(
        self,
        name: &str,
        named: &Named,
        count: impl FnOnce(u64) -> Result<Option<u64>, ReadError>,
    ) -> Result<List, ReadError> {
        let pack = self.pack;
        let assumed = |items| Note::Assumed {
            typed: name.into(),
            items,
        };
        match &named.meaning {
            Meaning::Kit(parts) => {
                let kits = count(pack.game.usual_stack)?.unwrap_or(1);
                let wanted = parts.iter().map(|&(item, each)| Wanted {
                    item,
                    amount: Some(each.saturating_mul(kits)),
                });
                Ok(List {
                    wanted: wanted.collect(),
                    notes: vec![assumed(parts.clone())],
                    ..List::default()
                })
            }
            &Meaning::Item(mut item) => {
                let note = if named.is_assumed {
                    let names_wood = name
                        .split([' ', '_'])
                        .any(|word| word.eq_ignore_ascii_case(&pack.game.usual_wood));
                    item = self
                        .wood
                        .filter(|_| !names_wood)
                        .and_then(|wood| pack.in_wood(item, wood))
                        .unwrap_or(item);
                    if !names_wood && !self.expected.contains(&item) {
                        item = pack
                            .only_kin(item, self.expected.iter().copied())
                            .unwrap_or(item);
                    }
                    Some(assumed(vec![(item, 1)]))
                } else {
                    let other = pack
                        .names
                        .lexicon
                        .lookalikes
                        .get(&item)
                        .filter(|_| !name.contains('_'));
                    other.map(|&other| Note::Lookalike { taken: item, other })
                };
                let amount = count(pack.data(item).stack)?;
                Ok(List {
                    wanted: vec![Wanted { item, amount }],
                    notes: note.into_iter().collect(),
                    ..List::default()
                })
            }
        }
    }

    /// Says so if the number after the name, which was taken as an amount, could have been a level.
    fn noting_level(self, mut list: List, entry: &str, name: &str) -> List {
        let next_word = entry
            .strip_prefix(name)
            .and_then(|rest| rest.split_whitespace().next());
        if let (Some(level @ ("2" | "3")), [wanted]) = (next_word, &list.wanted[..])
            && let Some(other) = self.pack.recognise(&format!("{name} {level}"))
            && other.item != wanted.item
        {
            list.notes.push(Note::Lookalike {
                taken: wanted.item,
                other: other.item,
            });
        }
        list
    }

    pub(super) fn measured(self, reading: &Reading, named: &Named) -> Result<List, ReadError> {
        // `nether portal 4x5` gives a size.
        if matches!(named.meaning, Meaning::Kit(_))
            && reading
                .typed
                .split(TIMES)
                .filter(|side| side.contains(char::is_numeric))
                .count()
                > 1
        {
            let problem = msg!(
                "craft-kit-size",
                typed = Text::quoted(&reading.typed),
                name = Text::quoted(&reading.name)
            );
            return Err(ReadError::amount(problem).mended_by([Mending::to(reading.name.clone())]));
        }
        let count = |stack| {
            reading
                .amount
                .count(stack)
                .map(Some)
                .ok_or_else(|| not_whole(&reading.typed))
        };
        let mut list = self.list(&reading.name, named, count)?;
        if reading.is_doubtful
            && let [
                Wanted {
                    item,
                    amount: Some(count),
                },
            ] = list.wanted[..]
        {
            list.notes.push(Note::Measured {
                typed: reading.typed.clone(),
                item,
                count,
            });
        }
        Ok(list)
    }
}

pub(crate) fn not_whole(amount: &str) -> ReadError {
    ReadError::amount(msg!(
        "craft-amount-not-whole",
        amount = Text::quoted(amount)
    ))
}

/// The entry folded, and without bullets, numbering or quotes around it.
pub(crate) fn bare(pack: &Pack, entry: &str) -> String {
    let folded = fold(entry).split_whitespace().join(" ");
    let after_number = folded.trim_start_matches(|c: char| c.is_ascii_digit());
    let mut text = [". ", ") "]
        .iter()
        .find_map(|mark| after_number.strip_prefix(mark))
        .unwrap_or(&folded);
    // Any symbol may be a bullet.
    let is_bullet = |c: char| c == ' ' || c == '>' || (!c.is_ascii() && !c.is_alphanumeric());
    text = Some(text.trim_start_matches(is_bullet))
        .filter(|rest| rest.contains(char::is_alphabetic))
        .unwrap_or(text);
    if let Some(rest) = text.strip_prefix('-')
        && !starts_with_digit(rest)
    {
        text = rest.trim_start();
    }
    for start in ["[ ]", "[x]"] {
        text = text.strip_prefix(start).unwrap_or(text);
    }
    text = text.trim_matches(|c: char| " •·*`\"“”.?!¿¡؟▰▱".contains(c));
    // Replies follow an amount with the same in stacks, and people paste their lines back.
    if let Some((start, in_stacks)) = text.split_once(" (")
        && starts_with_digit(start)
        && pack
            .game
            .units
            .written()
            .any(|unit| in_stacks.contains(unit))
    {
        text = start;
    }
    text.to_owned()
}

pub(super) fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}
