//! `/project mine`: a member's claims, as a shopping list.

use tablewright_craft::item::amount_of;
use tablewright_craft::project::Member;
use tablewright_text::i18n::{Text, msg};

use super::board::ProjectBoard;
use super::news::name_of;
use super::options::{MEMBER, PROJECT};
use super::refusal::require_lead;
use super::result::ProjectResult;
use crate::features::craft::phrases::{amount_in_stacks, named_amount};
use crate::framework::{Answer, Args, CommandSpec, Context, ID, Response};
use crate::reply::{Family, Reply};

pub(super) const MINE: CommandSpec = CommandSpec::new("project mine", by_command)
    .options(&[PROJECT.spec, MEMBER.spec])
    .examples(&["/project mine"])
    .private();

fn by_command(context: &mut Context, args: &Args) -> Answer {
    let board = ProjectBoard::find(context, args)?;
    shopping_list(
        context,
        &board,
        args.get(MEMBER).unwrap_or(context.caller.user),
    )
}

pub(super) fn by_button(context: &mut Context, args: &Args) -> Answer {
    let board = ProjectBoard::for_caller(context, &args.require(ID)?)?;
    shopping_list(context, &board, context.caller.user)
}

fn shopping_list(
    context: &Context,
    ProjectBoard {
        project, status, ..
    }: &ProjectBoard,
    user: u64,
) -> Answer {
    let title = if user == context.caller.user {
        msg!("project-your-list", name = &project.name)
    } else {
        require_lead(context, project, msg!("project-lead-only-proxy"))?;
        msg!(
            "project-their-list",
            name = &project.name,
            member = name_of(project, Some(user))
        )
    };
    let pack = status.pack();
    let newcomer = Member::default();
    let member = project.members.get(&user).unwrap_or(&newcomer);
    let mut reply = Reply::new(context.language, Family::Craft, title);
    reply.private = true;
    let useful = status
        .useful_claims(project)
        .remove(&user)
        .unwrap_or_default();
    reply.lines(member.claims.is_empty().then(|| msg!("project-no-claims")));
    reply.lines(useful.iter().map(|&claim| amount_in_stacks(pack, claim)));
    let is_cut = |(id, &count): (&String, &u64)| {
        pack.item(id)
            .is_none_or(|item| amount_of(&useful, item) < count)
    };
    if member.claims.iter().any(is_cut) {
        reply.line(if useful.is_empty() {
            msg!("project-claims-not-needed")
        } else {
            msg!("project-claims-cut")
        });
    }
    let delivered = |(id, &count): (&String, &u64)| {
        pack.by_id_or_old_id(id).map_or_else(
            || named_amount(id, count),
            |item| amount_in_stacks(pack, (item, count)),
        )
    };
    let raw = status.to_gather_for(project, member, &useful)?;
    reply.field(
        msg!("project-gather-for-claims"),
        Text::lines(raw.into_iter().map(|entry| amount_in_stacks(pack, entry))),
    );
    reply.field(
        msg!("project-delivered"),
        Text::lines(member.delivered.iter().map(delivered)),
    );
    Ok(Response::Message(
        reply.with_result(ProjectResult::new(project, status)),
    ))
}
