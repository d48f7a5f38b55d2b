//! The score card: text while it fits a phone, and a picture for more players.

use super::session::Session;
use crate::picture::Picture;
use crate::picture::grid::{Grid, GridRow};
use crate::reply::Reply;
use crate::text::joined;
use crate::text::markdown::{code_block, escape};
use crate::yacht::game::Player;
use crate::yacht::position::{BONUS_AT, UPPER_BOXES};

const MOST_AS_TEXT: usize = 4;

pub fn add(session: &Session, reply: &mut Reply) {
    let grid = grid(session);
    if grid.columns.len() <= MOST_AS_TEXT {
        return reply.field("Score card", code_block(grid.text()));
    }
    let totals = |name: fn(&str) -> String| {
        joined(
            session
                .game
                .players
                .iter()
                .map(|player| format!("{} {}", name(&player.name), player.total(session.rules()))),
            ", ",
        )
    };
    reply.field("Totals", totals(escape));
    reply.picture =
        Some(Picture::new("card.png", &format!("The score card. Totals: {}.", totals(str::to_owned)), grid));
}

fn grid(session: &Session) -> Grid {
    let (rules, players) = (session.rules(), &session.game.players);
    let row = |label: &str, is_sum: bool, cell: &dyn Fn(&Player) -> Option<u32>| GridRow {
        label: label
            .replace("Three of a Kind", "3 of a Kind")
            .replace("Four of a Kind", "4 of a Kind")
            .replace("Straight", if label == "Straight" { "Straight" } else { "Str." }),
        is_sum,
        cells: players
            .iter()
            .map(|player| {
                cell(player).map_or(if player.has_left { "-" } else { "·" }.into(), |points| points.to_string())
            })
            .collect(),
    };
    let mut rows: Vec<GridRow> = rules
        .boxes()
        .map(|score_box| row(score_box.name, false, &|player| player.points_in(score_box.category)))
        .collect();
    if rules.upper_bonus > 0 {
        let subtotal = |player: &Player| {
            rules.boxes().take(UPPER_BOXES).filter_map(|score_box| player.points_in(score_box.category)).sum::<u32>()
        };
        let upper = [
            row("Subtotal", true, &|player| Some(subtotal(player))),
            row("Bonus at 63", false, &|player| (subtotal(player) >= BONUS_AT).then_some(rules.upper_bonus)),
        ];
        rows.splice(UPPER_BOXES..UPPER_BOXES, upper);
    }
    let extra =
        |player: &Player| Some(player.card.iter().map(|(_, entry)| entry.extra).sum()).filter(|&extra| extra > 0);
    rows.extend(players.iter().any(|player| extra(player).is_some()).then(|| row("Extra bonus", false, &extra)));
    rows.push(row("Total", true, &|player| Some(player.total(rules))));
    Grid {
        columns: players.iter().map(|player| player.name.clone()).collect(),
        highlighted: session.current().and(session.game.current(rules)),
        rows,
    }
}
