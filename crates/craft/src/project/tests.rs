use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::ledger::{self, Author, Person};
use super::work::Work;
use super::*;
use crate::item::Counts;
use crate::{Pack, PackSource};

const ITEMS: [&str; 8] = [
    "book", "paper", "cane", "leather", "hide", "glass", "sand", "coal",
];

static PACK: LazyLock<Arc<Pack>> = LazyLock::new(|| {
    let items: String = ITEMS.map(|id| format!("{id}\t64\t{id}\n")).concat();
    let source = PackSource {
        items: &items,
        grid: "book = 3 paper + leather\n3 paper = 3 cane\nleather = 4 hide",
        rules: "raw = ['leather']\nrecipes.furnace = ['glass = sand']",
    };
    Arc::new(Pack::compile(&source).unwrap())
});

/// A project for 4 books and 16 glass, which take 12 cane, 4 leather, 16 sand and 2 coal.
fn library() -> Project {
    Project {
        targets: [("book".into(), 4), ("glass".into(), 16)].into(),
        ..Project::default()
    }
}

fn status(project: &Project) -> Status {
    Status::new(PACK.clone(), project).unwrap()
}

/// It leaves the project as it was after an error, as a command does.
fn act(
    project: &mut Project,
    user: u64,
    action: Action,
    list: &[(&str, Option<u64>)],
) -> Result<Entry, ProjectError> {
    let list: Vec<Listed> = list
        .iter()
        .map(|&(id, amount)| Listed {
            id: id.into(),
            amount,
        })
        .collect();
    let person = |user| Person {
        user,
        name: format!("P{user}"),
    };
    let author = Author {
        member: person(user),
        proxy: (user == 3).then(|| person(1)),
        time: 0,
    };
    let mut changed = project.clone();
    let status = &mut status(project);
    let entry = ledger::record(&mut changed, &author, action, |project| {
        match action {
            Action::Remove => return project.remove_targets(&list),
            Action::Start | Action::Have | Action::Add => {
                counts::increase(&mut project.targets, &list[0].with(3))
            }
            Action::Edit => {
                (project.name, project.preferences.choices) =
                    (list[0].id.clone(), vec![format!("{}=raw", list[0].id)])
            }
            Action::Close | Action::Reopen => project.is_closed = action == Action::Close,
            _ => {
                return Work {
                    project,
                    status,
                    user,
                }
                .run(action, list);
            }
        }
        Ok(Counts::new())
    })?;
    *project = changed;
    Ok(entry)
}

fn undo(project: &mut Project, entry: &mut Entry) -> Result<(), ProjectError> {
    let (mut changed, mut undone) = (project.clone(), entry.clone());
    ledger::undo(&mut changed, &status(project), &mut undone, &mut [])?;
    (*project, *entry) = (changed, undone);
    Ok(())
}

/// The project without what only its history needs: the entries' count, and idle members' names.
fn state(project: &Project) -> Project {
    let mut members = project.members.clone();
    members.retain(|_, member| {
        *member
            != Member {
                name: member.name.clone(),
                ..Member::default()
            }
    });
    Project {
        entries: 0,
        members,
        ..project.clone()
    }
}

proptest! {
    #[test]
    fn an_undo_restores_the_state_and_the_stock_is_the_sum_of_the_ledger(
        moves in prop::collection::vec(
            (
                1..=3u64,
                prop_oneof![
                    3 => select(vec![Action::Claim, Action::Give, Action::Give, Action::Made]),
                    1 => select(<Action as strum::IntoEnumIterator>::iter().collect::<Vec<_>>()),
                ],
                prop::collection::vec((select(&ITEMS[..]), prop::option::weighted(0.8, 1..12u64)), 1..3),
                prop::option::weighted(0.2, any::<Index>()),
            ),
            1..40,
        )
    ) {
        let mut project = library();
        let mut entries: Vec<Entry> = Vec::new();
        for (user, action, list, earlier) in moves {
            let before = project.clone();
            if let Ok(entry) = act(&mut project, user, action, &list) {
                let mut restored = project.clone();
                undo(&mut restored, &mut entry.clone()).unwrap();
                prop_assert_eq!(state(&restored), state(&before));
                entries.push(entry);
            }
            if let Some(index) = earlier.filter(|_| !entries.is_empty()) {
                undo(&mut project, index.get_mut(&mut entries)).ok();
            }
            let standing = entries.iter().filter(|entry| !entry.is_undone);
            let sum = |id: &str| standing.clone().map(|entry| entry.change.stock.of(id)).sum::<i64>();
            let sums: BTreeMap<&str, i64> = ITEMS.into_iter().map(|id| (id, sum(id))).filter(|&(_, sum)| sum != 0).collect();
            prop_assert_eq!(sums, project.stock.iter().map(|(id, &count)| (id.as_str(), count as i64)).collect());
        }
    }
}

#[test]
fn a_claim_covers_its_ingredients_and_a_delivery_settles_it() {
    let mut project = library();
    let leather = PACK.item("leather").unwrap();
    act(&mut project, 1, Action::Claim, &[("book", Some(3))]).unwrap();
    assert_eq!(
        act(&mut project, 2, Action::Claim, &[("leather", Some(2))]),
        Err(ProjectError::ClaimTooLarge {
            item: leather,
            unclaimed: 1
        })
    );
    let gift = act(&mut project, 1, Action::Give, &[("book", Some(2))]).unwrap();
    assert_eq!(gift.change.claims.of("book"), -2);
    assert_eq!(
        (
            status(&project).to_bring(leather),
            status(&project).to_claim(leather)
        ),
        (2, 1)
    );
}

#[test]
fn a_delivery_needs_an_amount_unless_one_is_missing() {
    let mut project = library();
    assert_eq!(
        act(&mut project, 1, Action::Give, &[("leather", None)]),
        Err(ProjectError::AmountMissing("leather".into()))
    );
    act(&mut project, 1, Action::Give, &[("leather", Some(3))]).unwrap();
    assert_eq!(
        act(&mut project, 1, Action::Give, &[("leather", None)])
            .unwrap()
            .items["leather"],
        1
    );
}

#[test]
fn a_craft_runs_its_whole_chain_and_stands_in_the_way_of_what_it_used() {
    let mut project = library();
    let mut gift = act(
        &mut project,
        1,
        Action::Give,
        &[("cane", Some(7)), ("hide", Some(13))],
    )
    .unwrap();
    let mut craft = act(&mut project, 2, Action::Made, &[("book", None)]).unwrap();
    assert_eq!(
        project.stock,
        [("book".into(), 2), ("cane".into(), 1), ("hide".into(), 5)].into()
    );
    assert_eq!(
        undo(&mut project, &mut gift),
        Err(ProjectError::UsedSince(
            [("cane".into(), 6), ("hide".into(), 8)].into()
        ))
    );
    undo(&mut project, &mut craft).unwrap();
    undo(&mut project, &mut gift).unwrap();
    assert!(project.stock.is_empty() && project.contributors().is_empty());
}

#[test]
fn a_release_that_someone_has_claimed_since_stays_released() {
    let mut project = library();
    act(&mut project, 1, Action::Claim, &[("leather", None)]).unwrap();
    let mut release = act(&mut project, 1, Action::Release, &[("leather", None)]).unwrap();
    act(&mut project, 2, Action::Claim, &[("leather", Some(1))]).unwrap();
    undo(&mut project, &mut release).unwrap();
    assert!(project.members[&1].claims.is_empty());
    assert_eq!(project.members[&1].last_entry, Some(1));
}

#[test]
fn a_forgotten_members_delivery_stays_and_can_be_undone() {
    let mut project = library();
    let mut gift = act(&mut project, 1, Action::Give, &[("cane", Some(5))]).unwrap();
    project.forget(1);
    gift.forget(1);
    let contributors = project.contributors();
    assert_eq!(
        (
            contributors.len(),
            contributors[0].user,
            contributors[0].gave
        ),
        (1, None, 5)
    );
    undo(&mut project, &mut gift).unwrap();
    assert_eq!(state(&project), library());
}
