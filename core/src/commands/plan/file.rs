//! The items that an attached file asks for.

use std::collections::BTreeMap;

use crate::command::{Context, Refusal, Stop};
use crate::craft::list::entries;
use crate::craft::{Error, Item, Pack, read_amount};
use crate::minecraft::{self, Materials, Row};
use crate::text::markdown::escape;
use crate::text::{clip, counted, name_key, quoted};

/// Names that are no item's, with their counts.
pub type Unknowns = BTreeMap<String, u64>;

#[derive(Default)]
pub struct Found {
    pub items: Vec<(Item, u64)>,
    pub unknown: Unknowns,
    /// About lines that were passed over, in markdown.
    pub note: Option<String>,
    passed_over: Vec<String>,
}

impl From<minecraft::Error> for Stop {
    fn from(error: minecraft::Error) -> Self {
        Refusal::new(if matches!(error, minecraft::Error::Limit(_)) { "limit" } else { "file" }, error.to_string())
            .into()
    }
}

pub fn read(context: &Context, pack: &Pack, missing_only: bool) -> Result<Found, Stop> {
    let mut found = Found::default();
    let materials = minecraft::materials(context.file()?.1, missing_only, context.limits)?;
    let is_list = matches!(materials, Materials::Listed(_));
    match materials {
        Materials::Counted(counts) => {
            counts.into_iter().for_each(|(id, count)| found.add(pack.by_id_or_old_id(&id), &id, count))
        }
        Materials::Listed(rows) => {
            for row in rows {
                found.add_row(pack, &row).map_err(|error| {
                    Refusal::new("file", format!("Line {}, {}: {error}", row.line, quoted(&row.name)))
                })?;
            }
        }
    }
    let mostly_unknown = found.unknown.len() > found.items.len() && (is_list || found.items.is_empty());
    if mostly_unknown || (found.items.is_empty() && !found.passed_over.is_empty()) {
        let example =
            found.unknown.keys().chain(&found.passed_over).next().map(|name| quoted(name)).unwrap_or_default();
        let advice = "If the list is in another language, send the .litematic itself, which needs no translation. For a mod's items, add the mod with /pack add.";
        return Err(Refusal::new(
            "file",
            format!("Most names in this file, such as {example}, are not items' English names. {advice}"),
        )
        .into());
    }
    found.items.retain(|&(_, count)| count > 0);
    found.unknown.retain(|_, count| *count > 0);
    if found.items.is_empty() {
        return Err(Refusal::new(
            "file",
            if missing_only { "Nothing is missing in this list." } else { "This file holds no items." },
        )
        .into());
    }
    if found.unknown.len() > context.limits.plan_items {
        return Err(Refusal::new(
            "limit",
            format!("A plan takes up to {}.", counted(context.limits.plan_items, "different item")),
        )
        .into());
    }
    found.note = found.passed_over.first().map(|first| {
        format!(
            "Passed over {} with no item and amount, such as {}.",
            counted(found.passed_over.len(), "line"),
            escape(&quoted(first))
        )
    });
    Ok(found)
}

impl Found {
    fn add(&mut self, item: Option<Item>, name: &str, count: u64) {
        match item {
            Some(item) => self.items.push((item, count)),
            None => {
                let total = self.unknown.entry(clip(name, 100)).or_default();
                *total = total.saturating_add(count);
            }
        }
    }

    fn add_row(&mut self, pack: &Pack, row: &Row) -> Result<(), Error> {
        let Some(amount) = &row.amount else {
            return entries(&row.name)
                .into_iter()
                .filter(|span| !span.is_empty())
                .try_for_each(|span| self.add_entry(pack, &row.name[span]));
        };
        let item = pack.recognise(&row.name).map(|found| found.item);
        let is_sum = ["", "total", "totals", "sum", "grandtotal", "subtotal"].contains(&name_key(&row.name).as_str());
        match (item, read_amount(amount, item.map_or(64, |item| pack.stack_size(item)))) {
            (None, _) if is_sum => self.passed_over.push(format!("{} {amount}", row.name)),
            (None, Err(_)) => self.passed_over.push(row.name.clone()),
            (_, count) => self.add(item, &row.name, count?),
        }
        Ok(())
    }

    fn add_entry(&mut self, pack: &Pack, entry: &str) -> Result<(), Error> {
        match pack.read_entry(entry)? {
            Ok(wanted) => self.items.push((wanted.item, wanted.amount.unwrap_or(1))),
            Err(unknown) => match unknown.amount.and_then(|amount| read_amount(&amount, 64).ok()) {
                Some(count) => self.add(None, &unknown.name, count),
                // Above the first item it is a title, and below it a name with a slip in it.
                None if self.items.is_empty() || entry.ends_with(':') => self.passed_over.push(entry.into()),
                None => self.add(None, entry.trim(), 1),
            },
        }
        Ok(())
    }
}
