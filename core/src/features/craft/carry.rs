//! A request as the arguments of its plan's controls, and back.

use itertools::Itertools;
use tablewright_craft::note::Note;
use tablewright_craft::request::Request;
use tablewright_craft::{Item, Plan};

use super::controls::SWITCH_RECIPE;
use super::options::{FUEL, GAME, HAVE, ITEM, LISTED, NOTES, STONECUTTER, UNKNOWN, USE, WOOD};
use super::request::{PlanOptions, Targets};
use crate::framework::{Args, CommandError, ControlId};
use crate::reply::Reply;

/// The command that the arguments read as, where people can see them.
const COMMAND: &str = "craft";

/// The menu that switches a plan's recipes, with the arguments that ask for the same plan. Call it
/// after the reply's last footnote.
pub(super) fn carry(
    request: &Request,
    plan: &Plan,
    reply: &mut Reply,
) -> Result<ControlId, CommandError> {
    let Request { pack, order, .. } = request;
    let list = |items: &[(Item, u64)]| {
        (!items.is_empty()).then(|| {
            items
                .iter()
                .map(|&(item, count)| format!("{} {count}", pack.id(item)))
                .join(", ")
        })
    };
    let choices = order.choices.iter().zip(request.written_choices());
    let choices = choices
        .filter(|((item, _), written)| {
            plan.shortfall(*item) > 0 || !request.inherited.choices.contains(written)
        })
        .map(|(_, written)| written)
        .join(", ");
    let unknown = request
        .unknown
        .as_ref()
        .filter(|unknown| !unknown.is_empty());
    let notes = request.notes.iter().filter_map(|note| match note {
        Note::File(note) => Some(note),
        _ => None,
    });
    let notes = Some(notes.collect_vec()).filter(|notes| !notes.is_empty());
    let id = SWITCH_RECIPE
        .id()
        .with_some(ITEM, list(&order.targets))
        .with_some(HAVE, list(&order.stock))
        .with_some(USE, (!choices.is_empty()).then_some(choices))
        .with_some(STONECUTTER, order.stonecutter.then_some(true))
        .with_some(WOOD, order.wood.as_deref())
        .with_some(FUEL, order.fuel.map(|fuel| pack.id(fuel)))
        .with_some(GAME, request.game.as_deref())
        .with_some(UNKNOWN, unknown.map(serde_json::to_string).transpose()?)
        .with_some(
            NOTES,
            notes.as_ref().map(serde_json::to_string).transpose()?,
        )
        .with_some(LISTED, list(&request.listed_stock));
    // JSON is nothing to show in a footer.
    Ok(if unknown.is_some() || notes.is_some() {
        id.attached(reply, COMMAND)
    } else {
        id.fitted(reply, COMMAND)
    })
}

/// Reads what [`carry`] has written.
pub(super) fn carried(args: &Args) -> (Targets, PlanOptions) {
    let targets = Targets {
        list: args.get(ITEM),
        unknown: args
            .get(UNKNOWN)
            .and_then(|json| serde_json::from_str(&json).ok()),
        notes: args
            .get(NOTES)
            .and_then(|json| serde_json::from_str(&json).ok())
            .unwrap_or_default(),
        listed_stock: args.get(LISTED),
        ..Targets::default()
    };
    (
        targets,
        PlanOptions {
            are_complete: true,
            ..PlanOptions::of(args)
        },
    )
}
