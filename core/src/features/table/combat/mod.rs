//! `/combat`: one fight in a channel, on a board that follows the chat.

mod action;
mod aim;
mod attack;
mod conditions;
mod controls;
mod effects;
mod forms;
mod initiative;
mod open;
mod result;
mod roster;
mod saves;
mod sheets;
mod stored;
mod swings;
mod targets;
mod turns;
mod view;

use tablewright_table::fight::Fight;

use self::controls::{
    ACTION, AMOUNT, CHARACTER, CONDITION, CREATURE, CREATURES, DICE, GM, NAME, OFF, PLAYERS_ROLL,
    ROUNDS, TO, UNTIL,
};
pub(super) use self::turns::start_with;
use super::creatures;
use super::habits::Habits;
use crate::framework::{CommandSpec, DocumentKind, Feature};

pub(crate) const FEATURE: Feature = Feature {
    group: Some("combat"),
    commands: COMMANDS,
    controls: CONTROLS,
    documents: &[DocumentKind::of::<Fight>(), DocumentKind::of::<Habits>()],
    result: &[
        (
            "round turn over",
            "The round (0 before it begins), the name of whose turn it is or null, and whether \
             it has ended",
        ),
        (
            "order hp conditions",
            "The names in order, and the hit points and conditions of each, as the caller may \
             see them",
        ),
        (
            "temp_hp outcomes",
            "The temporary hit points of each, and after an attack what came of it for each target: `miss`, `hit`, `critical`, `saved` or `failed`",
        ),
    ],
    ..Feature::EMPTY
};

// Discord shows anyone the options of a public command, so those with monsters' numbers are private.
const COMMANDS: &[CommandSpec] = &[
    CommandSpec::new("combat start", turns::start)
        .options(&[NAME.spec, DICE.spec])
        .examples(&["/combat start Ambush"])
        .shared()
        .writes(),
    CommandSpec::new("combat add", roster::add)
        .options(&[CREATURES.suggesting(creatures::suggest).spec])
        .examples(&[
            "/combat add 3 Goblin +2 hp 2d6 ac 15 dex save +2; Ogre srd; Assassin +3 hidden",
        ])
        .private()
        .writes(),
    CommandSpec::new("combat join", roster::join)
        .options(&[CHARACTER.spec])
        .examples(&["/combat join Mira +3 hp 31 ac 15"])
        .writes(),
    CommandSpec::new("combat next", turns::next)
        .examples(&["/combat next"])
        .writes(),
    CommandSpec::new("combat attack", attack::typed)
        .discreet()
        .options(&[
            ACTION.suggesting(action::suggest).spec,
            TO.suggesting(targets::suggest).spec,
            PLAYERS_ROLL.spec,
        ])
        .examples(&[
            "/combat attack +7 2d6+4 slashing to:goblin 1",
            "/combat attack 2d4 fire dex dc 13 half to:goblins",
        ])
        .writes(),
    CommandSpec::new("combat damage", effects::damage)
        .discreet()
        .options(&[AMOUNT.spec, TO.suggesting(targets::suggest).spec])
        .examples(&[
            "/combat damage 7 to:ogre",
            "/combat damage 8d6 to:goblins, ogre",
        ]),
    CommandSpec::new("combat heal", effects::heal)
        .discreet()
        .options(&[AMOUNT.spec, TO.suggesting(targets::suggest).spec])
        .examples(&["/combat heal 2d4+2 to:me"]),
    CommandSpec::new("combat condition", conditions::change)
        .discreet()
        .options(&[
            CONDITION.spec,
            TO.suggesting(targets::suggest).spec,
            ROUNDS.spec,
            OFF.spec,
            UNTIL.spec,
        ])
        .examples(&[
            "/combat condition poisoned to:Ogre rounds:2",
            "/combat condition poisoned to:Ogre off:true",
        ])
        .writes(),
    CommandSpec::new("combat edit", roster::edit)
        .options(&[CREATURE.suggesting(targets::suggest).spec])
        .examples(&[
            "/combat edit Ogre hp 10 init 4",
            "/combat edit Assassin visible",
        ])
        .private(),
    CommandSpec::new("combat remove", roster::remove)
        .discreet()
        .options(&[CREATURE.suggesting(targets::suggest).spec])
        .examples(&["/combat remove goblin 2"])
        .writes(),
    CommandSpec::new("combat undo", turns::undo)
        .examples(&["/combat undo"])
        .writes(),
    CommandSpec::new("combat show", turns::show)
        .examples(&["/combat show"])
        .shared(),
    CommandSpec::new("combat handover", turns::hand_over)
        .options(&[GM.spec])
        .examples(&["/combat handover 2"])
        .writes(),
    CommandSpec::new("combat end", turns::end)
        .examples(&["/combat end"])
        .writes(),
];

const CONTROLS: &[CommandSpec] = &[
    controls::SHOW.handled_by(turns::show),
    controls::GM_VIEW
        .handled_by(turns::show_game_master)
        .private(),
    controls::NEXT.handled_by(turns::next).writes(),
    controls::UNDO.handled_by(turns::undo).writes(),
    controls::END.handled_by(turns::end).writes(),
    controls::ADD.handled_by(roster::add).private().writes(),
    controls::JOIN.handled_by(roster::join).writes(),
    controls::EDIT.handled_by(roster::edit).private(),
    controls::REMOVE.handled_by(roster::remove).writes(),
    controls::REVEAL.handled_by(roster::reveal).writes(),
    controls::DAMAGE.handled_by(effects::damage),
    controls::HEAL.handled_by(effects::heal),
    controls::PUT_ON.handled_by(conditions::change).writes(),
    controls::TAKE_OFF.handled_by(conditions::take_off).writes(),
    controls::ATTACK.handled_by(attack::typed).writes(),
    controls::ASK_ATTACK.handled_by(forms::attack),
    controls::AIM.handled_by(aim::offer).private(),
    controls::STRIKE.handled_by(aim::strike).writes(),
    controls::ROLL_SAVE.handled_by(saves::roll_owed).writes(),
    controls::ASK_CREATURES.handled_by(forms::creatures),
    controls::ASK_CHARACTER.handled_by(forms::character),
    controls::ASK_EDIT.handled_by(forms::edit),
    controls::ASK_DAMAGE.handled_by(forms::damage),
    controls::ASK_DAMAGE_TO.handled_by(forms::damage),
    controls::ASK_HEAL.handled_by(forms::heal),
    controls::ASK_CONDITION.handled_by(forms::condition),
];
