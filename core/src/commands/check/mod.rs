//! Group rolls: one person asks, and everyone taps.

mod entry;
pub mod list;

use serde_json::json;

use self::list::Check;
use crate::command::{Answer, Args, Command, Context, Kind, Opt, Refusal, Stop};
use crate::dice::syntax::{Condition, Part};
use crate::reply::{Button, Family, Form, Reply};
use crate::text::markdown::{code, escape};
use crate::text::{clip, fold, grouped};

const MOST_ENTRIES: usize = 40;
const ID: Opt = Opt::text("id", "").required();

pub const CHECK: Command = Command {
    details: "Each player presses Roll and gives a modifier (`+3 adv`) or a macro. You can add named rolls for monsters.\n\
        With no target it is an initiative order, whose turns and rounds you can step through. It is kept for 30 days after its last change.",
    options: &[
        Opt::text("title", "What the roll is for").required(),
        Opt::text("dice", "What everyone rolls, if not 1d20"),
        Opt::new("target", Kind::ANY_INTEGER, "The total that passes"),
    ],
    examples: &["/check Dexterity save target:15", "/check Initiative"],
    ..Command::new("check", "Ask everyone for a roll, or for initiative", ask)
};

pub const ASK_MODIFIER: Command = Command::control("check.roll", &[ID], |_, args| {
    Ok(Form::new("Your roll", id(&ROLL, args))
        .optional("modifier", "Modifier or macro", "+3, +3 adv, or a macro. Blank for none")
        .into())
});
pub const ROLL: Command =
    Command { writes: true, ..Command::control("check.rolled", &[ID, Opt::text("modifier", "")], roll) };
pub const ASK_MONSTERS: Command =
    Command::control("check.add", &[ID, Opt::new("asker", Kind::User, "")], |context, args| {
        // A form opens without reading storage, so its button says who may. The answer is checked again.
        require_asker(context, args.user("asker"))?;
        Ok(Form::new("Add rolls", id(&ADD, args))
            .paragraph("rolls", "A name and a modifier on each line", "Goblin +2\nOgre -1")
            .into())
    });
pub const ADD: Command =
    Command { writes: true, ..Command::control("check.added", &[ID, Opt::text("rolls", "")], add) };
pub const STEP: Command = Command {
    writes: true,
    ..Command::control(
        "check.step",
        &[ID, Opt::new("from", Kind::ANY_INTEGER, ""), Opt::new("by", Kind::Integer(-1, 1), "")],
        step,
    )
};

fn id(control: &Command, args: &Args) -> String {
    format!("{} {}", control.name, args.text("id"))
}

fn ask(context: &mut Context, args: &Args) -> Answer {
    let part = entry::read_dice(context, args.optional_text("dice").unwrap_or("1d20"))?;
    let title = fold(args.text("title"));
    if let Some(dice) = title.split(' ').find(|word| !args.has("dice") && entry::is_dice(word)) {
        return Err(Refusal::new(
            "usage",
            format!("The title holds dice, which would not be rolled. Move them to the dice option: dice:{dice}"),
        )
        .into());
    }
    let in_title =
        format!(" {title}").rsplit_once(" dc").and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
    let target = match (part.test, args.integer("target").or(in_title)) {
        (None, target) => target,
        (Some(Condition::AtLeast(target)), None) => Some(target),
        _ => {
            return Err(
                Refusal::new("usage", "Give the total that passes in target, and only the dice in dice.").into()
            );
        }
    };
    let dice = Part { test: None, ..part }.to_string();
    // Dice past the limits are refused now, and not to each player in turn.
    entry::roll(context, &dice, "", None, "")?;
    let check = Check {
        title: clip(args.text("title"), 100),
        dice,
        target,
        asker: Some(context.caller.user),
        entries: Vec::new(),
        turn: None,
        steps: 0,
    };
    let id = context.new_id::<Check>(&[""])?;
    context.save(&id, &check)?;
    Ok(board(&id, &check))
}

fn change(
    context: &mut Context,
    args: &Args,
    change: impl FnOnce(&mut Context, &mut Check) -> Result<(), Stop>,
) -> Answer {
    let id = args.text("id");
    let mut check: Check = context
        .load(id)?
        .ok_or_else(|| Refusal::new("expired", "This group roll has expired. Start another with /check."))?;
    change(context, &mut check)?;
    if check.entries.len() > MOST_ENTRIES {
        return Err(Refusal::new("limit", format!("A group roll holds {MOST_ENTRIES} rolls at most.")).into());
    }
    context.save(id, &check)?;
    Ok(board(id, &check).replacing())
}

fn require_asker(context: &Context, asker: Option<u64>) -> Result<(), Stop> {
    match asker == Some(context.caller.user) {
        true => Ok(()),
        false => Err(Refusal::new("permission", "Only the person who asked for this roll can do that.").into()),
    }
}

fn roll(context: &mut Context, args: &Args) -> Answer {
    change(context, args, |context, check| {
        let caller = context.caller;
        if let Some(entry) = check.entries.iter().find(|entry| entry.user == Some(caller.user)) {
            return Err(Refusal::new(
                "already_rolled",
                format!("It is one roll each, and yours was {}.", grouped(entry.total)),
            )
            .into());
        }
        check.add(entry::roll(context, &check.dice, args.text("modifier"), Some(caller.user), &caller.name)?);
        Ok(())
    })
}

fn add(context: &mut Context, args: &Args) -> Answer {
    change(context, args, |context, check| {
        require_asker(context, check.asker)?;
        for line in
            args.text("rolls").split(['\n', ';']).map(str::trim).filter(|line| !line.is_empty()).take(MOST_ENTRIES + 1)
        {
            let (name, modifier) = entry::split_monster(line);
            check.add(entry::roll(context, &check.dice, modifier.trim(), None, name.trim())?);
        }
        Ok(())
    })
}

fn step(context: &mut Context, args: &Args) -> Answer {
    change(context, args, |context, check| {
        require_asker(context, check.asker)?;
        if args.integer("from") == Some(check.steps) {
            check.step(args.integer("by").unwrap_or(1));
        }
        Ok(())
    })
}

fn board(id: &str, check: &Check) -> Reply {
    let passes = |total: i64| check.target.map(|target| total >= target);
    let current = check.turn.and_then(|turn| Some((turn.round, check.entries.get(turn.entry)?)));
    let state = match (check.target, current) {
        (Some(_), _) if !check.entries.is_empty() => format!(
            ": {} of {} pass",
            check.entries.iter().filter(|entry| passes(entry.total) == Some(true)).count(),
            check.entries.len()
        ),
        (_, Some((round, entry))) => format!(": round {round}, {}", escape(&clip(&entry.name, 20))),
        _ => String::new(),
    };
    let mut reply = Reply::new(Family::Dice, escape(&check.title) + &state);
    let needs = check.target.map(|target| format!(" {} or more passes.", grouped(target))).unwrap_or_default();
    reply.line(format!("Roll {} and add your modifier.{needs}", code(&check.dice)));
    for (index, entry) in check.entries.iter().enumerate() {
        let mark = if check.turn.is_some_and(|turn| turn.entry == index) { "▶ " } else { "" };
        let verdict = passes(entry.total).map_or("", |passes| if passes { " ✓ pass" } else { " ✗ fail" });
        reply.line(format!("{mark}**{}** {}{verdict} · {}", grouped(entry.total), escape(&entry.name), entry.detail));
    }

    let mut buttons = vec![Button::new("Roll", format!("{} {id}", ASK_MODIFIER.name)).primary()];
    buttons.extend(
        check.asker.map(|asker| Button::new("Add monsters", format!("{} {id} asker:{asker}", ASK_MONSTERS.name))),
    );
    if check.target.is_none() && !check.entries.is_empty() {
        let step =
            |label: &str, by: i64| Button::new(label, format!("{} {id} from:{} by:{by}", STEP.name, check.steps));
        buttons.extend([step("Next turn", 1), step("Back", -1).enabled(check.turn.is_some())]);
    }
    reply.buttons(buttons);
    let roll = |entry: &list::Entry| json!({ "user": entry.user.map(|user| user.to_string()), "name": entry.name, "total": entry.total, "success": passes(entry.total) });
    let rolls: Vec<_> = check.entries.iter().map(roll).collect();
    reply.with_result(
        json!({ "title": check.title, "dice": check.dice, "target": check.target, "rolls": rolls, "turn": check.turn }),
    )
}
