//! `/pack`: a server's data packs and games.

mod add;
mod manage;

use tablewright_craft::recipes::addition::Addition;

use super::setup::Setup;
use crate::framework::{DocumentKind, Feature};

pub(crate) const FEATURE: Feature = Feature {
    group: Some("pack"),
    commands: &[add::ADD, manage::LIST, manage::REMOVE],
    documents: &[DocumentKind::of::<Setup>(), DocumentKind::of::<Addition>()],
    result: &[
        (
            "packs",
            "Each pack's and game's name with its count of recipes",
        ),
        (
            "name added skipped",
            "From `add`. The last has a count for each reason",
        ),
    ],
    is_server_only: true,
    ..Feature::EMPTY
};
