//! From typed names to fighters, among those that the caller can see.

use itertools::Itertools;
use tablewright_table::names::{Unclear, find_all};
use tablewright_table::words::Word;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::markdown::replace_mentions;
use tablewright_text::{list, name_id};

use super::controls::TO;
use super::open::OpenFight;
use crate::features::table::creatures::require_short_list;
use crate::framework::correction::Correction;
use crate::framework::{Args, Code, CommandError, Context, Param, refuse};
use crate::reply::ChoiceDraft;

const LONGEST_LIST: usize = 1_000;
/// In words.
const LONGEST_NAME: usize = 6;
const MOST_BUTTONS: usize = 9;

/// The indexes of the fighters that a list names. `again` makes the button that names others.
pub(super) fn find_or_ask(
    open: &OpenFight,
    text: &str,
    again: impl Fn(Text, &[&str]) -> Correction,
) -> Result<Vec<usize>, CommandError> {
    require_short_list(text, LONGEST_LIST)?;
    let text = &replace_mentions(text, |user| {
        let own = &open.fighters()[open.fight.encounter.entry_of(user)?];
        Some(format!(", \"{}\",", own.name))
    });
    let seen = open
        .fighters()
        .iter()
        .positions(|fighter| open.can_see(fighter))
        .collect_vec();
    let names = seen
        .iter()
        .map(|&index| open.fighters()[index].name.as_str())
        .collect_vec();
    let own = seen
        .iter()
        .position(|&index| Some(index) == open.own_entry());
    match find_all(text, &names, own) {
        Ok(found) => Ok(found.into_iter().map(|place| seen[place]).collect()),
        Err(unclear) => Err(question(unclear, &names, again)),
    }
}

/// The same for a list that is the whole of an option.
pub(super) fn find(
    open: &OpenFight,
    args: &Args,
    option: Param<String>,
) -> Result<Vec<usize>, CommandError> {
    let name = option.name();
    find_or_ask(open, &args.require(option)?, |label, names| {
        Correction::setting(label, name, quoted(names))
    })
}

/// An option's text and the targets of `to:`, also from a line such as `ogre 11` that has them the other way round.
pub(super) fn with_text(
    open: &OpenFight,
    args: &Args,
    option: Param<String>,
) -> Result<(String, Vec<usize>), CommandError> {
    let name = option.name();
    let text = args.require(option)?;
    find(open, args, TO)
        .map(|found| (text.clone(), found))
        .or_else(|error| {
            let first = named_first(open, &text, args).map(|(target, rest)| (rest, vec![target]));
            first
                .or_else(|| named_last(open, &text, args))
                .or_else(|| named_before_time(open, &text, args))
                .ok_or_else(|| unknown_first(open, &text, args, name).unwrap_or(error))
        })
}

/// In `trol 9`, it is the word that names nobody, and not the number.
fn unknown_first(
    open: &OpenFight,
    name: &str,
    args: &Args,
    option: &'static str,
) -> Option<CommandError> {
    let amount = args.get(TO)?;
    let is_turned = !name.contains(char::is_numeric) && amount.starts_with(char::is_numeric);
    let again = |label, names: &[&str]| {
        Correction::setting(label, TO.name(), quoted(names)).and(option, &amount)
    };
    find_or_ask(open, name, again).err().filter(|_| is_turned)
}

fn quoted(names: &[&str]) -> String {
    names.iter().map(|name| format!("\"{name}\"")).join(", ")
}

/// The same where the fighters follow a `to`, as in `7 fire to orc 2`.
fn named_last(open: &OpenFight, text: &str, args: &Args) -> Option<(String, Vec<usize>)> {
    let line = format!("{text} {}", args.get(TO)?);
    let words = line.split(' ').collect_vec();
    let at = words
        .iter()
        .rposition(|word| Word::To.is(word) || Word::BeforeName.is(word))
        .filter(|&at| at >= text.split(' ').count())?;
    Some((words[..at].join(" "), find_all_of(open, &words[at + 1..])?))
}

/// The same where `to:` goes on to say how long, as in `Kael for 3 rounds`.
fn named_before_time(open: &OpenFight, text: &str, args: &Args) -> Option<(String, Vec<usize>)> {
    let line = args.get(TO)?;
    let words = line.split(' ').collect_vec();
    let ends_in_rounds = Word::Rounds.is(words.last()?);
    let at = words
        .iter()
        .position(|word| Word::Until.is(word))
        .or_else(|| {
            words
                .iter()
                .rposition(|word| ends_in_rounds && Word::To.is(word))
        })?;
    Some((
        format!("{text} {}", words[at..].join(" ")),
        find_all_of(open, &words[..at])?,
    ))
}

fn find_all_of(open: &OpenFight, words: &[&str]) -> Option<Vec<usize>> {
    find_or_ask(open, &words.join(" "), |label, _| {
        Correction::setting(label, TO.name(), "")
    })
    .ok()
}

/// The fighter whose name starts the text and `to:` together, and what is left of them.
pub(super) fn named_first(open: &OpenFight, text: &str, args: &Args) -> Option<(usize, String)> {
    let line = format!("{text} {}", args.get(TO)?);
    let spaces = line.match_indices(' ').take(LONGEST_NAME).collect_vec();
    spaces.into_iter().rev().find_map(|(at, _)| {
        let name = &line[..at];
        let rest = &line[at + 1..];
        let seen = || {
            open.fighters()
                .iter()
                .enumerate()
                .filter(|(_, fighter)| open.can_see(fighter))
        };
        let named = seen().find(|(_, fighter)| name_id(&fighter.name) == name_id(name));
        // With no number after it, the `fire` of a Fire Giant is more likely no name.
        let is_short_for = |whole: &str| {
            let mut words = whole.split(' ').map(name_id);
            words
                .next()
                .is_some_and(|first| first == name_id(name) && rest.contains(char::is_numeric))
                || words.next_back() == Some(name_id(name))
        };
        let by_one_word = || {
            seen()
                .filter(|(_, fighter)| is_short_for(&fighter.name))
                .exactly_one()
                .ok()
                .filter(|_| name.contains(char::is_alphabetic))
        };
        let found = named.or_else(by_one_word).map(|(index, _)| index);
        Some((
            found.or(open.own_entry().filter(|_| Word::Me.is(name)))?,
            rest.into(),
        ))
    })
}

fn question(
    unclear: Unclear,
    names: &[&str],
    again: impl Fn(Text, &[&str]) -> Correction,
) -> CommandError {
    let Unclear {
        typed,
        is_ambiguous,
        candidates,
        others,
    } = unclear;
    let with = |label: Text, chosen: &[&str]| {
        let list = others
            .iter()
            .map(String::as_str)
            .chain(chosen.iter().copied());
        again(label, &list.collect_vec())
    };
    let offered = match &candidates[..] {
        [] => names.to_vec(),
        candidates => candidates.iter().map(|&index| names[index]).collect(),
    };
    let mut buttons = offered
        .iter()
        .take(MOST_BUTTONS)
        .map(|&name| with(name.into(), &[name]))
        .collect_vec();

    let name = Text::quoted(&typed);
    if is_ambiguous {
        buttons.push(with(
            msg!("combat-all-of-them", count = offered.len()),
            &offered,
        ));
        refuse(Code::Ambiguous, msg!("combat-which", name = name)).with_corrections(buttons)
    } else {
        refuse(Code::Combat, msg!("combat-unknown", name = name)).with_corrections(buttons)
    }
}

pub(super) fn names(open: &OpenFight, targets: &[usize]) -> Vec<String> {
    targets
        .iter()
        .map(|&index| open.fighters()[index].name.clone())
        .collect()
}

/// Completes the name at the end of the list.
pub(super) fn suggest(context: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let Ok(open) = OpenFight::going_on(context) else {
        return Vec::new();
    };
    let (start, last) = list::split_last(typed);
    let seen = open
        .fighters()
        .iter()
        .filter(|fighter| open.can_see(fighter));
    let names = seen
        .sorted_by_key(|fighter| fighter.health.is_down())
        .map(|fighter| fighter.name.clone());
    let choices = ChoiceDraft::matching(last, names).into_iter();
    choices
        .map(|choice| ChoiceDraft::of(format!("{start}{}", choice.value)))
        .collect()
}
