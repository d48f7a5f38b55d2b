//! What a reader finds in a file, and the book that it comes to.

use tablewright_text::i18n::msg;
use tablewright_text::{clip, work};

use crate::import::{FileError, Omission, Skip, Skipped};
use crate::own::{Line, MOST_RECIPES, RecipeBook};
use crate::{Exact, ReadError};

const MOST_ENTRIES: usize = 20_000;
const LONGEST_SKIPPED: usize = 100;
const STEPS_FOR_ENTRY: usize = 1_000;

#[derive(Default)]
pub struct Imported {
    pub book: RecipeBook,
    pub skipped: Skipped,
    /// What the file calls its game.
    pub title: Option<String>,
    lines: Vec<Line>,
}

impl Imported {
    /// `text` is what the entry is called if it cannot be read.
    pub(super) fn add(
        &mut self,
        line: usize,
        text: &str,
        recipe: Result<Line, ReadError>,
    ) -> Result<(), FileError> {
        match recipe {
            Ok(recipe) => {
                self.lines.push(recipe);
                self.check_size()
            }
            Err(error) => self.omit(Skip::Unreadable, line, text, Some(error)),
        }
    }

    /// The same for a recipe whose names are exactly its items'.
    pub(super) fn add_exactly(
        &mut self,
        line: usize,
        text: &str,
        recipe: Result<Line, ReadError>,
    ) -> Result<(), FileError> {
        for part in recipe
            .iter()
            .flat_map(|recipe| recipe.results().chain(&recipe.ingredients))
        {
            self.book.introduce(&part.name);
        }
        self.add(line, text, recipe)
    }

    pub(super) fn omit(
        &mut self,
        skip: Skip,
        line: usize,
        text: &str,
        error: Option<ReadError>,
    ) -> Result<(), FileError> {
        self.skipped.entry(skip).or_default().push(Omission {
            name: clip(text, LONGEST_SKIPPED),
            line: Some(line),
            problem: error.map(|error| error.text),
        });
        self.check_size()
    }

    fn check_size(&self) -> Result<(), FileError> {
        work::check(STEPS_FOR_ENTRY)?;
        if self.lines.len() + self.skipped.values().map(Vec::len).sum::<usize>() > MOST_ENTRIES {
            return Err(no_room());
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<Self, FileError> {
        // One of something is called by its own name, while `4 Planks` may be a plural.
        for line in self
            .lines
            .iter()
            .filter(|line| line.result.count == Exact::ONE)
        {
            self.book.introduce(&line.result.name);
        }
        for line in std::mem::take(&mut self.lines) {
            work::check(STEPS_FOR_ENTRY)?;
            self.book.push(&line);
            if self.book.count() > MOST_RECIPES {
                return Err(no_room());
            }
        }
        if self.book.count() > 0 {
            return Ok(self);
        }
        let mut omissions = self.skipped.into_values().flatten();
        let explained = omissions.find_map(|omission| {
            Some(FileError::in_line(
                omission.line?,
                &omission.name,
                omission.problem?,
            ))
        });
        Err(explained.unwrap_or_else(|| FileError::Unreadable(msg!("file-no-recipes"))))
    }
}

fn no_room() -> FileError {
    FileError::Limit(msg!("recipe-no-room", most = MOST_RECIPES))
}
