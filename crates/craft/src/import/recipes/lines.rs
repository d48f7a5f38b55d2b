//! A text with a recipe on each line.

use std::collections::HashSet;

use tablewright_text::{Limits, list, work};

use super::Imported;
use crate::import::{FileError, Skip};
use crate::own::{Line, Reader, id_of};

const MOST_LINES: usize = 20_000;
const LONGEST_LINE: usize = 4_000;

pub(super) fn read(text: &str, limits: &Limits, found: &mut Imported) -> Result<(), FileError> {
    let (mut lines, mut made) = (Vec::new(), HashSet::new());
    for (number, line) in (1..).zip(text.lines()) {
        if number > MOST_LINES || line.len() > LONGEST_LINE {
            return Err(FileError::too_many_lines(MOST_LINES, LONGEST_LINE));
        }
        work::check(20 * line.len())?;
        // A spreadsheet pads a row with separators, and quotes one that has a comma.
        let line = list::unquoted(list::trim(line).trim_end_matches([',', ';']));
        let line = list::trim(line.strip_prefix(['-', '*', '•']).unwrap_or(line));
        if !line.starts_with('#') && !line.starts_with("//") && line.contains(char::is_alphanumeric)
        {
            let results = Line::results_of(
                line,
                Reader {
                    limits,
                    is_known: &|_| false,
                },
            );
            made.extend(results.iter().map(|part| id_of(&part.name)));
            lines.push((number, line));
        }
    }

    let reader = Reader {
        limits,
        is_known: &|name| made.contains(&id_of(name)),
    };
    for (number, line) in lines {
        if Line::is_exact(line) {
            found.add_exactly(number, line, Line::read(line, reader))?;
        } else if Line::is_attempted(line) {
            found.add(number, line, Line::read(line, reader))?;
        } else {
            found.omit(Skip::NotARecipe, number, line, None)?;
        }
    }
    Ok(())
}
