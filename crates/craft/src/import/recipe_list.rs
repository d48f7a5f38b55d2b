//! A text file of a game's recipes, with one on each line.

use tablewright_text::i18n::msg;
use tablewright_text::{Limits, clip, decode_upload, list};

use super::error::FileError;
use super::skip::{Skip, Skipped};
use crate::own::{Line, MOST_RECIPES, RecipeBook};

const MOST_LINES: usize = 20_000;
const LONGEST_LINE: usize = 4_000;
const LONGEST_SKIPPED: usize = 100;

pub fn read(file: &[u8], limits: &Limits) -> Result<(RecipeBook, Skipped), FileError> {
    let text =
        decode_upload(file).ok_or_else(|| FileError::Unreadable(msg!("file-not-an-archive")))?;
    let mut book = RecipeBook::default();
    let mut skipped = Skipped::new();
    for (number, line) in (1..).zip(text.lines()) {
        if number > MOST_LINES || line.len() > LONGEST_LINE {
            return Err(FileError::too_many_lines(MOST_LINES, LONGEST_LINE));
        }
        // A spreadsheet pads a row with separators, and quotes one that has a comma.
        let line = list::unquoted(list::trim(line).trim_end_matches([',', ';']));
        let line = list::trim(line.strip_prefix(['-', '*', '•']).unwrap_or(line));
        if line.starts_with('#') || line.starts_with("//") || !line.contains(char::is_alphanumeric)
        {
            continue;
        }
        if !Line::is_attempted(line) {
            skipped
                .entry(Skip::NotARecipe)
                .or_default()
                .push(clip(line, LONGEST_SKIPPED));
            continue;
        }
        let recipe = Line::read(line, limits)
            .map_err(|error| FileError::in_line(number, line, error.text))?;
        if let (added, Some(replaced)) = book.add(&recipe)
            && added != replaced
        {
            skipped
                .entry(Skip::Superseded)
                .or_default()
                .push(clip(&replaced.to_string(), LONGEST_SKIPPED));
        }
        if book.count() > MOST_RECIPES {
            return Err(FileError::Limit(msg!(
                "recipe-no-room",
                most = MOST_RECIPES
            )));
        }
    }
    if book.count() == 0 {
        return Err(FileError::Unreadable(msg!("file-no-recipes")));
    }
    Ok((book, skipped))
}
