//! What a member is told after an entry. It is short, because a busy channel sees many.

use super::controls::SHOW_BOARD;
use super::result::ProjectResult;
use super::view::{contributor_name, headline};
use crate::craft::item::amount_of;
use crate::craft::project::{Action, Entry, Project, Status};
use crate::craft::{Item, Pack};
use crate::features::craft::notes::notes;
use crate::features::craft::words::{amount, stored_amounts};
use crate::framework::ID;
use crate::i18n::{Language, Text, msg};
use crate::reply::{Family, Reply};
use crate::text::length;

/// The room for an entry's items in a title.
const LONGEST_ITEMS: usize = 70;
const MOST_ITEMS_TOLD: usize = 10;
const MOST_THANKED: usize = 20;

pub(super) fn receipt(
    language: Language,
    project: &Project,
    status: &Status,
    entry: &Entry,
) -> Reply {
    let pack = status.pack();
    let mut reply = Reply::new(
        language,
        Family::Craft,
        news(language, project, pack, entry),
    );
    reply.line(headline(project, status));
    reply.lines(notes(&status.request));
    let surplus = status.surplus();
    for (item, _) in pack.amounts(&entry.items).into_iter().take(MOST_ITEMS_TOLD) {
        reply.line(item_line(status, item, amount_of(&surplus, item)));
    }
    if entry.is_undone && entry.action == Action::Release && entry.settled.is_empty() {
        reply.line(msg!("project-stays-released"));
    }
    reply.buttons([SHOW_BOARD
        .id()
        .with(ID, &project.id)
        .button(msg!("project-board"))]);
    reply.with_result(ProjectResult::new(project, status))
}

/// The entry in a line: who did what.
pub(super) fn news(language: Language, project: &Project, pack: &Pack, entry: &Entry) -> Text {
    let mut items = stored_amounts(pack, &entry.items);
    if length(&language.plain(&items)) > LONGEST_ITEMS {
        items = msg!("project-many-kinds", count = entry.items.len());
    }
    let news = msg!(
        "project-news"[entry.action.id()],
        name = author(project, entry),
        items = items
    );
    if entry.is_undone {
        msg!("project-taken-back", news = news)
    } else {
        news
    }
}

pub(super) fn author(project: &Project, entry: &Entry) -> Text {
    match entry.user.and_then(|user| project.members.get(&user)) {
        Some(member) => Text::from(&member.name),
        None => msg!("someone"),
    }
}

/// Where the project now stands with one item.
fn item_line(status: &Status, item: Item, surplus: u64) -> Text {
    let pack = status.pack();
    let needed = status.left.shortfall(item);
    if surplus > 0 {
        msg!(
            "project-has-surplus",
            amount = amount(pack, (item, surplus))
        )
    } else if status.whole.shortfall(item) == 0 {
        msg!("project-counts-in-another-form", item = pack.name(item))
    } else if needed == 0 {
        msg!("project-no-more-needed", item = pack.name(item))
    } else if status.unclaimed.shortfall(item) == needed {
        msg!("project-to-go", amount = amount(pack, (item, needed)))
    } else {
        msg!(
            "project-to-go-partly-claimed",
            amount = amount(pack, (item, needed)),
            unclaimed = status.unclaimed.shortfall(item)
        )
    }
}

/// The announcement that a project is complete.
pub(super) fn thanks(project: &Project) -> Text {
    let contributors = project.contributors();
    let mut names: Vec<Text> = contributors
        .iter()
        .take(MOST_THANKED)
        .map(contributor_name)
        .collect();
    if contributors.len() > MOST_THANKED {
        names.push(msg!(
            "project-others",
            count = contributors.len() - MOST_THANKED
        ));
    }
    msg!(
        "project-thanks",
        name = &project.name,
        names = Text::and(names)
    )
}
