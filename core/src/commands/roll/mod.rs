pub mod embed;
pub mod secret;

use super::macros::book::{expand, suggest_in_expression};
use super::notation::refusal_with_readings;
use crate::command::line::quote;
use crate::command::{Answer, Args, Command, Context, Kind, Opt, Refusal};
use crate::dice::Notation;
use crate::reply::Button;
use crate::text::markdown::escape;

const OPTIONS: &[Opt] = &[
    Opt::text("expression", "The dice, such as 1d20+5 adv or 4d6kh3").required().suggesting(suggest_in_expression),
    Opt::new("secret", Kind::Boolean, "Only you see it, until you reveal it"),
    Opt::new("gm", Kind::User, "Only this person can see or reveal it"),
];

pub const ROLL: Command = Command {
    details: "Keep or drop: `4d6kh3`, `4d6dl1`. Reroll: `ro1` once, `rr1` until it misses. Explode: `!`, `!!`. Count: `10d6cs>=5`.\n\
        After the dice: `adv`, `dis`, `crit`, `half`, `dc 15`, `# a label`. Several rolls: `6x 4d6kh3`, `1d20+5; 2d6`.\n\
        Games: `attack +7 ac 15 2d6+4`, `stats`, `pbta +1`, `blades 3`, `sw d8`, `sr 12`, `coc 50 bonus`, `fate +2`.\n\
        A hidden roll can be revealed for 7 days.",
    options: OPTIONS,
    examples: &[
        "/roll 1d20+5 adv dc 15",
        "/roll 2d6[fire]+3 # flame tongue",
        "/roll stats",
        "/roll 1d20+2 secret:true",
    ],
    is_private,
    ..Command::new("roll", "Roll any dice", |context, args| roll(context, args.text("expression"), args))
};

pub const AGAIN: Command = Command {
    is_private,
    ..Command::control("roll.again", OPTIONS, |context, args| by_button(context, args.text("expression"), args))
};

fn is_private(args: &Args) -> bool {
    args.flag("secret")
}

fn roll(context: &mut Context, text: &str, args: &Args) -> Answer {
    let hiding = match (args.flag("secret"), args.user("gm")) {
        (true, Some(_)) => {
            return Err(Refusal::new(
                "usage",
                "Use secret to see the roll yourself, or gm to let only that person see it, but not both.",
            )
            .into());
        }
        (true, None) => " secret:true".into(),
        (false, gm) => gm.map(|gm| format!(" gm:{gm}")).unwrap_or_default(),
    };
    let text = expand(context, text)?;
    let notation = Notation::parse(&text, context.limits)
        .map_err(|error| refusal_with_readings(&error, &text, |reading| format!("{} {reading}{hiding}", AGAIN.name)))?;
    let mut reply = embed::roll(context, &notation)?;
    if !hiding.is_empty() {
        return secret::hide(context, reply, args.user("gm"));
    }
    let carrier = reply.carry("roll", quote(&notation.to_string()));
    reply.buttons([Button::new("Roll again", carrier.id(AGAIN.name))]);
    Ok(reply)
}

/// Discord does not say who pressed a button, so the reply does.
pub fn by_button(context: &mut Context, text: &str, args: &Args) -> Answer {
    let mut reply = roll(context, text, args)?;
    reply.line(format!("Rolled by {}", escape(&context.caller.name)));
    Ok(reply)
}
