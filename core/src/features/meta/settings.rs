//! `/settings`: what a server has chosen, and what it has stored.

use super::storage;
use crate::features::craft::settings as craft;
use crate::features::preferences::{self, Preferences};
use crate::framework::{DocumentKind, Feature};

pub(super) const FEATURE: Feature = Feature {
    group: Some("settings"),
    commands: &[
        craft::CRAFT,
        craft::SHOW,
        preferences::COMMAND,
        storage::STORAGE,
    ],
    documents: &[DocumentKind::of::<Preferences>()],
    controls: &[
        storage::DELETE
            .handled_by(storage::delete)
            .private()
            .writes(),
        storage::TURN_PAGE.handled_by(storage::turn_page).private(),
    ],
    result: &[
        (
            "game choices stonecutter",
            "The usual game, its recipes as `use:` takes them, and the switch",
        ),
        ("edition yacht", "From `table`, each setting or null"),
        ("wood fuel", "Each is there if it is set"),
        (
            "bytes stored",
            "From `storage`, the room taken, and each thing's `id` and `bytes`",
        ),
    ],
    is_server_only: true,
};
