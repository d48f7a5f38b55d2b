//! A server's own recipes.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::command::{Answer, Args, Command, Context, Document, Effort, Kind, Opt, Refusal, Stop};
use crate::craft::{Addition, Pack};
use crate::minecraft::datapack;
use crate::reply::{Choice, Family, Reply};
use crate::text::markdown::escape;
use crate::text::{clip, counted, grouped, joined, listed, name_key, quoted};

pub const ADD: Command = Command {
    details: "Takes Manage Server. The pack's recipes and item tags then apply to this server's plans. A pack with the same file name is replaced.\n\
        If its recipes loop, the one in the loop that multiplies its ingredients most, such as unpacking a crate, is not used by default.",
    options: &[Opt::new("file", Kind::File, "A data pack's zip, or a mod's jar").required()],
    examples: &["/pack add file:recipes.zip"],
    ..Command::new("pack add", "Add a data pack's or mod's recipes to this server", add)
};

pub const LIST: Command =
    Command { examples: &["/pack list"], ..Command::new("pack list", "Show this server's data packs", list) };

pub const REMOVE: Command = Command {
    options: &[Opt::text("name", "The pack").required().suggesting(suggest)],
    examples: &["/pack remove recipes"],
    writes: true,
    ..Command::new("pack remove", "Remove a data pack", remove)
};

/// A server's packs, in the order they apply. It is small, because every plan reads it.
#[derive(Serialize, Deserialize, Default)]
pub struct Shelf {
    packs: Vec<Shelved>,
}

#[derive(Serialize, Deserialize)]
struct Shelved {
    /// Its content never changes under this id, so compiled packs are cached by it.
    id: String,
    name: String,
    recipes: usize,
}

impl Document for Shelf {
    const KIND: &str = "packs";
}

impl Document for Addition {
    const KIND: &str = "pack";
}

impl Shelf {
    fn of(context: &mut Context, server: u64) -> Result<Self, Stop> {
        Ok(context.load(&server.to_string())?.unwrap_or_default())
    }

    fn additions(&self, context: &mut Context) -> Result<Vec<Addition>, Stop> {
        let changed = || Refusal::new("unavailable", "The server's packs have just changed. Try again.").into();
        self.packs.iter().map(|pack| context.load(&pack.id)?.ok_or_else(changed)).collect()
    }

    fn remove(&mut self, context: &mut Context, name: &str) -> Result<Option<Shelved>, Stop> {
        let Some(index) = self.packs.iter().position(|pack| name_key(&pack.name) == name_key(name)) else {
            return Ok(None);
        };
        let removed = self.packs.remove(index);
        context.load::<Addition>(&removed.id)?;
        Ok(Some(removed))
    }

    fn save(&self, context: &mut Context, server: u64, removed: Option<&Shelved>) -> Result<(), Stop> {
        context.save(&server.to_string(), self)?;
        removed.map_or(Ok(()), |removed| context.delete::<Addition>(&removed.id))
    }

    fn result(&self) -> Value {
        self.packs.iter().map(|pack| (pack.name.clone(), pack.recipes)).collect()
    }
}

/// The recipes that apply where the caller is.
pub fn in_force(context: &mut Context) -> Result<Arc<Pack>, Stop> {
    context.require(Effort::Ordinary)?;
    let built_in = context.engine.built_in_pack()?;
    let shelf = context.caller.server.map(|server| Shelf::of(context, server)).transpose()?.unwrap_or_default();
    if shelf.packs.is_empty() {
        return Ok(built_in);
    }
    let key = joined(shelf.packs.iter().map(|pack| &pack.id), " ");
    if let Some(pack) = context.engine.server_packs.get(&key) {
        return Ok(pack);
    }
    // Compiling a large pack is heavy work.
    if shelf.packs.iter().map(|pack| pack.recipes).sum::<usize>() > 3_000 {
        context.require(Effort::Heavy)?;
    }
    let pack = Arc::new(built_in.with(&shelf.additions(context)?).0);
    context.engine.server_packs.put(key, pack.clone());
    Ok(pack)
}

/// The same, or the built-in recipes with a note to say so if the server's cannot be read.
pub fn in_force_or_built_in(context: &mut Context) -> Result<(Arc<Pack>, Option<String>), Stop> {
    match in_force(context) {
        Err(Stop::Refused(_)) => Ok((
            context.engine.built_in_pack()?,
            Some("Any data packs on this server are unavailable just now, so these are the built-in recipes.".into()),
        )),
        other => Ok((other?, None)),
    }
}

fn add(context: &mut Context, _: &Args) -> Answer {
    let server = context.managed_server("Adding a pack")?;
    let (file_name, file) = context.file()?;
    let mut read = datapack::read(file, context.limits)?;
    let name = Some(clip(file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem), 60))
        .filter(|name| !name_key(name).is_empty())
        .unwrap_or_else(|| "pack".into());

    let mut shelf = Shelf::of(context, server)?;
    let replaced = shelf.remove(context, &name)?;
    let mut additions = shelf.additions(context)?;
    additions.push(std::mem::take(&mut read.addition));
    if additions.len() > context.limits.packs
        || additions.iter().map(|addition| addition.recipes.len()).sum::<usize>() > context.limits.pack_recipes
    {
        let room =
            format!("{} and {}", counted(context.limits.packs, "pack"), counted(context.limits.pack_recipes, "recipe"));
        return Err(Refusal::new("limit", format!("A server has room for {room}. Remove a pack first.")).into());
    }
    let unresolved = context.engine.built_in_pack()?.with(&additions).1.pop().unwrap_or(0);
    read.skipped.extend((unresolved > 0).then_some(("uses a tag with no known item", unresolved)));
    let addition = additions.pop().unwrap_or_default();
    let added = addition.recipes.len() - unresolved;
    let skipped = joined(read.skipped.iter().map(|(reason, count)| format!("{}: {reason}", grouped(count))), "\n");
    if added == 0 && addition.tags.is_empty() {
        return Err(Refusal::new(
            "file",
            format!(
                "This archive has no recipes or item tags that can be used. They belong in its data folder.\n{skipped}"
            ),
        )
        .into());
    }

    let id = context.new_id::<Addition>(&[""])?;
    shelf.packs.push(Shelved { id: id.clone(), name: name.clone(), recipes: added });
    shelf.save(context, server, replaced.as_ref())?;
    context.save(&id, &addition)?;

    let mut reply = Reply::new(
        Family::Craft,
        format!(
            "{} {}: {}",
            if replaced.is_some() { "Replaced" } else { "Added" },
            escape(&name),
            counted(added, "recipe")
        ),
    );
    reply.line(format!(
        "With {} and {}. It applies to this server's plans from now on.",
        counted(addition.tags.len(), "item tag"),
        counted(addition.names.len(), "name")
    ));
    reply.field("Skipped", skipped);
    Ok(reply.with_result(json!({ "name": name, "added": added, "skipped": read.skipped, "packs": shelf.result() })))
}

fn list(context: &mut Context, _: &Args) -> Answer {
    let shelf = Shelf::of(context, context.server("/pack")?)?;
    let mut reply = Reply::new(Family::Craft, format!("{} on this server", counted(shelf.packs.len(), "data pack")));
    shelf
        .packs
        .iter()
        .for_each(|pack| reply.line(format!("{}: {}", escape(&pack.name), counted(pack.recipes, "recipe"))));
    reply.line(if shelf.packs.is_empty() { "Plans use the built-in recipes. `/pack add` adds more." } else { "" });
    Ok(reply.with_result(json!({ "packs": shelf.result() })))
}

fn remove(context: &mut Context, args: &Args) -> Answer {
    let server = context.managed_server("Removing a pack")?;
    let (mut shelf, name) = (Shelf::of(context, server)?, args.text("name"));
    let Some(removed) = shelf.remove(context, name.trim_end_matches(".zip").trim_end_matches(".jar"))? else {
        let others = if shelf.packs.is_empty() {
            "none".into()
        } else {
            listed(shelf.packs.iter().map(|pack| &pack.name), "and")
        };
        return Err(
            Refusal::new("pack", format!("No pack is called {}. This server has {others}.", quoted(name))).into()
        );
    };
    shelf.save(context, server, Some(&removed))?;
    Ok(Reply::new(Family::Craft, format!("Removed {}", escape(&removed.name)))
        .with_result(json!({ "packs": shelf.result() })))
}

fn suggest(context: &mut Context, _: &Args, typed: &str) -> Vec<Choice> {
    let shelf = context.caller.server.and_then(|server| Shelf::of(context, server).ok()).unwrap_or_default();
    shelf
        .packs
        .iter()
        .filter(|pack| name_key(&pack.name).contains(&name_key(typed)))
        .map(|pack| Choice::new(&pack.name, &pack.name))
        .collect()
}
