//! A project's progress, and who brought what, as a picture.

use std::cmp::Reverse;

use itertools::Itertools;
use tablewright_craft::Item;
use tablewright_craft::item::{Amounts, amount_of};
use tablewright_craft::project::{Contributor, Project, Status};
use tablewright_picture::progress::{Bar, Helper, PEOPLE, Progress};
use tablewright_picture::{Picture, can_draw};
use tablewright_text::i18n::{Language, Text, msg};

use super::news::{headline, name_of, percent};
use crate::features::craft::phrases::named_amount;

const MOST_BARS: usize = 8;
const MOST_BROUGHT: usize = 4;

/// `None` until something has arrived, and for a game whose names cannot be drawn.
pub(super) fn progress(language: Language, project: &Project, status: &Status) -> Option<Picture> {
    let pack = status.pack();
    if project.stock.is_empty()
        || !status
            .raw_items()
            .all(|(item, ..)| can_draw(pack.name(item)))
    {
        return None;
    }
    let mut people = project.contributors();
    people.retain(|person| person.gave > 0);
    people.truncate(PEOPLE);
    let covered = people
        .iter()
        .map(|person| status.covered_by(person.delivered))
        .collect_vec();
    // What is under way tells more than what is finished or untouched.
    let by_interest = status
        .raw_items()
        .sorted_by_key(|&(_, needed, missing)| (missing == needed, missing == 0, Reverse(needed)))
        .collect_vec();
    let named = if by_interest.len() > MOST_BARS {
        MOST_BARS - 1
    } else {
        MOST_BARS
    };
    let (shown, rest) = by_interest.split_at(named.min(by_interest.len()));
    let mut bars = shown
        .iter()
        .map(|item| bar(language, &covered, pack.name(item.0).into(), &[*item]))
        .collect_vec();
    if !rest.is_empty() {
        bars.push(bar(
            language,
            &covered,
            language.plain(&msg!("project-other-kinds", count = rest.len())),
            rest,
        ));
    }
    let mut legend = people
        .iter()
        .enumerate()
        .map(|(colour, person)| helper(language, project, status, colour, person))
        .collect_vec();
    if bars.iter().any(|bar| bar.shares[PEOPLE] > 0.0) {
        let (name, brought) = (
            language.plain(&msg!("project-picture-rest")),
            language.plain(&msg!("project-picture-rest-detail")),
        );
        legend.push(Helper {
            colour: PEOPLE,
            name,
            brought,
        });
    }
    let lines = bars
        .iter()
        .map(|bar| format!("{} {}", bar.label, bar.figure));
    let description = msg!(
        "project-picture",
        headline = headline(project, status),
        bars = Text::list(lines)
    );
    (!bars.is_empty()).then(|| {
        Picture::new(
            "progress.png",
            &language.plain(&description),
            Progress { bars, legend },
        )
    })
}

/// One bar for some raw items, each with how many it takes and how many of them are missing.
/// `covered` has what each person's deliveries come to.
fn bar(language: Language, covered: &[Amounts], label: String, items: &[(Item, u64, u64)]) -> Bar {
    let mut shares = [0.0; PEOPLE + 1];
    for &(item, needed, missing) in items {
        let mut arrived = needed - missing;
        let delivered = |index: usize| covered.get(index).map(|covered| amount_of(covered, item));
        for (index, share) in shares.iter_mut().enumerate() {
            let part = if index == PEOPLE {
                arrived
            } else {
                delivered(index).unwrap_or(0).min(arrived)
            };
            arrived -= part;
            *share += part as f64 / needed as f64 / items.len() as f64;
        }
    }
    let figure = language.plain(&msg!(
        "project-percent",
        percent = percent(shares.iter().sum())
    ));
    Bar {
        label,
        shares,
        figure,
    }
}

fn helper(
    language: Language,
    project: &Project,
    status: &Status,
    colour: usize,
    person: &Contributor,
) -> Helper {
    let most = person
        .delivered
        .iter()
        .sorted_by_key(|&(_, count)| Reverse(count))
        .take(MOST_BROUGHT);
    let brought = language.plain(&Text::list(
        most.map(|(id, &count)| named_amount(status.pack().name_or_id(id), count)),
    ));
    let name = language.plain(&name_of(project, person.user));
    // The board's list of contributors is in the same order.
    let name = if can_draw(&name) {
        name
    } else {
        format!("#{}", colour + 1)
    };
    Helper {
        colour,
        name,
        brought: if can_draw(&brought) {
            brought
        } else {
            String::new()
        },
    }
}
