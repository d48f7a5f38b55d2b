//! Finds the fighters that loosely typed names mean: `ogre`, `gob 1 and 2`, `goblins`.

use std::sync::LazyLock;

use itertools::Itertools;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::vocabulary::{Vocabulary, stems};
use tablewright_text::{fold, list, name_id, nearest, singulars};

use super::words::Word;

static ORDINALS: LazyLock<Vocabulary<usize>> = LazyLock::new(|| Vocabulary::load("ordinals"));

/// The widest span such as `goblin 1-3` that is written out.
const WIDEST_SPAN: u32 = 50;

/// A name in a list that means nobody, or more than one.
#[derive(Debug, PartialEq, Eq)]
pub struct Unclear {
    pub typed: String,
    /// It fits each of the candidates. Otherwise they are only near it.
    pub is_ambiguous: bool,
    pub candidates: Vec<usize>,
    /// The rest of the list.
    pub others: Vec<String>,
}

/// The indexes of the `names` that a list means. `own` is the one that `me` means.
pub fn find_all(text: &str, names: &[&str], own: Option<usize>) -> Result<Vec<usize>, Unclear> {
    let words = text.split(' ').collect_vec();
    if let Some(at) = words.iter().position(|word| Word::Except.is(word))
        && let Ok(spared) = find_all(&words[at + 1..].join(" "), names, own)
        && let Ok(mut found) = find_all(&words[..at].join(" "), names, own)
    {
        found.retain(|index| !spared.contains(index));
        return Ok(found);
    }
    let mut pieces = pieces(text, names);
    if pieces.is_empty() {
        pieces.push(text.to_owned());
    }

    let mut found = Vec::new();
    for (index, piece) in pieces.iter().enumerate() {
        let fitting = match exact(piece, names) {
            Some(only) => vec![only],
            None if Word::Me.is(piece) => own.into_iter().collect(),
            None => fitting(piece, names),
        };
        let group = group(piece, names);
        if !group.is_empty() {
            found.extend(group);
        } else if fitting.len() == 1 {
            found.extend(fitting);
        } else {
            let typed = pieces.remove(index);
            let is_ambiguous = !fitting.is_empty();
            return Err(Unclear {
                candidates: if is_ambiguous {
                    fitting
                } else {
                    near(&typed, names)
                },
                typed,
                is_ambiguous,
                others: pieces,
            });
        }
    }
    Ok(found.into_iter().unique().collect())
}

/// Whether each typed word starts a word of the name, in order.
pub fn starts_words(typed: &str, name: &str) -> bool {
    let words = |text: &str| {
        text.split([' ', '_', '-'])
            .filter(|word| !word.is_empty())
            .map(name_id)
            .collect_vec()
    };
    let mut of_name = words(name).into_iter();
    words(typed)
        .iter()
        .all(|start| of_name.any(|word| word.starts_with(start)))
}

/// The name as it is, or if that is `taken`, with the number after the highest of its kind.
pub fn numbered<'a>(name: &str, must_number: bool, taken: impl Iterator<Item = &'a str>) -> String {
    let (stem, own_number) = split_number(name);
    let mut highest = None;
    let mut is_taken = false;
    for other in taken {
        let (other_stem, number) = split_number(other);
        if name_id(other_stem) == name_id(stem) {
            highest = highest.max(Some(u64::from(number.unwrap_or(1))));
            is_taken |= own_number.is_none() || own_number == number;
        }
    }
    if must_number || is_taken {
        format!("{stem} {}", highest.unwrap_or(0) + 1)
    } else {
        name.to_owned()
    }
}

/// `Goblin 2` as `Goblin` and 2.
fn split_number(name: &str) -> (&str, Option<u32>) {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    match name[stem.len()..].parse() {
        Ok(number) => (stem.trim_end_matches([' ', '#', '-']), Some(number)),
        Err(_) => (name, None),
    }
}

/// The list with one name in each piece. A number alone takes the name before it.
fn pieces(text: &str, names: &[&str]) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    for entry in list::lines(text).into_iter().flat_map(list::at_commas) {
        if exact(entry, names).is_some() || list::unquoted(entry) != entry {
            pieces.push(list::unquoted(entry).to_owned());
            continue;
        }
        let mut is_open = false;
        for word in in_order(&fold(entry), names)
            .into_iter()
            .flat_map(written_out)
        {
            let longer = pieces
                .last()
                .filter(|_| is_open)
                .map(|last| (last, format!("{last} {word}")));
            // `the ogre`, and `all of the goblins`, unless a name has the word.
            let is_in_name = || {
                names
                    .iter()
                    .any(|name| name.split(' ').any(|own| fold(own) == word))
            };
            if (Keyword::The.is(&word) || Word::Of.is(&word)) && !is_in_name() {
                continue;
            }
            let is_joiner = Word::And.is(&word) || Word::To.is(&word);
            is_open = !is_joiner && split_number(&word).1.is_none();
            match (longer, pieces.last()) {
                _ if is_joiner => {}
                (Some((last, longer)), _) if !starts_another(last, &word, names) => {
                    pieces.pop();
                    pieces.push(longer);
                }
                (_, Some(last)) if word.parse::<u32>().is_ok() => {
                    pieces.push(format!("{} {word}", split_number(last).0));
                }
                _ => pieces.push(word),
            }
        }
    }
    pieces
}

/// The words, with `2nd goblin` as `goblin 2`, and `l'ogre` as `ogre`.
fn in_order<'a>(entry: &'a str, names: &[&str]) -> Vec<&'a str> {
    let mut words = entry
        .split_whitespace()
        .map(|word| word.strip_prefix("l'").unwrap_or(word))
        .collect_vec();
    let leads = |word: &str| {
        names.iter().all(|name| {
            name.split(' ')
                .next()
                .is_none_or(|first| fold(first) != word)
        })
    };
    let lists_two = words.iter().any(|word| Word::And.is(word));
    if words.len() > 1
        && leads(words[0])
        && (Word::BeforeName.is(words[0]) || (lists_two && Word::Both.is(words[0])))
    {
        words.remove(0);
    }
    for index in (1..words.len()).rev() {
        let number = words[index - 1].trim_end_matches(char::is_alphabetic);
        if number.len() < words[index - 1].len()
            && words[index - 1].len() <= number.len() + 2
            && number.parse::<u32>().is_ok()
        {
            (words[index - 1], words[index]) = (words[index], number);
        }
    }
    let is_in_name = |word: &str| {
        names
            .iter()
            .any(|name| name.split(' ').any(|own| fold(own) == word))
    };
    let ordinal = words.iter().enumerate().find_map(|(at, word)| {
        Some((at, ORDINALS.meaning_of(word).filter(|_| !is_in_name(word))?))
    });
    if let Some((at, number)) = ordinal.filter(|_| !lists_two) {
        words.remove(at);
        words.extend("12345".get(number - 1..number));
    }
    words
}

/// Whether `word` begins a second name, as in `ogre goblin 1`.
fn starts_another(so_far: &str, word: &str, names: &[&str]) -> bool {
    let longer = format!("{so_far} {word}");
    // What follows `all` says of whom.
    let is_group = !Word::All.is(so_far) && !group(so_far, names).is_empty();
    let is_whole = exact(so_far, names).is_some() || Word::Me.is(so_far) || is_group;
    is_whole && word.parse::<u32>().is_err() && fitting(&longer, names).is_empty()
}

/// `1-3` as three words.
fn written_out(word: &str) -> Vec<String> {
    let span = word.split_once('-').and_then(|(first, last)| {
        let (stem, first) = split_number(first);
        Some((stem, first?, last.parse::<u32>().ok()?))
    });
    match span {
        Some((stem, first, last)) if first < last && last - first <= WIDEST_SPAN => (first..=last)
            .map(|number| format!("{stem}{number}"))
            .collect(),
        _ => vec![word.to_owned()],
    }
}

fn exact(typed: &str, names: &[&str]) -> Option<usize> {
    let id = name_id(typed);
    names.iter().position(|name| name_id(name) == id)
}

/// Everyone whom a plural or `all` means.
fn group(typed: &str, names: &[&str]) -> Vec<usize> {
    if exact(typed, names).is_some() {
        return Vec::new();
    }
    if Word::All.is(typed) {
        return (0..names.len()).collect();
    }
    let (kind, says_all) = match typed.split_once(' ') {
        Some((first, rest)) if Word::All.is(first) || Word::Both.is(first) => (rest, true),
        _ => (typed, false),
    };
    let stems = singulars(kind).chain(says_all.then(|| kind.to_owned()));
    let stems = stems.map(|stem| name_id(&stem)).collect_vec();
    let is_of_kind = |name: &&str| stems.contains(&name_id(split_number(name).0));
    if names.iter().any(is_of_kind) {
        return names.iter().positions(is_of_kind).collect();
    }
    // `goblins` are the Goblin Warriors, if no other kind has that word.
    let has_word = |name: &&str| name.split(' ').any(|word| stems.contains(&name_id(word)));
    let found = names.iter().positions(has_word).collect_vec();
    let is_one_kind = found
        .iter()
        .map(|&index| split_number(names[index]).0)
        .all_equal();
    if is_one_kind { found } else { Vec::new() }
}

/// The names that the typed one is short for. Whole words win over their starts.
fn fitting(typed: &str, names: &[&str]) -> Vec<usize> {
    let (stem, number) = split_number(typed);
    let having = |fits: &dyn Fn(&str) -> bool| {
        let numbered = |wanted: Option<u32>| {
            let is_meant = |name: &&str| {
                let (own_stem, own_number) = split_number(name);
                fits(own_stem) && (number.is_none() || own_number == wanted)
            };
            names.iter().positions(is_meant).collect_vec()
        };
        match numbered(number) {
            // The first of a kind has no number if it came alone.
            none if none.is_empty() && number == Some(1) && !stem.is_empty() => numbered(None),
            found => found,
        }
    };

    let forms = singulars(stem)
        .chain(stems(stem).map(String::from))
        .chain([stem.to_owned()]);
    let ids = forms.map(|form| name_id(&form)).collect_vec();
    let is_kind = |name: &str| ids.contains(&name_id(name));
    if names.iter().any(|name| is_kind(split_number(name).0)) {
        having(&is_kind)
    } else {
        having(&|name| starts_words(stem, name))
    }
}

fn near(typed: &str, names: &[&str]) -> Vec<usize> {
    let whole = names.iter().map(|name| name_id(name)).zip(0..);
    let stems = names
        .iter()
        .map(|name| name_id(split_number(name).0))
        .zip(0..);
    nearest(typed, whole.chain(stems), 5)
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: [&str; 8] = [
        "Goblin 1",
        "Goblin 2",
        "Goblin 12",
        "Goblin Boss",
        "Ogre",
        "Red Wizard",
        "Green Dragon",
        "Mira",
    ];

    #[test]
    fn loose_names_find_their_fighters() {
        let lists: [(&str, &[usize]); 12] = [
            ("goblins ogre", &[0, 1, 2, 4]),
            ("goblin 1, OGRE", &[0, 4]),
            ("g2", &[1]),
            ("gob 1 and 2", &[0, 1]),
            ("goblin 1 2", &[0, 1]),
            ("goblins 1-2", &[0, 1]),
            ("goblin 2, 12", &[1, 2]),
            ("goblins", &[0, 1, 2]),
            ("boss", &[3]),
            ("ogre goblin 1 me", &[4, 0, 7]),
            ("to dragon & mira, Mira", &[6, 7]),
            ("everyone", &[0, 1, 2, 3, 4, 5, 6, 7]),
        ];
        for (text, expected) in lists {
            assert_eq!(find_all(text, &NAMES, Some(7)).unwrap(), expected, "{text}");
        }
    }

    #[test]
    fn a_doubtful_name_is_never_guessed() {
        let lists: [(&str, bool, &[usize]); 5] = [
            ("goblin", true, &[0, 1, 2]),
            ("mira, orge", false, &[4]),
            ("red dragon", false, &[6]),
            ("me", false, &[]),
            ("and", false, &[]),
        ];
        for (text, is_ambiguous, candidates) in lists {
            let unclear = find_all(text, &NAMES, None).unwrap_err();
            assert_eq!(
                (unclear.is_ambiguous, &unclear.candidates[..]),
                (is_ambiguous, candidates),
                "{text}"
            );
        }
        assert!(find_all("goblin 3", &NAMES, None).is_err());
    }
}
