//! Why five dice score what they do in a box.

use itertools::Itertools;

use crate::i18n::{Text, msg};
use crate::yacht::Dice;
use crate::yacht::scoring::{Pattern, Points, ScoreBox};

pub(super) fn explain(score_box: &ScoreBox, dice: Dice) -> Text {
    let Some(matching) = score_box.pattern.matching(dice) else {
        return why_not(score_box.pattern, dice);
    };
    let pattern = describe(score_box.pattern);
    match score_box.points {
        Points::Fixed(points) => msg!("yacht-worth-fixed", pattern = pattern, points = points),
        Points::Sum => msg!(
            "yacht-worth-sum",
            pattern = pattern,
            sum = Text::join(" + ", dice.faces())
        ),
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

/// What the dice show, as the subject of a sentence.
fn describe(pattern: Pattern) -> Text {
    match pattern {
        Pattern::Anything => msg!("yacht-shows-anything"),
        Pattern::Face(face) => msg!("yacht-shows-face", face = face),
        Pattern::Alike(count) => msg!("yacht-shows-alike", count = count),
        Pattern::FullHouse => msg!("yacht-shows-full-house"),
        Pattern::FullHouseOrFiveAlike => msg!("yacht-shows-full-house-or-five"),
        Pattern::TwoPairs => msg!("yacht-shows-two-pairs"),
        Pattern::Run(length) => msg!("yacht-shows-run", length = in_words(length.into())),
        Pattern::StraightFrom(first) => straight(first).into(),
    }
}

fn why_not(pattern: Pattern, dice: Dice) -> Text {
    let most_alike = (1..=6).map(|face| dice.count(face)).max().unwrap_or(1);
    match pattern {
        Pattern::Anything => describe(pattern),
        Pattern::Face(face) => msg!("yacht-needs-face", face = face),
        Pattern::Alike(count) if most_alike == 1 => {
            msg!("yacht-needs-alike-has-none", count = in_words(count))
        }
        Pattern::Alike(count) => msg!(
            "yacht-needs-alike",
            count = in_words(count),
            most = in_words(most_alike)
        ),
        Pattern::FullHouse if most_alike == 5 => msg!("yacht-needs-full-house-has-five"),
        Pattern::FullHouse => msg!("yacht-needs-full-house"),
        Pattern::FullHouseOrFiveAlike => msg!("yacht-needs-full-house-or-five"),
        Pattern::TwoPairs => msg!("yacht-needs-two-pairs"),
        Pattern::Run(length) => msg!("yacht-needs-run", length = in_words(length.into())),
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

fn in_words(count: usize) -> Text {
    msg!("yacht-number", count = count)
}
