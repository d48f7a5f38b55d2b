//! Reads a table that was typed, or pasted from a book.

use itertools::Itertools;
use tablewright_text::{clip, length, list};

use super::numbering::{Dice, Numbered, in_one_column, in_one_pair, percentage};
use super::rows::{LONGEST_ENTRY, MOST_ROWS, Note, Numbers, Reading, Row, TableError};
use crate::words::Word;

/// The longest text of a whole table, in bytes.
pub const LONGEST_TEXT: usize = 500_000;

/// How far past its dice a table can be numbered.
const FURTHEST: i64 = 100;

/// What reads the number before an entry.
type Numbering = for<'a> fn(&'a str) -> Option<Numbered<'a>>;

pub fn read_text(text: &str) -> Result<Reading, TableError> {
    if text.len() > LONGEST_TEXT {
        return Err(TableError::TooLong);
    }
    let rows: Vec<Vec<String>> = text.lines().filter_map(cells).collect();
    let lines = in_one_pair(&rows)
        .unwrap_or(rows)
        .iter()
        .map(|cells| cells.join(" "))
        .collect_vec();
    // A book's numbered lines may have semicolons in them.
    if lines.len() > 1 && lines.iter().all(|line| !has_numbered_parts(line)) {
        let reading = read_entries(&lines, true)?;
        if reading
            .notes
            .iter()
            .any(|note| matches!(note, Note::Rolled(_)))
        {
            return Ok(reading);
        }
    }

    let text = lines.join("\n");
    let run_on = split_run_on(&text);
    let mut entries = list::entries(&text);
    if run_on.len()
        > entries
            .iter()
            .filter_map(|entry| Numbered::of(entry))
            .count()
            .max(2)
        && list::lines(&text).len() == 1
    {
        entries = run_on;
    }
    read_entries(&entries, false)
}

/// Reads entries that are already apart. If they `may_wrap`, one with no number among numbered ones
/// goes on the one before it.
pub(super) fn read_entries(
    entries: &[impl AsRef<str>],
    may_wrap: bool,
) -> Result<Reading, TableError> {
    let entries: Vec<&str> = entries.iter().map(AsRef::as_ref).collect();
    if entries.len() > 3 * MOST_ROWS {
        return Err(TableError::TooLong);
    }
    let shares: Option<Vec<_>> = entries.iter().map(|entry| percentage(entry)).collect();
    if let Some(shares) =
        shares.filter(|shares| shares.iter().map(|(share, _)| share).sum::<u64>() == 100)
    {
        let rows = shares.into_iter().map(|(weight, text)| Row {
            weight,
            text: text.into(),
        });
        return checked(Reading {
            rows: rows.collect(),
            notes: vec![Note::Rolled("1d100".into())],
            numbers: None,
        });
    }

    let starts_below_one = |entry: &&str| {
        heading_dice(entry).is_some_and(|dice| dice.goes_below_one())
            || Numbered::signed(entry).is_some_and(|row| row.first < row.last.min(0))
    };
    let numbering: Numbering = if entries.iter().take(3).any(starts_below_one) {
        |entry| Numbered::signed(entry)
    } else {
        |entry| Numbered::of(entry)
    };
    let starts_table = |entry: &&str| numbering(entry).is_some();
    let above = entries.iter().position(starts_table).unwrap_or(0);
    let is_heading =
        |entry: &&str| may_wrap || heading_dice(entry).is_some() || Word::Heading.is(entry);
    let (heading, body) = entries.split_at(above);
    let body = &in_one_column(body).unwrap_or_else(|| body.to_vec());

    let dice = heading.iter().find_map(|line| heading_dice(line));
    let numbered: Vec<Numbered> = body.iter().filter_map(|entry| numbering(entry)).collect();
    if heading.len() <= 2
        && heading.iter().all(is_heading)
        && is_numbering(&numbered, body.len(), dice.is_some())
    {
        let mut reading = read_numbered(body, numbering, dice, may_wrap)?;
        reading
            .notes
            .extend(heading.iter().map(|&line| Note::Heading(line.into())));
        return checked(reading);
    }

    let row = |entry: &&str| Row {
        weight: 1,
        text: list::unquoted(entry).into(),
    };
    let has_range = numbered.iter().any(|entry| entry.first < entry.last)
        || entries.iter().any(|entry| percentage(entry).is_some());
    checked(Reading {
        rows: entries.iter().map(row).collect(),
        notes: has_range.then_some(Note::NumbersKept).into_iter().collect(),
        numbers: None,
    })
}

pub(super) fn checked(mut reading: Reading) -> Result<Reading, TableError> {
    reading.rows.retain(|row| !row.text.is_empty());
    match reading
        .rows
        .iter()
        .find(|row| length(&row.text) > LONGEST_ENTRY)
    {
        Some(row) => Err(TableError::EntryTooLong(clip(&row.text, 40))),
        None if reading.rows.is_empty() => Err(TableError::Empty),
        None if reading.rows.len() > MOST_ROWS => Err(TableError::TooLong),
        None => Ok(reading),
    }
}

/// A line's cells, without its bullet or Markdown's bars and emphasis. `None` if it is only a rule.
fn cells(line: &str) -> Option<Vec<String>> {
    let line = list::trim(line);
    let line = ["- ", "* ", "• "]
        .iter()
        .find_map(|bullet| line.strip_prefix(bullet))
        .unwrap_or(line)
        .replace("**", "");
    let plain = |cell: &str| {
        ["__", "*", "_"]
            .iter()
            .find_map(|mark| cell.strip_prefix(mark)?.strip_suffix(mark))
            .unwrap_or(cell)
            .to_owned()
    };
    let is_rule = line.starts_with("```") || line.chars().all(|c| "-=:+| \t".contains(c));
    (!is_rule).then(|| {
        line.split(['|', '\t'])
            .map(list::trim)
            .filter(|cell| !cell.is_empty())
            .map(plain)
            .collect()
    })
}

fn has_numbered_parts(line: &str) -> bool {
    let numbered = list::lines(line).into_iter().filter_map(Numbered::of);
    numbered
        .tuple_windows()
        .any(|(one, next)| next.first == one.last + 1)
}

fn heading_dice(line: &str) -> Option<Dice> {
    line.replace(" + ", "+")
        .split([' ', ','])
        .find_map(Dice::read)
}

/// Splits `1-3 wolves 4-5 bandits 6 a troll`, which is what a slash command makes of pasted lines.
fn split_run_on(text: &str) -> Vec<&str> {
    let mut starts = vec![0];
    let mut expected = Numbered::of(text).map(|first| first.last + 1);
    for (space, _) in text.match_indices(' ') {
        let is_after_dash = text[..space].ends_with(['-', '–']);
        if let Some(next) = Numbered::of(&text[space + 1..]).filter(|_| !is_after_dash)
            && expected.map_or(
                next.first <= 2
                    && heading_dice(&text[..space.min(text.floor_char_boundary(80))]).is_some(),
                |number| next.first == number,
            )
        {
            starts.push(space + 1);
            expected = Some(next.last + 1);
        }
    }
    let spans = starts.into_iter().chain([text.len()]).tuple_windows();
    spans
        .map(|(start, end)| text[start..end].trim_end_matches([' ', ',']))
        .collect()
}

/// Whether the numbers are the table's own, and not amounts as in `10 gold; 50 gold`.
fn is_numbering(numbered: &[Numbered], entries: usize, has_dice: bool) -> bool {
    let pairs = || numbered.iter().tuple_windows::<(_, _)>();
    let following = pairs()
        .filter(|(one, next)| next.first == one.last + 1)
        .count();
    let has_range = numbered.iter().any(|entry| entry.first < entry.last);
    let starts_low = numbered
        .first()
        .is_some_and(|entry| entry.first <= 4 || entry.first == 11);
    let is_mostly_in_order = 2 * following >= numbered.len().max(2) - 1;

    if has_dice {
        true
    } else if has_range {
        let is_ascending = pairs().all(|(one, next)| one.first < next.first);
        starts_low && (numbered.len() > 1 || entries == 1) && (is_mostly_in_order || is_ascending)
    } else {
        let says_different_things = !numbered.iter().map(|entry| entry.text).all_equal();
        let has_texts = numbered.iter().all(|entry| !entry.text.is_empty());
        let is_whole = following + 1 == numbered.len() && numbered.len() == entries;
        starts_low
            && says_different_things
            && has_texts
            && (is_whole || (is_mostly_in_order && numbered.len() > 3))
    }
}

/// The numbers that a table's rows must cover. With an open end, some are reached only by a modifier.
struct Span {
    lowest: i64,
    highest: i64,
    rolled: std::ops::RangeInclusive<i64>,
    /// In how many ways the dice give each, from `lowest`.
    ways: Vec<u64>,
}

impl Span {
    fn of(dice: &Dice, rows: &[Numbered], first: i64, last: i64) -> Self {
        let (least, mut ways) = dice.ways(first, last);
        let most = least + ways.len() as i64 - 1;
        let lowest = rows
            .first()
            .filter(|row| row.is_open_below)
            .map_or(least, |row| row.last.clamp(least - FURTHEST, least));
        let highest = rows
            .last()
            .filter(|row| row.is_open_above)
            .map_or(most, |row| row.first.clamp(most, most + FURTHEST));
        ways.splice(..0, (lowest..least).map(|_| 0));
        ways.extend((most..highest).map(|_| 0));
        Self {
            lowest,
            highest,
            rolled: least..=most,
            ways,
        }
    }

    /// Skips the gaps of dice such as a d66.
    fn next_from(&self, from: i64) -> Option<i64> {
        (from..=self.highest)
            .find(|number| !self.rolled.contains(number) || self.weight(*number, *number) > Some(0))
    }

    fn weight(&self, first: i64, last: i64) -> Option<u64> {
        let ways = self
            .ways
            .get((first - self.lowest) as usize..=(last - self.lowest) as usize)?;
        Some(ways.iter().sum())
    }
}

fn read_numbered(
    entries: &[&str],
    numbering: Numbering,
    dice: Option<Dice>,
    may_wrap: bool,
) -> Result<Reading, TableError> {
    let numbered = entries
        .iter()
        .filter_map(|entry| numbering(entry))
        .collect_vec();
    let (Some(&Numbered { first, .. }), Some(&Numbered { last, .. })) =
        (numbered.first(), numbered.last())
    else {
        return Err(TableError::Empty);
    };
    let dice = dice.unwrap_or_else(|| Dice::for_ends(first, last));
    let span = Span::of(&dice, &numbered, first, last);
    let mut ranges = Vec::new();
    let mismatch = || TableError::Dice(dice.notation(first, last));

    let mut reading = Reading::default();
    let mut expected = span.next_from(span.lowest);
    let mut continued = 0;
    for &entry in entries {
        let row = numbering(entry).map(|row| Numbered {
            first: expected
                .filter(|_| row.is_open_below && reading.rows.is_empty())
                .unwrap_or(row.first),
            last: if row.is_open_above {
                row.last.max(span.highest)
            } else {
                row.last
            },
            ..row
        });
        match (row, reading.rows.last_mut()) {
            (Some(row), _) if Some(row.first) == expected => {
                if row.text.is_empty() && !may_wrap {
                    return Err(TableError::NoText(entry.into()));
                }
                let weight = span.weight(row.first, row.last).ok_or_else(mismatch)?;
                reading.rows.push(Row {
                    weight,
                    text: list::unquoted(row.text).into(),
                });
                ranges.push((row.first, row.last));
                expected = span.next_from(row.last + 1);
            }
            (None, Some(before)) if may_wrap => {
                before.text = format!("{} {entry}", before.text).trim_start().into();
                continued += 1;
            }
            _ => {
                let number = expected.ok_or_else(mismatch)?;
                return Err(TableError::Expected {
                    entry: entry.into(),
                    number,
                });
            }
        }
    }
    if expected.is_some() {
        return Err(mismatch());
    }
    reading.numbers = Some(Numbers {
        dice: dice.notation(first, last),
        ranges,
    });
    if let Some((_, row)) = reading
        .rows
        .iter()
        .zip(numbered)
        .find(|(row, _)| row.text.is_empty())
    {
        return Err(TableError::NoText(row.first.to_string()));
    }

    reading.notes.push(Note::Rolled(dice.notation(first, last)));
    reading
        .notes
        .extend((continued > 0).then_some(Note::Continued(continued)));
    Ok(reading)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_are_read_as_books_print_them() {
        let road = "3 wolves|2 bandits|1 a troll";
        let tables = [
            ("1-3 wolves; 4-5 bandits; 6 a troll", road),
            ("1-3 wolves, 4-5 bandits, 6 a troll", road),
            ("d6 Encounter 1–3 wolves 4–5 bandits 6 a troll", road),
            (
                "On the road\n1 - 3: wolves\n\n4-5. bandits\n6) a\ntroll",
                road,
            ),
            (
                "| d6 | What |\n|---|---|\n| 1-3 | wolves |\n| 4-5 | bandits |\n| 6 | a troll |",
                road,
            ),
            ("01-90 calm; dull\n91-00 storm", "90 calm; dull|10 storm"),
            ("2 war; 3-11 peace; 12 love", "1 war|34 peace|1 love"),
            ("d8 + d12\n2-3 rare\n4-20 usual", "3 rare|93 usual"),
            ("11-16 a; 21-66 b", "6 a|30 b"),
            ("1 a 4 d\n2 b 5 e\n3 c 6 f", "1 a|1 b|1 c|1 d|1 e|1 f"),
            ("1,2,3 wolves; 4,5 bandits; 6 a troll", road),
            ("70% calm; 30% storm", "70 calm|30 storm"),
            (
                "2d6; 6- miss; 7-9 partial; 10+ hit",
                "15 miss|15 partial|6 hit",
            ),
            (
                "2 or less war; 3-11 peace; 12 or more: love",
                "1 war|34 peace|1 love",
            ),
            ("1-4 a; 5-0 b", "4 a|6 b"),
            ("1 2 wolves; 2 3 orcs", "1 2 wolves|1 3 orcs"),
            (
                "10 gold; 50 gold; 100 gold",
                "1 10 gold|1 50 gold|1 100 gold",
            ),
            ("1 gold, 2 gold, 3 gold", "1 1 gold|1 2 gold|1 3 gold"),
            ("2-5 wolves; 1-3 orcs", "1 2-5 wolves|1 1-3 orcs"),
            (
                "- a sword, rusty\n- {2d6} gold",
                "1 a sword, rusty|1 {2d6} gold",
            ),
        ];
        for (text, expected) in tables {
            let rows = read_text(text).unwrap().rows;
            assert_eq!(
                rows.iter()
                    .map(|row| format!("{} {}", row.weight, row.text))
                    .join("|"),
                expected,
                "{text}"
            );
        }
    }

    #[test]
    fn a_gap_or_an_overlap_is_named() {
        let expected = |entry: &str, number| TableError::Expected {
            entry: entry.into(),
            number,
        };
        let tables = [
            ("1-3 a; 5-6 b", expected("5-6 b", 4)),
            ("1-3 a; 3-6 b", expected("3-6 b", 4)),
            ("1-3 a; b; 4-6 c", expected("b", 4)),
            ("d8\n1-3 a\n4-6 b", TableError::Dice("1d8".into())),
            ("1-3 a; 4", TableError::NoText("4".into())),
        ];
        for (text, error) in tables {
            assert_eq!(read_text(text).unwrap_err(), error);
        }
    }
}
