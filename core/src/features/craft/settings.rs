//! `/settings craft`: how a server's plans are made unless a request says otherwise.

use serde::Serialize;
use tablewright_craft::recipes::choice;
use tablewright_craft::request::{Preferences, Request};
use tablewright_text::i18n::{Text, msg};

use super::notes::notes;
use super::options::{FUEL, GAME, RAW, STONECUTTER, USE, WOOD};
use super::phrases::wood_name;
use super::request::{PlanOptions, read_options, start};
use super::setup::{MINECRAFT, Setup};
use super::suggest::{suggest_fuels, suggest_games, suggest_items, suggest_recipes, suggest_woods};
use crate::framework::{Answer, Args, Code, CommandSpec, Context, Response, refuse};
use crate::reply::{Family, Reply};

pub(crate) const CRAFT: CommandSpec = CommandSpec::new("settings craft", change)
    .options(&[
        USE.suggesting(suggest_recipes).spec,
        RAW.suggesting(suggest_items).spec,
        WOOD.suggesting(suggest_woods).spec,
        FUEL.suggesting(suggest_fuels).spec,
        STONECUTTER.spec,
        GAME.suggesting(suggest_games).spec,
    ])
    .examples(&[
        "/settings craft raw:iron ingot wood:spruce",
        "/settings craft raw:none wood:oak",
        "/settings craft game:valheim",
        "/settings craft game:minecraft",
    ]);
pub(crate) const SHOW: CommandSpec =
    CommandSpec::new("settings show", show).examples(&["/settings show"]);

/// Every plan on the server reads them all.
const MOST_CHOICES: usize = 100;

#[derive(Serialize)]
struct SettingsResult {
    game: String,
    #[serde(flatten)]
    preferences: Preferences,
}

fn show(context: &mut Context, _: &Args) -> Answer {
    context.require_server(msg!("settings-server-only"))?;
    let request = start(context, &PlanOptions::default())?;
    Ok(view(context, msg!("settings-title"), &request))
}

fn change(context: &mut Context, args: &Args) -> Answer {
    let options = PlanOptions::of(args);
    if options == PlanOptions::default() {
        return show(context, args);
    }
    let server = context.require_server(msg!("settings-server-only"))?;
    context.require_manager(msg!("settings-manager-only"))?;
    let mut setup = Setup::here(context)?;
    let mut request = start(context, &options)?;
    read_options(context, &mut request, &options)?;
    setup.usual_game.clone_from(&request.game);
    let preferences = setup.preferences_for(request.game.as_deref());
    *preferences = request.preferences();
    if preferences.choices.len() > MOST_CHOICES {
        return Err(refuse(
            Code::Limit,
            msg!("settings-too-many", most = MOST_CHOICES),
        ));
    }
    setup.save(context, server)?;
    Ok(view(context, msg!("settings-changed"), &request))
}

fn view(context: &Context, title: Text, request: &Request) -> Response {
    let Request { pack, order, .. } = request;
    let preferences = request.preferences();
    let mut reply = Reply::new(context.language, Family::Craft, title);
    reply.line(if preferences == Preferences::default() {
        msg!("settings-none")
    } else {
        msg!("settings-how")
    });
    let game = request.game.clone().unwrap_or(MINECRAFT.into());
    reply.lines(notes(request));
    reply.field(msg!("settings-game"), &game);
    let recipes = preferences
        .choices
        .iter()
        .filter(|written| !choice::is_written_raw(written));
    reply.field(
        msg!("settings-recipes"),
        Text::list(recipes.map(|written| Text::code(written))),
    );
    let raw = order.choices.iter().filter(|(_, choice)| choice.is_none());
    reply.field(
        msg!("settings-raw"),
        Text::list(raw.map(|&(item, _)| pack.name(item))),
    );
    if !pack.game.is_own() {
        reply.inline_field(
            msg!("settings-wood"),
            wood_name(pack, order.wood.as_deref()),
        );
        reply.inline_field(
            msg!("settings-fuel"),
            pack.name_or_id(preferences.fuel.as_ref().unwrap_or(&pack.game.fuel.usual)),
        );
        reply.inline_field(
            msg!("settings-stonecutter"),
            if order.stonecutter {
                msg!("settings-on")
            } else {
                msg!("settings-off")
            },
        );
    }
    Response::Message(reply.with_result(SettingsResult { game, preferences }))
}
