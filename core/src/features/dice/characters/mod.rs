//! `/character`: sheets, of which one is in use on each server.

mod import;
mod play;
mod result;
mod rolls;
mod saved;
mod sheet;
mod typed;

use super::controls::{
    ASK_CHANGES, ASK_CHARACTER, REST, ROLL_SHEET, SAVE_CHARACTER, SHOW_SHEET, TRACK, UNDO_CHANGE,
    USE_CHARACTER,
};
use super::options::{CHANGES, GAME, LENGTH, NAME, ROLLS};
use super::saved_characters::CharacterSet;
use crate::framework::{CommandSpec, DocumentKind, Feature};

pub(crate) const FEATURE: Feature = Feature {
    group: Some("character"),
    commands: COMMANDS,
    controls: &[
        ASK_CHARACTER.handled_by(saved::ask),
        SAVE_CHARACTER.handled_by(saved::save).private().writes(),
        USE_CHARACTER
            .handled_by(saved::use_chosen)
            .private()
            .writes(),
        SHOW_SHEET.handled_by(play::show).private(),
        TRACK.handled_by(play::track).private().writes(),
        ASK_CHANGES.handled_by(play::ask),
        REST.handled_by(play::rest).private().writes(),
        UNDO_CHANGE.handled_by(play::undo).private().writes(),
        ROLL_SHEET.handled_by(play::roll),
    ],
    documents: &[DocumentKind::of::<CharacterSet>()],
    result: &[
        (
            "characters in_use",
            "Each name with its rolls, and the name of the one in use",
        ),
        (
            "name game hp max_hp temp_hp ac counters",
            "The sheet of the one in use, with what is left of each counter",
        ),
    ],
    ..Feature::EMPTY
};

const COMMANDS: &[CommandSpec] = &[
 CommandSpec::new("character save", saved::save).options(&[NAME.spec, ROLLS.required().spec, GAME.suggesting(typed::suggest_games).spec]).examples(&[
  "/character save Harvey rolls:spot hidden 55; sanity 48/99 game:coc",
  "/character save Mira rolls:level 3; str 10, dex 16; proficient stealth; hp 31; ac 15; dagger +5 1d4+3 piercing; ki 3/3 short rest"]).private().writes(),
 CommandSpec::new("character import", import::run).options(&[import::FILE.spec]).examples(&["/character import file:mira.json"]).private().writes(),
 CommandSpec::new("character show", play::show).examples(&["/character show"]).private(),
 CommandSpec::new("character track", play::track).options(&[CHANGES.required().suggesting(play::suggest).spec]).examples(&["/character track focus -1, hp -10"]).private().writes(),
 CommandSpec::new("character rest", play::rest).options(&[LENGTH.spec]).examples(&["/character rest long"]).private().writes(),
 CommandSpec::new("character use", saved::use_named).options(&[NAME.suggesting(saved::suggest).spec]).examples(&["/character use Mira", "/character use none"]).private().writes(),
 CommandSpec::new("character list", saved::list).examples(&["/character list"]).private(),
 CommandSpec::new("character delete", saved::delete).options(&[NAME.suggesting(saved::suggest).spec]).examples(&["/character delete Mira"]).private().writes(),
];
