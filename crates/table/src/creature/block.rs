//! A creature's stat block, pasted whole. Its name and figures are taken, and the rest is description.

use itertools::Itertools;
use tablewright_text::i18n::Language;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::{clip, fold, list};

use super::line::KEYWORDS;
use super::parts::{Creature, LONGEST_NAME, MOST_OF_A_KIND, Problem};
use super::traits;
use crate::tokens::{Kind, Line, Token};
use crate::words::{WORDS, Word};

/// With fewer such words, it may be a list in which someone is called Will.
const FEWEST_DESCRIPTIONS: usize = 3;
/// So many make it a block even with no line ends.
const MANY_DESCRIPTIONS: usize = 5;

/// The creature, if the text is a stat block.
pub(super) fn read(text: &str, language: Language) -> Option<Result<Creature, Problem>> {
    let keywords = [
        &KEYWORDS[..],
        &[Word::Description, Word::Measure, Word::Size],
    ]
    .concat();
    let block = Line::new(
        &text.replace(['\n', ';', '*', '#'], " , "),
        &keywords,
        language,
    );
    let (armour, hit_points) = (
        figures(&block, Word::Armour).next(),
        figures(&block, Word::HitPoints).collect_vec(),
    );

    if !is_described(text, &block) || armour.is_none() {
        return None;
    }
    if hit_points.len() > 1 && figures(&block, Word::Armour).count() > 1 {
        return Some(Err(Problem::SeveralBlocks));
    }
    // D&D 3.5 has `Hit Dice: 1d8+1 (5 hp)`.
    let before_keyword = || {
        block
            .tokens
            .iter()
            .tuple_windows()
            .find_map(|(number, word)| {
                number
                    .number()
                    .filter(|_| word.kind == Kind::Word(Word::HitPoints))
            })
    };

    let (count, named) = match &block.tokens[..] {
        [
            Token {
                kind: Kind::Number(count) | Kind::Times(count),
                ..
            },
            rest @ ..,
        ] => (usize::try_from(*count).ok(), rest),
        all => (None, all),
    };
    let goes_on = |(last, next): &(&Token, &Token)| {
        next.kind == Kind::Name && !block.text[last.span.end..next.span.start].contains(',')
    };
    let words = named.iter().tuple_windows().take_while(goes_on).count() + 1;
    let name = named
        .get(..words)
        .filter(|name| matches!(name[0].kind, Kind::Name | Kind::Word(Word::Size)))
        .unwrap_or_default();
    let says_hidden = [named.get(words), named.last()]
        .into_iter()
        .flatten()
        .any(|token| token.kind == Kind::Word(Word::Hidden));
    let creature = Creature {
        line: text.into(),
        name: clip(&block.name(name), LONGEST_NAME),
        count,
        modifier: initiative(&block)
            .map(|bonus| format!("{bonus:+}"))
            .unwrap_or_default(),
        hit_points: hit_points
            .first()
            .copied()
            .or_else(before_keyword)
            .map(|points| points.to_string()),
        armour,
        is_hidden: says_hidden.then_some(true),
        profile: traits::profile(text, language),
        ..Creature::default()
    };
    Some(
        if count.is_some_and(|count| !(1..=MOST_OF_A_KIND).contains(&count)) {
            Err(Problem::Count)
        } else {
            Ok(creature)
        },
    )
}

fn is_described(text: &str, block: &Line) -> bool {
    // `dex save +2` is typed, and describes no block.
    let is_described = |(token, next): &(&Token, &Token)| {
        matches!(token.kind, Kind::Word(Word::Description | Word::Measure))
            && !Keyword::Saved.is(block.text_of(next))
    };
    let descriptions = block
        .tokens
        .iter()
        .chain(block.tokens.last())
        .tuple_windows()
        .filter(is_described)
        .count();
    let mut entries = list::entry_spans(text).into_iter().skip(1);
    let has_own_entry = entries.any(|entry| {
        matches!(
            WORDS.starting(&text[entry]),
            Some((Word::Description | Word::Measure, _))
        )
    });
    descriptions
        >= if has_own_entry {
            FEWEST_DESCRIPTIONS
        } else {
            MANY_DESCRIPTIONS
        }
}

/// The tokens that matter, which are all but the colons.
fn values(block: &Line) -> impl Iterator<Item = &Token> + Clone {
    block
        .tokens
        .iter()
        .filter(|token| token.kind != Kind::Colon)
}

/// Each number that follows a keyword.
fn figures(block: &Line, key: Word) -> impl Iterator<Item = i64> {
    values(block)
        .tuple_windows()
        .filter_map(move |(word, next)| match next.kind {
            Kind::Number(number) if word.kind == Kind::Word(key) => Some(number),
            _ => None,
        })
}

/// The bonus that the block gives, or else Pathfinder 2's Perception, or else that of its Dexterity.
fn initiative(block: &Line) -> Option<i64> {
    let tokens = values(block).collect_vec();
    let is = |token: &Token, word: &str| fold(block.text_of(token)) == word;
    let bonus = |token: &Token| {
        block
            .text_of(token)
            .parse::<i64>()
            .ok()
            .filter(|_| token.kind == Kind::Signed)
    };
    let after = |is_word: &dyn Fn(&Token) -> bool| {
        tokens
            .iter()
            .tuple_windows()
            .find_map(|(word, next)| bonus(next).filter(|_| is_word(word)))
    };
    let has_fortitude = tokens.iter().any(|token| is(token, "fort"));
    let of_score = || {
        let at = tokens.iter().position(|token| is(token, "dex"))?;
        // In a table, the six names come first, and Dexterity's score is the second.
        let is_table = tokens.get(at + 1).is_some_and(|next| is(next, "con"));
        let mut scores = tokens[at..]
            .iter()
            .filter(|token| matches!(token.kind, Kind::Number(_)));
        Some((scores.nth(usize::from(is_table))?.number()? - 10).div_euclid(2))
    };
    let own = after(&|word| word.kind == Kind::Word(Word::Initiative));
    own.or_else(|| after(&|word| has_fortitude && is(word, "perception")))
        .or_else(|| after(&|word| is(word, "dex")).filter(|_| has_fortitude))
        .or_else(of_score)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_of_any_edition_is_one_creature() {
        let blocks = [
            (
                "Mud Imp\nSmall fiend, evil\nArmor Class 13 (hide)\nHit Points 9 (2d6 + 2)\nSpeed 30 ft.\nSTR DEX CON INT WIS CHA\n8 (-1) 14 (+2) 12 (+1) 9 (-1) 8 (-1) 8 (-1)\nSkills Stealth +6",
                "+2",
            ),
            (
                "Mud Imp Small Fiend AC 13 Initiative +4 (14) HP 9 (2d6 + 2) Speed 30 ft. Str 8 -1 -1 Dex 14 +2 +2 Con 12 +1 +1 Senses Darkvision",
                "+4",
            ),
            (
                "Mud Imp Creature 1; Perception +5; Str -1, Dex +2; AC 13; Fort +5, Ref +9, Will +7; HP 9",
                "+5",
            ),
            (
                "Mud Imp, Hit Dice: 2d6+2 (9 hp), Initiative: +1, Speed: 30 ft., Armor Class: 13, touch 11",
                "+1",
            ),
        ];
        for (block, modifier) in blocks {
            let creature = read(block, Language::ENGLISH).unwrap().unwrap();
            assert_eq!(
                Creature {
                    profile: Default::default(),
                    ..creature
                }
                .to_string(),
                format!("\"Mud Imp\": {modifier} hp 9 ac 13")
            );
        }
        assert!(read("Will +2; Dex +3 ac 15", Language::ENGLISH).is_none());
    }
}
