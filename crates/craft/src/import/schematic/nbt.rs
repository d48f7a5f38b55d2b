//! Walks NBT without keeping any of it, to refuse what would exhaust the stack or memory of a real
//! parse.

use fastnbt::DeOpts;
use serde::Deserialize;
use tablewright_text::i18n::msg;
use tablewright_text::{Limits, work};

use crate::import::error::FileError;

const END: u8 = 0;
const INT: u8 = 3;
const BYTE_ARRAY: u8 = 7;
const STRING: u8 = 8;
const LIST: u8 = 9;
const COMPOUND: u8 = 10;
const INT_ARRAY: u8 = 11;
const LONG_ARRAY: u8 = 12;
/// The bytes of the tags from 1 up: byte, short, int, long, float and double.
const NUMBER_SIZES: [usize; 6] = [1, 2, 4, 8, 4, 8];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ByteOrder {
    Big,
    Little,
}

/// What the walk has come to.
#[derive(Clone, Copy)]
pub(super) enum Event<'a> {
    Compound,
    /// A list of so many elements.
    List(usize),
    /// The end of either.
    End,
    Text(&'a [u8]),
    Bytes(&'a [u8]),
    Numbers(&'a [u8]),
}

struct Cursor<'a> {
    rest: &'a mut [u8],
    order: ByteOrder,
}

impl<'a> Cursor<'a> {
    /// Takes `count` numbers of `size` bytes each, and leaves them in big-endian order.
    fn take(&mut self, count: usize, size: usize) -> Result<&'a [u8], FileError> {
        let taken = self
            .rest
            .split_off_mut(..count.saturating_mul(size))
            .ok_or_else(FileError::damaged)?;
        if self.order == ByteOrder::Little && size > 1 {
            for number in taken.chunks_exact_mut(size) {
                number.reverse();
            }
        }
        Ok(taken)
    }

    fn number(&mut self, size: usize) -> Result<usize, FileError> {
        let bytes = self.take(1, size)?.iter();
        Ok(bytes.fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    /// Takes a string or an array, which starts with its number of elements.
    fn run(&mut self, length_size: usize, element_size: usize) -> Result<&'a [u8], FileError> {
        let length = self.number(length_size)?;
        self.take(length, element_size)
    }

    /// Takes the value of a tag that holds no other tags.
    fn value(&mut self, tag: u8) -> Result<Event<'a>, FileError> {
        let numbers = match tag {
            STRING => return self.run(2, 1).map(Event::Text),
            BYTE_ARRAY => return self.run(4, 1).map(Event::Bytes),
            1..=6 => self.take(1, NUMBER_SIZES[usize::from(tag) - 1])?,
            INT_ARRAY => self.run(4, 4)?,
            LONG_ARRAY => self.run(4, 8)?,
            _ => return Err(FileError::damaged()),
        };
        Ok(Event::Numbers(numbers))
    }
}

/// Shows `visit` each tag with the names that lead to it, in which a list's element has an empty
/// one. It leaves the file in big-endian order, for [`parse`].
pub(super) fn walk(
    nbt: &mut [u8],
    order: ByteOrder,
    limits: &Limits,
    mut visit: impl FnMut(&[&[u8]], Event) -> Result<(), FileError>,
) -> Result<(), FileError> {
    let mut cursor = Cursor { rest: nbt, order };
    if cursor.take(1, 1)? != [COMPOUND] {
        return Err(FileError::not_a_schematic());
    }
    cursor.run(2, 1)?;
    // What the walk is inside. A list has the type of its elements, and how many are left.
    let mut open: Vec<Option<(u8, usize)>> = vec![None];
    let mut path: Vec<&[u8]> = Vec::new();
    while let Some(parent) = open.last_mut() {
        let tag = match parent {
            Some((_, 0)) => END,
            Some((tag, left)) => {
                *left -= 1;
                *tag
            }
            None => cursor.number(1)? as u8,
        };
        if tag != END {
            path.push(if parent.is_some() {
                b""
            } else {
                cursor.run(2, 1)?
            });
        }
        let event = match tag {
            END => {
                open.pop();
                Event::End
            }
            LIST => match (cursor.number(1)? as u8, cursor.number(4)?) {
                (END, 1..) => return Err(FileError::damaged()),
                // There can be a number for each block, so they are passed at once.
                (tag @ 1..=6, length) => {
                    work::check(length * 2)?;
                    let numbers = cursor.take(length, NUMBER_SIZES[usize::from(tag) - 1])?;
                    if tag == INT {
                        visit(&path, Event::Numbers(numbers))?;
                    }
                    open.push(Some((tag, 0)));
                    Event::List(length)
                }
                (tag, length) => {
                    open.push(Some((tag, length)));
                    Event::List(length)
                }
            },
            COMPOUND => {
                open.push(None);
                Event::Compound
            }
            _ => cursor.value(tag)?,
        };
        work::check(8 + path.len())?;
        visit(&path, event)?;
        if !matches!(tag, LIST | COMPOUND) {
            path.pop();
        }
        if open.len() > limits.file_depth {
            return Err(FileError::Limit(
                msg!("file-too-deep", most = limits.file_depth).naming_limit("file_depth"),
            ));
        }
    }
    Ok(())
}

/// Reads what [`walk`] has been through, having shown that no array claims more than the file holds.
pub(super) fn parse<'a, T: Deserialize<'a>>(nbt: &'a [u8]) -> Result<T, FileError> {
    let options = DeOpts::new().max_seq_len(nbt.len());
    fastnbt::from_bytes_with_opts(nbt, options).map_err(|_| FileError::not_a_schematic())
}
