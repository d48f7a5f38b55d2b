//! Everything that the words at one place of a line could mean.

use std::str::FromStr;
use std::sync::LazyLock;

use itertools::Itertools;
use tablewright_text::i18n::vocabulary::{Vocabulary, phrase_length};
use tablewright_text::read::{Common, Scanner};

use crate::Rules;
use crate::category::in_english;
use crate::input::{WORDS, Word, eat_rolls_left, known};

static GAMES: LazyLock<Vocabulary<Game>> = LazyLock::new(|| Vocabulary::load("games"));
static MISHEARD: LazyLock<Vocabulary<u8>> = LazyLock::new(|| Vocabulary::load("misheard"));

const MOST_WORDS_IN_NAME: usize = 4;
/// The strain of a meaning that is possible, of one that is odd, and of one that will be refused.
const SECOND: u32 = 1;
const ODD: u32 = 3;
const WRONG: u32 = 10;

/// Whether a line is expected to name a box. If not, `yahtzee` in it is the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    DiceAndBox,
    Dice,
}

#[derive(Clone, Copy)]
struct Game(&'static str);

impl FromStr for Game {
    type Err = ();

    fn from_str(id: &str) -> Result<Self, ()> {
        Rules::with_id(id).map(|rules| Self(rules.id)).ok_or(())
    }
}

#[derive(Clone, Copy)]
pub(super) enum Piece {
    Die(u8),
    Group {
        count: usize,
        face: u8,
        is_sure: bool,
    },
    BadFace(u8),
    Sixth(u8),
    Box,
    Rules(&'static str),
    RollsLeft(u8),
    Unknown,
    Nothing,
}

/// Each meaning, with the place where it ends and how much of a strain it is.
pub(super) fn pieces(scanner: &mut Scanner, wanted: Wanted) -> Vec<(Piece, usize, u32)> {
    let start = scanner.position;
    let Some(first) = scanner
        .peek()
        .filter(|&c| c.is_alphanumeric() || pips(c).is_some())
    else {
        return vec![(Piece::Nothing, start + 1, 0)];
    };
    let mut found = Vec::new();
    for read in [die, group, rolls_left, filler, game, misheard] {
        found.extend(read(scanner).map(|(piece, strain)| (piece, scanner.position, strain)));
        scanner.position = start;
    }
    let box_strain = if wanted == Wanted::Dice { ODD } else { 0 };
    found.extend(
        boxes(scanner)
            .into_iter()
            .map(|(end, strain)| (Piece::Box, end, strain + box_strain)),
    );

    if wanted == Wanted::Dice {
        found.extend(
            aims(scanner)
                .into_iter()
                .map(|end| (Piece::Nothing, end, 0)),
        );
        scanner.position = start;
    }
    let digits = scanner
        .rest()
        .iter()
        .take_while(|c| c.is_ascii_digit())
        .count();
    let starts_number = !scanner.behind().is_some_and(|c| c.is_ascii_digit());
    match (found.first(), digits) {
        (Some(&(Piece::Die(face), end, _)), 0 | 1) if starts_number => {
            found.push((Piece::Sixth(face), end, WRONG / 2))
        }
        (_, 2) if starts_number => found.push((Piece::Unknown, start + 2, WRONG)),
        _ => {}
    }
    if first.is_alphabetic()
        && found
            .iter()
            .all(|(piece, ..)| matches!(piece, Piece::Box | Piece::Group { .. }))
    {
        found.push((Piece::Unknown, start + word_length(scanner.rest()), WRONG));
    } else if found.is_empty() {
        found.push((Piece::Unknown, start + 1, WRONG));
    }
    found
}

fn pips(c: char) -> Option<u8> {
    ('⚀'..='⚅')
        .position(|face| face == c)
        .map(|index| index as u8 + 1)
}

fn word_length(text: &[char]) -> usize {
    text.iter()
        .take_while(|&&c| c.is_alphabetic() || matches!(c, '_' | '\''))
        .count()
}

/// One digit, one picture of a die, or one number in words.
fn number(scanner: &mut Scanner) -> Option<u8> {
    let first = scanner.peek()?;
    match pips(first).or(first.to_digit(10).map(|digit| digit as u8)) {
        Some(number) => {
            scanner.position += 1;
            Some(number)
        }
        None => scanner.eat_spoken()?.try_into().ok(),
    }
}

fn die(scanner: &mut Scanner) -> Option<(Piece, u32)> {
    let is_spoken = scanner.peek()?.is_alphabetic();
    Some(match number(scanner)? {
        // In `two 6`, the word is more likely a count.
        face @ 2..=5 if is_spoken && scanner.next_is(|next| next.at_digit()) => {
            (Piece::Die(face), 2 * SECOND)
        }
        face @ 1..=6 => (Piece::Die(face), 0),
        other => (Piece::BadFace(other), WRONG),
    })
}

/// Dictation writes `for` and `to`. In `1 2 3 4 for chance`, it is no die.
fn misheard(scanner: &mut Scanner) -> Option<(Piece, u32)> {
    let face = scanner.eat_phrase(&MISHEARD, |_| true)?;
    let is_among_dice = scanner.next_is(|next| {
        next.peek().is_none()
            || next.eat_spoken().is_some()
            || next.eat_phrase(&MISHEARD, |_| true).is_some()
    });
    (is_among_dice && !scanner.characters.iter().any(char::is_ascii_digit))
        .then_some((Piece::Die(face), SECOND))
}

/// `three 5s`, `a pair of twos`, `3x5`, `سه تا پنج`.
fn group(scanner: &mut Scanner) -> Option<(Piece, u32)> {
    let is_digit = scanner.at_digit();
    // In `4 4 4 2 sixes`, a die is missing.
    let follows_digit = scanner.characters[..scanner.position]
        .iter()
        .rfind(|&&c| c != ' ')
        .is_some_and(char::is_ascii_digit);
    let counting = [
        Word::OneOf,
        Word::TwoOf,
        Word::ThreeOf,
        Word::FourOf,
        Word::FiveOf,
    ];
    let word = scanner
        .eat_phrase(&WORDS, |word| counting.contains(&word) || word == Word::All)
        .map(|word| {
            if word == Word::All {
                Word::FiveOf
            } else {
                word
            }
        });
    let count = match word {
        Some(word) => counting.iter().position(|&other| other == word)? + 1,
        None => number(scanner)
            .filter(|count| (1..=5).contains(count))?
            .into(),
    };
    let is_marked = scanner.eat_common(&[Common::Counter])
        || scanner
            .eat_phrase(&WORDS, |word| word == Word::Times)
            .is_some()
        || scanner.eat("×");
    let is_counted = is_marked || word.is_some();
    if !is_counted
        && is_digit
        && (follows_digit
            || !scanner
                .peek()
                .is_some_and(|c| c == ' ' || c.is_alphabetic()))
    {
        return None;
    }
    scanner.skip_spaces();
    let group = |face, is_sure| Piece::Group {
        count,
        face,
        is_sure,
    };
    let names = boxes(scanner)
        .into_iter()
        .filter(|&(_, strain)| strain == 0);
    let plural = names
        .filter_map(|(end, _)| {
            Some((
                known(&scanner.folded(scanner.position..end))? as u8 + 1,
                end,
            ))
        })
        .find(|&(face, _)| face <= 6);
    if let Some((face, end)) = plural {
        scanner.position = end;
        return Some((group(face, true), if count == 1 { SECOND } else { 0 }));
    }
    let is_face_digit = scanner.at_digit();
    let face = number(scanner).filter(|face| (1..=6).contains(face))?;
    match count {
        _ if is_counted => Some((group(face, true), 0)),
        1 => Some((group(face, false), SECOND)),
        // Some languages have no plural for a number.
        _ => (!is_digit).then_some((
            group(face, is_face_digit),
            if is_face_digit { SECOND } else { ODD },
        )),
    }
}

fn rolls_left(scanner: &mut Scanner) -> Option<(Piece, u32)> {
    Some((Piece::RollsLeft(eat_rolls_left(scanner)?), 0))
}

/// It may also be the first word of a longer phrase, as in `roll 2 4 5 5 1`.
fn filler(scanner: &mut Scanner) -> Option<(Piece, u32)> {
    let texts = [
        scanner.rest(),
        &scanner.rest()[..word_length(scanner.rest())],
    ];
    let (_, length) = texts
        .into_iter()
        .filter_map(|text| WORDS.at(text))
        .find(|(word, _)| {
            matches!(
                word,
                Word::Filler | Word::Throws | Word::LastRoll | Word::OneOf
            )
        })?;
    scanner.position += length;
    Some((Piece::Nothing, 0))
}

/// Where `go for the straight` may end. The best move answers it, whatever the box.
fn aims(scanner: &mut Scanner) -> Vec<usize> {
    if scanner
        .eat_phrase(&WORDS, |word| word == Word::Aim)
        .is_none()
    {
        return Vec::new();
    }
    scanner.eat_common(&[Common::Link]);
    scanner.skip_spaces();
    boxes(scanner)
        .into_iter()
        .filter(|&(_, strain)| strain == 0)
        .map(|(end, _)| end)
        .collect()
}

fn game(scanner: &mut Scanner) -> Option<(Piece, u32)> {
    let ids = Rules::ALL.iter().filter_map(|rules| {
        Some((
            phrase_length(rules.id.replace('_', " ").chars(), scanner.rest())
                .or(phrase_length(rules.id.chars(), scanner.rest()))?,
            rules.id,
        ))
    });
    let (length, id) = ids
        .chain(
            GAMES
                .at(scanner.rest())
                .map(|(game, length)| (length, game.0)),
        )
        .max()?;
    // `in yahtzee` names the game as readily as the box, unless the dice make one.
    let is_linked = scanner
        .text(0..scanner.position)
        .split_whitespace()
        .next_back()
        .is_some_and(|word| word.eq_ignore_ascii_case("in"));
    let is_alike = scanner
        .characters
        .iter()
        .filter(|c| c.is_ascii_digit())
        .all_equal();
    scanner.position += length;
    Some((
        Piece::Rules(id),
        if is_linked && !is_alike { 0 } else { SECOND },
    ))
}

/// Where each name of a box that starts here ends, and how much of a strain it is.
fn boxes(scanner: &Scanner) -> Vec<(usize, u32)> {
    let rest = scanner.rest();
    let is_end = |&length: &usize| {
        rest[length - 1].is_alphanumeric()
            && !rest.get(length).is_some_and(|&next| {
                next.is_alphabetic()
                    || next == '_'
                    || (next.is_ascii_digit() && rest[length - 1].is_ascii_digit())
            })
    };
    let digits = scanner
        .characters
        .iter()
        .filter(|&&c| c.is_ascii_digit() || pips(c).is_some())
        .count();
    let strain = |length: usize| {
        let name = String::from_iter(&rest[..length]);
        let is_number =
            name.starts_with(|c: char| c.is_ascii_digit()) && !name.contains(char::is_alphabetic);
        // `1 1` is two dice, and the end of `46` is no box.
        if is_number
            && (name.contains(|c: char| !c.is_ascii_digit())
                || scanner.behind().is_some_and(|c| c.is_ascii_digit()))
        {
            return None;
        }
        match known(&name) {
            None => (in_english(&name) == "straight").then_some(0),
            Some(category) if is_number && (category as u8) < 6 => (scanner.position == 0
                && rest
                    .iter()
                    .skip(2)
                    .take(5)
                    .filter(|c| c.is_ascii_digit())
                    .count()
                    == 5)
                .then_some(SECOND),
            _ if is_number => Some(SECOND),
            // Beside dice in digits, a number in words is its box.
            _ if Scanner::new(&name, scanner.language).eat_spoken().is_some()
                && !name.contains([' ', '_', '-']) =>
            {
                (digits >= 5).then_some(SECOND)
            }
            _ => Some(0),
        }
    };
    let longest = rest
        .iter()
        .take(40)
        .take_while(|&&c| pips(c).is_none() && c != ',')
        .count();
    let ends = (1..=longest).filter(is_end).take(MOST_WORDS_IN_NAME);
    ends.filter_map(|length| Some((scanner.position + length, strain(length)?)))
        .collect()
}
