//! Takes the recipes, item tags and English names out of a data pack or a mod's jar.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tablewright_text::i18n::msg;
use tablewright_text::{Limits, clip};
use zip::ZipArchive;

use super::condition::Mods;
use super::layout::{self, Content, Entry};
use super::recipe;
use crate::import::error::FileError;
use crate::import::id::{checked_id, plain_id};
use crate::import::skip::{Skip, Skipped};
use crate::import::unpack::Archive;
use crate::recipes::Filter;
use crate::recipes::addition::{AddedTag, Addition};

/// What is kept of one pack, in bytes of JSON.
const MOST_KEPT: usize = 16 << 20;
const MOST_IDS: usize = 400_000;
const MOST_FILTERS: usize = 1_000;
const LONGEST_PATH: usize = 200;

#[derive(Default)]
pub struct DataPack {
    pub addition: Addition,
    pub skipped: Skipped,
}

#[derive(Deserialize)]
struct TagFile {
    #[serde(default)]
    replace: bool,
    #[serde(default)]
    values: Vec<TagMember>,
    #[serde(default, alias = "fabric:remove")]
    remove: Vec<TagMember>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum TagMember {
    Id(String),
    Optional { id: String },
}

struct Files<'a> {
    archive: Archive<'a>,
    limits: &'a Limits,
    unpacked: usize,
}

/// `installed` are the server's other packs, whose mods a recipe may ask for.
pub fn read(file: &[u8], installed: &[Addition], limits: &Limits) -> Result<DataPack, FileError> {
    let archive = ZipArchive::new(Cursor::new(file))
        .map_err(|_| FileError::Unreadable(msg!("file-not-an-archive")))?;
    let path_at = |index| {
        archive
            .name_for_index(index)
            .and_then(Result::ok)
            .map(|path| path.replace('\\', "/"))
    };
    let paths: Vec<String> = (0..archive.len())
        .map(|index| path_at(index).unwrap_or_default())
        .collect();
    let entries: Vec<Entry> = paths
        .iter()
        .enumerate()
        .filter_map(|(index, path)| Entry::at(index, path))
        .collect();
    let top = layout::top_folder(&paths, &entries);
    let mut files = Files {
        archive,
        limits,
        unpacked: 0,
    };
    let metadata = paths
        .iter()
        .position(|path| path.strip_prefix(top) == Some(layout::METADATA));
    let metadata: Value = metadata
        .and_then(|index| files.json(index).ok())
        .unwrap_or_default();
    let mods = mods_among(&entries, installed);
    let entries = layout::in_force(entries, top, &metadata, &mods);

    let mut pack = DataPack::default();
    pack.add_filters(&metadata["filter"]["block"]);
    let mut ids = 0;
    for entry in &entries {
        ids += pack.add(entry, &mut files, &mods);
        if files.unpacked > limits.unpacked_mib << 20 {
            return Err(FileError::too_large_unpacked(limits));
        }
        if pack.addition.recipes.len() > limits.pack_recipes || ids > MOST_IDS {
            let text = msg!(
                "file-too-many-recipes",
                recipes = limits.pack_recipes,
                ids = MOST_IDS
            );
            return Err(FileError::Limit(text.naming_limit("pack_recipes")));
        }
    }
    pack.addition.recipes.sort_by(|a, b| a.id.cmp(&b.id));
    if serde_json::to_vec(&pack.addition).is_ok_and(|kept| kept.len() > MOST_KEPT) {
        return Err(FileError::Limit(msg!(
            "file-pack-too-large",
            mib = MOST_KEPT >> 20
        )));
    }
    Ok(pack)
}

/// A mod names its own items. It may have recipes in the namespace of a mod that is absent.
fn mods_among(entries: &[Entry], installed: &[Addition]) -> Mods {
    let own = entries
        .iter()
        .filter(|entry| matches!(entry.content, Content::Names))
        .map(|entry| entry.namespace);
    let ids = installed.iter().flat_map(|addition| addition.names.keys());
    own.chain(ids.filter_map(|id| Some(id.split_once(':')?.0)))
        .map(String::from)
        .collect()
}

impl Files<'_> {
    fn json<T: DeserializeOwned>(&mut self, index: usize) -> Result<T, Skip> {
        let most = self.limits.archive_entry_mib << 20;
        let mut json = Vec::new();
        let file = self.archive.by_index(index);
        let is_whole =
            file.is_ok_and(|file| file.take(most as u64 + 1).read_to_end(&mut json).is_ok());
        self.unpacked += json.len();
        if json.len() > most {
            return Err(Skip::TooLarge);
        }
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&json);
        if !is_whole || depth(json) > self.limits.file_depth {
            return Err(Skip::Unreadable);
        }
        serde_json::from_slice(json).map_err(|_| Skip::Unreadable)
    }
}

/// How deep JSON's brackets go. Those inside strings count too, which can only overstate it.
fn depth(json: &[u8]) -> usize {
    let levels = json.iter().scan(0usize, |level, byte| {
        *level = level.saturating_add_signed(
            isize::from(b"[{".contains(byte)) - isize::from(b"]}".contains(byte)),
        );
        Some(*level)
    });
    levels.max().unwrap_or(0)
}

impl DataPack {
    /// Adds one file, and returns how many ids it kept of it.
    fn add(&mut self, entry: &Entry, files: &mut Files, mods: &Mods) -> usize {
        let id = |path: &str| {
            clip(
                plain_id(&format!("{}:{path}", entry.namespace)),
                LONGEST_PATH,
            )
        };
        let (id, added) = match entry.content {
            Content::Recipe(path) => (
                id(path),
                files
                    .json(entry.index)
                    .and_then(|json| self.add_recipe(id(path), &json, mods)),
            ),
            Content::Tag(path) => {
                let tag = files
                    .json(entry.index)
                    .ok()
                    .and_then(|tag| self.add_tag(&id(path), &tag));
                (format!("#{}", id(path)), tag.ok_or(Skip::UnreadableOther))
            }
            Content::Names => {
                let names = files
                    .json(entry.index)
                    .map(|names| self.add_names(entry.namespace, &names));
                (id("lang/en_us"), names.map_err(|_| Skip::UnreadableOther))
            }
        };
        added.unwrap_or_else(|skip| {
            self.skipped.entry(skip).or_default().push(id.into());
            0
        })
    }

    fn add_recipe(&mut self, id: String, json: &Value, mods: &Mods) -> Result<usize, Skip> {
        let recipe = recipe::read(id, json, mods)?;
        let ids = recipe.slots.iter().map(|(_, options)| options.len()).sum();
        self.addition.recipes.push(recipe);
        Ok(ids)
    }

    fn add_tag(&mut self, id: &str, tag: &TagFile) -> Option<usize> {
        let ids = |members: &[TagMember]| {
            members
                .iter()
                .filter_map(|(TagMember::Id(id) | TagMember::Optional { id })| checked_id(id))
                .collect()
        };
        let added = AddedTag {
            replaces: tag.replace,
            members: ids(&tag.values),
            removed: ids(&tag.remove),
        };
        let ids = added.members.len() + added.removed.len() + 1;
        self.addition.tags.insert(checked_id(id)?, added);
        Some(ids)
    }

    fn add_names(&mut self, namespace: &str, translations: &BTreeMap<String, String>) -> usize {
        for (key, name) in translations {
            if let ["block" | "item", owner, path] = key.split('.').collect::<Vec<_>>()[..]
                && owner == namespace
                && owner != "minecraft"
                && !name.trim().is_empty()
                && let Some(id) = checked_id(&format!("{owner}:{path}"))
            {
                self.addition.names.insert(id, clip(name.trim(), 60));
            }
        }
        translations.len()
    }

    fn add_filters(&mut self, blocked: &Value) {
        match Option::<Vec<Filter>>::deserialize(blocked).map(Option::unwrap_or_default) {
            Ok(filters) if filters.len() <= MOST_FILTERS && Filter::can_apply(&filters) => {
                self.addition.filters = filters
            }
            _ => self
                .skipped
                .entry(Skip::UnreadableFilter)
                .or_default()
                .push(layout::METADATA.to_owned().into()),
        }
    }
}
