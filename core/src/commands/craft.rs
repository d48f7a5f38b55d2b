use super::plan::{self, USE, suggest_items};
use crate::command::{Answer, Args, Command, Context, Effort, Kind, Opt};
use crate::reply::{FIELD_VALUE, Reply};

const OPTIONS: &[Opt] = &[
    Opt::text("item", "An item or a list, with amounts: book 2, 2 stacks of glass")
        .required()
        .suggesting(suggest_items),
    Opt::new("count", Kind::Integer(1, 1_000_000_000), "Multiplies the whole request"),
    USE,
];

pub const CRAFT: Command = Command {
    details: "Recipes make whole batches, so each item is rounded up once, on the demand of everything that uses it. \
        The plan stops at raw items. Oak stands for any wood where any will do.\n\
        Amounts can be written `2 books`, `book x2`, `1,000`, `2k`, `3 stacks + 5` or `1 shulker`.",
    options: OPTIONS,
    examples: &["/craft book 2", "/craft 2 stacks of glass, hopper 5", "/craft stick 4 use:stick=bamboo"],
    more_help: list_raw_items,
    ..Command::new("craft", "What to gather and craft for any Minecraft items", run)
};

/// The recipe menu under a plan.
pub const SWITCH: Command = Command::control("craft.use", OPTIONS, switch);

fn run(context: &mut Context, args: &Args) -> Answer {
    context.require(Effort::Ordinary)?;
    let pack = context.engine.built_in_pack()?;
    plan::reply(&pack, &plan::Request::read(context, &pack, args)?)
}

fn switch(context: &mut Context, args: &Args) -> Answer {
    context.require(Effort::Ordinary)?;
    let pack = context.engine.built_in_pack()?;
    let mut request = plan::Request::read(context, &pack, args)?;
    request.switch(&pack, args.text(Args::CHOICE))?;
    Ok(plan::reply(&pack, &request)?.replacing())
}

fn list_raw_items(context: &mut Context, reply: &mut Reply) {
    let Ok(pack) = context.engine.built_in_pack() else { return };
    let mut paragraphs = vec![String::new()];
    for name in pack.raw_ingredients().into_iter().map(|item| pack.name(item)) {
        match paragraphs.last_mut() {
            Some(last) if last.len() + name.len() + 2 <= FIELD_VALUE => {
                last.extend([if last.is_empty() { "" } else { ", " }, name])
            }
            _ => paragraphs.push(name.into()),
        }
    }
    for (index, paragraph) in paragraphs.into_iter().enumerate() {
        reply.field(if index == 0 { "Raw items" } else { "Raw items, continued" }, paragraph);
    }
}
