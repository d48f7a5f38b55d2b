use super::plan::{self, COUNT, HAVE, RAW, Request, STONECUTTER, USE, suggest_items};
use crate::command::{Answer, Args, Command, Context, Kind, Opt};
use crate::reply::{FIELD_VALUE, Reply};

const ITEM: Opt = Opt::text("item", "An item or a list, with amounts: book 2, 2 stacks of glass")
    .required()
    .suggesting(suggest_items);

pub const CRAFT: Command = Command {
    details: "Recipes make whole batches, so each item is rounded up once, on the demand of everything that uses it. \
        The plan stops at raw items. Oak stands for any wood where any will do.\n\
        Amounts can be written `2 books`, `book x2`, `1,000`, `2k`, `3 stacks + 5` or `1 shulker`.",
    options: &[ITEM, COUNT, HAVE, USE, RAW, STONECUTTER],
    examples: &[
        "/craft book 2",
        "/craft 2 stacks of glass, hopper 5 have:iron block 1",
        "/craft stick 4 use:stick=bamboo",
    ],
    more_help: list_raw_items,
    ..Command::new("craft", "What to gather and craft for any Minecraft items", run)
};

pub const MATERIALS: Command = Command {
    details: "Takes Litematica's lists (.txt, .csv, .json), a spreadsheet's CSV or TSV, a list with an item a line, \
        and schematics (.litematic, .schem, structure .nbt). Lists must be in English.",
    options: &[
        Opt::new("file", Kind::File, "A material list or a schematic").required(),
        Opt::new("missing_only", Kind::Boolean, "Use the list's Missing column, for a half-built schematic"),
        COUNT,
        HAVE,
        USE,
        RAW,
        STONECUTTER,
    ],
    examples: &["/materials file:house.csv stonecutter:true"],
    ..Command::new("materials", "Plan a whole build from a material list or a schematic", run)
};

/// What a plan's controls carry.
const CARRIED: &[Opt] = &[ITEM, HAVE, USE, STONECUTTER, Opt::text("unknown", "")];

/// The recipe menu under a plan.
pub const SWITCH: Command = Command::control("craft.use", CARRIED, switch);

fn run(context: &mut Context, args: &Args) -> Answer {
    let request = Request::read(context, args)?;
    plan::reply(context, request)
}

fn switch(context: &mut Context, args: &Args) -> Answer {
    let mut request = Request::read(context, args)?;
    request.switch(args.text(Args::CHOICE))?;
    Ok(plan::reply(context, request)?.replacing())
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
