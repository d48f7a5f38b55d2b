//! `/pack add`: a data pack, a mod, or a text file of a game's recipes.

use std::collections::BTreeMap;

use serde::Serialize;
use tablewright_craft::game::Game;
use tablewright_craft::import::datapack::{self, DataPack};
use tablewright_craft::import::recipes::Imported;
use tablewright_craft::import::{Omission, Skip, Skipped, is_workbook, is_zip, recipes};
use tablewright_craft::recipes::addition::extend;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{clip, name_key};

use super::manage::{PacksResult, attach_recipes};
use crate::features::craft::compiled::{built_in, too_large};
use crate::features::craft::notes::first_few;
use crate::features::craft::options::FILE;
use crate::features::craft::recipe::edit::{note_hidden_game, save_game};
use crate::features::craft::setup::{Installed, Setup, take};
use crate::framework::{
    Answer, Args, Code, CommandError, CommandSpec, Context, Effort, Response, refuse,
};
use crate::reply::{Family, Reply, sheet};

pub(super) const ADD: CommandSpec = CommandSpec::new("pack add", add)
    .options(&[FILE.required().spec])
    .examples(&["/pack add file:recipes.zip"]);

const LONGEST_NAME: usize = 60;
/// The name of a pack whose file's name has no letter or digit.
const UNNAMED: &str = "pack";
/// Every game's file has this name, so it is called by the title inside.
const USUAL_FILE: &str = "resources";
/// For each reason. An attachment names the rest.
const SKIPS_NAMED: usize = 2;

#[derive(Serialize)]
struct AddedResult {
    name: String,
    added: usize,
    skipped: BTreeMap<Skip, usize>,
    #[serde(flatten)]
    installed: PacksResult,
}

/// What has been saved, and the start of its reply.
struct Added {
    name: String,
    recipes: usize,
    skipped: Skipped,
    reply: Reply,
}

fn add(context: &mut Context, args: &Args) -> Answer {
    let server = context.require_server(msg!("pack-add-server-only"))?;
    context.require_manager(msg!("pack-add-manager-only"))?;
    let file_name = args.require(FILE)?;
    context.require(Effort::Heavy)?;
    let is_archive = is_zip(context.file()?)
        || [".zip", ".jar"]
            .iter()
            .any(|ending| file_name.ends_with(ending));
    let is_pack = is_archive && !is_workbook(context.file()?);
    let name = name_from_file(&file_name);
    let mut setup = Setup::here(context)?;
    let add = if is_pack { add_pack } else { add_game };
    let Added {
        name,
        recipes,
        skipped,
        mut reply,
    } = add(context, server, &mut setup, &name)?;

    reply.field(msg!("pack-skipped"), reasons(&skipped));
    if skipped.values().any(|names| names.len() > SKIPS_NAMED) {
        let rows = skipped.iter().flat_map(|(skip, names)| {
            names.iter().map(|omission| {
                [
                    (&omission.name).into(),
                    omission
                        .line
                        .map_or_else(|| "".into(), |line| Text::ungrouped(line as u64)),
                    omission.problem.clone().unwrap_or_else(|| skip.reason()),
                ]
            })
        });
        reply.attach(
            "skipped.csv",
            sheet::csv(
                context.language,
                [
                    msg!("pack-skipped"),
                    msg!("pack-skipped-where"),
                    msg!("pack-skipped-why"),
                ],
                rows,
            )?,
        );
    }
    let skipped = skipped
        .into_iter()
        .map(|(skip, names)| (skip, names.len()))
        .collect();
    let result = AddedResult {
        name,
        added: recipes,
        skipped,
        installed: PacksResult::new(&setup),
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

fn reasons(skipped: &Skipped) -> Text {
    let place = |omission: &Omission| {
        let name = Text::quoted(&omission.name);
        match omission.line {
            Some(line) => msg!(
                "pack-skipped-at",
                name = name,
                line = Text::ungrouped(line as u64)
            ),
            None => name,
        }
    };
    Text::lines(skipped.iter().flat_map(|(skip, omissions)| {
        let examples = first_few(omissions.iter().map(place), SKIPS_NAMED);
        let problems = omissions
            .iter()
            .take(SKIPS_NAMED)
            .filter_map(|omission| omission.problem.clone());
        [msg!(
            "pack-skipped-line",
            count = omissions.len(),
            reason = skip.reason(),
            examples = examples
        )]
        .into_iter()
        .chain(problems)
    }))
}

fn start_reply(context: &Context, name: &str, recipes: usize, replaces: bool) -> Reply {
    let title = if replaces {
        msg!("pack-replaced", name = name, recipes = recipes)
    } else {
        msg!("pack-added", name = name, recipes = recipes)
    };
    Reply::new(context.language, Family::Craft, title)
}

fn add_game(
    context: &mut Context,
    server: u64,
    setup: &mut Setup,
    name: &str,
) -> Result<Added, CommandError> {
    let Imported {
        book,
        skipped,
        title,
        ..
    } = recipes::read(context.file()?, context.limits)?;
    let name = title
        .as_deref()
        .filter(|_| name.starts_with(USUAL_FILE))
        .unwrap_or(name)
        .to_owned();
    let replaced = setup.games.iter().find(|game| game.is_called(&name));
    let recipes = book.count();
    let mut reply = start_reply(context, &name, recipes, replaced.is_some());
    reply.line(msg!("own-game-how", name = &name));
    match replaced {
        Some(replaced) => attach_recipes(context, replaced, &mut reply)?,
        None => note_hidden_game(
            title
                .as_deref()
                .filter(|title| Game::built_in_called(title).is_some())
                .unwrap_or(&name),
            &mut reply,
        ),
    }
    save_game(context, server, setup, &name, book, title)?;
    Ok(Added {
        name,
        recipes,
        skipped,
        reply,
    })
}

/// Applies a new pack after the installed ones.
fn add_pack(
    context: &mut Context,
    server: u64,
    setup: &mut Setup,
    name: &str,
) -> Result<Added, CommandError> {
    let replaced = take(&mut setup.packs, name);
    let mut additions = setup
        .additions(context)?
        .ok_or_else(|| too_large(context))?;
    let DataPack {
        addition,
        mut skipped,
    } = datapack::read(context.file()?, &additions, context.limits)?;
    setup.require_room(context, addition.recipes.len())?;
    additions.push(addition);
    let mut extended = extend(
        &*built_in(context)?,
        &additions,
        context.limits.pack_mib << 20,
    )
    .ok_or_else(|| too_large(context))?;
    let addition = additions.pop().unwrap_or_default();
    let unresolved = extended.unresolved.pop().unwrap_or_default();
    let recipes = addition.recipes.len() - unresolved.len();
    if !unresolved.is_empty() {
        skipped.insert(
            Skip::EmptyTag,
            unresolved.into_iter().map(Omission::from).collect(),
        );
    }
    if recipes == 0 && addition.tags.is_empty() && addition.filters.is_empty() {
        return Err(refuse(
            Code::File,
            Text::lines([msg!("pack-nothing-usable"), reasons(&skipped)]),
        ));
    }

    let pack = Installed::new(context, name.into(), recipes)?;
    setup.weight = Some(extended.weight);
    setup.packs.push(pack.clone());
    setup.save(context, server)?;
    replaced
        .as_ref()
        .map(|replaced| replaced.delete(context))
        .transpose()?;
    pack.save(context, &addition)?;
    let mut reply = start_reply(context, name, recipes, replaced.is_some());
    reply.line(msg!(
        "pack-also-added",
        tags = addition.tags.len(),
        names = addition.names.len()
    ));
    reply.lines((!addition.filters.is_empty()).then(|| msg!("pack-filters")));
    Ok(Added {
        name: name.into(),
        recipes,
        skipped,
        reply,
    })
}
