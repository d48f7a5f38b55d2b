//! An action in taps: the board offers the actions, and this the targets.

use itertools::Itertools;
use tablewright_dice::parse::Grammar;
use tablewright_table::strike::Strike;
use tablewright_text::i18n::msg;

use super::action;
use super::attack::{self, Order};
use super::controls::{AIM, CHOSEN, EDGE, MARKED, STEP, STRIKE};
use super::open::{OpenFight, update};
use crate::features::dice::notation::parse_after;
use crate::framework::board::At;
use crate::framework::{Answer, Args, Code, CommandError, Context, Refusal, Response, refuse};
use crate::reply::{Family, Reply, Style};

/// Four rows, above the one that rolls.
const MOST_TARGETS: usize = 20;

struct Aim {
    action: String,
    marked: i64,
    edge: i64,
}

impl Aim {
    fn of(open: &OpenFight, args: &Args) -> Result<Self, CommandError> {
        let action = match args.get(CHOSEN) {
            Some(action) => action,
            None => args.choice()?.into(),
        };
        if !open
            .actor()
            .is_some_and(|actor| open.fight.profile_of(actor).actions.contains_key(&action))
        {
            return Err(refuse(
                Code::Permission,
                msg!("combat-not-your-action", name = action),
            ));
        }
        Ok(Self {
            action,
            marked: args.get(MARKED).unwrap_or(0),
            edge: args.get(EDGE).unwrap_or(0),
        })
    }
}

/// The fighters that a mark can stand for, the other side first.
fn candidates(open: &OpenFight) -> Vec<usize> {
    let actor = open.actor();
    let others = open.fighters().iter().enumerate().filter(|&(_, fighter)| {
        open.can_see(fighter) && fighter.takes_turns() && Some(fighter) != actor
    });
    others
        .sorted_by_key(|(_, fighter)| {
            fighter.player.is_some() == actor.is_some_and(|actor| actor.player.is_some())
        })
        .map(|(index, _)| index)
        .take(MOST_TARGETS)
        .collect()
}

pub(super) fn offer(context: &mut Context, args: &Args) -> Answer {
    let open = OpenFight::going_on(context)?;
    let reply = view(context, &open, &Aim::of(&open, args)?)?;
    // Only its own buttons have marks.
    Ok(if args.get(MARKED).is_some() {
        Response::Update(reply)
    } else {
        Response::Message(reply)
    })
}

fn view(context: &mut Context, open: &OpenFight, aim: &Aim) -> Result<Reply, CommandError> {
    let strike = action::read(context, open, &aim.action)?;
    let is_area = matches!(strike, Strike::Save(..));
    let title = if is_area {
        msg!("combat-aim-area", name = &aim.action)
    } else {
        msg!("combat-aim", name = &aim.action)
    };
    let mut reply = Reply::new(context.language, Family::Fight, title);
    reply.private = true;
    reply.line(strike.to_string());
    let again = |marked: i64, edge: i64| {
        AIM.id()
            .with(CHOSEN, &aim.action)
            .with(MARKED, marked)
            .with(EDGE, edge)
    };
    let go = |marked: i64| {
        STRIKE
            .id()
            .with(STEP, open.fight.history.changes)
            .with(CHOSEN, &aim.action)
            .with(MARKED, marked)
            .with(EDGE, aim.edge)
    };
    let style = |is_on| if is_on { Style::Primary } else { Style::Plain };
    reply.buttons(candidates(open).into_iter().zip(0..).map(|(index, place)| {
        let id = if is_area {
            again(aim.marked ^ 1 << place, 0)
        } else {
            go(1 << place)
        };
        id.button(&open.fighters()[index].name)
            .style(style(aim.marked >> place & 1 == 1))
    }));
    if is_area {
        reply.buttons([go(aim.marked)
            .button(msg!("check-roll"))
            .style(Style::Primary)
            .enabled(aim.marked != 0)]);
    } else if matches!(strike.parts()[..], [only] if only.game().is_some_and(|game| game.damage.is_some()))
    {
        let edges = [
            (1, msg!("combat-advantage")),
            (-1, msg!("combat-disadvantage")),
        ];
        reply.buttons(edges.map(|(edge, label)| {
            again(0, if aim.edge == edge { 0 } else { edge })
                .button(label)
                .style(style(aim.edge == edge))
        }));
    }
    Ok(reply)
}

pub(super) fn strike(context: &mut Context, args: &Args) -> Answer {
    let open = OpenFight::going_on(context)?;
    let aim = Aim::of(&open, args)?;
    // The order may have changed, or it is a double click.
    if args.require(STEP)? != open.fight.history.changes {
        context.caveat(msg!("board-stale"));
        return view(context, &open, &Aim { marked: 0, ..aim }).map(Response::Update);
    }
    update(context, At::channel(args), |context, open| {
        let mut strike = action::read(context, open, &aim.action)?;
        if let (Strike::Attacks(attacks), 1 | -1) = (&mut strike, aim.edge) {
            for attack in attacks {
                let edged = parse_after(
                    context,
                    Some(&attack.to_hit),
                    if aim.edge > 0 { "adv" } else { "dis" },
                    Grammar::Whole,
                )?;
                attack.to_hit = edged
                    .parts
                    .into_iter()
                    .next()
                    .ok_or_else(Refusal::outdated)?;
            }
        }
        let targets = candidates(open)
            .into_iter()
            .zip(0..)
            .filter(|(_, place)| aim.marked >> place & 1 == 1)
            .map(|(index, _)| index)
            .sorted()
            .collect_vec();
        if targets.is_empty() {
            return Err(Refusal::outdated().into());
        }
        attack::carry_out(
            context,
            open,
            &Order {
                typed: aim.action,
                strike,
                targets,
                figure: None,
                players_roll: true,
            },
        )
    })
}
