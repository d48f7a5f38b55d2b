//! The best moves as a reply, for `/advise` and for a game's hints.

use serde::Serialize;
use tablewright_text::i18n::{Language, Text, msg};
use tablewright_yacht::position::Position;
use tablewright_yacht::solver::{Move, Table};
use tablewright_yacht::{Category, Dice, Rules};

use super::common::{box_name, rules_name, show_dice};
use crate::reply::{Family, Reply};

const ALTERNATIVES: usize = 3;
/// A smaller loss would be shown as 0.
const SMALLEST_LOSS_SHOWN: f64 = 0.005;

#[derive(Serialize)]
struct AdviceResult {
    rules: &'static str,
    best: MoveResult,
    expected: f64,
    alternatives: Vec<Alternative>,
}

#[derive(Serialize)]
struct Alternative {
    r#move: MoveResult,
    expected: f64,
    loss: f64,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum MoveResult {
    Keep(Vec<u8>),
    Score(Category),
}

impl From<&Move> for MoveResult {
    fn from(chosen: &Move) -> Self {
        match chosen {
            Move::Keep(faces) => Self::Keep(faces.clone()),
            Move::Score(entry) => Self::Score(entry.category),
        }
    }
}

pub(super) fn describe_move(rules: &Rules, chosen: &Move) -> Text {
    match chosen {
        Move::Keep(faces) if faces.is_empty() => msg!("advise-reroll-all"),
        Move::Keep(faces) => msg!("advise-keep", faces = Text::join(" ", faces.clone())),
        Move::Score(entry) => msg!(
            "advise-score",
            points = entry.points,
            name = box_name(rules, entry.category)
        ),
    }
}

pub(super) fn advice(
    language: Language,
    table: &Table,
    position: Position,
    dice: Dice,
    rolls_left: u8,
) -> Reply {
    let rules = table.rules;
    let moves = table.moves(position, dice, rolls_left);
    let Some(((best, expected), others)) = moves.split_first() else {
        return Reply::new(language, Family::Yacht, msg!("advise-card-full"));
    };
    let mut lines = Vec::new();
    let mut alternatives = Vec::new();
    for (other, value) in others.iter().take(ALTERNATIVES) {
        let loss = expected - value;
        lines.push(alternative_line(describe_move(rules, other), loss));
        alternatives.push(Alternative {
            r#move: other.into(),
            expected: *value,
            loss,
        });
    }

    let mut reply = Reply::new(language, Family::Yacht, describe_move(rules, best));
    reply.line(show_dice(dice));
    reply.line(msg!("advise-expect", points = Text::decimal(*expected, 2)));
    reply.field(msg!("advise-next-best"), Text::lines(lines));
    let open = rules.open_boxes(position.filled).count();
    reply.footnote(msg!(
        "advise-position",
        rules = rules_name(rules),
        rolls = rolls_left,
        boxes = open
    ));
    reply.with_result(AdviceResult {
        rules: rules.id,
        best: best.into(),
        expected: *expected,
        alternatives,
    })
}

fn alternative_line(other: Text, loss: f64) -> Text {
    if loss == 0.0 {
        msg!("advise-as-good", other = other)
    } else if loss < SMALLEST_LOSS_SHOWN {
        msg!("advise-nearly-as-good", other = other)
    } else {
        msg!(
            "advise-gives-up",
            other = other,
            loss = Text::decimal(loss, 2)
        )
    }
}
