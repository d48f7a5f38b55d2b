//! Where a project stands with one item: `/project show item:`, and a row of the export.

use serde::Serialize;
use tablewright_craft::Item;
use tablewright_craft::item::amount_of;
use tablewright_craft::project::{Member, Project, Status};
use tablewright_text::i18n::{Language, Text, msg};

use super::news::{headline, name_of};
use super::receipt::standing;
use super::result::ProjectResult;
use crate::features::craft::notes::{first_few, new_notes};
use crate::features::craft::phrases::in_stacks;
use crate::reply::{Family, Reply};

const MOST_NAMED: usize = 15;

#[derive(Serialize)]
pub(super) struct ItemState {
    id: String,
    pub needed: u64,
    pub delivered: u64,
    pub stock: u64,
    pub left: u64,
    pub unclaimed: u64,
    /// Who has delivered and who has claimed how many, the most first.
    #[serde(skip)]
    pub deliveries: Vec<(Option<u64>, u64)>,
    #[serde(skip)]
    pub claims: Vec<(Option<u64>, u64)>,
}

#[derive(Serialize)]
struct ItemResult {
    item: ItemState,
    #[serde(flatten)]
    project: ProjectResult,
}

impl ItemState {
    pub(super) fn new(project: &Project, status: &Status, item: Item) -> Self {
        let id = status.pack().id(item);
        let members = project
            .members
            .iter()
            .map(|(&user, member)| (Some(user), member));
        let delivered = members
            .clone()
            .map(|(user, member)| (user, &member.delivered))
            .chain([(None, &project.anonymous)]);
        let mut deliveries: Vec<_> = delivered
            .filter_map(|(user, counts)| Some((user, *counts.get(id)?)))
            .collect();
        let mut open = status.to_bring(item);
        let useful = |(user, member): (_, &Member)| {
            let share = open.min(*member.claims.get(id)?);
            open -= share;
            (share > 0).then_some((user, share))
        };
        let mut claims: Vec<_> = members.filter_map(useful).collect();
        for shares in [&mut deliveries, &mut claims] {
            shares.sort_by_key(|&(_, count)| u64::MAX - count);
        }
        Self {
            id: id.into(),
            needed: status.in_all(item),
            delivered: deliveries
                .iter()
                .map(|&(_, count)| count)
                .fold(0, u64::saturating_add),
            stock: amount_of(&status.request.order.stock, item),
            left: status.to_bring(item),
            unclaimed: status.to_claim(item),
            deliveries,
            claims,
        }
    }
}

/// `Ann 40, Bo 5`, for each of these people.
pub(super) fn shares(project: &Project, shares: &[(Option<u64>, u64)], most: usize) -> Text {
    first_few(
        shares.iter().map(|&(user, count)| {
            msg!(
                "project-claimant",
                name = name_of(project, user),
                count = count
            )
        }),
        most,
    )
}

pub(super) fn view(language: Language, project: &Project, status: &Status, item: Item) -> Reply {
    let pack = status.pack();
    let state = ItemState::new(project, status, item);
    let title = standing(status, item, amount_of(&status.surplus(), item)).unwrap_or_else(|| {
        match state.stock {
            0 => msg!("project-not-in-plan", item = pack.name(item)),
            _ => msg!("project-counts-in-another-form", item = pack.name(item)),
        }
    });
    let mut reply = Reply::new(language, Family::Craft, title);
    reply.line(headline(project, status));
    // The ore for an ingot is what people bring.
    let inputs = status
        .left
        .steps
        .iter()
        .filter(|step| step.item == item)
        .flat_map(|step| &step.inputs);
    reply.lines(inputs.filter_map(|&(input, _)| standing(status, input, 0)));
    reply.lines(new_notes(&status.request));
    for (heading, count) in [
        ("needed", state.needed),
        ("stock", state.stock),
        ("left", state.left),
    ] {
        let with_stacks = in_stacks(pack, (item, count))
            .map(|stacks| msg!("craft-amount-in-stacks", amount = count, stacks = stacks));
        reply.inline_field(
            msg!("project-sheet-column"[heading]),
            with_stacks.unwrap_or(count.into()),
        );
    }
    reply.field(
        msg!("project-delivered"),
        shares(project, &state.deliveries, MOST_NAMED),
    );
    reply.field(
        msg!("project-claimed"),
        shares(project, &state.claims, MOST_NAMED),
    );
    let uses = status
        .left
        .steps
        .iter()
        .filter(|step| amount_of(&step.inputs, item) > 0);
    let uses: Vec<Text> = uses.map(|step| pack.name(step.item).into()).collect();
    reply.field(
        msg!("project-goes-into"),
        first_few(uses.into_iter(), MOST_NAMED),
    );
    reply.with_result(ItemResult {
        item: state,
        project: ProjectResult::new(project, status),
    })
}
