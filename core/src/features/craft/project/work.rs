//! What a project's members do, by command or from the board.

use super::board::{ProjectBoard, ledger_key};
use super::controls::{AMOUNT, CHOSEN_ITEM, CLAIMED, GAVE, OTHER_ITEMS, TYPED_ITEMS};
use super::options::{ITEMS, PROJECT};
use super::receipt::{news, receipt};
use super::refusal::{refusal, require_lead, require_open};
use super::suggest;
use crate::craft::names::name_from_id;
use crate::craft::project::ledger::{self, Author};
use crate::craft::project::{Action, Entry};

use crate::features::craft::refusal::misread;
use crate::framework::board::{self, Board, Change};
use crate::framework::{
    Answer, Args, Code, CommandError, CommandSpec, Context, Control, Effort, ID, PAGE, Param,
    Response, refuse,
};
use crate::i18n::msg;
use crate::reply::Input;
use crate::text::{clip, fold};

const MEMBER: Param<u64> = Param::user("member");

pub(super) const CLAIM: CommandSpec = CommandSpec::new("project claim", |context, args| {
    by_command(context, args, Action::Claim)
})
.options(&[
    ITEMS.required().suggesting(suggest::to_claim).spec,
    PROJECT.spec,
])
.examples(&["/project claim sugar cane"])
.writes();

pub(super) const RELEASE: CommandSpec = CommandSpec::new("project release", |context, args| {
    by_command(context, args, Action::Release)
})
.options(&[
    ITEMS.required().suggesting(suggest::to_release).spec,
    PROJECT.spec,
])
.examples(&["/project release sugar cane 30"])
.writes();

pub(super) const GIVE: CommandSpec = CommandSpec::new("project give", |context, args| {
    by_command(context, args, Action::Give)
})
.options(&[
    ITEMS.required().suggesting(suggest::to_give).spec,
    PROJECT.spec,
])
.examples(&["/project give 1 stack of sugar cane, 5 books"])
.writes();

pub(super) const MADE: CommandSpec = CommandSpec::new("project made", |context, args| {
    by_command(context, args, Action::Made)
})
.options(&[
    ITEMS.required().suggesting(suggest::to_make).spec,
    PROJECT.spec,
])
.examples(&["/project made paper 63"])
.writes();

pub(super) const UNDO: CommandSpec = CommandSpec::new("project undo", undo)
    .options(&[PROJECT.spec, MEMBER.spec])
    .examples(&["/project undo"])
    .writes();

const LONGEST_MEMBER_NAME: usize = 32;
/// Each item of a list is planned for, so more than this is heavy work.
const FEW_ITEMS: usize = 100;

fn record(
    context: &Context,
    board: &mut ProjectBoard,
    action: Action,
    list: &str,
) -> Result<Entry, CommandError> {
    require_open(&board.project)?;
    let wanted = board
        .status
        .request
        .read_list(list, context.limits)
        .map_err(|error| misread(error, list))?;
    if wanted.len() > FEW_ITEMS {
        context.require(Effort::Heavy)?;
    }
    let author = Author {
        user: context.caller.user,
        name: clip(&context.caller.name, LONGEST_MEMBER_NAME),
        time: context.now,
    };
    let recorded = ledger::record(
        &mut board.project,
        &mut board.status,
        author,
        action,
        wanted,
    );
    recorded.map_err(|error| refusal(board.status.pack(), error))
}

/// Saves an entry that a command has made or undone, and answers with its receipt.
fn save_and_reply(context: &mut Context, mut board: ProjectBoard, entry: Entry) -> Answer {
    let mut reply = receipt(context.language, &board.project, &board.status, &entry);
    board.entry = Some(entry);
    board.check_completion();
    board.save(context)?;
    board.celebrate(&mut reply);
    Ok(Response::Message(reply))
}

fn by_command(context: &mut Context, args: &Args, action: Action) -> Answer {
    let mut board = ProjectBoard::find(context, args)?;
    let entry = record(context, &mut board, action, &args.require(ITEMS)?)?;
    save_and_reply(context, board, entry)
}

fn undo(context: &mut Context, args: &Args) -> Answer {
    let mut board = ProjectBoard::find(context, args)?;
    let project = &mut board.project;
    let user = args.get(MEMBER).unwrap_or(context.caller.user);
    require_open(project)?;
    if user != context.caller.user {
        require_lead(context, project, msg!("project-lead-only-undo"))?;
    }
    let latest = match project
        .members
        .get(&user)
        .and_then(|member| member.last_entry)
    {
        Some(number) => context
            .store
            .load(&ledger_key(context, project)?.join(number))?,
        None => None,
    };
    let Some(mut entry) = latest.map(Entry::from) else {
        return Err(refuse(
            Code::Project,
            msg!("project-nothing-to-undo", name = &project.name),
        ));
    };
    ledger::undo(project, &mut board.status, user, &mut entry)
        .map_err(|error| refusal(board.status.pack(), error))?;
    save_and_reply(context, board, entry)
}

pub(super) fn ask_claim(_: &mut Context, args: &Args) -> Answer {
    ask(args, CLAIMED, Action::Claim)
}

pub(super) fn ask_give(_: &mut Context, args: &Args) -> Answer {
    ask(args, GAVE, Action::Give)
}

/// Asks for the amount of the item that was chosen, or else for a list.
fn ask(args: &Args, answers_to: Control, action: Action) -> Answer {
    let item = args.choice()?;
    let id = answers_to
        .id()
        .with(ID, args.require(ID)?)
        .with_some(PAGE, args.get(PAGE));
    let with_item = id.clone().with(CHOSEN_ITEM, item);
    if item == OTHER_ITEMS || !with_item.fits() {
        let form = id.form(msg!("project-list-form"[action.id()]));
        return Ok(Response::Form(form.ask(
            TYPED_ITEMS.name(),
            Input::Paragraph,
            msg!("project-items-question"),
        )));
    }
    let form = with_item.form(msg!(
        "project-item-form"[action.id()],
        item = name_from_id(item)
    ));
    Ok(Response::Form(if action == Action::Claim {
        form.ask(
            AMOUNT.name(),
            Input::Optional,
            msg!("project-claim-question"),
        )
    } else {
        form.ask(AMOUNT.name(), Input::Line, msg!("project-give-question"))
    }))
}

pub(super) fn claimed(context: &mut Context, args: &Args) -> Answer {
    by_form(context, args, Action::Claim)
}

pub(super) fn gave(context: &mut Context, args: &Args) -> Answer {
    by_form(context, args, Action::Give)
}

fn by_form(context: &mut Context, args: &Args, action: Action) -> Answer {
    let list = match (
        args.get(CHOSEN_ITEM),
        args.get(AMOUNT).map(|amount| fold(&amount)),
    ) {
        (Some(item), Some(amount)) if amount != "all" => format!("{item} {amount}"),
        (Some(item), _) => item,
        (None, _) => args.get(TYPED_ITEMS).unwrap_or_default(),
    };
    // Deliveries add up, so an old board's form counts like any other.
    board::update(
        context,
        &args.require(ID)?,
        |context, board: &mut ProjectBoard| {
            let entry = record(context, board, action, &list)?;
            board.news.push(news(
                context.language,
                &board.project,
                board.status.pack(),
                &entry,
            ));
            board.entry = Some(entry);
            board.page = args.get(PAGE);
            board.check_completion();
            Ok(Change::Made)
        },
    )
}
