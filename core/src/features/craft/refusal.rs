//! The crafting rules' errors as refusals.

use crate::craft::import::FileError;
use crate::craft::{Error, ReadError, ReadErrorKind};
use crate::framework::{Code, CommandError, Refusal, refuse};

/// A refusal that points at the entry of `list` that is at fault, if the list has others.
pub(super) fn misread(error: ReadError, list: &str) -> CommandError {
    let code = match error.kind {
        ReadErrorKind::Item => Code::Item,
        ReadErrorKind::Amount => Code::Amount,
        ReadErrorKind::Recipe => Code::Recipe,
    };
    let refusal = Refusal::of(code, error.text);
    match error.span {
        Some(span) if span.len() < list.trim().len() => refusal.at(list, span).into(),
        _ => refusal.into(),
    }
}

impl From<ReadError> for CommandError {
    fn from(error: ReadError) -> Self {
        misread(error, "")
    }
}

impl From<Error> for CommandError {
    fn from(error: Error) -> Self {
        let code = match error {
            Error::Item(_) => Code::Item,
            Error::Amount(_) => Code::Amount,
            Error::Recipe(_) | Error::Loop(_) => Code::Recipe,
            Error::Overflow => Code::Limit,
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
