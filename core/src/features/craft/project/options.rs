//! The options that the project commands share.

use tablewright_text::i18n::msg;

use super::index::{Index, OPTION};
use crate::features::craft::options::{FILE, MISSING_ONLY};
use crate::features::craft::request::Column;
use crate::framework::{Args, Code, CommandError, Context, Param, refuse};
use crate::reply::ChoiceDraft;

pub(super) const PROJECT: Param<String> = Param::text(OPTION).suggesting(suggest_project);
pub(super) const ITEMS: Param<String> = Param::text("items");
pub(super) const MEMBER: Param<u64> = Param::user("member");

/// Open projects come first, and of those the ones in this channel.
fn suggest_project(context: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let index = Index::load(context).unwrap_or_default();
    let mut listings: Vec<_> = index.projects.iter().zip(index.typed_names()).collect();
    listings
        .sort_by_key(|(listing, _)| (listing.is_closed, listing.channel != context.caller.channel));
    ChoiceDraft::matching(typed, listings.into_iter().map(|(_, name)| name))
}

/// Which column of the command's file to read, if it has a file.
pub(super) fn column(args: &Args) -> Result<Option<Column>, CommandError> {
    match args.get(FILE) {
        Some(_) => Ok(Some(Column::of(args))),
        None if args.flag(MISSING_ONLY) => {
            Err(refuse(Code::Usage, msg!("project-missing-only-needs-file")))
        }
        None => Ok(None),
    }
}
