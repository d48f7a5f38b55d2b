//! Takes the recipes, item tags and English names out of a data pack or a mod's jar.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use serde::Deserialize;
use zip::ZipArchive;

use super::error::FileError;
use super::id::{checked_id, plain_id};
use super::recipe_json;
use super::skip::Skip;
use crate::Limits;
use crate::craft::recipes::addition::{AddedTag, Addition};
use crate::i18n::msg;
use crate::text::clip;

/// What is kept of one pack, in bytes of JSON.
const MOST_KEPT: usize = 16 << 20;
const MOST_IDS: usize = 400_000;

#[derive(Default)]
pub(crate) struct DataPack {
    pub addition: Addition,
    /// How many files were not taken, by reason.
    pub skipped: BTreeMap<Skip, usize>,
}

enum Entry<'a> {
    Recipe(&'a str),
    Tag(&'a str),
    Names,
}

/// The folder that the pack sits in, the namespace, and what the file is.
fn classify(path: &str) -> Option<(&str, &str, Entry<'_>)> {
    let at = ["data/", "assets/"]
        .iter()
        .filter_map(|top| {
            if path.starts_with(top) {
                Some(0)
            } else {
                path.find(&format!("/{top}")).map(|at| at + 1)
            }
        })
        .min()?;
    let (root, inside) = path.strip_suffix(".json")?.split_at_checked(at)?;
    let [top, namespace, rest] = inside.splitn(3, '/').collect::<Vec<_>>()[..] else {
        return None;
    };
    let under = |folders: [&str; 2]| folders.iter().find_map(|folder| rest.strip_prefix(folder));
    let entry = match (top, rest) {
        ("assets", "lang/en_us") => Entry::Names,
        ("data", _) => under(["recipes/", "recipe/"])
            .map(Entry::Recipe)
            .or_else(|| under(["tags/items/", "tags/item/"]).map(Entry::Tag))?,
        _ => return None,
    };
    (!root.starts_with("__MACOSX")).then_some((root, namespace, entry))
}

#[derive(Deserialize)]
struct TagFile {
    #[serde(default)]
    replace: bool,
    values: Vec<TagMember>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum TagMember {
    Id(String),
    Optional { id: String },
}

pub(crate) fn read(file: &[u8], limits: &Limits) -> Result<DataPack, FileError> {
    let not_a_pack = |_| FileError::Unreadable(msg!("file-not-an-archive"));
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(not_a_pack)?;
    let path_at = |archive: &ZipArchive<_>, index| {
        archive
            .name_for_index(index)
            .and_then(Result::ok)
            .map(|path| path.replace('\\', "/"))
            .unwrap_or_default()
    };
    // Deeper copies are overlays for other game versions, and packs within the pack.
    let roots = (0..archive.len())
        .filter_map(|index| classify(&path_at(&archive, index)).map(|(root, ..)| root.to_owned()));
    let top = roots.min_by_key(String::len).unwrap_or_default();

    let mut pack = DataPack::default();
    let mut unpacked = 0;
    let mut ids = 0;
    for index in 0..archive.len() {
        let path = path_at(&archive, index);
        let Some((_, namespace, entry)) = classify(&path).filter(|(root, ..)| *root == top) else {
            continue;
        };
        let mut json = Vec::new();
        let most = limits.archive_entry_mib << 20;
        let whole = archive
            .by_index(index)
            .is_ok_and(|file| file.take(most as u64 + 1).read_to_end(&mut json).is_ok());
        unpacked += json.len();
        let json = match json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&json) {
            _ if json.len() > most => Err(Skip::TooLarge),
            json if whole && depth(json) <= limits.file_depth => Ok(json),
            _ => Err(Skip::Unreadable),
        };
        ids += pack.add(namespace, &entry, json);
        if unpacked > limits.unpacked_mib << 20 {
            return Err(FileError::too_large_unpacked(limits));
        }
        if pack.addition.recipes.len() > limits.pack_recipes || ids > MOST_IDS {
            return Err(FileError::Limit(
                msg!(
                    "file-too-many-recipes",
                    recipes = limits.pack_recipes,
                    ids = MOST_IDS
                )
                .naming_limit("pack_recipes"),
            ));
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
    fn add(&mut self, namespace: &str, entry: &Entry, json: Result<&[u8], Skip>) -> usize {
        let id = |path: &str| plain_id(&format!("{namespace}:{path}")).to_owned();
        let added = json.and_then(|json| match entry {
            Entry::Recipe(path) => recipe_json::read(clip(&id(path), 200), json).map(|recipe| {
                let ids = recipe.slots.iter().map(|(_, options)| options.len()).sum();
                self.addition.recipes.push(recipe);
                ids
            }),
            Entry::Tag(path) => {
                let tag: TagFile = serde_json::from_slice(json).map_err(|_| Skip::Unreadable)?;
                let members: Vec<String> = tag
                    .values
                    .iter()
                    .filter_map(|(TagMember::Id(id) | TagMember::Optional { id })| checked_id(id))
                    .collect();
                let ids = members.len() + 1;
                self.addition.tags.insert(
                    checked_id(&id(path)).ok_or(Skip::Unreadable)?,
                    AddedTag {
                        replaces: tag.replace,
                        members,
                    },
                );
                Ok(ids)
            }
            Entry::Names => Ok(self.add_names(
                namespace,
                &serde_json::from_slice(json).map_err(|_| Skip::Unreadable)?,
            )),
        });
        added.unwrap_or_else(|skip| {
            let reason = if matches!(entry, Entry::Recipe(_)) {
                skip
            } else {
                Skip::UnreadableOther
            };
            *self.skipped.entry(reason).or_default() += 1;
            0
        })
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
}
