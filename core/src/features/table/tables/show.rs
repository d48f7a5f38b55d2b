//! Shows tables, a page at a time.

use std::collections::BTreeMap;

use itertools::{Itertools, Position};
use serde::Serialize;
use tablewright_table::random_table::RandomTable;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{clip, length, name_id};

use super::controls::{ASK, NAME, OPTIONS, PICK, SHOW_CHOSEN, SOURCE, Source, TURN_PAGE};
use super::stored::{self, TableSet, Tables};
use crate::framework::collection::{self, Owner, SERVER};
use crate::framework::{Answer, Args, Code, CommandError, Context, PAGE, Page, Response, refuse};
use crate::reply::limits::LONGEST_ANSWER;
use crate::reply::{ChoiceDraft, Family, Reply, Style};

const ROWS_ON_PAGE: usize = 20;
const LONGEST_LISTED: usize = 80;

#[derive(Serialize)]
pub(super) struct TableResult {
    /// Each table's entries, by its name.
    tables: BTreeMap<String, Vec<String>>,
}

pub(super) fn result(tables: &Tables) -> TableResult {
    let entries = |table: &RandomTable| table.rows.iter().map(|row| row.text.clone()).collect();
    TableResult {
        tables: tables
            .values()
            .map(|table| (table.name.clone(), entries(table)))
            .collect(),
    }
}

/// Each entry with its range. An end that only a modifier reaches is open.
fn numbered(table: &RandomTable) -> Vec<(String, &str)> {
    let rows = table
        .rows
        .iter()
        .zip(table.numbers().ranges)
        .with_position()
        .map(|(place, (row, (first, last)))| {
            let range = match place {
                Position::First if row.weight == 0 => format!("{last}-"),
                Position::Last if row.weight == 0 => format!("{first}+"),
                _ if first == last => first.to_string(),
                _ => format!("{first}-{last}"),
            };
            (range, row.text.as_str())
        });
    rows.collect()
}

/// Text that saves the same table again.
pub(super) fn as_typed(table: &RandomTable) -> String {
    let lines = numbered(table)
        .into_iter()
        .map(|(range, text)| format!("{range} {text}"));
    let heading = table.numbers().dice;
    [heading].into_iter().chain(lines).join("\n")
}

pub(super) fn page(
    context: &Context,
    title: Text,
    table: &RandomTable,
    owner: Owner,
    number: usize,
) -> Reply {
    let mut reply = Reply::new(context.language, Family::Table, title);
    let rows = numbered(table);
    let page = Page::of(&rows, ROWS_ON_PAGE, number);
    for (range, text) in page.entries {
        reply.line(msg!(
            "table-row",
            range = range,
            entry = clip(text, LONGEST_LISTED)
        ));
    }

    let is_servers = matches!(owner, Owner::Server(_));
    let mut buttons = vec![
        PICK.id()
            .with(OPTIONS, &table.name)
            .with_some(SOURCE, is_servers.then_some(Source::Server))
            .button(msg!("table-roll"))
            .style(Style::Primary),
    ];
    let typed = as_typed(table);
    let fits_form = length(&typed) <= LONGEST_ANSWER;
    if fits_form && (!is_servers || context.caller.manages_server) {
        buttons.push(
            ASK.id()
                .with(NAME, &table.name)
                .with(SERVER, is_servers)
                .button(msg!("edit")),
        );
    }
    if !fits_form || rows.iter().any(|(_, text)| length(text) > LONGEST_LISTED) {
        reply.attach("table.txt", typed);
    }
    reply.buttons(buttons);
    page.add_buttons(&mut reply, |number| {
        TURN_PAGE
            .id()
            .with(NAME, &table.name)
            .with(SERVER, is_servers)
            .with(PAGE, number)
    });
    reply
}

pub(super) fn show(context: &mut Context, args: &Args) -> Answer {
    named(context, &args.require(NAME)?, false, 1).map(Response::Message)
}

pub(super) fn show_chosen(context: &mut Context, args: &Args) -> Answer {
    named(context, args.choice()?, false, 1).map(Response::Message)
}

pub(super) fn turn_page(context: &mut Context, args: &Args) -> Answer {
    named(
        context,
        &args.require(NAME)?,
        args.flag(SERVER),
        args.get(PAGE).unwrap_or(1),
    )
    .map(Response::Update)
}

fn named(
    context: &mut Context,
    name: &str,
    server_only: bool,
    number: usize,
) -> Result<Reply, CommandError> {
    let own = (!server_only).then_some(Owner::User(context.caller.user));
    for owner in own
        .into_iter()
        .chain(context.caller.server.map(Owner::Server))
    {
        let mut tables = collection::load::<TableSet>(context, owner)?;
        tables.retain(|id, _| *id == name_id(name));
        if let Some(table) = tables.values().next() {
            return Ok(page(context, (&table.name).into(), table, owner, number)
                .with_result(result(&tables)));
        }
    }
    let near = Text::did_you_mean(stored::Shelf::load(context)?.near(name));
    Err(refuse(
        Code::Table,
        msg!("table-unknown", name = Text::quoted(name)).then(near),
    ))
}

pub(super) fn list(context: &mut Context, _: &Args) -> Answer {
    let own = collection::of_caller::<TableSet>(context)?;
    let mut tables = collection::of_server::<TableSet>(context)?;
    let names = |tables: &Tables| Text::list(tables.values().map(|table| &table.name));

    let mut reply = Reply::new(context.language, Family::Table, msg!("table-list"));
    if own.is_empty() && tables.is_empty() {
        reply.line(msg!("table-none-yet"));
    }
    reply.field(msg!("table-list-own"), names(&own));
    reply.field(msg!("table-list-of-server"), names(&tables));
    tables.extend(own);
    reply.menu(
        SHOW_CHOSEN.id(),
        &msg!("table-menu"),
        tables.values().map(|table| ChoiceDraft::of(&table.name)),
    );
    Ok(Response::Message(reply.with_result(result(&tables))))
}
