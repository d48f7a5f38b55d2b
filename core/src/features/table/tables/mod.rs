//! `/table`: random tables, which belong to a person or a server.

mod controls;
mod expand;
mod pick;
mod save;
mod show;
mod stored;

use self::controls::{ASK, COUNT, ENTRIES, FILE, NAME, SAVE, SHOW_CHOSEN, TURN_PAGE};
pub(super) use self::expand::expand;
pub(super) use self::pick::FEATURE as PICK_FEATURE;
use self::stored::TableSet;
pub(super) use self::stored::{Shelf, suggest};
use crate::framework::collection::SERVER;
use crate::framework::{CommandSpec, DocumentKind, Feature};

pub(crate) const FEATURE: Feature = Feature {
    group: Some("table"),
    commands: &[
        CommandSpec::new("table save", save::save)
            .options(&[NAME.spec, ENTRIES.spec, FILE.spec, SERVER.spec])
            .examples(&[
                "/table save road entries:1-3 wolves; 4-5 {1d4+1} bandits; 6 a troll",
                "/table save night entries:nothing, {road} in the dark",
            ])
            .private()
            .writes(),
        CommandSpec::new("table roll", pick::run)
            .options(&[NAME.suggesting(suggest).spec, COUNT.spec])
            .examples(&["/table roll road +2"]),
        CommandSpec::new("table show", show::show)
            .options(&[NAME.suggesting(suggest).spec])
            .examples(&["/table show road"])
            .private(),
        CommandSpec::new("table list", show::list)
            .examples(&["/table list"])
            .private(),
        CommandSpec::new("table delete", save::delete)
            .options(&[NAME.suggesting(suggest).spec, SERVER.spec])
            .examples(&["/table delete night"])
            .private()
            .writes(),
    ],
    controls: &[
        ASK.handled_by(save::ask),
        SAVE.handled_by(save::save).private().writes(),
        SHOW_CHOSEN.handled_by(show::show_chosen).private(),
        TURN_PAGE.handled_by(show::turn_page).private(),
    ],
    documents: &[DocumentKind::of::<TableSet>()],
    result: &[
        ("tables", "Each name with its entries"),
        ("picks", "From `roll`, what was rolled"),
    ],
    ..Feature::EMPTY
};
