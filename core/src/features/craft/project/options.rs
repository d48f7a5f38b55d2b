//! The options that the project commands share.

use super::index::Index;
use crate::framework::{Args, Context, Param};
use crate::reply::ChoiceDraft;
use crate::text::name_key;

pub(super) const PROJECT: Param<String> = Param::text("project").suggesting(suggest_project);
pub(super) const ITEMS: Param<String> = Param::text("items");

/// Open projects come first, and of those the ones in this channel.
fn suggest_project(context: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let mut listings = Index::load(context).unwrap_or_default().projects;
    listings.retain(|listing| name_key(&listing.name).contains(&name_key(typed)));
    listings.sort_by_key(|listing| (listing.is_closed, listing.channel != context.caller.channel));
    listings
        .into_iter()
        .map(|listing| ChoiceDraft::of(listing.name))
        .collect()
}
