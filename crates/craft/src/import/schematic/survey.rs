//! What a first walk through a schematic finds: its format, its entities and its filled containers.
//! Every format keeps the last two under the same few names.

use std::collections::BTreeMap;

use tablewright_text::i18n::msg;
use tablewright_text::{Limits, clip, work};

use super::entities::{Entity, modern_id};
use super::nbt::{self, ByteOrder, Event};
use crate::import::error::FileError;
use crate::import::id::LONGEST_ID;

/// Palettes are the only part that is kept as objects. The game has about 30,000 block states.
const MOST_PALETTE_TAGS: usize = 400_000;
const MOST_KINDS_OF_ENTITY: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Java,
    McEdit,
    Bedrock,
}

pub(super) struct Survey {
    pub format: Format,
    pub entities: BTreeMap<Entity, u64>,
    pub filled_containers: u64,
    /// How often a Bedrock structure has each index of its palette, in any layer.
    pub indices: Vec<u64>,
    palette_tags: usize,
    /// The entities that the walk is inside, each with its depth. A passenger is inside its vehicle.
    open: Vec<(usize, Entity)>,
}

impl Survey {
    /// It leaves the file as big-endian NBT.
    pub(super) fn of(file: &mut [u8], limits: &Limits) -> Result<Self, FileError> {
        // After a root with no name comes a tag and the length of its name, which is under 256.
        let (format, order) = match file {
            [_, 0, 0, _, 1..=255, 0, ..] => (Format::Bedrock, ByteOrder::Little),
            _ => (Format::Java, ByteOrder::Big),
        };
        let mut survey = Self {
            format,
            entities: BTreeMap::new(),
            filled_containers: 0,
            indices: Vec::new(),
            palette_tags: 0,
            open: Vec::new(),
        };
        nbt::walk(file, order, limits, |path, event| survey.visit(path, event))?;
        Ok(survey)
    }

    fn visit(&mut self, path: &[&[u8]], event: Event) -> Result<(), FileError> {
        if is_in_palette(path) {
            self.palette_tags += weight(path, event);
        }
        match (path, event) {
            ([b"Blocks"], Event::Bytes(_)) => self.format = Format::McEdit,
            ([.., b"Entities" | b"entities" | b"Passengers", b""], Event::Compound) => {
                self.open.push((path.len(), Entity::default()))
            }
            // The layers are lists, and from version 2 arrays. Where there is nothing, the index is -1.
            ([b"structure", layers, ..], Event::Numbers(bytes)) if layers.ends_with(b"indices") => {
                self.tally(bytes)?
            }
            ([.., b"Items"], Event::List(1..)) => self.filled_containers += 1,
            ([.., b"Item"], Event::Compound) if self.is_entitys_own(path) => {
                self.filled_containers += 1
            }
            ([.., name], Event::Text(text)) if self.is_entitys_own(path) => {
                self.describe_entity(name, text)
            }
            (_, Event::End) => {
                if let Some((_, entity)) = self.open.pop_if(|(depth, _)| *depth == path.len())
                    && !entity.id.is_empty()
                {
                    *self.entities.entry(entity).or_default() += 1;
                }
            }
            _ => {}
        }
        if self.palette_tags > MOST_PALETTE_TAGS || self.entities.len() > MOST_KINDS_OF_ENTITY {
            return Err(FileError::Limit(msg!("file-palette-too-large")));
        }
        Ok(())
    }

    fn tally(&mut self, bytes: &[u8]) -> Result<(), FileError> {
        work::check(bytes.len() / 4)?;
        for index in bytes
            .as_chunks()
            .0
            .iter()
            .filter_map(|&index| usize::try_from(i32::from_be_bytes(index)).ok())
        {
            if index > MOST_PALETTE_TAGS {
                return Err(FileError::damaged());
            }
            self.indices.resize(self.indices.len().max(index + 1), 0);
            self.indices[index] += 1;
        }
        Ok(())
    }

    /// Whether the path leads to a field of the innermost entity, and not of something that it holds.
    fn is_entitys_own(&self, path: &[&[u8]]) -> bool {
        let inside = self.open.last().and_then(|(depth, _)| path.get(*depth..));
        matches!(inside, Some([_] | [b"nbt" | b"Data", _]))
    }

    fn describe_entity(&mut self, field: &[u8], text: &[u8]) {
        let Some((_, entity)) = self.open.last_mut() else {
            return;
        };
        let id = || modern_id(&clip(&String::from_utf8_lossy(text), LONGEST_ID));
        match field {
            b"id" | b"Id" | b"identifier" => entity.id = id(),
            b"Type" => entity.wood = Some(id()),
            _ => {}
        }
    }
}

fn is_in_palette(path: &[&[u8]]) -> bool {
    match path {
        // Bedrock keeps containers' contents beside its palette. Of those, only the plants in pots are read.
        [
            b"structure",
            b"palette",
            b"default",
            b"block_position_data",
            rest @ ..,
        ] => rest.len() == 1 || rest.contains(&&b"PlantBlock"[..]),
        [b"TileEntities", rest @ ..] => {
            rest.len() == 1 || matches!(rest, [_, b"Item" | b"Data", ..])
        }
        _ => path
            .iter()
            .any(|name| name.ends_with(b"alette") || *name == b"palettes"),
    }
}

/// How many plain tags this one is worth in memory.
fn weight(path: &[&[u8]], event: Event) -> usize {
    let content = match event {
        Event::Text(bytes) | Event::Bytes(bytes) | Event::Numbers(bytes) => bytes.len(),
        Event::List(length) => length * 16,
        Event::Compound | Event::End => 0,
    };
    1 + (content + path.last().map_or(0, |name| name.len())) / 64
}
