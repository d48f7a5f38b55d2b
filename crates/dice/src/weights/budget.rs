//! Bounds the work and the memory of one distribution.

use tablewright_text::i18n::msg;
use tablewright_text::{Limits, work};

use super::weight::Weight;
use crate::{Error, ErrorKind};

/// A cell is a total with its weight, in the several copies that an operation holds.
const BYTES_PER_CELL: u64 = 64;
const STEPS_IN_WORK_STEP: u64 = 20;

/// Work and memory, counted so that the same request always gets the same answer.
/// A step is one vectorised multiply-and-add.
pub(crate) struct Budget {
    steps: u64,
    cells: u64,
    /// Its work counts toward the request's, because a text can ask any number of such questions.
    is_part_of_reading: bool,
}

impl Budget {
    pub(crate) fn new(limits: &Limits) -> Self {
        Self {
            steps: limits.odds_steps,
            cells: (limits.odds_mib << 20) / BYTES_PER_CELL,
            is_part_of_reading: false,
        }
    }

    /// A budget for the small questions that parsing asks.
    pub(crate) fn small() -> Self {
        Self {
            steps: 500_000,
            cells: 100_000,
            is_part_of_reading: true,
        }
    }

    /// Refuses before starting what is sure to cost too much.
    pub(crate) fn expect<W: Weight>(&self, steps: u64) -> Result<(), Error> {
        if steps.saturating_mul(W::COST) > self.steps {
            return Err(Error::new(
                ErrorKind::TooMuchWork,
                msg!("dice-odds-too-much-work").naming_limit("odds_steps"),
            ));
        }
        Ok(())
    }

    pub(crate) fn spend<W: Weight>(&mut self, steps: u64) -> Result<(), Error> {
        self.expect::<W>(steps)?;
        self.steps -= steps * W::COST;
        if self.is_part_of_reading {
            work::check((steps * W::COST / STEPS_IN_WORK_STEP) as usize)?;
        }
        Ok(())
    }

    pub(crate) fn has_room(&self, cells: u64) -> bool {
        cells <= self.cells
    }

    pub(crate) fn room(&self, cells: u64) -> Result<(), Error> {
        if !self.has_room(cells) {
            return Err(Error::new(
                ErrorKind::TooMuchWork,
                msg!("dice-odds-too-much-memory").naming_limit("odds_mib"),
            ));
        }
        Ok(())
    }

    /// Runs `work` while `cells` are in use elsewhere.
    pub(crate) fn holding<T>(
        &mut self,
        cells: usize,
        work: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let held = (cells as u64 / 2).min(self.cells);
        self.cells -= held;
        let result = work(self);
        self.cells += held;
        result
    }
}
