//! The one message that shows a game.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::session::{Session, Stage};
use super::{card, lobby, review, turn};
use crate::command::Command;
use crate::commands::yacht::show_dice;
use crate::reply::{Button, Choice, Family, Reply, Style};
use crate::text::markdown::escape;
use crate::text::{counted, joined};
use crate::yacht::computer::Skill;
use crate::yacht::game::{Player, ROLLS_IN_TURN, held_faces};
use crate::yacht::position::Entry;
use crate::yacht::solver::Table;

pub fn draw(session: &Session, table: &Table) -> Reply {
    let mut reply = match (session.stage, session.current()) {
        (Stage::Lobby, _) => lobby(session),
        (_, Some(player)) => in_play(session, player),
        (_, None) => ending(session, table),
    };
    reply.footnote(format!("{} rules{}", table.rules.name, if session.real_dice { ", with real dice" } else { "" }));
    reply.with_result(result(session, table))
}

fn id(session: &Session, control: &Command) -> String {
    format!("{} {} move:{}", control.name, session.id, session.moves)
}

fn lobby(session: &Session) -> Reply {
    let mut reply = Reply::new(Family::Yacht, format!("Who is in for {}?", session.rules().name));
    for (player, seat) in session.game.players.iter().zip(1..) {
        let role = match player.computer {
            Some(Skill::Easy) => " (easy)",
            Some(Skill::Perfect) => " (perfect)",
            None if player.is_guest => " (guest)",
            None => "",
        };
        reply.line(format!("{seat}. {}{role}", escape(&player.name)));
    }
    let button = |label: &str, control: &Command| Button::new(label, format!("{} {}", control.name, session.id));
    reply.buttons([button("Join", &lobby::JOIN), button("Begin", &lobby::BEGIN).primary()]);
    reply
}

fn in_play(session: &Session, player: &Player) -> Reply {
    let (rules, game) = (session.rules(), &session.game);
    let mut reply = Reply::new(
        Family::Yacht,
        format!("{}'s turn, round {} of {}", escape(&player.name), player.card.len() + 1, rules.rounds()),
    );
    card::add(session, &mut reply);
    reply.field("Last turn", recent_turns(session));

    let rolls_left = game.turn.rolls_left();
    if let Some(&(dice, held)) = game.turn.rolls.last() {
        // The dice come last, next to the buttons that a thumb is on.
        let heading = if session.real_dice {
            "On the table".into()
        } else {
            format!("Roll {} of {ROLLS_IN_TURN}", game.turn.rolls.len())
        };
        let kept = Some(held_faces(dice, held))
            .filter(|kept| !kept.is_empty())
            .map(|kept| format!("Holding {}", joined(kept, " ")));
        let may_hold = !session.real_dice && rolls_left > 0;
        let advice = if may_hold {
            kept.unwrap_or_else(|| "Tap dice to hold them, or score.".into())
        } else {
            "Pick a box.".into()
        };
        reply.field(heading, format!("{}\n{advice}", show_dice(&dice.faces())));
        let hold = |die: usize| {
            let button = Button::new(
                &format!("{}{}", dice.faces()[die], if held[die] { " ✓" } else { "" }),
                format!("{} die:{die} held:{}", id(session, &turn::HOLD), !held[die]),
            );
            Button { style: if held[die] { Style::Selected } else { Style::Plain }, ..button }
        };
        reply.buttons((0..5).filter(|_| may_hold).map(hold));
    }

    let mut buttons = vec![match (session.real_dice, game.turn.dice()) {
        (true, _) => Button::new("Rolled dice…", id(session, &turn::ASK_DICE)).primary(),
        (false, None) => Button::new("Roll", id(session, &turn::ROLL)).primary(),
        // It stays enabled with all five held, so that letting one go and rolling can be two quick taps.
        (false, Some(_)) => Button::new(&format!("Roll ({rolls_left} left)"), id(session, &turn::ROLL))
            .primary()
            .enabled(rolls_left > 0),
    }];
    buttons.extend(game.turn.dice().map(|_| Button::new("Hint", id(session, &turn::HINT))));
    buttons.extend(undo_button(session));
    if game.players.iter().any(|other| !other.has_left && other.user.is_some() && other.user != player.user) {
        buttons.push(match session.mentioned {
            Some(_) => Button::new(&format!("Drop {}", player.name), id(session, &turn::DROP)),
            None => Button::new("Nudge", id(session, &turn::NUDGE)),
        });
    }
    reply.buttons(buttons);
    let choice = |entry: Entry| {
        Choice::new(&format!("{}: {}", rules.box_name(entry.category), points(entry)), entry.category.id())
    };
    let mut entries = game.entries(rules);
    entries.sort_by_key(|entry| std::cmp::Reverse(entry.points));
    reply.menu("Score these dice", id(session, &turn::SCORE), entries.into_iter().map(choice));
    if session.real_dice && rules.first_roll_bonus > 0 {
        reply.footnote("Type \"first\" after dice that came on the first roll.");
    }
    reply
}

fn undo_button(session: &Session) -> Option<Button> {
    (session.real_dice && !session.has_rematch && session.game.history().next().is_some())
        .then(|| Button::new("Take back", id(session, &turn::UNDO)))
}

fn points(entry: Entry) -> String {
    let extra = if entry.extra > 0 { format!(", and a bonus of {}", entry.extra) } else { String::new() };
    counted(entry.points, "point") + &extra
}

/// The latest turn, and the person's before it if it was the computer's. Nobody watched the computer, so its rolls are spelt out.
fn recent_turns(session: &Session) -> String {
    let mut lines = Vec::new();
    for (seat, round) in session.game.history().take(2) {
        let player = &session.game.players[seat];
        let (turn, entry) = &player.card[round];
        let roll = |(index, &(dice, held)): (usize, &(_, _))| match held_faces(dice, held) {
            _ if index + 1 == turn.rolls.len() => joined(dice.faces(), ""),
            kept if kept.is_empty() => joined(dice.faces(), ""),
            kept => format!("{} (kept {})", joined(dice.faces(), ""), joined(kept, "")),
        };
        let first_shown = if player.computer.is_some() { 0 } else { turn.rolls.len().saturating_sub(1) };
        let rolls = joined(turn.rolls.iter().enumerate().skip(first_shown).map(roll), " → ");
        lines.insert(
            0,
            format!(
                "{}: {rolls}, {} in {}",
                escape(&player.name),
                points(*entry),
                session.rules().box_name(entry.category)
            ),
        );
        if player.computer.is_none() {
            break;
        }
    }
    lines.join("\n")
}

fn ending(session: &Session, table: &Table) -> Reply {
    let mut reply = review::reply(session, table);
    if session.game.history().next().is_some() {
        card::add(session, &mut reply);
        reply.field("Last turn", recent_turns(session));
    }
    let someone_stayed = session.game.players.iter().any(|player| player.user.is_some() && !player.has_left);
    let rematch = Button::new("Rematch", format!("{} {}", lobby::REMATCH.name, session.id))
        .primary()
        .enabled(!session.has_rematch);
    reply.buttons([rematch].into_iter().chain(undo_button(session)).filter(|_| someone_stayed));
    reply
}

fn result(session: &Session, table: &Table) -> Value {
    let rules = table.rules;
    let player = |player: &Player| {
        let scores: BTreeMap<_, _> = player.card.iter().map(|(_, entry)| (entry.category.id(), entry.points)).collect();
        let reviewed = session.stage == Stage::Over && player.has_finished(rules);
        json!({
            "name": player.name, "user": player.user.map(|user| user.to_string()), "left": player.has_left, "scores": scores, "total": player.total(rules),
            "hints": player.hints, "lost": reviewed.then(|| player.points_lost()), "luck": reviewed.then(|| player.luck(table)),
        })
    };
    json!({
        "rules": rules.id, "stage": session.stage, "players": session.game.players.iter().map(player).collect::<Vec<_>>(),
        "turn": session.current().and(session.game.current(rules)), "dice": session.game.turn.dice(), "rolls_left": session.game.turn.rolls_left(),
    })
}
