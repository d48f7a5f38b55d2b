//! Makes an entry of every change to a project, and takes any of them back.

use std::mem;

use super::change::{Change, Delta};
use super::entry::Proxy;
use super::{Action, Entry, Member, Project, ProjectError, Status};
use crate::item::Counts;

#[derive(Clone)]
pub struct Person {
    pub user: u64,
    /// An empty name leaves the one that the project has.
    pub name: String,
}

/// Whose an entry is, and when it is made.
#[derive(Clone)]
pub struct Author {
    pub member: Person,
    /// The lead who acts for them.
    pub proxy: Option<Person>,
    pub time: i64,
}

/// Runs `act`, which returns the items that the entry is about. After an error, discard the project.
pub fn record<E>(
    project: &mut Project,
    author: &Author,
    action: Action,
    act: impl FnOnce(&mut Project) -> Result<Counts, E>,
) -> Result<Entry, E> {
    let user = author.member.user;
    project.entries += 1;
    let previous = link(project, &author.member);
    let proxy = author.proxy.as_ref().map(|lead| Proxy {
        user: lead.user,
        previous: link(project, lead),
    });
    // Only one member can change, so the others are not copied.
    let members = mem::take(&mut project.members);
    let before = project.clone();
    project.members = members;
    let was = project.members.get(&user).cloned().unwrap_or_default();
    let items = act(project)?;
    let change = Change::between(
        (&before, &was),
        (project, project.members.get(&user).unwrap_or(&was)),
    );
    Ok(Entry {
        number: project.entries,
        time: author.time,
        user: Some(user),
        previous,
        proxy,
        action,
        items,
        change,
        is_undone: false,
    })
}

/// Puts the latest entry at the start of a person's chain, and returns the one that was there.
fn link(project: &mut Project, person: &Person) -> Option<u64> {
    let member: &mut Member = project.members.entry(person.user).or_default();
    if !person.name.is_empty() {
        member.name.clone_from(&person.name);
    }
    member.last_entry.replace(project.entries)
}

/// Takes back an entry. `status` is the project's until now. After an error, discard the project.
///
/// `recounts` are the later ones that stand, in order. What was counted stays as it was counted, and
/// the first recount of it takes over the entry's part in that.
pub fn undo(
    project: &mut Project,
    status: &Status,
    entry: &mut Entry,
    recounts: &mut [Entry],
) -> Result<(), ProjectError> {
    if entry.is_undone {
        return Err(ProjectError::AlreadyUndone(entry.number));
    }
    let is_unclaimed = |(id, count): (&String, &u64)| {
        status
            .pack()
            .by_id_or_old_id(id)
            .is_some_and(|item| status.to_claim(item) >= *count)
    };
    if entry.action == Action::Release
        && entry.number < project.entries
        && !entry.items.iter().all(is_unclaimed)
    {
        // It stays released, but no longer stands in the way of undoing what came before.
        (entry.change.claims, entry.change.toward_claims) = (Delta::default(), Delta::default());
    }
    // Undoing the entry that used the claim up would otherwise bring it back.
    if let Some(member) = entry.user.and_then(|user| project.members.get(&user))
        && entry.action == Action::Claim
        && member.last_entry != Some(entry.number)
        && !entry.items.keys().any(|id| member.claims.contains_key(id))
    {
        return Err(ProjectError::ChangedSince);
    }
    let mut change = entry.change.clone();
    for recount in recounts {
        for id in recount.items.keys() {
            change.stock.hand_over(id, &mut recount.change.stock);
        }
    }
    change.reverse(project, entry.user)?;
    for user in entry.people() {
        if let Some(member) = project.members.get_mut(&user)
            && member.last_entry == Some(entry.number)
        {
            member.last_entry = entry.previous_of(user);
        }
    }
    entry.is_undone = true;
    Ok(())
}
