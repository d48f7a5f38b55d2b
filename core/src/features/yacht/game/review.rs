//! The end of a game: the ranking, and what luck and decisions did for each player.

use itertools::Itertools;
use tablewright_text::clip;
use tablewright_text::i18n::{Language, Text, msg};
use tablewright_yacht::game::Player;
use tablewright_yacht::hosted::Session;
use tablewright_yacht::position::Position;
use tablewright_yacht::solver::Table;

use super::names::name;
use crate::features::yacht::advice::describe_move;
use crate::reply::{Family, Reply};

/// With more winners than this, their names are cut so that they fit the title.
const FEW_WINNERS: usize = 3;
const SHORT_NAME: usize = 10;

pub(super) fn reply(language: Language, session: &Session, table: &Table) -> Reply {
    let rules = session.rules;
    let ranking = session.game.ranking(rules);
    let winners = ranking
        .iter()
        .filter(|(place, _)| *place == 1)
        .map(|&(_, player)| player)
        .collect_vec();
    let mut reply = Reply::new(language, Family::Yacht, title(language, session, &winners));
    for &(place, player) in &ranking {
        reply.field(
            msg!(
                "game-place",
                place = place,
                name = name(player),
                total = player.total(rules)
            ),
            review(player, table),
        );
    }
    let left = session
        .game
        .players
        .iter()
        .filter(|player| player.computer.is_none() && !player.has_finished(rules));
    reply.field(msg!("game-left-early"), Text::list(left.map(name)));
    if !ranking.is_empty() {
        reply.line(msg!(
            "game-perfect-average",
            points = Text::decimal(table.expected(Position::default()), 1)
        ));
        if session.real_dice {
            reply.line(msg!("game-real-dice-review"));
        }
    }
    reply
}

fn title(language: Language, session: &Session, winners: &[&Player]) -> Text {
    let Some(first) = winners.first() else {
        return msg!("game-everyone-left");
    };
    let total = first.total(session.rules);
    if session.game.players.len() == 1 {
        msg!("game-scores", name = name(first), total = total)
    } else if winners.len() == 1 {
        msg!("game-wins", name = name(first), total = total)
    } else {
        let names = winners.iter().map(|player| {
            if winners.len() > FEW_WINNERS {
                clip(&language.plain(&name(player)), SHORT_NAME).into()
            } else {
                name(player)
            }
        });
        msg!("game-tie", names = Text::and(names), total = total)
    }
}

fn review(player: &Player, table: &Table) -> Text {
    let luck = Text::digits(format!("{:+.1}", player.luck(table)));
    let mut lines = vec![msg!(
        "game-luck",
        luck = luck,
        lost = Text::digits(format!("{:.1}", player.points_lost()))
    )];
    lines.push(
        match player
            .mistakes()
            .max_by(|(_, a), (_, b)| a.cost.total_cmp(&b.cost))
        {
            None => msg!("game-no-mistakes"),
            Some((round, mistake)) => msg!(
                "game-costliest",
                round = round,
                dice = mistake.dice.faces().iter().join(""),
                played = describe_move(table.rules, &mistake.played),
                cost = Text::decimal(mistake.cost, 2),
                better = describe_move(table.rules, &mistake.better),
            ),
        },
    );
    if player.hints > 0 {
        lines.push(msg!("game-hints-taken", count = player.hints));
    }
    Text::lines(lines)
}
