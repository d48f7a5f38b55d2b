//! The end of a game: the ranking, and what luck and decisions did for each player.

use super::session::Session;
use crate::commands::advise::in_words;
use crate::reply::{Family, Reply};
use crate::text::markdown::escape;
use crate::text::{clip, counted, decimal, joined, listed};
use crate::yacht::game::Player;
use crate::yacht::position::Position;
use crate::yacht::solver::Table;

pub fn reply(session: &Session, table: &Table) -> Reply {
    let rules = table.rules;
    let ranking = session.game.ranking(rules);
    let winners: Vec<&Player> = ranking.iter().filter(|(place, _)| *place == 1).map(|&(_, player)| player).collect();
    let names = listed(
        winners.iter().map(|player| escape(&clip(&player.name, if winners.len() > 3 { 10 } else { 32 }))),
        "and",
    );
    let title = match winners[..] {
        [] => "The game is closed: everyone left".into(),
        [only] if session.game.players.len() == 1 => format!("{names} scores {}", only.total(rules)),
        [winner] => format!("{names} wins with {}", winner.total(rules)),
        [winner, ..] => format!("{names} tie with {}", winner.total(rules)),
    };
    let mut reply = Reply::new(Family::Yacht, title);
    for (place, player) in &ranking {
        // Not "1.", which Discord would renumber as a list and so hide a tie.
        reply.field(format!("#{place} {}: {}", escape(&player.name), player.total(rules)), review(player, table));
    }
    let left = session.game.players.iter().filter(|player| player.computer.is_none() && !player.has_finished(rules));
    reply.field("Left early", joined(left.map(|player| escape(&player.name)), ", "));
    if !ranking.is_empty() {
        reply.line(format!(
            "Perfect play averages {}. Luck and decisions make up the difference.",
            decimal(table.expected(Position::default()), 1)
        ));
        reply.line(if session.real_dice {
            "With real dice only the choice of box is judged, so holds count as luck."
        } else {
            ""
        });
    }
    reply
}

fn review(player: &Player, table: &Table) -> String {
    let mut lines = vec![format!("Luck {:+.1}, lost to decisions {:.1}", player.luck(table), player.points_lost())];
    lines.push(match player.slips().max_by(|a, b| a.1.cost.total_cmp(&b.1.cost)) {
        None => "Every move was the best.".into(),
        Some((round, slip)) => {
            let (played, better) = (in_words(table.rules, &slip.played), in_words(table.rules, &slip.better));
            format!(
                "Costliest: round {round}, with {}. {played} lost {}; better: {better}.",
                joined(slip.dice.faces(), ""),
                decimal(slip.cost, 2)
            )
        }
    });
    lines.extend((player.hints > 0).then(|| format!("Took {}.", counted(player.hints, "hint"))));
    lines.join("\n")
}
