//! Reads a sheet that is typed in one go: `str 18, dex 12; proficient athletics; axe +7 1d12+4`.

use itertools::Itertools;
use tablewright_dice::parse::{Grammar, mentions};
use tablewright_table::sheet::{
    Character, Entry, MOST_COUNTERS, MOST_NUMBERS, Rules, read_entries,
};
use tablewright_table::words::Word;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{length, nearest};

use super::rolls::{self, MOST_ROLLS};
use crate::features::dice::macros::read_name;
use crate::features::dice::notation;
use crate::features::dice::options::GAME;
use crate::framework::correction::Correction;
use crate::framework::{Args, Code, CommandError, Context, ask, refuse};
use crate::reply::ChoiceDraft;

const LONGEST_COUNTER: usize = 32;

/// The character has no name yet. It keeps the game and the wounds of the `old` one, unless others are given.
pub(super) fn read(
    context: &mut Context,
    text: &str,
    game: Option<String>,
    old: &Character,
) -> Result<Character, CommandError> {
    let mut rules = game.as_deref().map_or(Ok(old.rules()), named_game)?;
    let language = context.language;
    let lines = rolls::entries(context, text, |line| {
        read_entries(line, rules, language).is_some()
    });
    let own = lines
        .iter()
        .map(|line| read_entries(line, rules, language))
        .collect_vec();
    if rules.is_none() && game.is_none() && own.iter().flatten().flatten().any(Entry::is_score) {
        rules = Some(Rules::dnd());
    }
    let again = |label: Text, line: &str, mended: &str| {
        Correction::replacing(
            label,
            text,
            lines
                .iter()
                .map(|&own| if own == line { mended } else { own })
                .join(";")
                + ";",
        )
    };

    let mut character = Character {
        game: rules.map(|rules| rules.id().into()),
        ..Character::default()
    };
    (character.state.damage, character.state.temporary) = (old.state.damage, old.state.temporary);
    let dice_lines = lines
        .iter()
        .zip(&own)
        .filter(|(_, own)| own.is_none())
        .map(|(&line, _)| line)
        .collect_vec();
    for (line, entries) in lines
        .iter()
        .zip(&own)
        .filter_map(|(line, own)| Some((line, own.as_ref()?)))
    {
        for entry in entries {
            match character.enter(entry.clone()) {
                Ok(()) => {}
                // Other rolls reckon with it.
                Err(Entry::Number(name, number, _))
                    if name == "level"
                        || dice_lines
                            .iter()
                            .any(|dice| mentions(dice, &name.replace(' ', "_"))) =>
                {
                    _ = character
                        .rolls
                        .insert(read_name(&name)?, number.to_string())
                }
                Err(entry) => {
                    return Err(question(&entry, entries, rules, |label, mended| {
                        again(label, line, mended)
                    })
                    .in_line(line));
                }
            }
        }
    }
    require_room(&character, lines.len(), dice_lines.len())?;
    rolls::read(context, &dice_lines, &mut character, again)?;
    require_rollable(context, &character)?;
    character.state.damage = character.health().damage;
    character.imported = old
        .imported
        .iter()
        .filter(|&name| character.rolls.get(name) == old.rolls.get(name))
        .cloned()
        .collect();
    Ok(character)
}

fn require_rollable(context: &Context, character: &Character) -> Result<(), CommandError> {
    for id in character.skills() {
        let roll = character
            .number(id)
            .zip(character.rules())
            .map(|(number, rules)| rules.roll(number))
            .unwrap_or_default();
        read_name(id)?;
        notation::reader(context, Grammar::Whole)
            .read(&roll)
            .map_err(|error| CommandError::from(error).in_line(id))?;
    }
    Ok(())
}

fn named_game(typed: &str) -> Result<Option<&'static Rules>, CommandError> {
    if Keyword::None.is(typed) {
        return Ok(None);
    }
    Rules::named(typed).map(Some).ok_or_else(|| {
        let names = Rules::all()
            .iter()
            .flat_map(|rules| rules.names.iter().map(move |name| (name, rules.id())));
        let near = nearest(typed, names, 3)
            .into_iter()
            .map(|id| Correction::setting(id, GAME.name(), id));
        refuse(
            Code::Character,
            msg!("character-unknown-game", name = Text::quoted(typed)),
        )
        .with_corrections(near)
    })
}

fn require_room(character: &Character, lines: usize, rolls: usize) -> Result<(), CommandError> {
    let counters = &character.state.counters;
    let problem = if lines == 0 || rolls > MOST_ROLLS {
        msg!("character-roll-count", most = MOST_ROLLS)
    } else if character.numbers.len() > MOST_NUMBERS
        || character.rolls.len() > MOST_ROLLS
        || counters.len() > MOST_COUNTERS
    {
        msg!(
            "character-sheet-full",
            numbers = MOST_NUMBERS,
            counters = MOST_COUNTERS
        )
    } else if counters.keys().any(|name| length(name) > LONGEST_COUNTER) {
        msg!("creature-name-too-long", most = LONGEST_COUNTER)
    } else {
        return Ok(());
    };
    Err(refuse(Code::Limit, problem))
}

/// Asks about an entry that the sheet has no place for. `line` has all the entries beside it.
fn question(
    entry: &Entry,
    line: &[Entry],
    rules: Option<&Rules>,
    again: impl Fn(Text, &str) -> Correction,
) -> CommandError {
    let (name, number) = match entry {
        Entry::Number(name, number, _) => (name, number),
        Entry::Rank(_, name) if rules.is_some() => {
            return refuse(
                Code::Character,
                msg!("character-unknown-rank", name = Text::quoted(name)),
            );
        }
        _ => return refuse(Code::Character, msg!("character-ranks-need-scores")),
    };
    let respelt = |label: Text, spelling: &dyn Fn(i64) -> String| {
        let written = |other: &Entry| match other {
            Entry::Number(name, number, _)
                if other == entry
                    || (rules.is_none() && !Word::HitPoints.is(name) && !Word::Armour.is(name)) =>
            {
                Some(format!("{name} = {}", spelling(*number)))
            }
            Entry::Number(name, number, _) => Some(format!("{name} {number}")),
            Entry::Counter(name, counter) => Some(format!("{name} {counter}")),
            _ => None,
        };
        again(label, &line.iter().filter_map(written).join(";"))
    };
    let likely = if *number > 20 {
        &["coc", "wfrp", "mothership"][..]
    } else {
        &["gurps", "vtm", "blades"]
    };
    let games = likely
        .iter()
        .filter(|_| rules.is_none())
        .filter_map(|id| Rules::named(id))
        .map(|rules| Correction::setting(&rules.game, GAME.name(), rules.id()));
    let readings = [
        respelt(
            msg!("dice-reading-roll", dice = format!("1d20{number:+}")),
            &|number| format!("{number:+}"),
        ),
        respelt(msg!("character-reading-counter"), &|number| {
            format!("{number}/{number}")
        }),
        respelt(msg!("character-reading-number"), &|number| {
            format!("{number}+0")
        }),
    ];
    ask(
        msg!(
            "character-bare-number",
            typed = Text::quoted(&format!("{name} {number}"))
        ),
        readings.into_iter().chain(games),
    )
}

pub(super) fn suggest_games(_: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    ChoiceDraft::matching(typed, Rules::all().iter().map(|rules| rules.game.clone()))
}
