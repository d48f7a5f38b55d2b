//! From a schematic of any format to its items.

use tablewright_text::Limits;

use super::state::Blocks;
use super::survey::{Format, Survey};
use super::{bedrock, blocks, entities, java, mcedit};
use crate::Pack;
use crate::import::error::FileError;
use crate::import::found::Materials;
use crate::item::Counts;
use crate::note::FileNote;

/// Older formats keep these blocks' colours and kinds elsewhere, where they are not read.
const KIND_UNKNOWN: [&str; 3] = ["_bed", "_banner", "skeleton_skull"];

const WATER: &str = "water_bucket";
/// So many buckets make a source that refills any number more.
const ENDLESS_SOURCE: u64 = 2;

pub(crate) fn read(pack: &Pack, mut nbt: Vec<u8>, limits: &Limits) -> Result<Materials, FileError> {
    let survey = Survey::of(&mut nbt, limits)?;
    let placed: Blocks = match survey.format {
        Format::Java => java::blocks(&nbt)?,
        Format::McEdit => mcedit::blocks(&nbt)?,
        Format::Bedrock => bedrock::blocks(&nbt, &survey.indices)?,
    };
    let mut items = Counts::new();
    for (state, count) in placed.iter().filter(|(_, count)| *count > 0) {
        for (id, each) in blocks::items(&state.name, &state.properties) {
            add(&mut items, id, each.saturating_mul(*count));
        }
    }
    let water = items
        .get_mut(WATER)
        .filter(|blocks| **blocks > ENDLESS_SOURCE)
        .map(|blocks| std::mem::replace(blocks, ENDLESS_SOURCE));
    let mut mobs = Counts::new();
    for (entity, count) in survey.entities {
        match entities::item(&entity) {
            Some(id) => add(&mut items, id, count),
            None => add(&mut mobs, entity.id, count),
        }
    }
    let is_unobtainable = |id: &String, _: &mut u64| {
        pack.game
            .unobtainable
            .iter()
            .any(|pattern| pattern.matches(id))
    };
    let unobtainable: Counts = items.extract_if(.., is_unobtainable).collect();
    let is_guess = |id: &&String| {
        survey.format != Format::Java && KIND_UNKNOWN.iter().any(|ending| id.ends_with(ending))
    };
    let guesses: Vec<String> = items.keys().filter(is_guess).cloned().collect();

    let mut found = Materials::default();
    for (id, count) in items {
        found.add(pack.by_id_or_old_id(&id), &id, count);
    }
    let notes = [
        water.map(FileNote::EndlessWater),
        (survey.filled_containers > 0)
            .then_some(FileNote::ContentsLeftOut(survey.filled_containers)),
        (!mobs.is_empty()).then_some(FileNote::MobsLeftOut(mobs)),
        (!unobtainable.is_empty()).then_some(FileNote::UnobtainableLeftOut(unobtainable)),
        (!guesses.is_empty()).then_some(FileNote::KindsAssumed(guesses)),
    ];
    for note in notes.into_iter().flatten() {
        found.note_of_file(note);
    }
    Ok(found)
}

fn add(counts: &mut Counts, id: String, count: u64) {
    let total = counts.entry(id).or_default();
    *total = total.saturating_add(count);
}
