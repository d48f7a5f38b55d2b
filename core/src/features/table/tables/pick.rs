//! `/pick`: some of a list, or a roll on a saved table.

use rand::seq::SliceRandom;
use serde::Serialize;
use tablewright_table::options::{self, MOST_OPTIONS};
use tablewright_table::phrasing;
use tablewright_table::random_table::RandomTable;
use tablewright_table::words::Word;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{clip, fold, length, list};

use super::controls::{COUNT, MOST_PICKS, NAME, OPTIONS, PICK, SOURCE, Source};
use super::expand::expand;
use super::stored::{self, Shelf};
use crate::features::dice::amount;
use crate::features::dice::amount::Amount;
use crate::framework::correction::Correction;
use crate::framework::{
    Answer, Args, Code, CommandError, CommandSpec, Context, Feature, Reach, Response, ask, refuse,
};
use crate::reply::{ChoiceDraft, Family, Reply};

pub(crate) const FEATURE: Feature = Feature {
    commands: &[COMMAND],
    controls: &[PICK.handled_by(run)],
    result: &[("picks", "What was picked")],
    ..Feature::EMPTY
};

const COMMAND: CommandSpec = CommandSpec::new("pick", run)
    .options(&[OPTIONS.suggesting(suggest).spec, COUNT.spec])
    .examples(&[
        "/pick Catan, Azul, Wingspan",
        "/pick Ann, Bo, Cy, Di count:2",
    ]);

const LONGEST_IN_TITLE: usize = 100;
const LONGEST_SOURCE: usize = 200;

#[derive(Serialize)]
struct PickResult {
    picks: Vec<String>,
}

pub(super) fn run(context: &mut Context, args: &Args) -> Answer {
    let mut reply = pick(context, args)?;
    reply.lines(args.asked_by(context));
    Ok(Response::Message(reply))
}

fn options_and_count(args: &Args) -> Result<(String, usize), CommandError> {
    let mut text = args
        .get_if_declared(OPTIONS)
        .or(args.get_if_declared(NAME))
        .unwrap_or_default();
    let mut count = args.get(COUNT).unwrap_or(1);
    if args.get(COUNT).is_none()
        && let Some((leading @ 1..=MOST_PICKS, list)) = phrasing::leading_count(&text)
    {
        count = leading;
        text = options::with_last_parted(list);
    }
    Ok((phrasing::only_options(&text), count))
}

/// Takes `roll on` and `3 times` off a table's name or a list, and gives how often.
fn take_times(
    context: &mut Context,
    shelf: &Shelf,
    text: &mut String,
) -> Result<Option<Amount>, CommandError> {
    let names = [
        text.as_str(),
        phrasing::without_verb(text),
        phrasing::table_name(text),
    ];
    if let Some(&name) = names
        .iter()
        .find(|name| shelf.find(name, Reach::OwnFirst).is_some())
    {
        *text = name.into();
    }
    let mut times = None;
    if shelf.find(text, Reach::OwnFirst).is_none()
        && let Some((subject, how_often, is_marked)) = phrasing::repeated(text, context.language)
        && (is_marked || shelf.find(&subject, Reach::OwnFirst).is_some())
    {
        times = Some(amount::roll(context, &how_often)?);
        *text = subject;
    }
    Ok(times)
}

/// Takes the `+2` off a table's name.
fn take_modifier(shelf: &Shelf, text: &mut String) -> Option<String> {
    let has = |name: &str| {
        shelf.find(name, Reach::OwnFirst).is_some_and(|(table, _)| {
            fold(&table.name).contains(['+', '-']) || !name.contains(['+', '-', '−'])
        })
    };
    let (at, _) = text
        .match_indices(['+', '-', '−'])
        .take(4)
        .find(|&(at, _)| !has(text) && has(text[..at].trim_end()))?;
    let modifier = text.split_off(at);
    text.truncate(text.trim_end().len());
    Some(modifier)
}

/// The entries of so many rounds, and what says where they are from.
fn from_table<'a>(
    context: &mut Context,
    table: &'a RandomTable,
    (count, rounds): (usize, usize),
    modifier: Option<String>,
) -> Result<(Vec<&'a str>, Text), CommandError> {
    require_enough(count, table.rows.len())?;
    let Some(modifier) = modifier else {
        let entries = (0..rounds)
            .flat_map(|_| table.pick(count, &mut context.random))
            .collect();
        return Ok((entries, msg!("pick-from-table", name = &table.name)));
    };
    let dice = table.numbers().dice;
    if dice == "d66" && table.numbers.is_some() {
        return Err(refuse(Code::Table, msg!("table-no-modifier")));
    }
    // Numbers that fit no dice are a span, whose dash would subtract.
    let dice = dice.replace('–', " to ");
    let (mut entries, mut totals) = (Vec::new(), Vec::new());
    for _ in 0..rounds * count {
        let total = amount::roll(context, &dice.replace("d66", "d(66)"))?
            .total
            .saturating_add(amount::roll(context, &modifier)?.total);
        entries.push(table.at(total));
        totals.push(total.to_string());
    }
    Ok((
        entries,
        msg!(
            "table-rolled",
            roll = clip(
                &format!("{dice}{modifier} = {}", totals.join(", ")),
                LONGEST_SOURCE
            ),
            name = &table.name
        ),
    ))
}

fn pick(context: &mut Context, args: &Args) -> Result<Reply, CommandError> {
    let (mut text, count) = options_and_count(args)?;
    let typed = text.clone();
    let is_one_entry = list::entries(&text).len() == 1;
    let could_be_name = is_one_entry && args.get_if_declared(SOURCE) != Some(Source::List);
    let shelf = if could_be_name {
        Shelf::load(context)?
    } else {
        Shelf::default()
    };
    let mut modifier = take_modifier(&shelf, &mut text);
    let times = take_times(context, &shelf, &mut text)?;
    modifier = modifier.or_else(|| take_modifier(&shelf, &mut text));
    let rounds = times
        .as_ref()
        .map_or(1, |times| usize::try_from(times.total).unwrap_or(0));
    if !(1..=MOST_PICKS).contains(&rounds.saturating_mul(count)) {
        return Err(refuse(
            Code::Limit,
            msg!("pick-how-often", most = MOST_PICKS),
        ));
    }
    if shelf.find(&text, Reach::OwnFirst).is_none() {
        require_clear_end(&text, count)?;
    }

    let mut listed = options::read(&text, Word::Or);
    let reach = match args.get_if_declared(SOURCE) {
        Some(Source::Person(owner)) if owner != context.caller.user => {
            return Err(refuse(Code::Permission, msg!("pick-not-your-table")));
        }
        Some(Source::Server) => Reach::ServerFirst,
        _ => Reach::OwnFirst,
    };
    let found = shelf
        .find(&text, reach)
        .filter(|&(_, whose)| reach == Reach::OwnFirst || whose == reach);
    let from = match found {
        Some((_, Reach::ServerFirst)) => Some(Source::Server),
        Some(_) => Some(Source::Person(context.caller.user)),
        None => is_one_entry.then_some(Source::List),
    };
    let (picks, source) = if let Some(found @ (table, _)) = found {
        let (entries, source) = from_table(context, table, (count, rounds), modifier)?;
        (expand(context, &shelf, found, entries)?, source)
    } else {
        require_list(&shelf, &text, &listed, count, could_be_name)?;
        require_enough(count, listed.len())?;
        let is_span = text.chars().all(|c| c.is_numeric() || c == '-');
        let shown = clip(
            &if is_span {
                text.replace('-', "–")
            } else {
                listed.join(" · ")
            },
            LONGEST_SOURCE,
        );
        let source = msg!("pick-from-list", count = listed.len(), options = shown);
        (
            (0..rounds)
                .flat_map(|_| {
                    listed
                        .partial_shuffle(&mut context.random, count)
                        .0
                        .to_vec()
                })
                .collect(),
            source,
        )
    };

    let mut reply = view(context, &picks);
    reply.lines(times.and_then(|times| times.dice));
    reply.footnote(source);
    let again = PICK
        .id()
        .with(OPTIONS, typed)
        .with(COUNT, count)
        .with_some(SOURCE, from)
        .fitted(&mut reply, COMMAND.name);
    reply.buttons([again.button(msg!("pick-again"))]);
    Ok(reply.with_result(PickResult { picks }))
}

/// Refuses options that are more likely the name of a table.
fn require_list(
    shelf: &Shelf,
    text: &str,
    listed: &[String],
    count: usize,
    could_be_name: bool,
) -> Result<(), CommandError> {
    let near = shelf.near(text);
    if listed.len() < 2
        || !near.is_empty()
        || (could_be_name
            && !(2..listed.len()).contains(&count)
            && phrasing::is_phrase(text, listed))
    {
        let mut readings: Vec<_> = near
            .iter()
            .map(|&name| reading(name.into(), name, count))
            .collect();
        if listed.len() > 1 {
            readings.push(reading(msg!("pick-as-list"), &listed.join(", "), count));
        }
        let problem = msg!("pick-no-such-table", name = Text::quoted(text));
        return Err(refuse(Code::Table, problem).with_corrections(readings));
    }
    let shorter = phrasing::with_shorter_first(listed);
    if !shorter.is_empty() && !text.contains([';', '"']) {
        let buttons = shorter
            .iter()
            .map(Vec::as_slice)
            .chain([listed])
            .map(|options| reading((&options[0]).into(), &options.join("; "), count));
        return Err(ask(msg!("pick-first-option"), buttons));
    }
    if listed.len() > MOST_OPTIONS {
        return Err(refuse(
            Code::Limit,
            msg!("options-too-many", most = MOST_OPTIONS),
        ));
    }
    Ok(())
}

/// The `and` in `Ann, Bo and Cy` parts two options, and the one in `Azul, Snakes and Ladders` does not.
fn require_clear_end(text: &str, count: usize) -> Result<(), CommandError> {
    let (whole, at_and) = (
        options::read(text, Word::Or),
        options::read(text, Word::And),
    );
    let (unclear, parted) = match phrasing::unparted(text, &whole) {
        Some(words) => (whole.first(), words),
        None if list::entries(text).len() > 1 && at_and.len() > whole.len() => {
            (whole.last(), at_and)
        }
        None => return Ok(()),
    };
    let question = msg!(
        "pick-one-or-two",
        option = Text::quoted(unclear.map_or("", String::as_str))
    );
    let buttons = [(parted, msg!("pick-apart")), (whole, msg!("pick-together"))]
        .map(|(options, label)| reading(label, &options.join("; "), count));
    Err(ask(question, buttons))
}

fn reading(label: Text, options: &str, count: usize) -> Correction {
    Correction::setting(label, OPTIONS.name(), options).and(COUNT.name(), count)
}

fn require_enough(count: usize, options: usize) -> Result<(), CommandError> {
    if count > options {
        return Err(refuse(
            Code::Usage,
            msg!("pick-too-few", count = count, options = options),
        ));
    }
    Ok(())
}

fn view(context: &Context, picks: &[String]) -> Reply {
    if picks.iter().map(|pick| length(pick) + 3).sum::<usize>() <= LONGEST_IN_TITLE {
        return Reply::new(context.language, Family::Table, Text::join(" · ", picks));
    }
    let mut reply = Reply::new(
        context.language,
        Family::Table,
        msg!("pick-count", count = picks.len()),
    );
    reply.lines(picks.iter().map(Text::from));
    reply
}

fn suggest(context: &mut Context, args: &Args, typed: &str) -> Vec<ChoiceDraft> {
    // Enter takes the first suggestion, so a list gets none.
    if typed.contains([',', ';']) {
        return Vec::new();
    }
    stored::suggest(context, args, typed)
}
