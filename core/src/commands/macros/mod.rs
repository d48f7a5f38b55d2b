pub mod book;

use serde_json::json;

use self::book::{Book, Macros};
use super::notation::refusal;
use super::{page, roll};
use crate::command::{Answer, Args, Command, Context, Kind, Opt, Refusal, Stop};
use crate::dice::{Notation, macros};
use crate::reply::{Choice, Family, Reply};
use crate::text::markdown::{code, escape};
use crate::text::{clip, did_you_mean, fold, joined, name_key, nearest, quoted};

const LONGEST_NAME: usize = 32;
const PAGE: usize = 20;
const SERVER: Opt = Opt::new("server", Kind::Boolean, "The server's macros, which take Manage Server to change");

pub const SAVE: Command = Command {
    details: "A macro works anywhere in `/roll`, `/odds` and `/range`, and may use other macros. Yours follow you everywhere, and win over a server's.\n\
        A bonus such as `+3` is a d20 check by itself, and a number inside other dice.",
    options: &[
        Opt::text("name", "One word").required(),
        Opt::text("expression", "The dice").required().suggesting(book::suggest_in_expression),
        SERVER,
    ],
    examples: &["/macro save smite 2d8+1d6", "/macro save dex +3"],
    is_private: |_| true,
    writes: true,
    ..Command::new("macro save", "Give dice a name", save)
};

pub const LIST: Command = Command {
    options: &[SERVER],
    examples: &["/macro list"],
    is_private: |_| true,
    ..Command::new("macro list", "Show your macros, and roll one with a tap", list)
};

pub const DELETE: Command = Command {
    options: &[Opt::text("name", "The macro").required().suggesting(suggest_name), SERVER],
    examples: &["/macro delete smite"],
    is_private: |_| true,
    writes: true,
    ..Command::new("macro delete", "Delete a macro", delete)
};

pub const TURN_PAGE: Command = Command {
    is_private: |_| true,
    ..Command::control("macro.page", &[page::OPTION, SERVER], |context, args| Ok(list(context, args)?.replacing()))
};

pub const ROLL: Command =
    Command::control("macro.roll", &[], |context, args| roll::by_button(context, args.text(Args::CHOICE), args));

/// The path and content of the book that the caller asks to change.
fn open(context: &mut Context, args: &Args) -> Result<(String, Book), Stop> {
    let (path, owner) = match args.flag("server") {
        true => (book::server_path(context.managed_server("Changing a server's macros")?), None),
        false => (book::personal_path(context), Some(context.caller.user)),
    };
    let macros = book::read(context, &path)?;
    Ok((path, Book { owner, macros }))
}

fn save(context: &mut Context, args: &Args) -> Answer {
    let (name, text) = (fold(args.text("name")), args.text("expression"));
    if name.chars().count() > LONGEST_NAME || !macros::is_free_name(&name, context.limits) {
        let rule = format!(
            "A name is one word of up to {LONGEST_NAME} letters, digits and underscores, which does not read as dice notation."
        );
        return Err(Refusal::new("macro", format!("{} cannot be a macro's name. {rule}", quoted(&name))).into());
    }
    let (path, mut book) = open(context, args)?;
    let replaced = book.macros.insert(name.clone(), text.into());
    if replaced.is_none() && book.macros.len() > context.limits.macros {
        return Err(Refusal::new(
            "limit",
            format!("There is room for {} macros. Delete one first.", context.limits.macros),
        )
        .into());
    }
    // A server's macro must work for everyone, so it cannot lean on the caller's own.
    let mut in_reach = if book.owner.is_some() { book::of_server(context)? } else { Macros::new() };
    in_reach.extend(book.macros.clone());
    let expanded = macros::expand(text, &in_reach, context.limits)?;
    let notation = Notation::parse(&expanded, context.limits).map_err(|error| refusal(&error, &expanded))?;
    context.save(&path, &book)?;

    let mut reply = Reply::new(
        Family::Dice,
        format!("Saved {}{}", escape(&name), if book.owner.is_some() { "" } else { " for this server" }),
    );
    reply.line(format!("{} rolls {}", code(&format!("/roll {name}")), code(&notation.to_string())));
    reply.line(replaced.map(|old| format!("It was {}", code(&old))).unwrap_or_default());
    Ok(reply.with_result(json!({ "macros": book.macros })))
}

fn delete(context: &mut Context, args: &Args) -> Answer {
    let name = fold(args.text("name"));
    let (path, mut book) = open(context, args)?;
    let Some(old) = book.macros.remove(&name) else {
        let advice = match book.owner.is_some() && book::of_server(context)?.contains_key(&name) {
            true => " The server has: add server:true.".into(),
            false => did_you_mean(&nearest(&name, book.macros.keys().map(|name| (name_key(name), name)), 2)),
        };
        let who = if book.owner.is_some() { "You have" } else { "This server has" };
        return Err(Refusal::new("macro", format!("{who} no macro called {}.{advice}", quoted(&name))).into());
    };
    if book.macros.is_empty() {
        context.delete::<Book>(&path)?
    } else {
        context.save(&path, &book)?
    }

    let mut reply = Reply::new(Family::Dice, format!("Deleted {}", escape(&name)));
    reply.line(format!("It was {}", code(&old)));
    let uses_it = |body: &str| fold(body).split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == name);
    reply.field(
        "Macros that still name it",
        joined(book.macros.iter().filter(|(_, body)| uses_it(body)).map(|(name, _)| escape(name)), ", "),
    );
    Ok(reply.with_result(json!({ "macros": book.macros })))
}

fn list(context: &mut Context, args: &Args) -> Answer {
    let server_only = args.flag("server");
    let own = if server_only { Macros::new() } else { book::read(context, &book::personal_path(context))? };
    let mut macros = book::of_server(context)?;
    macros.extend(own.clone());

    let mut reply = Reply::new(Family::Dice, if server_only { "This server's macros" } else { "Your macros" });
    let all: Vec<(&String, &String)> = macros.iter().collect();
    let page = page::Page::of(&all, PAGE, args);
    if all.is_empty() {
        reply.line("None yet. Try `/macro save smite 2d8+1d6`.");
    }
    for (name, body) in page.entries {
        let whose = if server_only || own.contains_key(*name) { "" } else { " (server)" };
        reply.line(format!("**{}**{whose}: {}", escape(name), code(&clip(body, 100))));
    }
    if page.entries.iter().any(|(_, body)| body.chars().count() > 100) {
        reply.attach("macros.txt", joined(all.iter().map(|(name, body)| format!("{name}: {body}")), "\n"));
    }
    reply.menu(
        "Roll a macro",
        ROLL.name.into(),
        page.entries.iter().map(|(name, body)| Choice::new(name, *name).detailed(body)),
    );
    page.add_buttons(&mut reply, |number| format!("{} page:{number} server:{server_only}", TURN_PAGE.name));
    Ok(reply.with_result(json!({ "macros": macros })))
}

fn suggest_name(context: &mut Context, args: &Args, typed: &str) -> Vec<Choice> {
    let macros = open(context, args).map(|(_, book)| book.macros).unwrap_or_default();
    macros.keys().filter(|name| name.contains(&fold(typed))).map(|name| Choice::new(name, name)).collect()
}
