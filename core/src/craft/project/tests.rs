use std::sync::Arc;

use super::ledger::{self, Author};
use super::*;
use crate::Limits;
use crate::craft::read::Reader;
use crate::craft::{Item, Pack, PackSource};

/// A project for 4 books, which take 12 cane and 4 leather.
struct Library {
    project: Project,
    status: Status,
}

impl Library {
    fn new() -> Self {
        let source = PackSource {
            items: "book\t64\tBook\npaper\t64\tPaper\ncane\t64\tCane\nleather\t64\tLeather\nsand\t64\tSand",
            grid: "book = 3 paper + leather\n3 paper = 3 cane",
            rules: "",
        };
        let project = Project {
            targets: [("book".into(), 4)].into(),
            ..Project::default()
        };
        let status = Status::new(Arc::new(Pack::compile(&source).unwrap()), &project).unwrap();
        Self { project, status }
    }

    fn item(&self, id: &str) -> Item {
        self.status.pack().item(id).unwrap()
    }

    fn act(&mut self, user: u64, action: Action, list: &str) -> Result<Entry, ProjectError> {
        let list = Reader::new(self.status.pack())
            .read_list(list, &Limits::default())
            .unwrap()
            .wanted;
        let author = Author {
            user,
            name: format!("P{user}"),
            time: 0,
        };
        ledger::record(&mut self.project, &mut self.status, author, action, list)
    }

    fn undo(&mut self, entry: &mut Entry) -> Result<(), ProjectError> {
        ledger::undo(
            &mut self.project,
            &mut self.status,
            entry.user.unwrap(),
            entry,
        )
    }
}

#[test]
fn a_claim_covers_its_ingredients_and_a_delivery_settles_it() {
    let mut library = Library::new();
    let leather = library.item("leather");
    library.act(1, Action::Claim, "book 3").unwrap();
    assert_eq!(
        library.act(2, Action::Claim, "leather 2"),
        Err(ProjectError::ClaimTooLarge {
            item: leather,
            unclaimed: 1
        })
    );
    assert_eq!(
        library.act(1, Action::Give, "book 2").unwrap().settled["book"],
        2
    );
    assert_eq!(
        [&library.status.left, &library.status.unclaimed].map(|plan| plan.shortfall(leather)),
        [2, 1]
    );
}

#[test]
fn a_delivery_needs_a_use_and_an_amount() {
    let mut library = Library::new();
    assert_eq!(
        library.act(1, Action::Give, "sand 1"),
        Err(ProjectError::NoUseFor(library.item("sand")))
    );
    assert_eq!(
        library.act(1, Action::Give, "leather"),
        Err(ProjectError::AmountMissing(library.item("leather")))
    );
    library.act(1, Action::Give, "leather 3").unwrap();
    assert_eq!(
        library.act(1, Action::Give, "leather").unwrap().items["leather"],
        1
    );
}

#[test]
fn crafts_are_done_in_working_order_and_undone_from_the_last() {
    let mut library = Library::new();
    let mut gift = library.act(1, Action::Give, "cane 7, leather 1").unwrap();
    let before = library.project.stock.clone();
    let mut crafted = library.act(2, Action::Made, "book, paper").unwrap();
    assert_eq!(
        library.project.stock,
        [("book".into(), 1), ("paper".into(), 3), ("cane".into(), 1)].into()
    );

    let blocked = ledger::undo(
        &mut library.project.clone(),
        &mut library.status,
        1,
        &mut gift,
    );
    assert_eq!(blocked, Err(ProjectError::UsedSince(gift.items.clone())));
    library.undo(&mut crafted).unwrap();
    assert_eq!(library.project.stock, before);
    library.undo(&mut gift).unwrap();
    assert!(library.project.stock.is_empty() && library.project.contributors().is_empty());
}

#[test]
fn a_release_that_someone_has_claimed_since_stays_released() {
    let mut library = Library::new();
    library.act(1, Action::Claim, "leather").unwrap();
    let mut release = library.act(1, Action::Release, "leather").unwrap();
    library.act(2, Action::Claim, "leather 1").unwrap();
    library.undo(&mut release).unwrap();
    assert!(library.project.members[&1].claims.is_empty());
    assert_eq!(library.project.members[&1].last_entry, Some(1));
}

#[test]
fn a_forgotten_members_deliveries_stay() {
    let mut library = Library::new();
    library.act(1, Action::Give, "cane 5").unwrap();
    library.project.forget(1);
    let contributors = library.project.contributors();
    assert_eq!(
        (
            contributors.len(),
            contributors[0].name,
            contributors[0].gave
        ),
        (1, None, 5)
    );
}
