//! Walks NBT without keeping any of it, to refuse what would exhaust the stack or memory of a real parse.

use super::{Error, damaged};
use crate::Limits;

const END: u8 = 0;
const BYTE_ARRAY: u8 = 7;
const STRING: u8 = 8;
const LIST: u8 = 9;
const COMPOUND: u8 = 10;
/// Palettes are the only part that is kept as objects. The game has about 30,000 block states.
const MOST_PALETTE_TAGS: usize = 1_000_000;

struct Open {
    /// For a list: the type of its elements, and how many are left.
    list: Option<(u8, usize)>,
    in_palette: bool,
}

struct Cursor<'a>(&'a [u8]);

impl<'a> Cursor<'a> {
    fn take(&mut self, length: usize) -> Result<&'a [u8], Error> {
        self.0.split_off(..length).ok_or_else(damaged)
    }

    fn number(&mut self, bytes: usize) -> Result<usize, Error> {
        Ok(self.take(bytes)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    /// Something that starts with its number of elements.
    fn run(&mut self, length_bytes: usize, element_bytes: usize) -> Result<&'a [u8], Error> {
        let length = self.number(length_bytes)?;
        self.take(length.saturating_mul(element_bytes))
    }
}

pub fn check(nbt: &[u8], limits: &Limits) -> Result<(), Error> {
    let mut cursor = Cursor(nbt);
    if cursor.take(1)? != [COMPOUND] {
        return Err(super::schematic::unknown_format());
    }
    cursor.run(2, 1)?;
    let (mut open, mut palette_tags) = (vec![Open { list: None, in_palette: false }], 0);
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
            END => drop(open.pop()),
            1..=6 => drop(cursor.take([1, 2, 4, 8, 4, 8][usize::from(tag) - 1])?),
            BYTE_ARRAY if name == b"Blocks" && open.len() == 1 => return Err(super::schematic::legacy_format()),
            BYTE_ARRAY => drop(cursor.run(4, 1)?),
            STRING => drop(cursor.run(2, 1)?),
            LIST => match (cursor.number(1)? as u8, cursor.number(4)?) {
                (END, 1..) => return Err(damaged()),
                list => open.push(Open { list: Some(list), in_palette }),
            },
            COMPOUND => open.push(Open { list: None, in_palette }),
            11 => drop(cursor.run(4, 4)?),
            12 => drop(cursor.run(4, 8)?),
            _ => return Err(damaged()),
        }
        if open.len() > limits.file_depth {
            return Err(Error::Limit(format!("A file can nest {} levels deep at most.", limits.file_depth)));
        }
        if palette_tags > MOST_PALETTE_TAGS {
            return Err(Error::Limit("This schematic has more kinds of block than the game does.".into()));
        }
    }
    Ok(())
}
