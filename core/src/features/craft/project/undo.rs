//! `/project undo`, and the Undo button on each confirmation.

use tablewright_craft::project::{Action, Entry, Project, ledger};
use tablewright_text::i18n::msg;
use tablewright_text::{fold, whole_number};

use super::board::{News, ProjectBoard, at};
use super::controls::ENTRY;
use super::index::Index;
use super::load::{find_project, ledger_key, load_entry};
use super::news::news;
use super::options::{MEMBER, PROJECT};
use super::receipt::save_with_receipt;
use super::refusal::{refusal, require_lead, require_open};
use crate::framework::{
    Answer, Args, Code, CommandError, CommandSpec, Context, Effort, ID, PAGE, Response, board,
    refuse,
};

pub(super) const UNDO: CommandSpec = CommandSpec::new("project undo", by_command)
    .options(&[PROJECT.spec, ENTRY.spec, MEMBER.spec])
    .examples(&["/project undo", "/project undo entry:3"])
    .writes();

/// Reading more entries than this one by one is heavy work.
const FEW_READS: usize = 20;

fn by_command(context: &mut Context, args: &Args) -> Answer {
    let (mut name, mut number) = (args.get(PROJECT), args.get(ENTRY));
    // In `/project undo 3` the number lands in the first option.
    if let Some(typed) = name.as_deref().filter(|_| number.is_none())
        && let Some(typed_number) = whole_number(fold(typed).trim_start_matches('#'))
        && !Index::load(context)?.has(typed)
    {
        (name, number) = (None, Some(typed_number));
    }
    let project = find_project(context, name.as_deref())?;
    let mut board = ProjectBoard::new(context, project)?;
    let entry = match number {
        Some(number) => numbered(context, &board.project, number)?,
        None => latest(
            context,
            &mut board.project,
            args.get(MEMBER).unwrap_or(context.caller.user),
        )?,
    };
    if args
        .get(MEMBER)
        .is_some_and(|member| entry.people().all(|user| user != member))
    {
        return Err(refuse(
            Code::Project,
            msg!("project-not-their-entry", number = entry.number),
        ));
    }
    let entry = take_back(context, &mut board, entry)?;
    save_with_receipt(context, board, entry).map(Response::Message)
}

pub(super) fn on_receipt(context: &mut Context, args: &Args) -> Answer {
    let mut board = ProjectBoard::for_caller(context, &args.require(ID)?)?;
    let entry = numbered(context, &board.project, args.require(ENTRY)?)?;
    let entry = take_back(context, &mut board, entry)?;
    save_with_receipt(context, board, entry).map(Response::Update)
}

pub(super) fn on_board(context: &mut Context, args: &Args) -> Answer {
    board::update(context, at(args)?, |context, board: &mut ProjectBoard| {
        let entry = numbered(context, &board.project, args.require(ENTRY)?)?;
        let entry = take_back(context, board, entry)?;
        let lines = vec![news(
            context.language,
            &board.project,
            board.status.pack(),
            &entry,
        )];

        board.enter(entry);
        Ok(News {
            lines,
            page: args.get(PAGE),
        })
    })
}

fn numbered(context: &mut Context, project: &Project, number: u64) -> Result<Entry, CommandError> {
    let entry = load_entry(context, project, number)?;
    entry.ok_or_else(|| {
        refuse(
            Code::Project,
            msg!(
                "project-no-such-entry",
                name = &project.name,
                number = number,
                last = project.entries
            ),
        )
    })
}

/// The latest entry that stands of those that this person made, or that were made for them.
fn latest(context: &mut Context, project: &mut Project, user: u64) -> Result<Entry, CommandError> {
    let mut next = project
        .members
        .get(&user)
        .and_then(|member| member.last_entry);
    let mut reads = 0;
    while let Some(number) = next
        && let Some(entry) = load_entry(context, project, number)?
    {
        if !entry.is_undone {
            // The chain need not pass the undone ones again.
            project.members.entry(user).or_default().last_entry = Some(number);
            return Ok(entry);
        }
        next = entry.previous_of(user);
        reads += 1;
        if reads > FEW_READS {
            context.require(Effort::Heavy)?;
        }
    }
    require_open(project)?;
    Err(refuse(
        Code::Project,
        msg!("project-nothing-to-undo", name = &project.name),
    ))
}

fn take_back(
    context: &mut Context,
    board: &mut ProjectBoard,
    mut entry: Entry,
) -> Result<Entry, CommandError> {
    if entry.action != Action::Close {
        require_open(&board.project)?;
    }
    if entry.user != Some(context.caller.user) || entry.action.is_for_leads() {
        require_lead(context, &board.project, msg!("project-lead-only-undo"))?;
    }
    let mut recounts = later_recounts(context, &board.project, &entry)?;
    ledger::undo(&mut board.project, &board.status, &mut entry, &mut recounts)
        .map_err(|error| refusal(board.status.pack(), error))?;
    if !recounts.is_empty() {
        context.caveat(msg!("project-recount-stands"));
    }
    board.amend(recounts);
    board.plan_again(context)?;
    Ok(entry)
}

/// The recounts since an entry of what it changed in the stock, in order.
fn later_recounts(
    context: &mut Context,
    project: &Project,
    entry: &Entry,
) -> Result<Vec<Entry>, CommandError> {
    let is_one = |later: &Entry| {
        later.action == Action::Recount
            && !later.is_undone
            && later.items.keys().any(|id| entry.change.stock.of(id) != 0)
    };
    let mut numbers = Vec::new();
    if entry.change.stock.is_empty() {
        return Ok(Vec::new());
    }
    if project.entries.saturating_sub(entry.number) <= FEW_READS as u64 {
        numbers.extend(entry.number + 1..=project.entries);
    } else {
        context
            .store
            .scan(&ledger_key(context, project)?, |later: Entry| {
                if later.number > entry.number && is_one(&later) {
                    numbers.push(later.number);
                }
            })?;
        numbers.sort_unstable();
    }
    let mut recounts = Vec::new();
    for number in numbers {
        recounts.extend(load_entry(context, project, number)?.filter(is_one));
    }
    Ok(recounts)
}
