//! `/score`: the channel's counters.

mod board;
mod controls;
mod questions;
mod stored;

use itertools::Itertools;
use tablewright_table::scores::{
    self, Entry, LONGEST_NAME, MOST_COUNTERS, ScoreError, ScoreSheet, Who,
};
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{clip, length, list, name_id, nearest};

use self::board::{Changed, News, Operation};
use self::controls::{ADD, ADD_ONE, ASK, NAMES, SCORES, SET, STEP, UNDO};
use self::questions::{ScoreLine, add_or_set};
use crate::features::dice::amount;
use crate::framework::board::{At, Board, HERE, Place, show as show_board, update, update_if};
use crate::framework::{
    Answer, Args, Code, CommandError, CommandSpec, Context, DocumentKind, Feature, Purpose,
    Response, refuse,
};
use crate::reply::{ChoiceDraft, Input};

pub(crate) const FEATURE: Feature = Feature {
    group: Some("score"),
    commands: &[
        CommandSpec::new("score add", add)
            .options(&[SCORES.suggesting(suggest).spec])
            .examples(&["/score add Ann 5, Bo -2, Team Red +2d6"])
            .shared(),
        CommandSpec::new("score set", set)
            .options(&[SCORES.suggesting(suggest).spec])
            .examples(&["/score set Ann 20, Bo 20"])
            .shared(),
        CommandSpec::new("score remove", remove)
            .options(&[NAMES.suggesting(suggest).spec])
            .examples(&["/score remove Bo"])
            .writes(),
        CommandSpec::new("score show", show)
            .examples(&["/score show"])
            .shared(),
        CommandSpec::new("score clear", clear).examples(&["/score clear"]),
    ],
    controls: &[
        ASK.handled_by(ask),
        ADD.handled_by(add),
        SET.handled_by(set),
        ADD_ONE.handled_by(add_one),
        UNDO.handled_by(undo).writes(),
    ],
    documents: &[DocumentKind::of::<ScoreSheet>()],
    result: &[("scores", "Each name with its points")],
    ..Feature::EMPTY
};

const LONGEST_LINE: usize = 2_000;

fn me(context: &Context) -> Who {
    Who {
        name: clip(&context.caller.name, LONGEST_NAME),
        user: Some(context.caller.user),
    }
}

fn add(context: &mut Context, args: &Args) -> Answer {
    let text = args.require(SCORES)?;
    if text.contains('=') {
        return Err(add_or_set(
            msg!("score-add-or-set"),
            &text.replace('=', ":"),
        ));
    }
    change(context, args, &text, Operation::Add)
}

fn set(context: &mut Context, args: &Args) -> Answer {
    let text = args.require(SCORES)?;
    // Nobody writes a plus before a new score.
    if let Some((name, number)) = text.split_once(" +")
        && !number.contains(char::is_alphabetic)
        && !name.contains(char::is_numeric)
    {
        let question = msg!("ambiguous", typed = Text::quoted(&text));
        return Err(add_or_set(question, &text.replace(" +", " ")));
    }
    change(context, args, &text, Operation::Set)
}

fn add_one(context: &mut Context, args: &Args) -> Answer {
    let entry = Entry {
        who: Some(Who::named(args.choice()?)),
        amount: Some("1".into()),
    };
    update(
        context,
        At::channel(args).on(Place::Board),
        |context, sheet| apply(context, sheet, &[entry], Operation::Add),
    )
}

fn change(context: &mut Context, args: &Args, text: &str, operation: Operation) -> Answer {
    update(
        context,
        At::channel(args),
        |context, sheet: &mut ScoreSheet| {
            let entries = read(context, text, sheet)?;
            let line = ScoreLine {
                typed: text,
                entries: &entries,
                me: me(context),
            };
            line.require_clear(sheet)?;
            apply(context, sheet, &entries, operation)
        },
    )
}

fn read(context: &Context, text: &str, sheet: &ScoreSheet) -> Result<Vec<Entry>, CommandError> {
    if length(text) > LONGEST_LINE {
        return Err(refuse(
            Code::Limit,
            msg!("score-line-too-long", most = LONGEST_LINE),
        ));
    }
    match scores::read(text, sheet, &me(context), context.language) {
        entries if entries.is_empty() => Err(refuse(Code::Usage, msg!("score-example"))),
        entries if entries.len() > MOST_COUNTERS => Err(ScoreError::Full.into()),
        entries => Ok(entries),
    }
}

fn apply(
    context: &mut Context,
    sheet: &mut ScoreSheet,
    entries: &[Entry],
    operation: Operation,
) -> Result<News, CommandError> {
    let known = sheet
        .counters
        .iter()
        .map(|counter| counter.who.name.clone())
        .collect_vec();
    sheet.record();
    let mut changes = Vec::new();
    for (who, typed) in entries
        .iter()
        .filter_map(|entry| entry.who.as_ref().zip(entry.amount.as_ref()))
    {
        let amount = amount::roll(context, typed)
            .map_err(|error| error.in_line(&format!("{} {typed}", who.name)))?;
        let old = sheet.find(who).map(|index| sheet.counters[index].points);
        if old.is_none()
            && let Some(other) = look_alike(&who.name, &known)
        {
            context.caveat(msg!("score-new-name", name = &who.name, other = other));
        }
        let index = sheet.change(who, |old| match operation {
            Operation::Add => old.saturating_add(amount.total),
            Operation::Set => amount.total,
        })?;
        changes.push(Changed {
            index,
            old,
            dice: amount.dice,
        });
    }
    Ok(board::changed(sheet, &changes, operation))
}

/// A name on the sheet that a new one may be a slip or a short form of.
fn look_alike<'a>(name: &str, known: &'a [String]) -> Option<&'a String> {
    let id = name_id(name);
    let longer = known.iter().find(|other| name_id(other).starts_with(&id));
    let is_worth_it = length(&id) > 2 && !id.ends_with(|c: char| c.is_ascii_digit());
    let near = nearest(name, known.iter().map(|other| (name_id(other), other)), 1).pop();
    longer.or(near.filter(|near| is_worth_it && name_id(near).chars().next() == id.chars().next()))
}

impl From<ScoreError> for CommandError {
    fn from(error: ScoreError) -> Self {
        let text = match error {
            ScoreError::Full => msg!("score-full", most = MOST_COUNTERS),
            ScoreError::NameTooLong(name) => msg!(
                "score-name-too-long",
                name = Text::quoted(&name),
                most = LONGEST_NAME
            ),
            ScoreError::TooLarge => msg!("amount-too-large"),
        };
        refuse(Code::Limit, text)
    }
}

fn remove(context: &mut Context, args: &Args) -> Answer {
    let names = args.require(NAMES)?;
    update(context, At::channel(args), |context, sheet| {
        remove_named(read(context, &names, sheet)?, sheet)
    })
}

fn remove_named(entries: Vec<Entry>, sheet: &mut ScoreSheet) -> Result<News, CommandError> {
    if entries.iter().any(|entry| entry.amount.is_some()) {
        return Err(refuse(Code::Usage, msg!("score-remove-names-only")));
    }

    sheet.record();
    let mut removed = Vec::new();
    for who in entries
        .into_iter()
        .filter_map(|entry| entry.who)
        .unique_by(|who| name_id(&who.name))
    {
        let Some(index) = sheet.find(&who) else {
            let known = sheet
                .counters
                .iter()
                .map(|counter| counter.who.name.clone())
                .collect_vec();
            let near = Text::did_you_mean(look_alike(&who.name, &known).into_iter().collect());
            return Err(refuse(
                Code::Score,
                msg!("score-unknown", name = Text::quoted(&who.name)).then(near),
            ));
        };
        removed.push(sheet.counters.remove(index));
    }
    Ok(board::removed(&removed))
}

fn clear(context: &mut Context, args: &Args) -> Answer {
    if ScoreSheet::load(context, &())?.counters.is_empty() {
        return show(context, args);
    }
    context.purpose = Purpose::Finish;
    update(context, At::channel(args), |_, sheet: &mut ScoreSheet| {
        sheet.record();
        Ok(board::removed(&std::mem::take(&mut sheet.counters)))
    })
}

fn show(context: &mut Context, args: &Args) -> Answer {
    show_board::<ScoreSheet>(context, At::channel(args))
}

fn undo(context: &mut Context, args: &Args) -> Answer {
    let step = args.require(STEP)?;
    let applies = |sheet: &ScoreSheet| sheet.history.changes == step && sheet.history.can_undo();
    update_if(
        context,
        At::channel(args).on(Place::Board),
        applies,
        |context, sheet| {
            sheet.undo();
            Ok(News {
                title: Some(msg!("score-undone", name = &context.caller.name)),
                lines: Vec::new(),
            })
        },
    )
}

fn ask(_: &mut Context, _: &Args) -> Answer {
    let form = ADD.id().with(HERE, true).form(msg!("score-add"));
    Ok(Response::Form(form.ask(
        SCORES.name(),
        Input::Line,
        msg!("score-question"),
    )))
}

/// Completes the name at the end of the list.
fn suggest(context: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let (start, last) = list::split_last(typed);
    let names = ScoreSheet::load(context, &())
        .unwrap_or_default()
        .counters
        .into_iter()
        .map(|counter| counter.who);
    let is_begun =
        |who: &Who| list::trim(last).is_empty() || name_id(&who.name).starts_with(&name_id(last));
    // Enter takes the first suggestion, so a line that ends in an amount gets none.
    names
        .filter(|who| {
            !who.is_mention() && is_begun(who) && !last.contains(|c: char| c.is_ascii_digit())
        })
        .map(|who| ChoiceDraft::of(format!("{start}{}", who.name)))
        .collect()
}
