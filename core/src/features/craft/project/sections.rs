//! The lists of a project's board. Their lines are short enough for a phone.

use std::collections::HashMap;

use itertools::Itertools;
use tablewright_craft::Item;
use tablewright_craft::item::amount_of;
use tablewright_craft::project::{Contributor, Project, Status};
use tablewright_text::i18n::{Language, Text, msg};
use tablewright_text::{clip, length};

use super::news::name_of;
use crate::features::craft::phrases::{amount, in_stacks, unknown_lines};

/// The characters that a phone has room for on a line.
const COLUMNS: usize = 36;
const SHORT_NAME: usize = 10;

pub(super) struct Section {
    pub heading: Text,
    /// How many of its lines the board shows. The full list has them all.
    pub on_board: usize,
    pub lines: Vec<Line>,
}

pub(super) struct Line {
    pub text: Text,
    /// The item that it is about, which the menus then offer.
    pub item: Option<Item>,
}

impl Line {
    fn about(item: Item, text: Text) -> Self {
        Self {
            text,
            item: Some(item),
        }
    }
}

fn plain(texts: Vec<Text>) -> Vec<Line> {
    texts
        .into_iter()
        .map(|text| Line { text, item: None })
        .collect()
}

pub(super) fn sections(language: Language, project: &Project, status: &Status) -> [Section; 8] {
    let pack = status.pack();
    let claims = claims_by_item(project, status);
    let with_claims = |(item, count): (Item, u64)| {
        let text = claimed(
            language,
            project,
            amount(pack, (item, count)),
            claims.get(&item).map_or(&[], Vec::as_slice),
        );
        Line::about(
            item,
            with_stacks(language, text, in_stacks(pack, (item, count))),
        )
    };
    let listed = |items: &[(Item, u64)]| {
        items
            .iter()
            .map(|&entry| {
                Line::about(
                    entry.0,
                    with_stacks(language, amount(pack, entry), in_stacks(pack, entry)),
                )
            })
            .collect_vec()
    };
    let fuel = status
        .fuel
        .needs()
        .filter(|need| need.missing > 0)
        .map(|need| with_claims((need.item, need.missing)));
    let ready_made = claims
        .keys()
        .copied()
        .filter(|&item| is_only_crafted(status, item))
        .sorted();
    let to_make = status
        .left
        .steps
        .iter()
        .map(|step| (step.item, step.needed))
        .collect_vec();
    let contributors = project
        .contributors()
        .iter()
        .map(|person| contribution(project, person))
        .collect();
    let section = |heading, on_board, lines| Section {
        heading,
        on_board,
        lines,
    };
    [
        section(
            msg!("project-to-gather"),
            10,
            status.left.raw.iter().copied().map(with_claims).collect(),
        ),
        section(msg!("project-fuel"), 2, fuel.collect()),
        section(
            msg!("project-ready-made"),
            3,
            ready_made
                .map(|item| with_claims((item, status.left.shortfall(item))))
                .collect(),
        ),
        section(msg!("project-craftable"), 3, listed(&status.craftable())),
        section(msg!("project-surplus"), 2, listed(&status.surplus())),
        section(msg!("project-contributors"), 4, plain(contributors)),
        section(
            msg!("craft-unknown"),
            3,
            plain(unknown_lines(&status.request)),
        ),
        section(msg!("project-to-make"), 0, listed(&to_make)),
    ]
}

/// Whether the item is still to be made, and is not on the board as something to gather or to burn.
fn is_only_crafted(status: &Status, item: Item) -> bool {
    let is_fuel = status
        .fuel
        .needs()
        .any(|need| need.item == item && need.missing > 0);
    amount_of(&status.left.raw, item) == 0 && status.left.shortfall(item) > 0 && !is_fuel
}

/// Who has claimed how many.
fn claims_by_item(project: &Project, status: &Status) -> HashMap<Item, Vec<(u64, u64)>> {
    let claims = status.useful_claims(project).into_iter();
    claims
        .flat_map(|(user, claims)| {
            claims
                .into_iter()
                .map(move |(item, count)| (item, (user, count)))
        })
        .into_group_map()
}

/// The stacks go under the line if a phone has no room for them beside it.
fn with_stacks(language: Language, line: Text, stacks: Option<Text>) -> Text {
    let Some(stacks) = stacks else {
        return line;
    };
    let beside = msg!(
        "craft-amount-in-stacks",
        amount = line.clone(),
        stacks = stacks.clone()
    );
    if length(&language.plain(&beside)) <= COLUMNS {
        beside
    } else {
        Text::lines([line, Text::join(" ", ["=".into(), stacks])])
    }
}

/// An amount with who has claimed it, or only with how much is claimed if that is all that fits.
fn claimed(language: Language, project: &Project, amount: Text, claims: &[(u64, u64)]) -> Text {
    if claims.is_empty() {
        return amount;
    }
    let claimant = |&(user, count): &(u64, u64)| {
        msg!(
            "project-claimant",
            name = clip(&language.plain(&name_of(project, Some(user))), SHORT_NAME),
            count = count
        )
    };
    let named = Text::join(
        " · ",
        [amount.clone(), Text::list(claims.iter().map(claimant))],
    );
    if claims.len() == 1 || length(&language.plain(&named)) <= COLUMNS {
        return named;
    }
    let total = claims
        .iter()
        .map(|&(_, count)| count)
        .fold(0, u64::saturating_add);
    Text::join(
        " · ",
        [amount, msg!("project-claimed-in-all", count = total)],
    )
}

fn contribution(project: &Project, contributor: &Contributor) -> Text {
    let name = name_of(project, contributor.user);
    match (contributor.gave, contributor.made) {
        (gave, 0) => msg!("project-gave", name = name, gave = gave),
        (0, made) => msg!("project-made", name = name, made = made),
        (gave, made) => msg!(
            "project-gave-and-made",
            name = name,
            gave = gave,
            made = made
        ),
    }
}
