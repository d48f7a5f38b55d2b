//! Claiming and delivering from a board's menus, which open forms.

use tablewright_craft::project::Action;
use tablewright_craft::translations::translated_name;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::msg;

use super::board::{News, ProjectBoard, at};
use super::controls::{AMOUNT, CHOSEN_ITEM, CLAIMED, GAVE, OTHER_ITEMS, TYPED_ITEMS};
use super::news::news;
use super::receipt::consequences;
use super::work::record;
use crate::framework::{Answer, Args, Context, Control, ID, PAGE, Response, board};
use crate::reply::Input;

pub(super) fn ask_claim(context: &mut Context, args: &Args) -> Answer {
    ask(context, args, CLAIMED, Action::Claim)
}

pub(super) fn ask_give(context: &mut Context, args: &Args) -> Answer {
    ask(context, args, GAVE, Action::Give)
}

/// Asks for the amount of the item that was chosen, or else for a list.
fn ask(context: &Context, args: &Args, answers_to: Control, action: Action) -> Answer {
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
        item = translated_name(context.language, item)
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
    let list = match (args.get(CHOSEN_ITEM), args.get(AMOUNT)) {
        (Some(item), Some(amount)) if !Keyword::All.is(&amount) => format!("{item} {amount}"),
        (Some(item), _) => item,
        (None, _) => args.get(TYPED_ITEMS).unwrap_or_default(),
    };
    // Deliveries add up, so an old board's form counts like any other.
    board::update(context, at(args)?, |context, board: &mut ProjectBoard| {
        let entry = record(context, board, action, &list, None)?;
        let mut lines = vec![news(
            context.language,
            &board.project,
            board.status.pack(),
            &entry,
        )];
        lines.extend(consequences(&board.status, &entry));

        board.enter(entry);
        Ok(News {
            lines,
            page: args.get(PAGE),
        })
    })
}
