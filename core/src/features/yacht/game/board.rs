//! The one message that shows a game.

use std::cmp::Reverse;

use itertools::Itertools;
use tablewright_text::i18n::{Language, Text, msg};
use tablewright_yacht::Dice;
use tablewright_yacht::computer::Skill;
use tablewright_yacht::game::{Player, ROLLS_IN_TURN, Turn, held_faces, usual_keeps};
use tablewright_yacht::hosted::{Session, Stage};
use tablewright_yacht::solver::Table;

use super::controls::{
    ASK_DICE, BEGIN, DIE, DROP, HELD, HINT, HOLD, JOIN, KEEP, KEPT, MOVE, NUDGE, REMATCH, ROLL,
    SCORE, UNDO,
};
use super::names::name;
use super::result::GameResult;
use super::{card, review};
use crate::features::yacht::common::{box_name, rules_name, show_dice};
use crate::framework::{Control, ControlId, ID};
use crate::reply::{ButtonDraft, ChoiceDraft, Family, Reply, Style};

pub(super) fn draw(language: Language, id: &str, session: &Session, table: &Table) -> Reply {
    let view = View {
        language,
        id,
        session,
    };
    let mut reply = match session.current() {
        Some(player) => view.in_play(player),
        None if session.stage == Stage::Lobby => view.lobby(),
        None => view.ending(table),
    };
    let rules = rules_name(session.rules);
    reply.footnote(if session.real_dice {
        msg!("game-rules-with-real-dice", rules = rules)
    } else {
        msg!("yacht-rules", rules = rules)
    });
    reply.with_result(GameResult::new(session, table))
}

struct View<'a> {
    language: Language,
    id: &'a str,
    session: &'a Session,
}

impl View<'_> {
    fn control(&self, control: Control) -> ControlId {
        control.id().with(ID, self.id)
    }

    /// A control that applies only until the next move.
    fn at_move(&self, control: Control) -> ControlId {
        self.control(control).with(MOVE, self.session.moves)
    }

    fn lobby(&self) -> Reply {
        let title = msg!("game-lobby", rules = rules_name(self.session.rules));
        let mut reply = Reply::new(self.language, Family::Yacht, title);
        for (player, seat) in self.session.game.players.iter().zip(1_usize..) {
            let role = match player.computer {
                Some(Skill::Easy) => "easy",
                Some(Skill::Perfect) => "perfect",
                None if player.is_guest => "guest",
                None => "player",
            };
            reply.line(msg!("game-seat"[role], seat = seat, name = name(player)));
        }
        reply.buttons([
            self.control(JOIN).button(msg!("game-join")),
            self.control(BEGIN)
                .button(msg!("game-begin"))
                .style(Style::Primary),
        ]);
        reply
    }

    fn in_play(&self, player: &Player) -> Reply {
        let session = self.session;
        let title = msg!(
            "game-turn",
            name = name(player),
            round = player.card.len() + 1,
            rounds = session.rules.rounds()
        );
        let mut reply = Reply::new(self.language, Family::Yacht, title);
        self.add_standing(&mut reply);
        // The dice come last, next to the buttons that a thumb is on.
        if let Some(&(dice, held)) = session.game.turn.rolls.last() {
            self.add_dice(&mut reply, dice, held);
        }
        reply.buttons(self.turn_buttons(player));

        let entries = session
            .game
            .entries(session.rules)
            .into_iter()
            .sorted_by_key(|entry| Reverse(entry.points));
        let choices = entries.map(|entry| {
            let name = box_name(session.rules, entry.category);
            let label = match entry.extra {
                0 => msg!("yacht-score", name = name, points = entry.points),
                bonus => msg!(
                    "game-score-with-bonus",
                    name = name,
                    points = entry.points,
                    bonus = bonus
                ),
            };
            ChoiceDraft::new(label, entry.category.id())
        });
        reply.menu(self.at_move(SCORE), &msg!("game-score-menu"), choices);
        if let Some(dice) = session
            .game
            .turn
            .dice()
            .filter(|_| !session.real_dice && session.game.turn.rolls_left() > 0)
        {
            reply.buttons(usual_keeps(dice).into_iter().map(|keep| {
                let bits = keep
                    .iter()
                    .rev()
                    .fold(0u8, |bits, &held| 2 * bits + u8::from(held));
                self.at_move(KEEP).with(KEPT, bits).button(msg!(
                    "game-keep",
                    faces = held_faces(dice, keep).iter().join("")
                ))
            }));
        }
        if session.real_dice && session.rules.first_roll_bonus > 0 {
            reply.footnote(msg!("game-type-first"));
        }
        reply
    }

    fn add_standing(&self, reply: &mut Reply) {
        card::add(reply, self.session);
        reply.field(msg!("game-last-turn"), recent_turns(self.session));
    }

    fn add_dice(&self, reply: &mut Reply, dice: Dice, held: [bool; 5]) {
        let turn = &self.session.game.turn;
        let heading = if self.session.real_dice {
            msg!("game-on-the-table")
        } else {
            msg!(
                "game-roll-number",
                roll = turn.rolls.len(),
                rolls = ROLLS_IN_TURN
            )
        };
        let may_hold = !self.session.real_dice && turn.rolls_left() > 0;
        let advice = if !may_hold {
            msg!("game-pick-a-box")
        } else if held.contains(&true) {
            msg!(
                "game-holding",
                faces = Text::join(" ", held_faces(dice, held))
            )
        } else {
            msg!("game-tap-to-hold")
        };
        reply.field(heading, Text::lines([show_dice(dice), advice]));
        if may_hold {
            reply.buttons(dice.faces().into_iter().enumerate().map(|(die, face)| {
                let toggle = self.at_move(HOLD).with(DIE, die).with(HELD, !held[die]);
                if held[die] {
                    toggle.button(format!("{face} ✓")).style(Style::Selected)
                } else {
                    toggle.button(face)
                }
            }));
        }
    }

    fn turn_buttons(&self, player: &Player) -> Vec<ButtonDraft> {
        let game = &self.session.game;
        let has_rolled = game.turn.dice().is_some();
        let roll = if self.session.real_dice {
            self.at_move(ASK_DICE).button(msg!("game-enter-dice"))
        } else if has_rolled {
            // It stays enabled with all five held, so that letting one go and rolling can be two
            // quick taps.
            let left = game.turn.rolls_left();
            self.at_move(ROLL)
                .button(msg!("game-roll-again", left = left))
                .enabled(left > 0)
        } else {
            self.at_move(ROLL).button(msg!("game-roll"))
        };
        let mut buttons = vec![roll.style(Style::Primary)];
        if has_rolled {
            buttons.push(self.at_move(HINT).button(msg!("game-hint")));
        }
        buttons.extend(self.undo_button());
        let is_waiting =
            |other: &Player| !other.has_left && other.user.is_some() && other.user != player.user;
        if game.players.iter().any(is_waiting) {
            buttons.push(match self.session.mentioned {
                Some(_) => self
                    .at_move(DROP)
                    .button(msg!("game-drop", name = name(player))),
                None => self.at_move(NUDGE).button(msg!("game-nudge")),
            });
        }
        buttons
    }

    fn has_entries(&self) -> bool {
        self.session.game.history().next().is_some()
    }

    fn undo_button(&self) -> Option<ButtonDraft> {
        let is_offered = self.session.real_dice && !self.session.has_rematch && self.has_entries();
        is_offered.then(|| self.at_move(UNDO).button(msg!("game-take-back")))
    }

    fn ending(&self, table: &Table) -> Reply {
        let session = self.session;
        let mut reply = review::reply(self.language, session, table);
        if self.has_entries() {
            self.add_standing(&mut reply);
        }
        if session
            .game
            .players
            .iter()
            .any(|player| player.user.is_some() && !player.has_left)
        {
            let rematch = self
                .control(REMATCH)
                .button(msg!("game-rematch"))
                .style(Style::Primary);
            reply.buttons(
                [rematch.enabled(!session.has_rematch)]
                    .into_iter()
                    .chain(self.undo_button()),
            );
        }
        reply
    }
}

/// The latest turn, and the person's before it if it was the computer's.
fn recent_turns(session: &Session) -> Text {
    let mut lines = Vec::new();
    for (seat, round) in session.game.history().take(2) {
        let player = &session.game.players[seat];
        let (turn, entry) = &player.card[round];
        let kind = if entry.extra > 0 {
            "with_bonus"
        } else {
            "plain"
        };
        let category = box_name(session.rules, entry.category);
        lines.push(msg!(
            "game-past-turn"[kind],
            name = name(player),
            rolls = rolls(player, turn),
            points = entry.points,
            bonus = entry.extra,
            category = category
        ));
        if player.computer.is_none() {
            break;
        }
    }
    Text::lines(lines.into_iter().rev())
}

/// A turn's last roll. Nobody watched the computer, so all of its rolls are spelt out.
fn rolls(player: &Player, turn: &Turn) -> Text {
    let mut shown = Vec::new();
    for (index, &(dice, held)) in turn.rolls.iter().enumerate() {
        let faces = dice.faces().iter().join("");
        let is_last = index + 1 == turn.rolls.len();
        if player.computer.is_none() && !is_last {
            continue;
        }
        shown.push(if is_last || !held.contains(&true) {
            faces.into()
        } else {
            msg!(
                "game-roll-kept",
                faces = faces,
                kept = held_faces(dice, held).iter().join("")
            )
        });
    }
    // Only its points were given.
    if shown.is_empty() {
        "…".into()
    } else {
        Text::join(" → ", shown)
    }
}
