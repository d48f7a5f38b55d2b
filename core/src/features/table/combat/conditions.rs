//! Conditions, and how long they last.

use itertools::Itertools;
use tablewright_table::fight::{Action, Condition, Edge, MOST_CONDITIONS, Until};
use tablewright_table::options::people;
use tablewright_table::phrasing::with_rounds;
use tablewright_table::words::{WORDS, Word};
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::markdown::printable;
use tablewright_text::{length, name_id};

use super::controls::{CONDITION, MOST_ROUNDS, OFF, ROUNDS, UNTIL};
use super::open::{OpenFight, update};
use super::targets;
use super::view::News;
use crate::framework::board::At;
use crate::framework::correction::Correction;
use crate::framework::{Answer, Args, Code, CommandError, Context, Refusal, ask, refuse};

const LONGEST_CONDITION: usize = 30;

pub(super) fn change(context: &mut Context, args: &Args) -> Answer {
    update(context, At::channel(args), |context, open| {
        change_conditions(context, args, open)
    })
}

fn change_conditions(
    context: &Context,
    args: &Args,
    open: &mut OpenFight,
) -> Result<News, CommandError> {
    open.require_in_fight()?;
    let (typed, found) = targets::with_text(open, args, CONDITION)?;

    let after_verb = Keyword::Is.strip(&typed).filter(|rest| !rest.is_empty());
    let typed: String = printable(after_verb.unwrap_or(&typed)).collect();
    if Word::NoLonger.is(&typed) || Keyword::None.is(&typed) {
        let conditions = found
            .iter()
            .flat_map(|&index| &open.fighters()[index].conditions);
        let names = conditions
            .map(|condition| condition.name.clone())
            .unique()
            .collect_vec();
        let names = if names.is_empty() { vec![typed] } else { names };
        return end_conditions(open, &found, &names);
    }
    if let Some(names) = to_take_off(&typed).or(args.flag(OFF).then_some(&typed)) {
        return end_conditions(open, &found, &people(names));
    }
    let (typed, said) = split_until(&typed).map_or((typed.as_str(), None), |(name, until)| {
        (name, Some(until.to_owned()))
    });
    let until = args
        .get_if_declared(UNTIL)
        .or(said)
        .map(|text| read_until(open, &text))
        .transpose()?;
    let timed = with_rounds(typed, context.language).and_then(|(name, rounds)| {
        Some((
            name,
            u32::try_from(rounds)
                .ok()
                .filter(|rounds| (1..=MOST_ROUNDS).contains(rounds))?,
        ))
    });
    let (name, rounds) = timed
        .as_ref()
        .map_or((typed, None), |(name, rounds)| (name, Some(*rounds)));
    if rounds.is_some() && args.get(ROUNDS).is_some_and(|given| Some(given) != rounds) {
        return Err(refuse(
            Code::Usage,
            msg!("option-given-twice", option = ROUNDS.name()),
        ));
    }
    let names = people(name);
    if names.iter().any(|name| length(name) > LONGEST_CONDITION) {
        return Err(refuse(
            Code::Limit,
            msg!("creature-name-too-long", most = LONGEST_CONDITION),
        ));
    }
    let condition = |name: &str| Condition {
        name: name.into(),
        turns_left: rounds.or(args.get(ROUNDS)),
        until: until.clone(),
    };
    let conditions = names
        .iter()
        .map(String::as_str)
        .unique_by(|name| name_id(name))
        .map(condition)
        .collect_vec();
    if conditions.is_empty() {
        return Err(not_on(name));
    }
    begin_conditions(open, &found, &conditions)
}

/// The two parts of `dodging until the start of my next turn`. In `bound until dawn`, it is all a name.
fn split_until(typed: &str) -> Option<(&str, &str)> {
    let mut after_spaces = typed
        .match_indices(' ')
        .map(|(at, _)| (&typed[..at], &typed[at + 1..]));
    after_spaces.find_map(|(name, rest)| match WORDS.starting(rest)? {
        (Word::Until, length) if rest.split(' ').any(|word| edge_named(word).is_some()) => {
            Some((name, &rest[length..]))
        }
        _ => None,
    })
}

fn edge_named(word: &str) -> Option<Edge> {
    [(Word::Start, Edge::Start), (Word::End, Edge::End)]
        .into_iter()
        .find(|(own, _)| own.is(word))
        .map(|(_, edge)| edge)
}

/// With no name, it is each target's own turn, and `of` is empty.
fn read_until(open: &OpenFight, text: &str) -> Result<Until, CommandError> {
    let again = |label: Text, until: String| Correction::setting(label, UNTIL.name(), until);
    let (edges, words): (Vec<&str>, Vec<&str>) = text
        .split_whitespace()
        .partition(|word| edge_named(word).is_some());
    let Some(edge) = edges
        .iter()
        .exactly_one()
        .ok()
        .and_then(|word| edge_named(word))
    else {
        let buttons = ["start", "end"].map(|edge| {
            again(
                msg!("combat-edge"[edge]),
                format!("{edge} {}", words.join(" ")),
            )
        });
        return Err(ask(msg!("combat-which-edge"), buttons));
    };
    let is_filler = |word: &&str| {
        [Word::TurnOf, Word::Rounds, Word::Of, Word::Until]
            .iter()
            .any(|filler| filler.is(word))
            || Keyword::The.is(word)
    };
    let name = words
        .into_iter()
        .filter(|word| !is_filler(word))
        .map(|word| word.trim_end_matches("'s").trim_end_matches("’s"))
        .join(" ");
    let found = if name.is_empty() {
        Vec::new()
    } else {
        targets::find_or_ask(open, &name, |label, names| {
            again(label, format!("{} {}", edges[0], names.join(" ")))
        })?
    };
    Ok(Until {
        edge,
        of: targets::names(open, &found)
            .into_iter()
            .next()
            .unwrap_or_default(),
        has_begun: false,
    })
}

/// The condition in `-prone`, `no longer prone` or `prone off`.
fn to_take_off(typed: &str) -> Option<&str> {
    let name = match WORDS.starting(typed) {
        Some((Word::NoLonger, length)) => &typed[length..],
        _ if let Some((name, last)) = typed.rsplit_once(' ')
            && Word::NoLonger.is(last) =>
        {
            name
        }
        // `-2 to hit` is a condition.
        _ => typed
            .strip_prefix('-')
            .filter(|rest| rest.starts_with(char::is_alphabetic))?,
    };
    // `not prone anymore` says it twice.
    let name = name.trim();
    let name = name
        .rsplit_once(' ')
        .filter(|(_, last)| Word::NoLonger.is(last))
        .map_or(name, |(name, _)| name);
    Some(name).filter(|name| !name.is_empty())
}

fn begin_conditions(
    open: &mut OpenFight,
    found: &[usize],
    conditions: &[Condition],
) -> Result<News, CommandError> {
    let is_secret = open.has_hidden(found);
    open.record(Action::Condition, is_secret);
    for (&index, condition) in found.iter().cartesian_product(conditions) {
        let fighter = &mut open.fight.encounter.fighters[index];
        fighter.conditions.retain(|old| !condition.replaces(old));
        if fighter.conditions.len() >= MOST_CONDITIONS {
            return Err(refuse(
                Code::Limit,
                msg!(
                    "combat-too-many-conditions",
                    name = &fighter.name,
                    most = MOST_CONDITIONS
                ),
            ));
        }
        let mut condition = condition.clone();
        if let Some(until) = condition.until.as_mut().filter(|until| until.of.is_empty()) {
            until.of.clone_from(&fighter.name);
        }
        fighter.conditions.push(condition);
    }
    let news = News::about(&targets::names(open, found), |names| {
        msg!(
            "combat-has-condition",
            names = names,
            condition = Text::and(conditions.iter().map(|condition| &condition.name))
        )
    });
    Ok(news.secret_if(is_secret))
}

fn end_conditions(
    open: &mut OpenFight,
    found: &[usize],
    conditions: &[impl AsRef<str>],
) -> Result<News, CommandError> {
    let is_secret = open.has_hidden(found);
    open.record(Action::Condition, is_secret);
    let (freed, ended): (Vec<usize>, Vec<&str>) = found
        .iter()
        .copied()
        .cartesian_product(conditions.iter().map(AsRef::as_ref))
        .filter(|&(index, name)| {
            open.fight.encounter.fighters[index]
                .take_off(name)
                .is_some()
        })
        .unzip();
    if freed.is_empty() {
        return Err(not_on(&conditions.iter().map(AsRef::as_ref).join(", ")));
    }
    let freed = freed.into_iter().dedup().collect_vec();
    let news = News::about(&targets::names(open, &freed), |names| {
        let condition = Text::and(ended.iter().copied().unique());
        msg!("combat-condition-off", names = names, condition = condition)
    });
    Ok(news.secret_if(is_secret))
}

fn not_on(condition: &str) -> CommandError {
    refuse(
        Code::Combat,
        msg!(
            "combat-condition-not-on",
            condition = Text::quoted(condition)
        ),
    )
}

pub(super) fn take_off(context: &mut Context, args: &Args) -> Answer {
    let (name, condition) = args
        .choice()?
        .split_once('\t')
        .ok_or_else(Refusal::outdated)?;
    update(context, At::channel(args), |_, open| {
        open.require_in_fight()?;
        let mut fighters = open.fighters().iter();
        let index = fighters
            .position(|fighter| open.can_see(fighter) && name_id(&fighter.name) == name_id(name));
        end_conditions(open, index.as_slice(), &[condition])
    })
}
