//! From a typed list to creatures, for fights and for group rolls.

use itertools::Itertools;
use tablewright_table::bestiary;
use tablewright_table::creature::{
    BadLine, Creature, LONGEST_NAME, MOST_OF_A_KIND, Problem, read_list,
};
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{length, list};

use crate::features::dice::amount;
use crate::framework::correction::Correction;
use crate::framework::{Args, Code, CommandError, Context, Effort, ask, refuse};
use crate::reply::ChoiceDraft;

const LONGEST_LIST: usize = 6_000;

pub(super) fn require_short_list(text: &str, most: usize) -> Result<(), CommandError> {
    if length(text) > most {
        return Err(refuse(
            Code::Limit,
            msg!("creature-list-too-long", most = most),
        ));
    }
    Ok(())
}

/// Reading a longer one, in bytes, is heavy work.
const SHORT_LIST: usize = 2_000;

/// Reads a list whole, or not at all.
pub(super) fn read(context: &mut Context, text: &str) -> Result<Vec<Creature>, CommandError> {
    require_short_list(text, LONGEST_LIST)?;
    if text.len() > SHORT_LIST {
        context.require(Effort::Heavy)?;
    }
    let mut creatures = read_list(text, context.language).map_err(
        |BadLine {
             line,
             problem,
             others,
         }| {
            let error = CommandError::from(problem).in_line(&line);
            if others.is_empty() {
                return error;
            }
            let label = msg!("creature-only-others", count = others.len());
            error.with_corrections([Correction::replacing(label, text, others.join("; "))])
        },
    )?;
    if creatures.is_empty() {
        return Err(refuse(Code::Usage, msg!("creature-no-name")));
    }
    for creature in &mut creatures {
        if let Some(dice) = creature.count_dice.take() {
            let count = amount::roll(context, &dice)?
                .total
                .try_into()
                .ok()
                .filter(|count| (1..=MOST_OF_A_KIND).contains(count));
            creature.count = Some(count.ok_or(Problem::Count)?);
        }
        if creature.is_open && bestiary::fill(creature).is_none() {
            let named = |name: &str| {
                Correction::replacing(
                    name,
                    text,
                    text.replacen(
                        &creature.line,
                        &Creature {
                            name: name.into(),
                            ..creature.clone()
                        }
                        .to_string(),
                        1,
                    ),
                )
            };
            let near = bestiary::near(&creature.name)
                .into_iter()
                .take(5)
                .map(named);
            return Err(refuse(
                Code::Usage,
                msg!("creature-not-open", name = Text::quoted(&creature.name)),
            )
            .with_corrections(near));
        }
    }
    Ok(creatures)
}

/// Asks about the first line that has several readings.
pub(super) fn require_clear(
    text: &str,
    creatures: &[Creature],
    most_of_a_kind: usize,
) -> Result<(), CommandError> {
    let Some((index, doubtful)) = creatures
        .iter()
        .find_position(|creature| creature.doubt.is_some())
    else {
        return Ok(());
    };
    let readings = doubtful.readings().into_iter();
    let possible = readings.filter(|(_, reading)| reading.count.unwrap_or(1) <= most_of_a_kind);
    let buttons = possible.map(|(meaning, reading)| {
        let mut lines = creatures
            .iter()
            .map(|creature| creature.line.clone())
            .collect_vec();
        lines[index] = reading.to_string();
        Correction::replacing(meaning, text, lines.join("; "))
    });
    let question = msg!("creature-which-number", line = Text::quoted(&doubtful.line));
    Err(ask(question, buttons))
}

/// How many creatures a line makes, and what each is called before it is numbered.
pub(super) fn count_and_name(creature: &Creature) -> Result<(usize, String), CommandError> {
    match creature.count.unwrap_or(1) {
        _ if creature.name.is_empty() => Err(refuse(Code::Usage, msg!("creature-no-name"))),
        count if count == 1 || creature.is_open => Ok((count, creature.name.clone())),
        count => Ok((count, bestiary::singular(&creature.name))),
    }
}

impl From<Problem> for CommandError {
    fn from(problem: Problem) -> Self {
        let (code, text) = match problem {
            Problem::NotUnderstood(part) => (
                Code::Usage,
                msg!("creature-not-understood", part = Text::quoted(&part)),
            ),
            Problem::Repeated(part) => (
                Code::Usage,
                msg!("creature-repeated", part = Text::quoted(&part)),
            ),
            Problem::SeveralBlocks => (Code::Usage, msg!("creature-several-blocks")),
            Problem::NameTooLong => (
                Code::Limit,
                msg!("creature-name-too-long", most = LONGEST_NAME),
            ),
            Problem::Count => (Code::Limit, msg!("creature-count", most = MOST_OF_A_KIND)),
        };
        refuse(code, text)
    }
}

/// Offers the list as it is typed, and then with its last name completed from D&D's creatures.
pub(super) fn suggest(_: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let (_, last) = list::split_last(typed);
    let name = last.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
    if list::trim(name).is_empty() || length(name) > LONGEST_NAME {
        return Vec::new();
    }
    let start = &typed[..typed.len() - name.len()];
    // Enter takes the first suggestion, which must not add numbers that nobody chose.
    let completed = bestiary::lines_for(name).map(|line| format!("{start}{line}"));
    [typed.to_owned()]
        .into_iter()
        .chain(completed)
        .map(ChoiceDraft::of)
        .collect()
}
