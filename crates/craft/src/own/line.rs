//! One recipe as a line of text.
//!
//! ```text
//! line = (parts "=" (parts | "raw") | parts "->" parts) ["@" station]
//! parts = part { ("+" | ",") part }
//! part = [amount ["x"]] name | name "x" amount
//! ```

use std::fmt::{self, Display};

use itertools::Itertools;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::list;

use super::part::{Part, Reader, SIGN, checked_name, starts_with_amount, words};
use super::words::{WORDS, Word};
use crate::ReadError;
use crate::recipes::choice::RAW;

const MOST_PARTS: usize = 30;
const ARROWS: [&str; 3] = ["->", "=>", "→"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    pub result: Part,
    pub by_products: Vec<Part>,
    /// With none, the line says that its item is gathered.
    pub ingredients: Vec<Part>,
    pub station: Option<String>,
}

impl Line {
    /// Whether the text has two sides, as a recipe has and a heading has not.
    pub fn is_attempted(text: &str) -> bool {
        sides(text).is_some()
    }

    /// Whether the bot wrote it, so that its names are exactly the items'.
    pub(crate) fn is_exact(text: &str) -> bool {
        sides(text).is_some_and(|(results, _)| results.contains(SIGN))
    }

    pub fn read(text: &str, reader: Reader) -> Result<Self, ReadError> {
        let (recipe, station) = text.split_once(['@', '＠']).unwrap_or((text, ""));
        let is_one_side =
            |side: &str| !Self::is_attempted(side) && side.contains(char::is_alphanumeric);
        let (results, ingredients) = sides(recipe)
            .filter(|&(results, ingredients)| is_one_side(results) && is_one_side(ingredients))
            .filter(|_| !Self::is_attempted(station))
            .ok_or_else(|| ReadError::recipe(msg!("recipe-line-form")))?;
        if let Some(last) = pieces(ingredients).last()
            && station.trim().is_empty()
            && !last.contains(SIGN)
            && words(last)
                .into_iter()
                .any(|word| WORDS.meaning_of(word) == Some(Word::At))
        {
            return Err(ReadError::recipe(msg!(
                "recipe-at-missing",
                typed = Text::quoted(last.trim())
            )));
        }
        Self::new(
            reader.results(results, ingredients)?,
            reader.parts(ingredients)?,
            station,
        )
    }

    /// What the text makes, even if the rest of it cannot be read.
    pub(crate) fn results_of(text: &str, reader: Reader) -> Vec<Part> {
        let sides = sides(text.split(['@', '＠']).next().unwrap_or_default());
        sides
            .and_then(|(results, ingredients)| reader.results(results, ingredients).ok())
            .unwrap_or_default()
    }

    /// The first of the results is what it is for.
    pub(crate) fn new(
        results: Vec<Part>,
        ingredients: Vec<Part>,
        station: &str,
    ) -> Result<Self, ReadError> {
        if results.len().max(ingredients.len()) > MOST_PARTS {
            return Err(ReadError::recipe(msg!(
                "recipe-too-many-ingredients",
                most = MOST_PARTS
            )));
        }
        let mut results = results.into_iter();
        Ok(Self {
            result: results
                .next()
                .ok_or_else(|| ReadError::recipe(msg!("recipe-no-result")))?,
            by_products: results.collect(),
            ingredients,
            station: (!list::trim(station).is_empty())
                .then(|| checked_name(station))
                .transpose()?,
        })
    }

    pub(crate) fn results(&self) -> impl Iterator<Item = &Part> {
        [&self.result].into_iter().chain(&self.by_products)
    }
}

impl Reader<'_> {
    /// A list of them, or none for the word `raw`.
    pub(crate) fn parts(self, side: &str) -> Result<Vec<Part>, ReadError> {
        if WORDS.meaning_of(side.trim()) == Some(Word::Raw) {
            return Ok(Vec::new());
        }
        // A name can have a comma in it.
        let pieces = if (self.is_known)(side) {
            vec![side.into()]
        } else {
            pieces(side)
        };
        pieces
            .iter()
            .take(MOST_PARTS + 1)
            .map(|piece| self.part(piece))
            .collect()
    }

    fn results(self, side: &str, ingredients: &str) -> Result<Vec<Part>, ReadError> {
        // Whoever writes `Planks 4` does not write `2 Logs`.
        let has_amounts_first = pieces(ingredients)
            .iter()
            .any(|piece| starts_with_amount(piece));
        pieces(side)
            .iter()
            .take(MOST_PARTS + 1)
            .map(|piece| self.read(piece, has_amounts_first))
            .collect()
    }
}

/// The result's side, and the ingredients'.
fn sides(text: &str) -> Option<(&str, &str)> {
    match ARROWS.iter().find_map(|arrow| text.split_once(arrow)) {
        Some((ingredients, result)) => Some((result, ingredients)),
        None => text.split_once(['=', '＝']),
    }
}

/// Splits a side at its commas and plus signs, other than those of `Sword +1`, `2 +1 Arrows` and `2,5 Acid`.
fn pieces(side: &str) -> Vec<String> {
    let exact = side.split(" + ").map(String::from).collect_vec();
    if exact
        .iter()
        .all(|piece| piece.matches(SIGN).count() == 1 && starts_with_amount(piece))
    {
        return exact;
    }

    let has_name = |piece: &str| piece.contains(char::is_alphabetic);
    let mut pieces: Vec<String> = Vec::new();
    for entry in list::at_commas(side).into_iter().flat_map(at_counted_and) {
        for (index, piece) in entry.split(['+', '＋']).enumerate() {
            match pieces
                .last_mut()
                .filter(|_| piece.starts_with(char::is_numeric))
            {
                Some(last) if index > 0 && !(has_name(piece) && has_name(last)) => {
                    last.extend(["+", piece])
                }
                Some(last) if index == 0 && last.trim().parse::<u64>().is_ok() => {
                    last.extend([",", piece])
                }
                _ => pieces.push(piece.into()),
            }
        }
    }
    pieces.retain(|piece| !list::trim(piece).is_empty());
    pieces
}

/// Cuts `2 ropes and 4 cloth` in two, but not `2 flint and steel`.
fn at_counted_and(entry: &str) -> Vec<String> {
    let words = entry.split(' ').collect_vec();
    let mut pieces = vec![Vec::new()];
    for (at, &word) in words.iter().enumerate() {
        let is_cut = at > 0
            && Keyword::And.is(word)
            && words
                .get(at + 1)
                .is_some_and(|next| next.starts_with(char::is_numeric));
        match pieces.last_mut() {
            Some(piece) if !is_cut => piece.push(word),
            _ => pieces.push(Vec::new()),
        }
    }
    pieces.iter().map(|piece| piece.join(" ")).collect()
}

/// It displays as a line that reads back.
impl Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = ", self.results().format(" + "))?;
        if self.ingredients.is_empty() {
            return f.write_str(RAW);
        }
        write!(f, "{}", self.ingredients.iter().format(" + "))?;
        self.station
            .iter()
            .try_for_each(|station| write!(f, " @ {station}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, String> {
        let reader = Reader {
            limits: &tablewright_text::Limits::default(),
            is_known: &|_| false,
        };
        let line = Line::read(text, reader).map_err(|error| error.to_string())?;
        assert_eq!(Line::read(&line.to_string(), reader).as_ref(), Ok(&line));
        Ok(line.to_string().replace("1 × ", "").replace("× ", ""))
    }

    #[test]
    fn recipes_are_read_as_people_write_them() {
        for (typed, meant) in [
            (
                "20 Bronze Nails=Bronze+2 Wood@Forge",
                "20 Bronze Nails = Bronze + 2 Wood @ Forge",
            ),
            ("2x Copper, Tin x 3 -> Bronze", "Bronze = 2 Copper + 3 Tin"),
            ("Crown = 1,000 Gold, Ruby (2)", "Crown = 1000 Gold + 2 Ruby"),
            ("Sword +2 = Sword +1 + Gem", "Sword +2 = Sword +1 + Gem"),
            ("2 +1 Arrows = Gem + +1 Twig", "2 +1 Arrows = Gem + +1 Twig"),
            (
                "One Ring = two Gold + a Tier 3 Gem",
                "One Ring = 2 Gold + Tier 3 Gem",
            ),
            ("1 Rifle Mk 2 = ۳ 10mm Rounds", "Rifle Mk 2 = 3 10mm Rounds"),
            (
                "2 Plastic, Residue = 2,5 Oil + 1/3 Water",
                "2 Plastic + Residue = 2.5 Oil + 1/3 Water",
            ),
            (
                "Scroll = 500gp + 1 day + 1.1250 Ink",
                "Scroll = 500 gp + day + 9/8 Ink",
            ),
            (
                "Uranium 235 = 10 Ore + 2 Pole 2 m + Belt Mk 2",
                "Uranium 235 = 10 Ore + 2 Pole 2 m + Belt Mk 2",
            ),
            ("Water = raw", "Water = raw"),
        ] {
            assert_eq!(read(typed).as_deref(), Ok(meant));
        }
    }

    #[test]
    fn what_is_unclear_is_refused() {
        for (typed, cause) in [
            ("Planks 4 = Log", "amount first"),
            ("Cart = Wood 20", "amount first"),
            ("Cart = 1½ Wood", "above 0"),
            ("Cart = 0 Wood", "above 0"),
            ("Pie = 1d4 Apples", "above 0"),
            ("Axe = 2 Wood 3 Stone", "Put +"),
            ("Axe = 2 Wood at Forge", "put @"),
            ("Cart = ", "Write a recipe"),
            ("A = B = C", "Write a recipe"),
            ("Cart = 20", "name"),
        ] {
            assert!(read(typed).unwrap_err().contains(cause), "{typed}");
        }
    }
}
