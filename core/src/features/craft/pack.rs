//! `/pack`: a server's own recipes.

use std::collections::BTreeMap;

use serde::Serialize;

use super::installed::{InstalledPack, InstalledPacks, built_in, too_large};
use super::options::FILE;
use crate::craft::import::{Skip, datapack};
use crate::craft::recipes::addition::{Addition, extend};
use crate::framework::{
    Answer, Args, Code, CommandError, CommandSpec, Context, DocumentKind, Feature, Key, Param,
    Response, refuse,
};
use crate::i18n::{Text, msg};
use crate::reply::{ChoiceDraft, Family, Reply};
use crate::text::{clip, name_key};

pub(crate) const FEATURE: Feature = Feature {
    group: Some("pack"),
    commands: &[ADD, LIST, REMOVE],
    documents: &[
        DocumentKind::of::<InstalledPacks>(),
        DocumentKind::of::<Addition>(),
    ],
    is_server_only: true,
    ..Feature::EMPTY
};

const NAME: Param<String> = Param::text("name").required();

const ADD: CommandSpec = CommandSpec::new("pack add", add)
    .options(&[FILE.required().spec])
    .examples(&["/pack add file:recipes.zip"]);
const LIST: CommandSpec = CommandSpec::new("pack list", list).examples(&["/pack list"]);
const REMOVE: CommandSpec = CommandSpec::new("pack remove", remove)
    .options(&[NAME.suggesting(suggest).spec])
    .examples(&["/pack remove recipes"])
    .writes();

const LONGEST_NAME: usize = 60;
/// The name of a pack whose file's name has no letter or digit.
const UNNAMED: &str = "pack";

#[derive(Serialize)]
struct PacksResult {
    /// How many recipes each has, by name.
    packs: BTreeMap<String, usize>,
}

#[derive(Serialize)]
struct AddedResult {
    name: String,
    added: usize,
    skipped: BTreeMap<Skip, usize>,
    #[serde(flatten)]
    installed: PacksResult,
}

impl PacksResult {
    fn new(installed: InstalledPacks) -> Self {
        Self {
            packs: installed
                .packs
                .into_iter()
                .map(|pack| (pack.name, pack.recipes))
                .collect(),
        }
    }
}

fn add(context: &mut Context, args: &Args) -> Answer {
    let server = context.require_server(msg!("pack-add-server-only"))?;
    context.require_manager(msg!("pack-add-manager-only"))?;
    let datapack::DataPack {
        addition,
        mut skipped,
    } = datapack::read(context.file()?, context.limits)?;
    let name = name_from_file(&args.require(FILE)?);

    let mut installed = InstalledPacks::load(context, server)?;
    let replaced = installed.remove(&name);
    let (addition, unresolved) = try_out(context, &mut installed, addition)?;
    if unresolved > 0 {
        skipped.insert(Skip::EmptyTag, unresolved);
    }
    let added = addition.recipes.len() - unresolved;
    let reasons =
        Text::lines(skipped.iter().map(|(skip, &count)| {
            msg!("pack-skipped-line", count = count, reason = skip.reason())
        }));
    if added == 0 && addition.tags.is_empty() {
        return Err(refuse(
            Code::File,
            Text::lines([msg!("pack-nothing-usable"), reasons]),
        ));
    }

    let pack = InstalledPack {
        id: context.new_id::<Addition>(&[Key::root()])?,
        name: name.clone(),
        recipes: added,
    };
    let key = pack.key();
    installed.packs.push(pack);
    installed.save(context, server)?;
    let title = if let Some(replaced) = replaced {
        replaced.delete(context)?;
        msg!("pack-replaced", name = &name, recipes = added)
    } else {
        msg!("pack-added", name = &name, recipes = added)
    };
    context.store.save(&key, &addition)?;

    let mut reply = Reply::new(context.language, Family::Craft, title);
    reply.line(msg!(
        "pack-also-added",
        tags = addition.tags.len(),
        names = addition.names.len()
    ));
    reply.field(msg!("pack-skipped"), reasons);
    let result = AddedResult {
        name,
        added,
        skipped,
        installed: PacksResult::new(installed),
    };
    Ok(Response::Message(reply.with_result(result)))
}

fn name_from_file(file_name: &str) -> String {
    let name = clip(
        file_name
            .rsplit_once('.')
            .map_or(file_name, |(stem, _)| stem),
        LONGEST_NAME,
    );
    if name_key(&name).is_empty() {
        UNNAMED.into()
    } else {
        name
    }
}

/// Applies a new pack after the installed ones, and notes their weight. It comes back with the
/// number of its recipes that cannot be used.
fn try_out(
    context: &mut Context,
    installed: &mut InstalledPacks,
    addition: Addition,
) -> Result<(Addition, usize), CommandError> {
    let mut additions = installed
        .additions(context)?
        .ok_or_else(|| too_large(context))?;
    additions.push(addition);
    let limits = context.limits;
    let recipes: usize = additions
        .iter()
        .map(|addition| addition.recipes.len())
        .sum();
    let no_room = msg!(
        "pack-no-room",
        packs = limits.packs,
        recipes = limits.pack_recipes
    );
    if additions.len() > limits.packs {
        return Err(refuse(Code::Limit, no_room.naming_limit("packs")));
    }
    if recipes > limits.pack_recipes {
        return Err(refuse(Code::Limit, no_room.naming_limit("pack_recipes")));
    }
    let base = built_in(context)?;
    let mut extended =
        extend(&base, &additions, limits.pack_mib << 20).ok_or_else(|| too_large(context))?;
    installed.weight = Some(extended.weight);
    let unresolved = extended.unresolved.pop().unwrap_or(0);
    Ok((additions.pop().unwrap_or_default(), unresolved))
}

fn list(context: &mut Context, _: &Args) -> Answer {
    let server = context.require_server(msg!("pack-server-only"))?;
    let installed = InstalledPacks::load(context, server)?;
    let mut reply = Reply::new(
        context.language,
        Family::Craft,
        msg!("pack-list", count = installed.packs.len()),
    );
    for pack in &installed.packs {
        reply.line(msg!("pack-line", name = &pack.name, recipes = pack.recipes));
    }
    if installed.packs.is_empty() {
        reply.line(msg!("pack-none"));
    }
    Ok(Response::Message(
        reply.with_result(PacksResult::new(installed)),
    ))
}

fn remove(context: &mut Context, args: &Args) -> Answer {
    let server = context.require_server(msg!("pack-remove-server-only"))?;
    context.require_manager(msg!("pack-remove-manager-only"))?;
    let name = args.require(NAME)?;
    let mut installed = InstalledPacks::load(context, server)?;
    let Some(removed) = installed.remove(name.trim_end_matches(".zip").trim_end_matches(".jar"))
    else {
        let names = Text::and(installed.packs.iter().map(|pack| &pack.name));
        return Err(refuse(
            Code::Pack,
            msg!(
                "pack-unknown",
                typed = Text::quoted(&name),
                count = installed.packs.len(),
                names = names
            ),
        ));
    };
    installed.save(context, server)?;
    removed.delete(context)?;
    let reply = Reply::new(
        context.language,
        Family::Craft,
        msg!("pack-removed", name = removed.name),
    );
    Ok(Response::Message(
        reply.with_result(PacksResult::new(installed)),
    ))
}

fn suggest(context: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let installed = context
        .caller
        .server
        .and_then(|server| InstalledPacks::load(context, server).ok());
    let names = installed
        .unwrap_or_default()
        .packs
        .into_iter()
        .map(|pack| pack.name);
    names
        .filter(|name| name_key(name).contains(&name_key(typed)))
        .map(ChoiceDraft::of)
        .collect()
}
