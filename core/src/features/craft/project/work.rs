//! The commands that change claims and the stock.

use itertools::Itertools;
use tablewright_craft::project::work::Work;
use tablewright_craft::project::{Action, Entry, Project, Shorthand, Status, ledger, read_listed};
use tablewright_text::i18n::msg;
use tablewright_text::list::entry_spans;

use super::board::{ProjectBoard, author};
use super::load::load_entry;
use super::options::{ITEMS, MEMBER, PROJECT};
use super::receipt::save_with_receipt;
use super::refusal::{refusal, require_lead, require_open};
use super::suggest;
use crate::features::craft::refusal::misread;
use crate::framework::{
    Answer, Args, Code, CommandError, CommandSpec, Context, Effort, Response, refuse,
};

pub(super) const CLAIM: CommandSpec = CommandSpec::new("project claim", |context, args| {
    run(context, args, Action::Claim)
})
.options(&[
    ITEMS.required().suggesting(suggest::to_claim).spec,
    PROJECT.spec,
    MEMBER.spec,
])
.examples(&["/project claim sugar cane"])
.writes();
pub(super) const RELEASE: CommandSpec = CommandSpec::new("project release", |context, args| {
    run(context, args, Action::Release)
})
.options(&[
    ITEMS.required().suggesting(suggest::to_release).spec,
    PROJECT.spec,
    MEMBER.spec,
])
.examples(&["/project release sugar cane 30"])
.writes();
pub(super) const GIVE: CommandSpec = CommandSpec::new("project give", |context, args| {
    run(context, args, Action::Give)
})
.options(&[
    ITEMS.required().suggesting(suggest::to_give).spec,
    PROJECT.spec,
    MEMBER.spec,
])
.examples(&["/project give 1 stack of sugar cane, 5 books"])
.writes();
pub(super) const MADE: CommandSpec = CommandSpec::new("project made", |context, args| {
    run(context, args, Action::Made)
})
.options(&[
    ITEMS.required().suggesting(suggest::to_make).spec,
    PROJECT.spec,
    MEMBER.spec,
])
.examples(&["/project made paper 63"])
.writes();
pub(super) const TAKE: CommandSpec = CommandSpec::new("project take", |context, args| {
    run(context, args, Action::Take)
})
.options(&[
    ITEMS.required().suggesting(suggest::in_stock).spec,
    PROJECT.spec,
])
.examples(&["/project take book 2"])
.writes();
pub(super) const RECOUNT: CommandSpec = CommandSpec::new("project recount", |context, args| {
    run(context, args, Action::Recount)
})
.options(&[
    ITEMS.required().suggesting(suggest::in_stock).spec,
    PROJECT.spec,
])
.examples(&["/project recount paper 60, sugar cane 0"])
.writes();

/// Each item of a list is planned for, so more than this is heavy work. A craft takes many plans.
const FEW_ITEMS: usize = 100;
const FEW_CRAFTS: usize = 4;

/// The list with items in place of `my claim` and `another 2 stacks`.
fn spelt_out(
    context: &mut Context,
    project: &Project,
    status: &Status,
    (user, action): (u64, Action),
    text: &str,
) -> Result<String, CommandError> {
    let (pack, mut spelt_out) = (status.pack(), text.to_owned());
    for span in entry_spans(text).into_iter().take(FEW_ITEMS).rev() {
        let items = match Shorthand::read(pack, &text[span.clone()]) {
            None => continue,
            Some(Shorthand::Claims) => {
                // Nobody brings the part of a claim that is no longer needed, and that their list leaves out.
                let claims = match action {
                    Action::Release => project
                        .members
                        .get(&user)
                        .map(|member| member.claims.clone()),
                    _ => status
                        .useful_claims(project)
                        .get(&user)
                        .map(|claims| pack.counts(claims)),
                };
                let claims = claims.filter(|claims| !claims.is_empty());
                let claims =
                    claims.ok_or_else(|| refuse(Code::Project, msg!("project-no-claims")))?;
                claims
                    .iter()
                    .map(|(id, count)| format!("{count} {id}"))
                    .join(", ")
            }
            Some(Shorthand::More(amount)) => {
                let last = project
                    .members
                    .get(&user)
                    .and_then(|member| member.last_entry);
                let last = last
                    .map(|number| load_entry(context, project, number))
                    .transpose()?
                    .flatten();
                let Some(Ok(id)) = last.map(|entry| entry.items.into_keys().exactly_one()) else {
                    continue;
                };
                format!("{amount} {id}")
            }
        };
        spelt_out.replace_range(span, &items);
    }
    Ok(spelt_out)
}

/// Makes the entry for a typed list, in the name of `member` if one is given.
pub(super) fn record(
    context: &mut Context,
    board: &mut ProjectBoard,
    action: Action,
    text: &str,
    member: Option<u64>,
) -> Result<Entry, CommandError> {
    let ProjectBoard {
        project, status, ..
    } = board;
    let author = author(context, member);
    require_open(project)?;
    if action.is_for_leads() {
        require_lead(context, project, msg!("project-lead-only-recount"))?;
    } else if author.proxy.is_some() {
        require_lead(context, project, msg!("project-lead-only-proxy"))?;
    }
    let user = author.member.user;
    let text = &spelt_out(context, project, status, (user, action), text)?;
    let stored = project.stock.keys().chain(
        project
            .members
            .get(&user)
            .into_iter()
            .flat_map(|member| member.claims.keys()),
    );
    let expected = status.whole.items().collect::<Vec<_>>();
    let list = read_listed(
        &mut status.request,
        text,
        stored,
        &expected,
        action == Action::Recount,
        context.limits,
    );
    let list = list.map_err(|error| misread(error, text))?;
    if list.len()
        > if action == Action::Made {
            FEW_CRAFTS
        } else {
            FEW_ITEMS
        }
    {
        context.require(Effort::Heavy)?;
    }
    let entry = ledger::record(project, &author, action, |project| {
        Work {
            project,
            status,
            user,
        }
        .run(action, list)
    });
    entry.map_err(|error| refusal(status.pack(), error))
}

fn run(context: &mut Context, args: &Args, action: Action) -> Answer {
    let mut board = ProjectBoard::find(context, args)?;
    let entry = record(
        context,
        &mut board,
        action,
        &args.require(ITEMS)?,
        args.get_if_declared(MEMBER),
    )?;
    save_with_receipt(context, board, entry).map(Response::Message)
}
