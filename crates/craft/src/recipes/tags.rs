//! Resolves item tags, with what a server's packs add to them.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::pack::Pack;
use crate::Item;
use crate::names::Match;

const COMMON_NAMESPACES: [&str; 3] = ["c:", "forge:", "neoforge:"];
/// The kinds of common tag, in the singular, whose items do not have the kind in their names.
const NAMED_AS_THEY_ARE: [&str; 13] = [
    "",
    "gem",
    "crop",
    "food",
    "fruit",
    "vegetable",
    "berrie",
    "flower",
    "mushroom",
    "tool",
    "dust",
    "stone",
    "raw_fishe",
];

/// No real tag is larger, and plans look at every alternative.
pub(super) const MOST_ALTERNATIVES: usize = 256;
/// Entries looked at while resolving all tags, so that a web of them cannot take minutes.
const MOST_STEPS: usize = 2_000_000;
const DEEPEST: usize = 16;

/// A tag as a data pack gives it. It is stored in this form.
#[derive(Debug, Default, Clone, Serialize, Deserialize)]
pub struct AddedTag {
    pub replaces: bool,
    /// Ids of items, and of other tags after a `#`.
    pub members: Vec<String>,
    /// The same for those that it takes out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<String>,
}

pub(super) struct Tags<'a> {
    added: HashMap<&'a str, AddedTag>,
    resolved: HashMap<String, Vec<Item>>,
    steps_left: usize,
    /// How many tags are being resolved, one for another.
    depth: usize,
}

impl<'a> Tags<'a> {
    /// Merges the added tags, of which a later one extends or replaces an earlier one.
    pub(super) fn new(tags: impl Iterator<Item = (&'a String, &'a AddedTag)>) -> Self {
        let mut added: HashMap<&str, AddedTag> = HashMap::new();
        for (name, tag) in tags {
            if let Some(earlier) = added.get_mut(name.as_str())
                && !tag.replaces
            {
                earlier
                    .removed
                    .retain(|id| !tag.members.iter().take(MOST_ALTERNATIVES).contains(id));
                earlier.removed.extend(tag.removed.clone());
                earlier.members.extend(tag.members.clone());
            } else {
                added.insert(name, tag.clone());
            }
        }
        Self {
            added,
            resolved: HashMap::new(),
            steps_left: MOST_STEPS,
            depth: 0,
        }
    }

    pub(super) fn is_changed(&self, tag: &str) -> bool {
        self.added.contains_key(tag)
    }

    /// The items of a tag.
    pub(super) fn members(&mut self, pack: &Pack, tag: &str) -> Vec<Item> {
        if let Some(members) = self.resolved.get(tag) {
            return members.clone();
        }
        // A tag that is reached again while it is being resolved has nothing more to give.
        self.resolved.insert(tag.into(), Vec::new());
        self.depth += 1;
        let mut members = self.listed(pack, tag);
        let removed = self
            .added
            .get(tag)
            .map(|added| added.removed.clone())
            .unwrap_or_default();
        for id in &removed {
            let items = match id.strip_prefix('#') {
                Some(_) if self.depth > DEEPEST => Vec::new(),
                Some(nested) => self.members(pack, nested),
                None => Vec::from_iter(pack.by_id_or_old_id(id)),
            };
            members.retain(|item| !items.contains(item));
        }
        self.depth -= 1;
        self.resolved.insert(tag.into(), members.clone());
        members
    }

    /// The same before its own removals. It visits each nested tag once, so tags may loop.
    fn listed(&mut self, pack: &Pack, root: &str) -> Vec<Item> {
        let mut members = Vec::new();
        let mut seen = HashSet::from([root]);
        let (mut pending, mut with_removals) = (vec![root], Vec::new());
        while members.len() < MOST_ALTERNATIVES
            && let Some(tag) = pending.pop()
        {
            let added = self.added.get(tag);
            if tag != root
                && self.depth <= DEEPEST
                && added.is_some_and(|added| !added.removed.is_empty())
            {
                with_removals.push(tag.to_owned());
                continue;
            }
            if added.is_none_or(|added| !added.replaces) {
                match pack.tags.get(tag) {
                    Some(built_in) => members.extend(built_in),
                    None => members.extend(common(pack, tag)),
                }
            }
            for member in added
                .iter()
                .flat_map(|added| &added.members)
                .take(self.steps_left)
            {
                self.steps_left -= 1;
                match member.strip_prefix('#') {
                    Some(nested) if seen.insert(nested) => pending.push(nested),
                    Some(_) => {}
                    None => members.extend(pack.by_id_or_old_id(member)),
                }
            }
        }
        for tag in with_removals.iter().take(MOST_ALTERNATIVES) {
            members.extend(self.members(pack, tag));
        }
        alternatives(members)
    }
}

/// The items without repeats, and no more of them than a slot may have.
pub(super) fn alternatives(items: impl IntoIterator<Item = Item>) -> Vec<Item> {
    items.into_iter().unique().take(MOST_ALTERNATIVES).collect()
}

/// Mod loaders supply tags such as `c:ingots/iron`, so packs do not. Those that the rules do not
/// list are named after one vanilla item.
fn common(pack: &Pack, tag: &str) -> Vec<Item> {
    let Some(path) = COMMON_NAMESPACES
        .iter()
        .find_map(|namespace| tag.strip_prefix(namespace))
    else {
        return Vec::new();
    };
    if let Some(listed) = pack.common_tags.get(path) {
        return listed.clone();
    }
    let (kind, name) = path.rsplit_once('/').unwrap_or(("", path));
    let kind = kind
        .rsplit('/')
        .next()
        .unwrap_or_default()
        .trim_start_matches("storage_")
        .trim_end_matches('s');
    // `gems/diamond` is a diamond, but `plates/diamond` is not.
    let bare = NAMED_AS_THEY_ARE.contains(&kind).then(|| name.to_owned());
    let mut names = [format!("{name}_{kind}"), format!("{kind}_{name}")]
        .into_iter()
        .chain(bare);
    let item = names.find_map(|name| match pack.names.called(&name)? {
        (quality, items) if *quality <= Match::Added && items.len() == 1 => Some(items[0]),
        _ => None,
    });
    item.into_iter().collect()
}
