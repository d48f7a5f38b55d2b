mod embed;

use super::notation::{CARRIED, refusal_with_readings};
use crate::command::line::quote;
use crate::command::{Answer, Args, Command, Context, Opt};
use crate::dice::Notation;
use crate::reply::Button;
use crate::reply::markdown::escape;

pub const ROLL: Command = Command {
    details: "Keep or drop: `4d6kh3`, `4d6dl1`. Reroll: `ro1` once, `rr1` until it misses. Explode: `!`, `!!`. Count: `10d6cs>=5`.\n\
        After the dice: `adv`, `dis`, `crit`, `half`, `dc 15`, `# a label`. Several rolls: `6x 4d6kh3`, `1d20+5; 2d6`.\n\
        Games: `attack +7 ac 15 2d6+4`, `stats`, `pbta +1`, `blades 3`, `sw d8`, `sr 12`, `coc 50 bonus`, `fate +2`.",
    options: &[Opt::text("expression", "The dice, such as 1d20+5 adv or 4d6kh3").required()],
    examples: &["/roll 1d20+5 adv dc 15", "/roll 2d6[fire]+3 # flame tongue", "/roll stats"],
    ..Command::new("roll", "Roll any dice", run)
};

pub const AGAIN: Command = Command::control("roll.again", CARRIED, again);

fn run(context: &mut Context, args: &Args) -> Answer {
    let text = args.text("expression");
    let notation = Notation::parse(text, context.limits)
        .map_err(|error| refusal_with_readings(&error, text, |reading| format!("{} {reading}", AGAIN.name)))?;
    let mut reply = embed::roll(context, &notation)?;
    let carrier = reply.carry("roll", quote(&notation.to_string()));
    reply.buttons([Button::new("Roll again", carrier.id(AGAIN.name))]);
    Ok(reply)
}

/// Discord does not say who pressed a button, so the reply does.
fn again(context: &mut Context, args: &Args) -> Answer {
    let mut reply = run(context, args)?;
    reply.line(format!("Rolled by {}", escape(&context.caller.name)));
    Ok(reply)
}
