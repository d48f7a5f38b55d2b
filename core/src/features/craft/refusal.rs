//! The crafting rules' errors as refusals.

use tablewright_craft::import::FileError;
use tablewright_craft::{Error, ReadError, ReadErrorKind};

use crate::framework::correction::Correction;
use crate::framework::{Code, CommandError, Refusal, refuse};

/// A refusal that points at the entry of `list` that is at fault, if the list has others.
/// It has a button for each way to mend the list.
pub(super) fn misread(error: ReadError, list: &str) -> CommandError {
    let code = match error.kind {
        ReadErrorKind::Item => Code::Item,
        ReadErrorKind::Amount => Code::Amount,
        ReadErrorKind::Recipe => Code::Recipe,
    };
    let refusal = Refusal::of(code, error.text);
    let span = error.span.unwrap_or(0..list.len());
    let corrections = error.mendings.into_iter().filter_map(|mending| {
        let mended = [
            list.get(..span.start)?,
            &mending.text,
            list.get(span.end..)?,
        ]
        .concat();
        Some(Correction::replacing(mending.label, list, mended))
    });
    let is_part = span.len() < list.trim().len();
    let refusal = if is_part {
        refusal.at(list, span.clone())
    } else {
        refusal
    };
    CommandError::from(refusal).with_corrections(corrections)
}

impl From<ReadError> for CommandError {
    fn from(error: ReadError) -> Self {
        misread(error, "")
    }
}

impl From<Error> for CommandError {
    fn from(error: Error) -> Self {
        let code = match error {
            Error::Loop(_) => Code::Recipe,
            Error::Overflow | Error::TooMuchWork => Code::Limit,
        };
        refuse(code, error.text())
    }
}

impl From<FileError> for CommandError {
    fn from(error: FileError) -> Self {
        match error {
            FileError::Unreadable(text) => refuse(Code::File, text),
            FileError::Limit(text) => refuse(Code::Limit, text),
        }
    }
}
