//! A plan's lists, cut into pages that each fit a phone's screen.

use itertools::Itertools;
use tablewright_craft::item::amount_of;
use tablewright_craft::plan::compare::same_cost;
use tablewright_craft::request::Request;
use tablewright_craft::{Item, Pack, Plan, Station, Step};
use tablewright_text::i18n::{Language, Text, msg};
use tablewright_text::length;

use super::view::title_says_all;
use crate::features::craft::phrases::{amount_in_stacks, amounts, exact_amounts};
use crate::reply::Reply;

/// A page of these also fits one field.
const ROWS_ON_PAGE: usize = 22;
const COLUMNS: usize = 44;
/// A last page with no more rows than this is not worth turning to.
const SPARE_ROWS: usize = 3;
const MOST_SAME_COST: usize = 4;

/// A list's heading with some of its lines, as markdown.
pub(super) type Section = (Text, Vec<String>);

pub(super) fn pages(language: Language, request: &Request, plan: &Plan) -> Vec<Vec<Section>> {
    let mut pages: Vec<Vec<Section>> = vec![Vec::new()];
    let mut rows = 0;
    for (heading, lines) in lists(language, request, plan) {
        let lines = lines
            .iter()
            .map(|line| language.markdown(line))
            .collect_vec();
        let height = |line: &String| length(line).div_ceil(COLUMNS);
        let is_short = lines.iter().map(height).sum::<usize>() <= SPARE_ROWS;
        for (index, line) in lines.into_iter().enumerate() {
            let mut is_new_section = index == 0;
            rows += height(&line) + usize::from(is_new_section);
            if rows > ROWS_ON_PAGE + if is_short { SPARE_ROWS } else { 0 }
                && pages.last().is_some_and(|page| !page.is_empty())
            {
                pages.push(Vec::new());
                rows = height(&line) + 1;
                is_new_section = true;
            }
            let Some(page) = pages.last_mut() else {
                continue;
            };
            match page.last_mut() {
                Some((_, lines)) if !is_new_section => lines.push(line),
                _ => page.push((heading.clone(), vec![line])),
            }
        }
    }
    pages
}

pub(super) fn add_page(reply: &mut Reply, sections: &[Section]) {
    for (heading, lines) in sections {
        reply.field(heading.clone(), Text::markdown(lines.join("\n")));
    }
}

fn lists(language: Language, request: &Request, plan: &Plan) -> [(Text, Vec<Text>); 6] {
    let Request { pack, order, .. } = request;
    let listing = |items: &[(Item, u64)]| {
        items
            .iter()
            .map(|&entry| amount_in_stacks(pack, entry))
            .collect_vec()
    };
    let to_gather = if title_says_all(language, pack, plan) {
        Vec::new()
    } else {
        listing(&plan.raw)
    };
    let fuels = plan.fuels(pack, order);
    let untouched = order.stock.iter().copied().filter(|&(item, _)| {
        amount_of(&plan.stock_used, item) == 0 && amount_of(&fuels, item) == 0
    });
    let steps = plan.steps.iter().zip(1usize..).map(|(step, number)| {
        msg!(
            "craft-numbered-step",
            number = number,
            step = step_line(pack, step)
        )
    });
    let mut leftovers = listing(&plan.leftovers);
    let mut most = same_cost(pack, order, plan);
    most.truncate(MOST_SAME_COST);
    leftovers.extend(
        (!most.is_empty()).then(|| msg!("craft-same-cost", amounts = amounts(pack, &most))),
    );
    [
        (msg!("craft-gather"), to_gather),
        (msg!("craft-from-stock"), listing(&plan.stock_used)),
        (
            msg!("craft-stock-not-used"),
            listing(&untouched.collect_vec()),
        ),
        (msg!("craft-steps"), steps.collect()),
        (msg!("craft-left-over"), leftovers),
        (msg!("craft-given-back"), listing(&plan.returned)),
    ]
}

fn step_line(pack: &Pack, step: &Step) -> Text {
    let results = [(step.item, step.gives(pack))]
        .into_iter()
        .chain(step.by_products(pack));
    let made = Text::and(exact_amounts(pack, results));
    let inputs = Text::list(exact_amounts(pack, step.takes(pack)));
    if step.recipe(pack).is_copy {
        return msg!("craft-step-copy", made = made, inputs = inputs);
    }
    let station = step.place(pack).map_or(step.station, |_| Station::Other);
    let line = msg!(
        "craft-step"[station.id()],
        made = made,
        inputs = inputs,
        crafts = step.crafts
    );
    match step.place(pack) {
        Some(place) => msg!("craft-at-place", what = line, place = place),
        None => line,
    }
}
