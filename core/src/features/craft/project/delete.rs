//! `/project delete`, which hands back the export and frees the project's room.

use tablewright_craft::project::Project;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::work;

use super::board::ProjectBoard;
use super::export;
use super::index::{Index, server_key};
use super::load::{find_project, ledger_key, load_project};
use super::options::PROJECT;
use super::refusal::require_lead;
use crate::framework::correction::Correction;
use crate::framework::{
    Answer, Args, CONFIRM, Code, CommandError, CommandSpec, Context, Control, Effort, ID, Purpose,
    Response, ask,
};
use crate::reply::{Family, Reply};

pub(super) const DELETE: CommandSpec = CommandSpec::new("project delete", run)
    .options(&[PROJECT.required().spec, CONFIRM.spec])
    .examples(&["/project delete Library confirm:true"])
    .writes();
pub(super) const GO_ON: Control = Control::new("project.delete", &[ID.spec]);

/// One commit of more would hold up everyone else's.
const MOST_AT_ONCE: usize = 10_000;

fn run(context: &mut Context, args: &Args) -> Answer {
    let project = find_project(context, args.get(PROJECT).as_deref())?;
    require_lead(context, &project, msg!("project-lead-only-delete"))?;
    if !args.flag(CONFIRM) {
        let question = msg!(
            "project-delete-question",
            name = Text::quoted(&project.name)
        );
        return Err(ask(question, [Correction::confirming(msg!("delete"))]));
    }
    delete(context, project).map(Response::Message)
}

pub(super) fn go_on(context: &mut Context, args: &Args) -> Answer {
    by_id(context, &args.require(ID)?).map(Response::Message)
}

pub(crate) fn by_id(context: &mut Context, id: &str) -> Result<Reply, CommandError> {
    let project = load_project(context, id)?;
    require_lead(context, &project, msg!("project-lead-only-delete"))?;
    delete(context, project)
}

/// The name of each of the server's projects, by its id.
pub(crate) fn names(context: &mut Context) -> Result<Vec<(String, String)>, CommandError> {
    let index = Index::whole(context)?;
    let ids = index.projects.iter().map(|listing| listing.id.clone());
    Ok(ids.zip(index.typed_names()).collect())
}

fn delete(context: &mut Context, mut project: Project) -> Result<Reply, CommandError> {
    context.require(Effort::Heavy)?;
    context.purpose = Purpose::Finish;
    let key = server_key(context)?.join(&project.id);
    let mut reply = Reply::new(
        context.language,
        Family::Craft,
        msg!("project-deleted", name = &project.name),
    );
    // A project that can no longer be planned must not be one that cannot be deleted.
    let board = match work::within(context.limits.work_steps / 4, || {
        ProjectBoard::new(context, project.clone())
    }) {
        Ok(Err(CommandError::Refused(refusal))) if refusal.code() == Code::Unavailable => {
            return Err(refusal.into());
        }
        planned => planned.ok().and_then(Result::ok),
    };
    export::attach(
        context,
        &mut reply,
        &project,
        board.as_ref().map(|board| &board.status),
    )?;
    reply.line(msg!("project-deleted-export"));
    let (index, ledger) = (Index::load(context)?, ledger_key(context, &project)?);
    context.store.delete(&key)?;
    if context.store.clear_folder(&ledger, MOST_AT_ONCE)? {
        project.is_closed = true;
        context.store.save(&key, &project)?;
        index.list(context, &project)?;
        reply.title = context
            .language
            .markdown(&msg!("project-deleted-in-part", name = &project.name));
        reply.buttons([GO_ON
            .id()
            .with(ID, &project.id)
            .button(msg!("project-delete-rest"))]);
    } else {
        index.remove(context, &project.id)?;
    }
    Ok(reply)
}
