//! Splits a list into creatures, and settles the doubts that the rest of the list settles.

use tablewright_text::i18n::Language;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::{list, name_id};

use super::parts::{Creature, Doubt, Problem};
use super::{block, line};
use crate::damage::DamageType;
use crate::modifier::has_dice;
use crate::tokens::{Kind, Line, Token};
use crate::words::{WORDS, Word};

/// No game has a modifier below this, so `T-800` is a name.
const LARGEST_PENALTY: i64 = 20;

/// The largest number after a name that is taken for part of it without asking.
const LARGEST_IN_NAME: i64 = 9;

#[derive(Debug, PartialEq, Eq)]
pub struct BadLine {
    pub line: String,
    pub problem: Problem,
    /// The lines that could be read.
    pub others: Vec<String>,
}

/// Reads creatures between semicolons, line ends or commas.
pub fn read_list(text: &str, language: Language) -> Result<Vec<Creature>, BadLine> {
    if let Some(read) = block::read(text, language) {
        return read
            .map(|creature| vec![creature])
            .map_err(|problem| BadLine {
                line: text.into(),
                problem,
                others: Vec::new(),
            });
    }
    let mut creatures = Vec::new();
    let mut first_bad = None;
    for text in list::lines(text)
        .into_iter()
        .flat_map(|line| at_names(line, language))
    {
        match line::read(&text, language) {
            Ok(creature) => creatures.push(creature),
            Err(problem) => first_bad = first_bad.or(Some((text, problem))),
        }
    }
    if let Some((line, problem)) = first_bad {
        let others = creatures
            .into_iter()
            .map(|creature| creature.line)
            .collect();
        return Err(BadLine {
            line,
            problem,
            others,
        });
    }
    Ok(creatures
        .iter()
        .map(|creature| settled(creature, &creatures))
        .collect())
}

/// Splits at the commas that a name follows: `Ogre, hp 59, Imp +3` is two creatures.
fn at_names(text: &str, language: Language) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in list::at_commas(text)
        .into_iter()
        .flat_map(|piece| at_counts(piece, language))
    {
        match lines.last_mut() {
            Some(last) if goes_on(last, piece, language) => {
                *last = format!("{last}, {piece}");
            }
            _ => lines.push(piece.to_owned()),
        }
    }
    lines
}

/// Whether a piece has no name of its own, as `hp 7` and the end of `resist fire, cold` have not.
fn goes_on(line: &str, piece: &str, language: Language) -> bool {
    let name = |text: &str| line::read(text, language).ok().map(|read| read.name);
    let is_type = |word: Option<&str>| word.and_then(DamageType::named).is_some();
    let is_listed = is_type(line.split(' ').next_back())
        && is_type(piece.split(' ').find(|word| !Word::And.is(word)));
    name(&format!(" {piece}")).is_some_and(|name| name.is_empty())
        || ((is_listed || has_dice(piece))
            && name(line).is_some()
            && name(line) == name(&format!("{line}, {piece}")))
}

/// Splits `2 kobolds and 1 drake`, and `2 bandits and a captain`.
fn at_counts(text: &str, language: Language) -> Vec<&str> {
    let is_count = |rest: &str| {
        let line = Line::new(rest, &line::KEYWORDS, language);
        matches!(
            line.tokens[..],
            [
                Token {
                    kind: Kind::Number(_) | Kind::Spoken(_) | Kind::Times(_) | Kind::Sum,
                    ..
                },
                Token {
                    kind: Kind::Name,
                    ..
                },
                ..
            ]
        )
    };
    let mut pieces = Vec::new();
    let mut start = 0;
    for (space, _) in text.match_indices(' ') {
        if let Some((Word::And | Word::ShortAnd, length)) = WORDS.starting(&text[space + 1..])
            && start <= space
            && let rest = text[space + 1 + length..].trim_start()
            && let after_article = Keyword::Article.strip(rest)
            && (after_article.is_some() || is_count(&rest[..rest.floor_char_boundary(60)]))
        {
            pieces.push(&text[start..space]);
            start = text.len() - after_article.unwrap_or(rest).len();
        }
    }
    pieces.push(text[start..].trim_start());
    pieces
}

fn settled(creature: &Creature, all: &[Creature]) -> Creature {
    let is_in_series = all.iter().any(|other| {
        name_id(&other.name) == name_id(&creature.name)
            && matches!(other.doubt, Some(Doubt::Number(_) | Doubt::Hyphen(_)))
            && other.doubt != creature.doubt
    });
    let has_number =
        creature.initiative.is_some() || creature.modifier.contains(|c: char| c.is_ascii_digit());
    let creature = creature.clone();
    match creature.doubt {
        None => creature,
        Some(Doubt::Number(_)) if creature.name.is_empty() => creature,
        // It may be hit points, which a name would show to the table.
        Some(Doubt::Number(number))
            if number > LARGEST_IN_NAME || creature.line.contains(&format!("({number})")) =>
        {
            creature
        }
        Some(_) if has_number => creature.joined(),
        Some(Doubt::Number(number) | Doubt::Hyphen(number))
            if is_in_series && number <= all.len() as i64 =>
        {
            creature.joined()
        }
        Some(Doubt::Hyphen(number)) if number > LARGEST_PENALTY => creature.joined(),
        Some(Doubt::Hyphen(_)) => creature.with_doubt_as_modifier(),
        Some(_) => creature,
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn read_list(text: &str) -> Result<Vec<Creature>, BadLine> {
        super::read_list(text, Language::ENGLISH)
    }

    fn normal_form(text: &str) -> String {
        let creatures = read_list(text).unwrap();
        assert!(
            creatures.iter().all(|creature| creature.doubt.is_none()),
            "{text}"
        );
        creatures.iter().join("; ")
    }

    #[test]
    fn the_parts_come_in_any_order_and_spelling() {
        let parts = ["3 Goblin", "+2", "hp 2d6+1", "ac 15", "hidden"];
        for order in parts.into_iter().permutations(parts.len()) {
            let creature = read_list(&order.join(" ")).unwrap().remove(0);
            assert_eq!(
                creature.with_doubt_as_modifier().to_string(),
                "3 \"Goblin\": +2 hp 2d6+1 ac 15 hidden",
                "{order:?}"
            );
        }
        let lines = [
            ("Orc-1", "\"Orc\": -1"),
            ("Half-orc -1", "\"Half-orc\": -1"),
            ("T-800", "\"T-800\""),
            ("2 kobolds and 1 drake +2", "2 \"kobolds\"; 1 \"drake\": +2"),
            ("Orc-1; Orc-2", "\"Orc-1\"; \"Orc-2\""),
            ("Goblin 2 +3", "\"Goblin 2\": +3"),
            ("Goblin x4 7hp 15ac", "4 \"Goblin\" hp 7 ac 15"),
            ("two Bandits INIT:12 HP=۱۱", "2 \"Bandits\" hp 11 init 12"),
            (
                "Ogre, hp 59, ac 11, Imp 1d20+3",
                "\"Ogre\" hp 59 ac 11; \"Imp\": 1d20+3",
            ),
            (
                "two wolves hp twelve and three cats",
                "2 \"wolves\" hp 12; 3 \"cats\"",
            ),
            ("۲ تا گابلین جون ۷", "2 \"گابلین\" hp 7"),
            (
                "Imp init 16.15 hp 3d1 + -1",
                "\"Imp\" hp 3d1 + -1 init 16.15",
            ),
            ("One Eye 1W6+2 no advantage", "\"One Eye\": 1W6+2"),
            ("Ogre: brute", "\"Ogre\": brute"),
            (
                "Mira init +3 with advantage hp 12/31",
                "\"Mira\": +3 adv hp 12/31",
            ),
            ("Orc-1 adv", "\"Orc\": -1 adv"),
            (
                "Troll hp 8d10 + 40 init =-2",
                "\"Troll\" hp 8d10 + 40 init =-2",
            ),
            (
                "Goblin Armor Class 15 (leather armor, shield) Hit Points 7 (2d6)",
                "\"Goblin\" hp 7 ac 15",
            ),
            ("Imp hp 7 (hidden)", "\"Imp\" hp 7 hidden"),
            ("3rd Guard (left) +1", "\"3rd Guard (left)\": +1"),
            ("\"Hidden One\"", "\"Hidden One\""),
        ];
        for (text, expected) in lines {
            assert_eq!(normal_form(text), expected);
            assert_eq!(normal_form(expected), expected);
        }
    }

    #[test]
    fn a_bare_number_has_a_reading_for_each_meaning() {
        let readings = |text: &str| {
            let creature = read_list(text).unwrap().remove(0);
            creature
                .readings()
                .iter()
                .map(|(_, reading)| normal_form(&reading.to_string()))
                .join("; ")
        };
        assert_eq!(
            readings("Rat 4"),
            "\"Rat\" init 4; \"Rat\": +4; \"Rat\" hp 4; 4 \"Rat\"; \"Rat 4\""
        );
        assert_eq!(
            readings("Ogre (59) +1"),
            "\"Ogre\": +1 hp 59; \"Ogre 59\": +1"
        );
        assert_eq!(
            readings("Rat hp 2d6 +2"),
            "\"Rat\": +2 hp 2d6; \"Rat\" hp 2d6+2"
        );
    }

    #[test]
    fn a_bad_line_is_named_and_the_others_are_kept() {
        let lines = [
            ("Ogre hp lots", Problem::NotUnderstood("hp".into())),
            ("Ogre hp 59 prone", Problem::NotUnderstood("prone".into())),
            ("Ogre hp 5 hp 6", Problem::Repeated("5".into())),
            ("Ogre +2 init 12", Problem::Repeated("+2".into())),
            ("999 Ogre", Problem::Count),
            ("Spy hiden +3", Problem::NotUnderstood("hiden".into())),
            (
                "Ghost invisible",
                Problem::NotUnderstood("invisible".into()),
            ),
        ];
        for (line, problem) in lines {
            let others = vec!["Imp +3".into(), "Rat".into()];
            let expected = BadLine {
                line: line.into(),
                problem,
                others,
            };
            assert_eq!(read_list(&format!("Imp +3; {line}\nRat")), Err(expected));
        }
    }
}
