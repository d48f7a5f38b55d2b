//! A whole plan as CSV.

use tablewright_craft::request::Request;
use tablewright_craft::{Item, Pack, Plan, Step};
use tablewright_text::i18n::{Language, Text, msg};

use super::phrases::{bare_amount, in_stacks};
use crate::reply::sheet::{self, blank, number};

const COLUMNS: [&str; 8] = [
    "section",
    "item",
    "id",
    "amount",
    "stacks",
    "station",
    "crafts",
    "ingredients",
];

type Row = [Text; COLUMNS.len()];

pub(super) fn plan_csv(
    language: Language,
    request: &Request,
    plan: &Plan,
) -> Result<Vec<u8>, csv::Error> {
    let pack = &request.pack;
    let section = |name: &'static str, items: &[(Item, u64)]| -> Vec<Row> {
        items
            .iter()
            .map(|&entry| item_row(pack, name, entry))
            .collect()
    };
    let mut rows = section("target", &request.order.targets);
    for (name, &count) in request.unknown.iter().flatten() {
        rows.push([
            section_name("unknown"),
            name.into(),
            blank(),
            number(count),
            blank(),
            blank(),
            blank(),
            blank(),
        ]);
    }
    rows.extend(section("gather", &plan.raw));
    rows.extend(section("fuel", &plan.fuels(pack, &request.order)));
    rows.extend(section("stock", &plan.stock_used));
    rows.extend(plan.steps.iter().map(|step| step_row(pack, step)));
    rows.extend(section("leftover", &plan.leftovers));
    rows.extend(section("returned", &plan.returned));
    sheet::csv(
        language,
        COLUMNS.map(|column| msg!("craft-sheet-column"[column])),
        rows,
    )
}

fn section_name(section: &'static str) -> Text {
    msg!("craft-sheet-section"[section])
}

fn item_row(pack: &Pack, section: &'static str, (item, count): (Item, u64)) -> Row {
    let stacks = in_stacks(pack, (item, count)).unwrap_or_else(blank);
    [
        section_name(section),
        pack.name(item).into(),
        pack.id(item).into(),
        number(count),
        stacks,
        blank(),
        blank(),
        blank(),
    ]
}

fn step_row(pack: &Pack, step: &Step) -> Row {
    let [section, name, id, amount, stacks, ..] =
        item_row(pack, "step", (step.item, step.produced));
    let inputs = Text::join(
        " + ",
        step.inputs.iter().map(|&input| bare_amount(pack, input)),
    );
    [
        section,
        name,
        id,
        amount,
        stacks,
        step.place(pack).unwrap_or(step.station.id()).into(),
        number(step.crafts),
        inputs,
    ]
}
