//! Entries and people, in words.

use tablewright_craft::Pack;
use tablewright_craft::project::{Action, Entry, Project, Status};
use tablewright_text::i18n::{Language, Text, msg};
use tablewright_text::length;

use crate::features::craft::notes::first_few;
use crate::features::craft::phrases::stored_amounts;

/// The room for an entry's items in a title.
const LONGEST_ITEMS: usize = 70;
const MOST_THANKED: usize = 20;

pub(super) fn headline(project: &Project, status: &Status) -> Text {
    let name = &project.name;
    let state = if project.is_closed { "closed" } else { "open" };
    if project.targets.is_empty() {
        msg!("project-no-targets"[state], name = name)
    } else if status.is_complete() {
        msg!("project-complete"[state], name = name)
    } else {
        msg!(
            "project-progress"[state],
            name = name,
            percent = percent(status.progress()).min(99)
        )
    }
}

/// Only what is finished is 100.
pub(super) fn percent(share: f64) -> u8 {
    (share * 100.0 + 1e-9).floor() as u8
}

/// `None` is someone who has had their data deleted.
pub(super) fn name_of(project: &Project, user: Option<u64>) -> Text {
    match user.and_then(|user| project.members.get_key_value(&user)) {
        Some((&user, member)) if member.name.is_empty() => {
            msg!("project-unnamed", id = Text::ungrouped(user % 10_000))
        }
        Some((_, member)) => Text::from(&member.name),
        None => msg!("someone"),
    }
}

/// The entry in a line: who did what.
pub(super) fn deed(language: Language, project: &Project, pack: &Pack, entry: &Entry) -> Text {
    let mut items = stored_amounts(pack, &entry.items);
    if entry.action == Action::Edit {
        items = edited(entry);
    } else if entry.items.is_empty() || length(&language.plain(&items)) > LONGEST_ITEMS {
        items = msg!("project-many-kinds", count = entry.items.len());
    }
    let deed = msg!(
        "project-news"[entry.action.id()],
        name = name_of(project, entry.user),
        items = items
    );
    match entry.proxy {
        Some(proxy) => msg!(
            "project-by-proxy",
            news = deed,
            name = name_of(project, Some(proxy.user))
        ),
        None => deed,
    }
}

fn edited(Entry { change, .. }: &Entry) -> Text {
    let parts = [
        change
            .name
            .as_ref()
            .map(|(_, name)| msg!("project-edited-name", name = Text::quoted(name))),
        (!change.targets.is_empty() || !change.unknown.is_empty())
            .then(|| msg!("project-edited-targets")),
        change
            .preferences
            .as_ref()
            .map(|_| msg!("project-edited-recipes")),
    ];
    Text::and(parts.into_iter().flatten())
}

/// The same for an entry that has just been made or undone.
pub(super) fn news(language: Language, project: &Project, pack: &Pack, entry: &Entry) -> Text {
    let deed = deed(language, project, pack, entry);
    if entry.is_undone {
        msg!("project-taken-back", news = deed)
    } else {
        deed
    }
}

/// The announcement that a project is complete.
pub(super) fn thanks(project: &Project) -> Text {
    let contributors = project.contributors();
    let names = contributors
        .iter()
        .map(|contributor| name_of(project, contributor.user));
    msg!(
        "project-thanks",
        name = &project.name,
        names = first_few(names, MOST_THANKED)
    )
}
