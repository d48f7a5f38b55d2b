//! Saves and deletes tables.

use tablewright_dice::parse::Grammar;
use tablewright_table::random_table::{
    LONGEST_ENTRY, LONGEST_TEXT, MOST_ROWS, Note, RandomTable, Reading, TableError, find_loop,
    read_foundry, read_sheet, read_text,
};
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{decode_upload, length, name_id};

use super::controls::{ASK, ENTRIES, FILE, NAME, SAVE};
use super::expand::{is_roll, loop_refusal};
use super::show::{as_typed, page, result};
use super::stored::{TableSet, Tables};
use crate::features::dice::notation;
use crate::framework::collection::{self, Owner, SERVER};
use crate::framework::correction::Correction;
use crate::framework::{
    Answer, Args, Code, CommandError, Context, Effort, Reach, Response, refuse,
};
use crate::reply::{Family, Input, Reply};

const MOST_TABLES: usize = 100;
const LONGEST_NAME: usize = 32;
const MOST_DIFFERENT_BRACES: usize = 200;

pub(super) fn save(context: &mut Context, args: &Args) -> Answer {
    let name = args.require(NAME)?;
    if length(&name) > LONGEST_NAME || name.contains([',', ';', '{', '}', '\n']) || is_roll(&name) {
        // In `weather sun, rain`, the entries have run into the name.
        let parted = name
            .split_once(':')
            .or(name.split_once(' '))
            .filter(|(first, entries)| {
                !first.contains(',') && entries.contains(',') && args.get(ENTRIES).is_none()
            });
        let button = parted.map(|(first, entries)| {
            Correction::setting(first, NAME.name(), first).and(ENTRIES.name(), entries.trim())
        });
        return Err(
            refuse(Code::Table, msg!("table-bad-name", most = LONGEST_NAME))
                .with_corrections(button),
        );
    }
    let owner = Owner::to_change::<TableSet>(context, args.flag(SERVER))?;
    match (args.get(ENTRIES), args.get_if_declared(FILE)) {
        (None, None) => ask(context, args),
        (Some(_), Some(_)) => Err(refuse(Code::Usage, msg!("table-entries-and-file"))),
        (Some(entries), None) => {
            let fix = ASK
                .id()
                .with(NAME, &name)
                .with(SERVER, args.flag(SERVER))
                .with(ENTRIES, &entries);
            context.require(Effort::Ordinary)?;
            let saved = read_text(&entries)
                .map_err(CommandError::from)
                .and_then(|reading| store(context, owner, name, reading));
            saved.map_err(|error| error.with_button(fix.button(msg!("fix-it"))))
        }
        (None, Some(file_name)) => {
            let reading = read_file(context.file()?, &file_name)?;
            store(context, owner, name, reading)
        }
    }
}

/// The form starts with the entries that the button carries, or else the saved ones.
pub(super) fn ask(context: &mut Context, args: &Args) -> Answer {
    let name = args.require(NAME)?;
    let owner = Owner::to_change::<TableSet>(context, args.flag(SERVER))?;
    let entries = match args.get(ENTRIES) {
        Some(entries) => entries,
        None => collection::load::<TableSet>(context, owner)?
            .get(&name_id(&name))
            .map(as_typed)
            .unwrap_or_default(),
    };
    let form = SAVE
        .id()
        .with(NAME, &name)
        .with(SERVER, args.flag(SERVER))
        .form(name.into());
    let form = form.ask(ENTRIES.name(), Input::Paragraph, msg!("table-question"));
    Ok(Response::Form(form.filled_with(entries)))
}

fn read_file(file: &[u8], name: &str) -> Result<Reading, CommandError> {
    if file.len() > 2 * LONGEST_TEXT {
        return Err(TableError::TooLong.into());
    }
    let text = decode_upload(file).ok_or_else(|| refuse(Code::File, msg!("table-not-text")))?;
    let name = name.to_lowercase();
    if name.ends_with(".json") {
        return Ok(
            read_foundry(&text).ok_or_else(|| refuse(Code::File, msg!("table-not-foundry")))??
        );
    }
    let is_sheet = name.ends_with(".csv") || name.ends_with(".tsv");
    Ok(if is_sheet {
        read_sheet(&text)
    } else {
        read_text(&text)
    }?)
}

fn store(context: &mut Context, owner: Owner, name: String, reading: Reading) -> Answer {
    let id = name_id(&name);
    let table = RandomTable {
        name,
        rows: reading.rows,
        numbers: reading.numbers,
    };
    let mut own = collection::load::<TableSet>(context, owner)?;
    let replaced = own.insert(id.clone(), table.clone());
    if own.len() > MOST_TABLES {
        return Err(refuse(
            Code::Limit,
            msg!("table-no-room", most = MOST_TABLES),
        ));
    }

    // A server's table must work for everyone, so it cannot lean on the caller's own.
    let mut in_reach = collection::of_server::<TableSet>(context)?;
    in_reach.extend(own.clone());
    if let Some(chain) = find_loop(&id, &own) {
        return Err(loop_refusal(&chain));
    }
    if matches!(owner, Owner::Server(_)) {
        context.reach = Reach::ServerFirst;
    }
    let missing = missing_tables(context, &table, &in_reach)?;

    let title = match owner {
        Owner::User(_) => msg!("macro-saved", name = &table.name),
        Owner::Server(_) => msg!("macro-saved-for-server", name = &table.name),
    };
    let mut reply = page(context, title, &table, owner, 1).with_result(result(&own));
    reply.lines(reading.notes.into_iter().map(describe));
    reply.lines(
        missing
            .into_iter()
            .map(|name| msg!("table-inner-not-yet", name = name)),
    );
    if let Some(old) = replaced.filter(|old| old.rows != table.rows) {
        reply.footnote(msg!("table-replaced"));
        reply.attach("before.txt", as_typed(&old));
    }
    collection::save::<TableSet>(context, owner, own)?;
    Ok(Response::Message(reply))
}

/// Checks the dice in the table's braces, and returns the tables there that do not exist yet.
fn missing_tables(
    context: &mut Context,
    table: &RandomTable,
    in_reach: &Tables,
) -> Result<Vec<Text>, CommandError> {
    let braced = table.braced();
    if braced.len() > MOST_DIFFERENT_BRACES {
        return Err(refuse(
            Code::Limit,
            msg!("table-too-many-braces", most = MOST_DIFFERENT_BRACES),
        ));
    }
    let mut missing = Vec::new();
    for inside in braced
        .into_iter()
        .filter(|inside| !in_reach.contains_key(&name_id(inside)))
    {
        if is_roll(inside) {
            notation::parse(context, inside, Grammar::Amount)
                .map_err(|error| error.in_line(inside))?;
        } else {
            missing.push(Text::quoted(inside));
        }
    }
    Ok(missing)
}

fn describe(note: Note) -> Text {
    match note {
        Note::Heading(line) => msg!("table-note-heading", line = Text::quoted(&line)),
        Note::Rolled(dice) => msg!("table-note-rolled", dice = dice),
        Note::NumbersKept => msg!("table-note-numbers-kept"),
        Note::Continued(count) => msg!("table-note-continued", count = count),
    }
}

impl From<TableError> for CommandError {
    fn from(error: TableError) -> Self {
        let quoted = |entry: String| Text::quoted(&entry);
        let (code, text) = match error {
            TableError::Empty => (Code::Table, msg!("table-empty")),
            TableError::TooLong => (
                Code::Limit,
                msg!("table-too-long", most = MOST_ROWS, bytes = LONGEST_TEXT),
            ),
            TableError::EntryTooLong(entry) => (
                Code::Limit,
                msg!(
                    "table-entry-too-long",
                    entry = quoted(entry),
                    most = LONGEST_ENTRY
                ),
            ),
            TableError::Expected { entry, number } => (
                Code::Table,
                msg!("table-expected", entry = quoted(entry), number = number),
            ),
            TableError::NoText(entry) => {
                (Code::Table, msg!("table-no-text", entry = quoted(entry)))
            }
            TableError::Dice(dice) => (Code::Table, msg!("table-other-dice", dice = dice)),
            TableError::OpenQuote(error) => (Code::File, error.text()),
            TableError::Date(cell) => (Code::File, msg!("table-date", cell = quoted(cell))),
            TableError::Weight(entry) => {
                (Code::Table, msg!("table-bad-weight", entry = quoted(entry)))
            }
        };
        refuse(code, text)
    }
}

pub(super) fn delete(context: &mut Context, args: &Args) -> Answer {
    let owner = Owner::to_change::<TableSet>(context, args.flag(SERVER))?;
    let mut own = collection::load::<TableSet>(context, owner)?;
    let id = name_id(&args.require(NAME)?);
    let old = collection::take::<TableSet>(context, owner, &mut own, &id)?;

    let mut reply = Reply::new(
        context.language,
        Family::Table,
        msg!("macro-deleted", name = &old.name),
    );
    reply.line(msg!("table-deleted"));
    reply.attach("table.txt", as_typed(&old));
    let names_it = |table: &&RandomTable| {
        table
            .braced()
            .into_iter()
            .any(|inside| name_id(inside) == id)
    };
    reply.field(
        msg!("table-still-named-by"),
        Text::list(own.values().filter(names_it).map(|table| &table.name)),
    );
    let reply = reply.with_result(result(&own));
    collection::save::<TableSet>(context, owner, own)?;
    Ok(Response::Message(reply))
}
