//! `/coin`: heads or tails.

use rand::RngExt;
use serde::Serialize;
use tablewright_text::i18n::{Text, msg};

use crate::framework::{Answer, Args, CommandSpec, Context, Control, Feature, Param, Response};
use crate::reply::{Family, Reply};

pub(crate) const FEATURE: Feature = Feature {
    commands: &[CommandSpec::new("coin", run)
        .options(&[COUNT.spec])
        .examples(&["/coin", "/coin 3"])],
    controls: &[AGAIN.handled_by(run)],
    result: &[("flips", "`heads` or `tails` for each coin")],
    ..Feature::EMPTY
};

const COUNT: Param<usize> = Param::integer("count", 1..=200);
const AGAIN: Control = Control::new("coin.again", &[COUNT.spec]);

#[derive(Serialize)]
struct CoinResult {
    flips: Vec<&'static str>,
}

fn run(context: &mut Context, args: &Args) -> Answer {
    let mut reply = flip(context, args);
    reply.lines(args.asked_by(context));
    Ok(Response::Message(reply))
}

fn flip(context: &mut Context, args: &Args) -> Reply {
    let count = args.get(COUNT).unwrap_or(1);
    let flips: Vec<&str> = (0..count)
        .map(|_| {
            if context.random.random() {
                "heads"
            } else {
                "tails"
            }
        })
        .collect();
    let sides = Text::list(flips.iter().map(|&side| msg!("coin-side"[side])));

    let mut reply = if count == 1 {
        Reply::new(context.language, Family::Table, sides)
    } else {
        let heads = flips.iter().filter(|&&side| side == "heads").count();
        let title = msg!("coin-count", heads = heads, tails = count - heads);
        let mut reply = Reply::new(context.language, Family::Table, title);
        reply.line(sides);
        reply
    };
    reply.buttons([AGAIN.id().with(COUNT, count).button(msg!("coin-again"))]);
    reply.with_result(CoinResult { flips })
}
