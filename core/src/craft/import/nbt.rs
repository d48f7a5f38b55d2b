//! Walks NBT without keeping any of it, to refuse what would exhaust the stack or memory of a real
//! parse.

use super::error::FileError;
use crate::Limits;
use crate::i18n::msg;

const END: u8 = 0;
const BYTE_ARRAY: u8 = 7;
const STRING: u8 = 8;
const LIST: u8 = 9;
const COMPOUND: u8 = 10;
const INT_ARRAY: u8 = 11;
const LONG_ARRAY: u8 = 12;
/// The bytes of the tags from 1 up: byte, short, int, long, float and double.
const NUMBER_SIZES: [usize; 6] = [1, 2, 4, 8, 4, 8];
/// Palettes are the only part that is kept as objects. The game has about 30,000 block states.
const MOST_PALETTE_TAGS: usize = 400_000;

/// A compound or list that the walk is inside.
struct Open {
    /// For a list: the type of its elements, and how many are left.
    list: Option<(u8, usize)>,
    in_palette: bool,
}

struct Cursor<'a>(&'a [u8]);

impl<'a> Cursor<'a> {
    fn take(&mut self, length: usize) -> Result<&'a [u8], FileError> {
        self.0.split_off(..length).ok_or_else(FileError::damaged)
    }

    fn number(&mut self, bytes: usize) -> Result<usize, FileError> {
        Ok(self
            .take(bytes)?
            .iter()
            .fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    /// Takes a string or an array, which starts with its number of elements.
    fn run(&mut self, length_bytes: usize, element_bytes: usize) -> Result<&'a [u8], FileError> {
        let length = self.number(length_bytes)?;
        self.take(length.saturating_mul(element_bytes))
    }

    /// Takes the value of a tag that holds no other tags.
    fn value(&mut self, tag: u8) -> Result<&'a [u8], FileError> {
        match tag {
            1..=6 => self.take(NUMBER_SIZES[usize::from(tag) - 1]),
            STRING => self.run(2, 1),
            BYTE_ARRAY => self.run(4, 1),
            INT_ARRAY => self.run(4, 4),
            LONG_ARRAY => self.run(4, 8),
            _ => Err(FileError::damaged()),
        }
    }
}

pub(super) fn check(nbt: &[u8], limits: &Limits) -> Result<(), FileError> {
    let mut cursor = Cursor(nbt);
    if cursor.take(1)? != [COMPOUND] {
        return Err(FileError::not_a_schematic());
    }
    cursor.run(2, 1)?;
    let mut open = vec![Open {
        list: None,
        in_palette: false,
    }];
    let mut palette_tags = 0;
    while let Some(parent) = open.last_mut() {
        let (tag, name) = match &mut parent.list {
            Some((_, 0)) => (END, &[][..]),
            Some((tag, left)) => {
                *left -= 1;
                (*tag, &[][..])
            }
            None => match cursor.number(1)? as u8 {
                END => (END, &[][..]),
                tag => (tag, cursor.run(2, 1)?),
            },
        };
        let in_palette = parent.in_palette || name.ends_with(b"alette") || name == b"palettes";
        palette_tags += usize::from(in_palette);
        match tag {
            END => {
                open.pop();
            }
            BYTE_ARRAY if name == b"Blocks" && open.len() == 1 => {
                return Err(FileError::Unreadable(msg!("file-legacy-schematic")));
            }
            LIST => match (cursor.number(1)? as u8, cursor.number(4)?) {
                (END, 1..) => return Err(FileError::damaged()),
                list => open.push(Open {
                    list: Some(list),
                    in_palette,
                }),
            },
            COMPOUND => open.push(Open {
                list: None,
                in_palette,
            }),
            _ => {
                cursor.value(tag)?;
            }
        }
        if open.len() > limits.file_depth {
            return Err(FileError::Limit(
                msg!("file-too-deep", most = limits.file_depth).naming_limit("file_depth"),
            ));
        }
        if palette_tags > MOST_PALETTE_TAGS {
            return Err(FileError::Limit(msg!("file-palette-too-large")));
        }
    }
    Ok(())
}
