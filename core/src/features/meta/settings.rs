//! `/settings`: what a server has chosen, and what it has stored.

use super::storage;
use crate::features::craft::settings as craft;
use crate::framework::Feature;

pub(super) const FEATURE: Feature = Feature {
    group: Some("settings"),
    commands: &[craft::CRAFT, craft::SHOW, storage::STORAGE],
    controls: &[
        storage::DELETE
            .handled_by(storage::delete)
            .private()
            .writes(),
        storage::TURN_PAGE.handled_by(storage::turn_page).private(),
    ],
    result: &[
        (
            "choices stonecutter",
            "The recipes as `use:` takes them, and the switch",
        ),
        ("wood fuel", "Each is there if it is set"),
        (
            "bytes stored",
            "From `storage`, the room taken, and each thing's `id` and `bytes`",
        ),
    ],
    is_server_only: true,
    ..Feature::EMPTY
};
