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
    is_server_only: true,
    ..Feature::EMPTY
};
