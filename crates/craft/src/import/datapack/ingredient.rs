//! What a recipe file writes for an ingredient or a result.

use serde_json::Value;

use crate::import::id::checked_id;

/// Mods write amounts and wrap items under these keys.
const COUNTS: [&str; 3] = ["count", "Count", "amount"];
const WRAPPERS: [&str; 7] = [
    "item",
    "id",
    "ingredient",
    "children",
    "values",
    "ingredients",
    "base",
];
/// With one of these it is more than a plain item, or not always given.
const NOT_PLAIN: [&str; 4] = ["fluid", "fluidTag", "fluid_tag", "FluidName"];
const MOST: u64 = u32::MAX as u64;

/// So many of any of these ids and `#tags`.
#[derive(PartialEq)]
pub(super) struct Stack {
    pub count: u64,
    pub names: Vec<String>,
}

impl Stack {
    pub(super) fn read(value: &Value) -> Option<Self> {
        let one = |id: &str| {
            Some(Self {
                count: 1,
                names: vec![checked_id(id)?],
            })
        };
        let fields = match value {
            Value::String(id) => return one(id),
            Value::Array(choices) => {
                let choices: Vec<Self> = choices.iter().map(Self::read).collect::<Option<_>>()?;
                let count = choices.first().map_or(1, |first| first.count);
                let is_even = choices.iter().all(|choice| choice.count == count);
                return is_even.then(|| Self {
                    count,
                    names: choices
                        .into_iter()
                        .flat_map(|choice| choice.names)
                        .collect(),
                });
            }
            other => other.as_object()?,
        };
        let is_certain = fields
            .get("chance")
            .is_none_or(|chance| chance.as_f64() == Some(1.0));
        let kind = fields
            .get("type")
            .and_then(Value::as_str)
            .unwrap_or_default();
        let is_other_kind = ["fluid", "intersection"]
            .iter()
            .any(|word| kind.contains(word));
        if !is_certain || is_other_kind || NOT_PLAIN.iter().any(|key| fields.contains_key(*key)) {
            return None;
        }
        let mut inner = match fields.get("tag").and_then(Value::as_str) {
            Some(tag) => one(&format!("#{tag}"))?,
            None => Self::read(WRAPPERS.iter().find_map(|key| fields.get(*key))?)?,
        };
        // Of "any vegetable but melon", only the exceptions that `base` names itself can be taken out.
        if let Some(exceptions) = fields.get("subtracted").and_then(Self::read) {
            inner.names.retain(|name| !exceptions.names.contains(name));
        }
        let count = COUNTS
            .iter()
            .find_map(|key| fields.get(*key))
            .map_or(Some(1), Value::as_u64)?;
        inner.times(count)
    }

    pub(super) fn times(self, count: u64) -> Option<Self> {
        let count = self
            .count
            .checked_mul(count)
            .filter(|count| (1..=MOST).contains(count))?;
        Some(Self { count, ..self })
    }
}
