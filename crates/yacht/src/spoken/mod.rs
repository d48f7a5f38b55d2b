//! Five dice as they are called across a table: `I rolled 2 3 4 5 6`, `three 3s and two 5s as a full house`.
//!
//! Many words have several meanings: `two` is a die, a count and a box. So every way to read the line is
//! followed at once, and the one that gives five dice with the least strain is taken.

mod pieces;

use std::collections::BTreeMap;

use itertools::Itertools;
pub use pieces::Wanted;
use tablewright_text::i18n::Language;
use tablewright_text::read::Scanner;
use tablewright_text::work;

use self::pieces::{Piece, pieces};
use crate::category::NAMES;
use crate::input::{Error, read_category};
use crate::scoring::ScoreBox;
use crate::{Category, Dice, Rules};

/// Past this many, a line's dice are only counted.
const MOST_DICE: usize = 12;

/// What a line says.
#[derive(Debug)]
pub struct Said {
    pub dice: Dice,
    pub score_box: Option<&'static ScoreBox>,
    pub rules: Option<&'static Rules>,
    pub rolls_left: Option<u8>,
}

/// One way to read the line so far. Its places are the scanner's.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Way {
    faces: Vec<u8>,
    named: Option<(usize, usize)>,
    dice_before_box: usize,
    rules: Option<&'static str>,
    rolls_left: Option<u8>,
    /// From the first word that means nothing to the last.
    unknown: Option<(usize, usize)>,
    /// A number that can be no die, or only a sixth.
    stray: Option<(u8, usize)>,
    has_group: bool,
    /// It has read `one six` as one die, which only a line with other groups does.
    needs_group: bool,
}

/// Reads five dice, and whatever is said of them. A game that the line names wins over `rules`.
pub fn read_roll(
    text: &str,
    rules: &'static Rules,
    wanted: Wanted,
    language: Language,
) -> Result<Said, Error> {
    let mut scanner = Scanner::new(text, language);
    let ways = ways(&mut scanner, wanted)
        .into_iter()
        .filter(|(way, _)| way.has_group || !way.needs_group);
    let best = ways.min_set_by_key(|(way, strain)| (way.faces.len() != 5, *strain));
    let mut readings = best
        .iter()
        .map(|(way, _)| said(way, &scanner, rules, wanted))
        .collect::<Result<Vec<_>, _>>()?;
    let respelt = readings.iter().map(Said::respelt).unique().collect_vec();
    match readings.pop() {
        Some(only) if respelt.len() == 1 => Ok(only),
        Some(_) => Err(Error::Unclear(respelt)),
        None => Err(Error::Count(
            scanner
                .characters
                .iter()
                .filter(|c| c.is_ascii_digit())
                .count(),
        )),
    }
}

/// Every way to read the whole line, each with its least strain.
fn ways(scanner: &mut Scanner, wanted: Wanted) -> BTreeMap<Way, u32> {
    let mut open = BTreeMap::from([(0, BTreeMap::from([(Way::default(), 0)]))]);
    while let Some((start, ways)) = open.pop_first() {
        if start >= scanner.characters.len() {
            return ways;
        }
        if work::check(200 + 100 * ways.len()).is_err() {
            break;
        }
        scanner.position = start;
        for (piece, end, strain) in pieces(scanner, wanted) {
            for (way, before) in &ways {
                if let Some(way) = way.clone().with(piece, (start, end)) {
                    let least = open.entry(end).or_default().entry(way).or_insert(u32::MAX);
                    *least = (*least).min(before + strain);
                }
            }
        }
    }
    BTreeMap::new()
}

impl Way {
    fn with(mut self, piece: Piece, place: (usize, usize)) -> Option<Self> {
        let is_new = match piece {
            Piece::Die(face) => {
                self.faces.push(face);
                true
            }
            Piece::Group {
                count,
                face,
                is_sure,
            } => {
                self.faces.extend(std::iter::repeat_n(face, count));
                self.has_group |= is_sure;
                self.needs_group |= !is_sure;
                true
            }
            Piece::BadFace(face) => {
                self.faces.push(face);
                self.stray.get_or_insert((face, place.0));
                true
            }
            Piece::Sixth(face) => {
                self.faces.len() == 5
                    && self.named.is_none()
                    && self.stray.replace((face, place.0)).is_none()
            }
            Piece::Box => {
                self.dice_before_box = self.faces.len();
                self.named.replace(place).is_none()
            }
            Piece::Rules(id) => self.rules.replace(id).is_none(),
            Piece::RollsLeft(rolls) => self.rolls_left.replace(rolls).is_none(),
            Piece::Unknown => {
                self.unknown = Some((self.unknown.unwrap_or(place).0, place.1));
                true
            }
            Piece::Nothing => true,
        };

        // A box stands before the dice or after them.
        let is_parted = (1..self.faces.len()).contains(&self.dice_before_box);
        (is_new && !is_parted && self.faces.len() <= MOST_DICE).then_some(self)
    }
}

fn said(
    way: &Way,
    scanner: &Scanner,
    usual: &'static Rules,
    wanted: Wanted,
) -> Result<Said, Error> {
    let named_rules = way.rules.and_then(Rules::with_id);
    let rules = named_rules.unwrap_or(usual);
    let text = |(start, end): (usize, usize)| scanner.text(start..end);
    match way
        .stray
        .map(|(number, at)| (number, scanner.bytes(at..at + 1)))
    {
        Some((number @ 1..=6, span)) => {
            return Err(Error::SixthDie {
                number,
                dice: way.faces.clone(),
                category: NAMES[usize::from(number) - 1].0,
                span,
            });
        }
        Some((typed, span)) => return Err(Error::Face { typed, span }),
        None => {}
    }
    let dice = <[u8; 5]>::try_from(&way.faces[..])
        .ok()
        .and_then(Dice::new)
        .ok_or(Error::Count(way.faces.len()))?;
    if let Some(unknown) = way
        .unknown
        .filter(|&unknown| wanted == Wanted::Dice || !is_chatter(way, unknown, scanner, rules))
    {
        // In `ful house`, the misspelt word and the known one are one name.
        let whole = way
            .named
            .filter(|named| named.0 <= unknown.1 + 1 && unknown.0 <= named.1 + 1)
            .map_or(unknown, |named| {
                (named.0.min(unknown.0), named.1.max(unknown.1))
            });
        let typed = text(whole).to_owned();
        return Err(read_category(&typed, rules)
            .err()
            .unwrap_or(Error::Category {
                typed,
                near: Vec::new(),
                rules,
            }));
    }
    let score_box = way.named.map(|named| {
        read_category(text(named), rules).or_else(|error| straight_for(dice, rules, error))
    });
    Ok(Said {
        dice,
        score_box: score_box.transpose()?,
        rules: named_rules,
        rolls_left: way.rolls_left,
    })
}

/// Whether unknown words can be let pass. They cannot be a box if one is named apart from them, or if
/// they open a sentence, unless they are close to a box's name or deny something.
fn is_chatter(
    way: &Way,
    (start, end): (usize, usize),
    scanner: &Scanner,
    rules: &'static Rules,
) -> bool {
    let is_loaded = |word: &str| {
        let is_near = matches!(read_category(word, rules), Err(Error::Category { near, .. }) if !near.is_empty());
        is_near
            || word.starts_with(char::is_numeric)
            || Scanner::new(word, scanner.language).eat_denial()
    };
    let mut words = scanner
        .text(start..end)
        .split([' ', ','])
        .filter(|word| !word.chars().all(|c| ('1'..='6').contains(&c)));
    let touches = |named: (usize, usize)| named.0 == end + 1 || start == named.1 + 1;
    let opens_sentence = scanner.characters[..start]
        .iter()
        .all(|c| !c.is_ascii_digit())
        && scanner.characters[..end]
            .iter()
            .chain(
                scanner.characters[end..]
                    .iter()
                    .take_while(|c| !c.is_ascii_digit()),
            )
            .filter(|&&c| c == ' ')
            .count()
            > 1;
    !words.any(is_loaded) && way.named.map_or(opens_sentence, |named| !touches(named))
}

/// The straight that the dice make, if `error` is only the doubt between the two.
fn straight_for(
    dice: Dice,
    rules: &'static Rules,
    error: Error,
) -> Result<&'static ScoreBox, Error> {
    let mut straights = [Category::BigStraight, Category::LittleStraight]
        .into_iter()
        .filter_map(|category| rules.score_box(category));
    let is_either = matches!(&error, Error::Category { near, .. } if near.len() == 2 && near.contains(&Category::BigStraight));
    straights
        .find(|straight| is_either && straight.score(dice) > 0)
        .ok_or(error)
}

impl Said {
    /// A line that says only this.
    fn respelt(&self) -> String {
        let rolls = self.rolls_left.map(|rolls| format!("{rolls} rolls left"));
        let words = [
            self.rules.map(|rules| rules.id),
            self.score_box.map(|score_box| score_box.category.id()),
            rolls.as_deref(),
        ];
        [self.dice.faces().iter().sorted().join(" ").as_str()]
            .into_iter()
            .chain(words.into_iter().flatten())
            .join(", ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<([u8; 5], Option<Category>), Error> {
        let said = read_roll(text, Rules::YACHT, Wanted::DiceAndBox, Language::ENGLISH)?;
        Ok((
            said.dice.faces(),
            said.score_box.map(|score_box| score_box.category),
        ))
    }

    #[test]
    fn takes_dice_and_names_in_any_shape() {
        let shapes = [
            "44446 four of a kind",
            "[4, 4, 4, 4, 6] FOUR_OF_A_KIND",
            "4-4-4-4-6 4 of a kind",
            "4 of a kind 44446",
            "⚃⚃⚃⚃⚅ 10",
            "10 ۴ ۴ ۴ ۴ ۶",
            "4444 6 4oak",
            "what does 4, 4, 4, 4 and 6 score as a four of a kind?",
            "ugh, I got four 4s and a six for 4 of a kind",
            "four four for four six four of a kind",
            "چهار تا چهار و یک شش کاره",
            "vier Vieren und eine Sechs als Viererpasch",
        ];
        for text in shapes {
            assert_eq!(
                read(text),
                Ok(([4, 4, 4, 4, 6], Some(Category::FourOfAKind))),
                "{text}"
            );
        }
        assert_eq!(read("4 4 4 4 6 6s").unwrap().1, Some(Category::Sixes));
        assert_eq!(read("1-2-5-6-6"), Ok(([1, 2, 5, 6, 6], None)));
        assert_eq!(read("3 44446").unwrap().1, Some(Category::Threes));
        assert_eq!(read("4️⃣4️⃣4️⃣4️⃣6️⃣").unwrap().1, None);
    }

    #[test]
    fn refuses_what_is_not_one_roll() {
        assert!(matches!(
            read("1 2 3 4 5 6"),
            Err(Error::SixthDie {
                category: Category::Sixes,
                ..
            })
        ));
        assert_eq!(read("4 4 4 4 yacht"), Err(Error::Count(4)));
        assert_eq!(read("444466"), Err(Error::Count(6)));
        assert_eq!(
            read("4 4 4 4 7"),
            Err(Error::Face {
                typed: 7,
                span: 8..9
            })
        );
        let unknown = [
            ("ful_hose", vec![Category::FullHouse]),
            (
                "straight",
                vec![Category::LittleStraight, Category::BigStraight],
            ),
            ("12", vec![]),
        ];
        for (typed, near) in unknown {
            assert_eq!(
                read(&format!("44446 {typed}")),
                Err(Error::Category {
                    typed: typed.into(),
                    near,
                    rules: Rules::YACHT
                })
            );
        }
    }

    #[test]
    fn a_straight_is_the_one_that_the_dice_make() {
        let straights = ["1 2 3 4 5 straight", "straight 23456"].map(|text| read(text).unwrap().1);
        assert_eq!(
            straights,
            [Some(Category::LittleStraight), Some(Category::BigStraight)]
        );
    }

    #[test]
    fn a_missing_or_a_spare_die_is_never_made_good() {
        for text in [
            "1 2 3 4 for chance",
            "4 4 4 2 sixes",
            "one one two three four five",
            "33355 not full house",
        ] {
            assert!(read(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_question_may_name_its_game_and_the_rolls_that_are_left() {
        let read = |text| {
            let said = read_roll(text, Rules::YACHT, Wanted::Dice, Language::ENGLISH).unwrap();
            (said.rules.map(|rules| rules.id), said.rolls_left)
        };
        assert_eq!(read("44551 Kniffel"), (Some("yahtzee"), None));
        assert_eq!(
            read("yatzy rules, 4 4 5 5 1, 1 roll left"),
            (Some("yatzy"), Some(1))
        );
        assert_eq!(read("third roll 44551"), (None, Some(0)));
        assert_eq!(read("roll 2 4 5 5 1"), (None, None));
        assert_eq!(read("four 6s and a 2 1 roll left"), (None, Some(1)));
    }
}
