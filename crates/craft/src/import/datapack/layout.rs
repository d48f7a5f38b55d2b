//! Where a pack keeps its recipes, tags and names, and which of its overlays apply.

use std::collections::BTreeMap;

use serde_json::Value;

use super::condition::{self, Mods};

/// The data pack format of 26.2. A pack that needs a newer one is taken as that would take it.
const FORMAT: u64 = 107;
const OVERLAYS: [&str; 3] = ["overlays", "fabric:overlays", "neoforge:overlays"];

pub(super) const METADATA: &str = "pack.mcmeta";

pub(super) enum Content<'a> {
    Recipe(&'a str),
    Tag(&'a str),
    Names,
}

/// A file of the archive that is worth reading.
pub(super) struct Entry<'a> {
    pub index: usize,
    /// The folder of the pack or overlay that it is in.
    folder: &'a str,
    inside: &'a str,
    pub namespace: &'a str,
    pub content: Content<'a>,
}

impl<'a> Entry<'a> {
    pub(super) fn at(index: usize, path: &'a str) -> Option<Self> {
        let start_of = |top: &&str| {
            if path.starts_with(top) {
                Some(0)
            } else {
                Some(path.find(&format!("/{top}"))? + 1)
            }
        };
        let start = ["data/", "assets/"].iter().filter_map(start_of).min()?;
        let (folder, inside) = path.strip_suffix(".json")?.split_at_checked(start)?;
        let [top, namespace, rest] = inside.splitn(3, '/').collect::<Vec<_>>()[..] else {
            return None;
        };
        let under =
            |folders: [&str; 2]| folders.iter().find_map(|folder| rest.strip_prefix(folder));
        let content = match (top, rest) {
            ("assets", "lang/en_us") => Content::Names,
            ("data", _) => under(["recipes/", "recipe/"])
                .map(Content::Recipe)
                .or_else(|| under(["tags/items/", "tags/item/"]).map(Content::Tag))?,
            _ => return None,
        };
        (!folder.starts_with("__MACOSX")).then_some(Self {
            index,
            folder,
            inside,
            namespace,
            content,
        })
    }
}

/// The folder of the pack's metadata, or else of the entries nearest the top. Deeper ones are
/// overlays, or packs within the pack.
pub(super) fn top_folder<'a>(paths: &'a [String], entries: &[Entry<'a>]) -> &'a str {
    let nearest = entries
        .iter()
        .map(|entry| entry.folder)
        .min_by_key(|folder| folder.len());
    let described = paths.iter().filter_map(|path| path.strip_suffix(METADATA));
    let around =
        described.filter(|folder| nearest.is_none_or(|nearest| nearest.starts_with(folder)));
    around
        .max_by_key(|folder| folder.len())
        .or(nearest)
        .unwrap_or_default()
}

/// The entries of the pack itself, with those of each overlay that applies in their place.
pub(super) fn in_force<'a>(
    entries: Vec<Entry<'a>>,
    top: &str,
    metadata: &Value,
    mods: &Mods,
) -> Vec<Entry<'a>> {
    // A pack for older games is taken as its newest game would take it.
    let newest = formats(&metadata["pack"], "supported_formats")
        .map_or(FORMAT, |(oldest, newest)| newest.min(FORMAT).max(oldest));
    let applies = |overlay: &&Value| {
        // Fabric's have a condition in place of formats.
        let fits = formats(overlay, "formats")
            .map_or(overlay.get("condition").is_some(), |(least, most)| {
                (least..=most).contains(&newest)
            });
        fits && condition::check(overlay, mods, "").is_ok()
    };
    let overlays = OVERLAYS
        .iter()
        .filter_map(|key| metadata[key]["entries"].as_array())
        .flatten()
        .filter(applies);
    let folders =
        overlays.filter_map(|overlay| Some(format!("{top}{}/", overlay["directory"].as_str()?)));
    let layers: BTreeMap<String, usize> =
        [top.into()].into_iter().chain(folders).zip(0..).collect();
    let mut entries: Vec<_> = entries
        .into_iter()
        .filter(|entry| layers.contains_key(entry.folder))
        .collect();
    entries.sort_by_key(|entry| layers.get(entry.folder));
    let by_path: BTreeMap<&str, Entry> = entries
        .into_iter()
        .map(|entry| (entry.inside, entry))
        .collect();
    by_path.into_values().collect()
}

/// The first and last format of a pack or an overlay. Before 1.21.9 they stood under `old_key`.
fn formats(described: &Value, old_key: &str) -> Option<(u64, u64)> {
    let major = |format: &Value| format.as_u64().or(format[0].as_u64());
    let old = &described[old_key];
    let bound = |key: &str, index: usize, old_key: &str| {
        major(&described[key])
            .or(old.as_u64())
            .or(old[index].as_u64())
            .or(old[old_key].as_u64())
    };
    bound("min_format", 0, "min_inclusive").zip(bound("max_format", 1, "max_inclusive"))
}
