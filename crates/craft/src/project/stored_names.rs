//! Lists that may name what a project holds but its recipes no longer know, such as the items of a
//! pack that has been removed.

use tablewright_text::list::entry_spans;
use tablewright_text::{Limits, name_id, singulars};

use super::ProjectError;
use crate::ReadError;
use crate::item::{Counts, Item};
use crate::names::name_from_id;
use crate::read::{Reader, bare, fullest_reading};
use crate::request::Request;

/// An item that was named, by its stored id.
#[derive(Debug, Clone)]
pub struct Listed {
    pub id: String,
    pub amount: Option<u64>,
}

impl Listed {
    pub(super) fn with(&self, count: u64) -> Counts {
        [(self.id.clone(), count)].into()
    }

    /// The amount may be left out only where it could not be another.
    pub(super) fn amount_or_only(&self, possible: u64) -> Result<u64, ProjectError> {
        self.amount
            .or((possible == 1).then_some(1))
            .ok_or_else(|| ProjectError::AmountMissing(self.id.clone()))
    }
}

/// Reads a list, and notes what was assumed. `stored` are the ids that it may name besides the
/// pack's items, and a general name means one of the `expected` if it can.
pub fn read_listed<'a>(
    request: &mut Request,
    text: &str,
    stored: impl Iterator<Item = &'a String>,
    expected: &[Item],
    allows_zero: bool,
    limits: &Limits,
) -> Result<Vec<Listed>, ReadError> {
    let pack = request.pack.clone();
    let lost = stored.filter(|id| pack.by_id_or_old_id(id).is_none());
    let lost: Vec<_> = lost
        .flat_map(|id| [(name_id(id), id), (name_id(&name_from_id(id)), id)])
        .collect();
    let find = |name: &str| {
        let name = name_id(name);
        let (_, id) = lost
            .iter()
            .find(|(key, _)| *key == name || singulars(&name).any(|one| one == *key))?;
        Some((*id).clone())
    };
    let mut list = Vec::new();
    let mut rest = text.to_owned();
    for span in entry_spans(text).into_iter().filter(|_| !lost.is_empty()) {
        let entry = bare(&pack, &text[span.clone()]);
        let with_amount = || {
            let reading = fullest_reading(&pack, &entry)?;
            Some(Listed {
                id: find(&reading.name)?,
                amount: Some(reading.amount.count(pack.game.usual_stack)?),
            })
        };
        if let Some(listed) = find(&entry)
            .map(|id| Listed { id, amount: None })
            .or_else(with_amount)
        {
            list.push(listed);
            // Blanking it keeps the places of the other entries, for a refusal to point at.
            rest.replace_range(span.clone(), &" ".repeat(span.len()));
        }
    }
    if list.is_empty() || rest.contains(char::is_alphanumeric) {
        let known = Reader {
            allows_zero,
            expected,
            ..request.reader()
        }
        .read_list(&rest, limits)?;
        list.extend(known.wanted.iter().map(|wanted| Listed {
            id: pack.id(wanted.item).into(),
            amount: wanted.amount,
        }));
        request.note(known.notes);
    }
    Ok(list)
}
