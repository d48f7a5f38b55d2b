//! The score card: text while it fits a phone, and a picture for more players.

use tablewright_picture::Picture;
use tablewright_picture::grid::{Grid, GridRow};
use tablewright_text::i18n::{Language, Text, msg};
use tablewright_yacht::game::Player;
use tablewright_yacht::hosted::Session;
use tablewright_yacht::position::{BONUS_AT, UPPER_BOXES};

use super::names::name;
use crate::reply::Reply;

const MOST_PLAYERS_AS_TEXT: usize = 4;

pub(super) fn add(reply: &mut Reply, session: &Session) {
    let language = reply.language;
    let players = &session.game.players;
    let grid = Grid {
        columns: players
            .iter()
            .map(|player| language.plain(&name(player)))
            .collect(),
        highlighted: session.current_seat(),
        rows: rows(language, session),
    };
    let key: Vec<Text> = grid
        .numbered_columns()
        .into_iter()
        .map(|seat| {
            msg!(
                "game-card-key",
                number = seat + 1,
                name = name(&players[seat])
            )
        })
        .collect();
    let key = (!key.is_empty()).then(|| Text::list(key));

    if players.len() <= MOST_PLAYERS_AS_TEXT {
        let card = if language.is_right_to_left() {
            as_list(&grid)
        } else {
            Text::code_block(grid.text())
        };
        reply.field(
            msg!("game-card"),
            Text::lines([card].into_iter().chain(key)),
        );
        return;
    }
    let totals = Text::list(players.iter().map(|player| {
        msg!(
            "game-player-total",
            name = name(player),
            total = player.total(session.rules)
        )
    }));
    reply.field(
        msg!("game-totals"),
        Text::lines([totals.clone()].into_iter().chain(key)),
    );
    let description = language.plain(&msg!("game-card-description", totals = totals));
    reply.picture = Some(Picture::new("card.png", &description, grid));
}

/// Right-to-left text would not line up in columns.
fn as_list(grid: &Grid) -> Text {
    let row = |row: &GridRow| {
        Text::concat([
            (&row.label).into(),
            ": ".into(),
            Text::join(" | ", &row.cells),
        ])
    };
    Text::lines(
        [Text::join(" | ", &grid.columns)]
            .into_iter()
            .chain(grid.rows.iter().map(row)),
    )
}

fn rows(language: Language, session: &Session) -> Vec<GridRow> {
    let rules = session.rules;
    let players = &session.game.players;
    let row = |label: Text, points: &dyn Fn(&Player) -> Option<u32>| {
        let cell = |player: &Player| match points(player) {
            Some(points) => points.to_string(),
            None if player.has_left => "-".into(),
            None => "·".into(),
        };
        GridRow {
            label: language.plain(&label),
            cells: players.iter().map(cell).collect(),
            is_sum: false,
        }
    };
    let sum = |label: Text, points: &dyn Fn(&Player) -> u32| GridRow {
        is_sum: true,
        ..row(label, &|player| Some(points(player)))
    };

    let mut rows: Vec<GridRow> = rules
        .boxes()
        .map(|score_box| {
            row(msg!("yacht-box-short"[score_box.id]), &|player| {
                player.points_in(score_box.category)
            })
        })
        .collect();
    if rules.upper_bonus > 0 {
        let subtotal = |player: &Player| {
            rules
                .boxes()
                .take(UPPER_BOXES)
                .filter_map(|score_box| player.points_in(score_box.category))
                .sum::<u32>()
        };
        let bonus = |player: &Player| (subtotal(player) >= BONUS_AT).then_some(rules.upper_bonus);
        rows.insert(UPPER_BOXES, sum(msg!("game-card-subtotal"), &subtotal));
        rows.insert(
            UPPER_BOXES + 1,
            row(msg!("game-card-bonus", subtotal = BONUS_AT), &bonus),
        );
    }
    let extra = |player: &Player| {
        let extra: u32 = player.card.iter().map(|(_, entry)| entry.extra).sum();
        (extra > 0).then_some(extra)
    };
    if players.iter().any(|player| extra(player).is_some()) {
        rows.push(row(msg!("game-card-extra"), &extra));
    }
    rows.push(sum(msg!("game-card-total"), &|player| player.total(rules)));
    rows
}
