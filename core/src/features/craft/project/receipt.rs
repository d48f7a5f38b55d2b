//! What a member is told after an entry. It is short, because a busy channel sees many.

use tablewright_craft::Item;
use tablewright_craft::item::amount_of;
use tablewright_craft::project::{Action, Entry, Status};
use tablewright_text::i18n::{Text, msg};

use super::board::ProjectBoard;
use super::controls::{ENTRY, SHOW_BOARD, UNDO_RECEIPT};
use super::news::{headline, news};
use super::result::ProjectResult;
use crate::features::craft::notes::{first_few, new_notes};
use crate::features::craft::phrases::{amount, named_amount};
use crate::framework::board::Board;
use crate::framework::{CommandError, Context, ID};
use crate::reply::{Family, Reply};

const MOST_ITEMS_TOLD: usize = 10;
/// A smaller surplus is no sign of a slip.
const NOTABLE_SURPLUS: u64 = 8;

/// Saves an entry that has just been made or undone.
pub(super) fn save_with_receipt(
    context: &mut Context,
    mut board: ProjectBoard,
    entry: Entry,
) -> Result<Reply, CommandError> {
    let ProjectBoard {
        project, status, ..
    } = &board;
    let mut reply = Reply::new(
        context.language,
        Family::Craft,
        news(context.language, project, status.pack(), &entry),
    );
    reply.line(headline(project, status));
    reply.lines(consequences(status, &entry));
    reply.footnote(msg!("project-entry", number = entry.number));
    let undo = UNDO_RECEIPT
        .id()
        .with(ID, &project.id)
        .with(ENTRY, entry.number)
        .button(msg!("project-undo"));
    let show_board = SHOW_BOARD
        .id()
        .with(ID, &project.id)
        .button(msg!("project-board"));
    reply.buttons(
        (!entry.is_undone)
            .then_some(undo)
            .into_iter()
            .chain([show_board]),
    );
    board.enter(entry);
    board.save(context)?;
    board.celebrate(&mut reply);
    Ok(reply.with_lazy_result(move || ProjectResult::new(&board.project, &board.status)))
}

/// How the entry was read, and where the project now stands with its items.
pub(super) fn consequences(status: &Status, entry: &Entry) -> Vec<Text> {
    let pack = status.pack();
    let mut lines = new_notes(&status.request);
    let few = |items: &[(Item, u64)]| {
        first_few(
            items.iter().map(|&entry| amount(pack, entry)),
            MOST_ITEMS_TOLD,
        )
    };
    if entry.action == Action::Made && !entry.is_undone {
        lines.push(msg!(
            "project-used",
            items = few(&pack.amounts(&entry.change.stock.lost()))
        ));
        if !status.made_on_the_way.is_empty() {
            lines.push(msg!(
                "project-on-the-way",
                items = few(&status.made_on_the_way)
            ));
        }
    }
    let surplus = status.surplus();
    let is_delivery = entry.action == Action::Give && !entry.is_undone;
    let is_slip = |&(item, count): &(Item, u64)| {
        is_delivery
            && amount_of(&surplus, item) >= count.div_ceil(2).max(NOTABLE_SURPLUS)
            && count >= NOTABLE_SURPLUS
    };
    let mut items = pack.amounts(&entry.items);
    items.sort_by_key(|entry| !is_slip(entry));
    for (item, count) in items.into_iter().take(MOST_ITEMS_TOLD) {
        let (spare, held) = (
            amount_of(&surplus, item),
            amount_of(&status.request.order.stock, item),
        );
        if is_slip(&(item, count)) {
            let needed = count.saturating_sub(spare);
            lines.push(Text::bold(msg!(
                "project-far-too-many",
                amount = amount(pack, (item, count)),
                needed = needed
            )));
        }
        if entry.action == Action::Recount && !entry.is_undone {
            let before =
                count.saturating_add_signed(entry.change.stock.of(pack.id(item)).saturating_neg());
            lines.push(msg!(
                "project-ledger-had",
                amount = amount(pack, (item, before))
            ));
        } else if entry.change.stock.of(pack.id(item)) != 0
            && (entry.is_undone || entry.action == Action::Take)
        {
            lines.push(msg!(
                "project-now-in-stock",
                amount = named_amount(pack.name(item), held)
            ));
        }
        if is_delivery && status.in_all(item) == 0 && spare < count {
            lines.push(substitution(status, item, count));
        }
        lines.extend(standing(status, item, spare));
    }
    if entry.is_undone && entry.action == Action::Release && entry.change.claims.is_empty() {
        lines.push(msg!("project-stays-released"));
    }
    lines
}

/// How a delivery counts that the plan did not ask for by name.
fn substitution(status: &Status, item: Item, count: u64) -> Text {
    let pack = status.pack();
    let spared = status.spared_by(item, count);
    if !spared.is_empty() {
        let spared = first_few(
            spared.into_iter().map(|entry| amount(pack, entry)),
            MOST_ITEMS_TOLD,
        );
        msg!(
            "project-counts-for",
            item = pack.name(item),
            spared = spared
        )
    } else if let Some(fuel) = status.fuel.furnace
        && amount_of(&status.fuel.used, item) > 0
    {
        msg!(
            "project-counts-as-fuel",
            item = pack.name(item),
            missing = amount(pack, (fuel.item, fuel.missing))
        )
    } else {
        msg!("project-counts-in-another-form", item = pack.name(item))
    }
}

/// Where the project stands with one item, unless it is none of the project's.
pub(super) fn standing(status: &Status, item: Item, surplus: u64) -> Option<Text> {
    let pack = status.pack();
    let (needed, unclaimed) = (status.to_bring(item), status.to_claim(item));
    Some(if surplus > 0 {
        msg!(
            "project-has-surplus",
            amount = amount(pack, (item, surplus))
        )
    } else if needed == 0 {
        (status.in_all(item) > 0).then(|| msg!("project-no-more-needed", item = pack.name(item)))?
    } else if unclaimed == needed {
        msg!("project-to-go", amount = amount(pack, (item, needed)))
    } else {
        msg!(
            "project-to-go-partly-claimed",
            amount = amount(pack, (item, needed)),
            unclaimed = unclaimed
        )
    })
}
