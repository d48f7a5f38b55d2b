//! What a reply says about how a request was taken.

use std::cmp::Reverse;

use itertools::Itertools;
use tablewright_craft::item::Counts;
use tablewright_craft::names::name_from_id;
use tablewright_craft::note::{FileNote, Note};
use tablewright_craft::request::Request;
use tablewright_craft::{Pack, Plan, Station};
use tablewright_text::i18n::{Text, msg};

use super::phrases::{amount, amounts, named_amount};

const MOST_NAMED: usize = 6;

pub(super) fn notes(request: &Request) -> Vec<Text> {
    worded(&request.pack, request.notes.iter())
}

/// Those that hold for a project until it is changed.
pub(super) fn standing_notes(request: &Request) -> Vec<Text> {
    worded(
        &request.pack,
        request
            .notes
            .iter()
            .filter(|note| matches!(note, Note::ChoiceLost(_))),
    )
}

/// The others, which are about what has just been typed or sent.
pub(super) fn new_notes(request: &Request) -> Vec<Text> {
    worded(
        &request.pack,
        request
            .notes
            .iter()
            .filter(|note| !matches!(note, Note::ChoiceLost(_))),
    )
}

fn worded<'a>(pack: &Pack, notes: impl Iterator<Item = &'a Note>) -> Vec<Text> {
    let mut assumed = Vec::new();
    let mut lines = Vec::new();
    for note in notes {
        match note {
            Note::Assumed { typed, items } => {
                let meant = match items[..] {
                    [(item, 1)] => pack.name(item).into(),
                    _ => msg!("craft-per-set", items = amounts(pack, items)),
                };
                assumed.push(msg!(
                    "craft-taken-as",
                    typed = Text::quoted(typed),
                    meant = meant
                ));
            }
            Note::Unread(words) => {
                assumed.push(msg!("craft-only-words", words = Text::quoted(words)))
            }
            Note::Measured { typed, item, count } => {
                assumed.push(msg!(
                    "craft-taken-as",
                    typed = Text::quoted(typed),
                    meant = amount(pack, (*item, *count))
                ));
            }
            Note::Lookalike { taken, other } => lines.push(msg!(
                "craft-lookalike",
                taken = pack.name(*taken),
                other = pack.name(*other)
            )),
            Note::Asked(_) => {}
            Note::AlsoInGame(name) => lines.push(msg!("own-game-also", name = name)),
            Note::LeftOut(id) => lines.push(Text::bold(msg!(
                "project-left-out",
                item = pack.name_or_id(id)
            ))),
            Note::File(note) => lines.push(of_file(pack, note)),
            Note::PacksUnavailable => lines.push(msg!("craft-packs-unavailable")),
            Note::PacksTooLarge => {
                lines.push(msg!("craft-packs-too-large").naming_limit("pack_mib"))
            }
            Note::ChoiceLost(choice) => lines.push(msg!("craft-choice-lost", choice = choice)),
        }
    }
    if !assumed.is_empty() {
        lines.insert(
            0,
            msg!("craft-assumed", readings = Text::join("; ", assumed)),
        );
    }
    lines
}

fn of_file(pack: &Pack, note: &FileNote) -> Text {
    let quoted = |names: &[String]| Text::and(names.iter().map(|name| Text::quoted(name)));
    match note {
        FileNote::LinesSkipped { count, first } => msg!(
            "craft-lines-skipped",
            count = *count,
            first = Text::quoted(first)
        ),
        FileNote::ColumnsAdded(headings) => msg!(
            "craft-columns-added",
            count = headings.len(),
            headings = quoted(headings)
        ),
        FileNote::ColumnTaken(heading) => {
            msg!("craft-column-taken", heading = Text::quoted(heading))
        }
        FileNote::CountedSingly(heading) => {
            msg!("craft-counted-singly", heading = Text::quoted(heading))
        }
        FileNote::ColumnsIgnored(headings) => msg!(
            "craft-columns-ignored",
            count = headings.len(),
            headings = quoted(headings)
        ),
        FileNote::UnitIgnored(line) => msg!("craft-unit-ignored", line = Text::quoted(line)),
        FileNote::EndlessWater(blocks) => msg!("craft-endless-water", blocks = *blocks),
        FileNote::FirstNumberTaken => msg!("craft-first-number-taken"),
        FileNote::StockColumn(heading) => {
            msg!("craft-stock-column", heading = Text::quoted(heading))
        }
        FileNote::OtherSheets { read, others } => msg!(
            "craft-other-sheets",
            read = Text::quoted(read),
            others = quoted(others)
        ),
        FileNote::ContentsLeftOut(count) => msg!("craft-contents-left-out", count = *count),
        FileNote::MobsLeftOut(counts) => {
            msg!("craft-mobs-left-out", mobs = commonest(pack, counts))
        }
        FileNote::UnobtainableLeftOut(counts) => {
            msg!(
                "craft-unobtainable-left-out",
                blocks = commonest(pack, counts)
            )
        }
        FileNote::KindsAssumed(ids) => msg!(
            "craft-kinds-assumed",
            items = Text::and(ids.iter().map(|id| pack.name_or_id(id)))
        ),
    }
}

fn commonest(pack: &Pack, counts: &Counts) -> Text {
    let sorted = counts.iter().sorted_by_key(|&(_, count)| Reverse(count));
    first_few(
        sorted.map(|(id, &count)| {
            pack.item(id).map_or_else(
                || named_amount(&name_from_id(id), count),
                |item| amount(pack, (item, count)),
            )
        }),
        MOST_NAMED,
    )
}

/// `a, b and 5 more`.
pub(super) fn first_few(all: impl ExactSizeIterator<Item = Text>, most: usize) -> Text {
    let more = (all.len() > most).then(|| msg!("craft-more", count = all.len() - most));
    Text::and(all.take(most).chain(more))
}

/// Names those of the server's settings that have shaped the plan, if any have.
pub(super) fn inherited(request: &Request, plan: &Plan) -> Option<Text> {
    let Request {
        pack,
        order,
        inherited,
        ..
    } = request;
    let choices = order.choices.iter().zip(request.written_choices());
    let mut applied = choices
        .filter(|((item, _), written)| {
            inherited.choices.contains(written) && plan.shortfall(*item) > 0
        })
        .map(|(_, written)| written)
        .collect_vec();
    let is_any_wood = plan.steps.iter().any(|step| step.takes_any_wood)
        || request
            .notes
            .iter()
            .any(|note| matches!(note, Note::Assumed { .. }));
    if let Some(wood) = inherited
        .wood
        .as_ref()
        .filter(|_| inherited.wood == order.wood && is_any_wood)
    {
        applied.push(format!("wood:{wood}"));
    }
    if let Some((fuel, _)) = plan.furnace_fuel(pack, order)
        && inherited.fuel.as_deref() == Some(pack.id(fuel))
    {
        applied.push(format!("fuel:{}", pack.id(fuel)));
    }
    if inherited.stonecutter
        && order.stonecutter
        && plan
            .steps
            .iter()
            .any(|step| step.station == Station::Stonecutter)
    {
        applied.push("stonecutter:true".into());
    }
    let settings = applied.iter().map(|setting| Text::code(setting));
    (!applied.is_empty()).then(|| {
        msg!(
            "craft-server-settings",
            settings = first_few(settings, MOST_NAMED)
        )
    })
}
