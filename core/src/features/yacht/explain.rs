//! Why five dice score what they do in a box.

use itertools::Itertools;
use tablewright_text::i18n::{Text, msg};
use tablewright_yacht::Dice;
use tablewright_yacht::scoring::{Pattern, Points, ScoreBox};

pub(super) fn explain(score_box: &ScoreBox, dice: Dice) -> Text {
    let Some(matching) = score_box.pattern.matching(dice) else {
        return why_not(score_box.pattern, dice);
    };
    let pattern = score_box.pattern;
    match score_box.points {
        Points::Fixed(points) => worth_fixed(pattern, points),
        Points::Sum => worth_sum(pattern, Text::join(" + ", dice.faces())),
        Points::Matching => which_count(&matching, dice),
    }
}

fn which_count(matching: &[u8], dice: Dice) -> Text {
    let mut rest = dice.faces().to_vec();
    for face in matching {
        if let Some(index) = rest.iter().position(|other| other == face) {
            rest.remove(index);
        }
    }
    if rest.is_empty() {
        return msg!("yacht-all-count");
    }
    let groups = matching
        .iter()
        .dedup_with_count()
        .map(|(count, &face)| msg!("yacht-alike", count = count, face = face));
    let kind = if rest.iter().any(|face| matching.contains(face)) {
        "same_face"
    } else {
        "other_faces"
    };
    msg!(
        "yacht-some-count"[kind],
        counted = Text::and(groups),
        counted_dice = matching.len(),
        rest_dice = rest.len(),
        rest = Text::and(rest)
    )
}

fn straight(first: u8) -> String {
    (first..first + 5).join("-")
}

fn worth_fixed(pattern: Pattern, points: u32) -> Text {
    match pattern {
        Pattern::Alike(count) => msg!("yacht-fixed-alike", count = count, points = points),
        Pattern::FullHouse => msg!("yacht-fixed-full-house", points = points),
        Pattern::Run(length) => msg!("yacht-fixed-run", length = length, points = points),
        Pattern::StraightFrom(first) => msg!(
            "yacht-fixed-straight",
            straight = straight(first),
            points = points
        ),
        _ => msg!("yacht-fixed-other", points = points),
    }
}

fn worth_sum(pattern: Pattern, sum: Text) -> Text {
    match pattern {
        Pattern::Alike(count) => msg!("yacht-sum-alike", count = count, sum = sum),
        Pattern::FullHouse => msg!("yacht-sum-full-house", sum = sum),
        Pattern::FullHouseOrFiveAlike => msg!("yacht-sum-full-house-or-five", sum = sum),
        Pattern::StraightFrom(first) => {
            msg!("yacht-sum-straight", straight = straight(first), sum = sum)
        }
        _ => msg!("yacht-sum-any", sum = sum),
    }
}

fn why_not(pattern: Pattern, dice: Dice) -> Text {
    let most_alike = (1..=6).map(|face| dice.count(face)).max().unwrap_or(1);
    match pattern {
        Pattern::Anything => msg!("yacht-all-count"),
        Pattern::Face(face) => msg!("yacht-needs-face", face = face),
        Pattern::Alike(count) if most_alike == 1 => {
            msg!("yacht-needs-alike-has-none", count = count)
        }
        Pattern::Alike(count) => msg!("yacht-needs-alike", count = count, most = most_alike),
        Pattern::FullHouse if most_alike == 5 => msg!("yacht-needs-full-house-has-five"),
        Pattern::FullHouse => msg!("yacht-needs-full-house"),
        Pattern::FullHouseOrFiveAlike => msg!("yacht-needs-full-house-or-five"),
        Pattern::TwoPairs => msg!("yacht-needs-two-pairs"),
        Pattern::Run(length) => msg!("yacht-needs-run", length = length),
        Pattern::StraightFrom(first) => {
            let missing = (first..first + 5).filter(|&face| dice.count(face) == 0);
            msg!(
                "yacht-needs-straight",
                straight = straight(first),
                missing = Text::or(missing)
            )
        }
    }
}
