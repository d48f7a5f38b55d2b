//! `/panel`: a message of buttons that anyone can press. It stores nothing, because each button
//! carries its own dice.

use itertools::Itertools;
use serde::Serialize;
use tablewright_dice::Notation;
use tablewright_dice::parse::Grammar;
use tablewright_table::modifier::has_dice;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{clip, list};

use super::controls::{POST_PANEL, ROLL_AGAIN};
use super::macros::is_name_mark;
use super::options::{EXPRESSION, ROLLS, SECRET};
use super::saved_macros::MacroSet;
use super::{notation, saved_characters};
use crate::framework::correction::Correction;
use crate::framework::location::add_fitted_buttons;
use crate::framework::{
    Answer, Args, Code, CommandError, CommandSpec, Context, Effort, Feature, Response, collection,
    refuse,
};
use crate::reply::limits::{BUTTON_LABEL, BUTTONS_IN_ROW, ROWS};
use crate::reply::{Family, Reply};

pub(crate) const FEATURE: Feature = Feature {
    commands: &[CommandSpec::new("panel", run)
        .options(&[ROLLS.spec])
        .examples(&["/panel d20; d20 adv; Fireball = 8d6", "/panel"])
        .shared()],
    controls: &[POST_PANEL.handled_by(run).shared()],
    result: &[("buttons", "Each has `label` and `expression`")],
    ..Feature::EMPTY
};

const MOST_BUTTONS: usize = ROWS * BUTTONS_IN_ROW;
const USUAL_DICE: [&str; 7] = ["d4", "d6", "d8", "d10", "d12", "d20", "d100"];

#[derive(Serialize)]
struct PanelResult {
    buttons: Vec<PanelButton>,
}

#[derive(Serialize)]
struct PanelButton {
    label: String,
    /// With its macros written out, so that it rolls the same for everyone.
    expression: String,
    #[serde(skip)]
    is_secret: bool,
}

fn run(context: &mut Context, args: &Args) -> Answer {
    context.require(Effort::Ordinary)?;
    let (title, buttons) = match args.get(ROLLS) {
        Some(text) => (msg!("panel-title"), typed(context, &text)?),
        None => saved(context)?,
    };
    let buttons = buttons
        .into_iter()
        .unique_by(|button| button.expression.clone())
        .collect_vec();

    let mut reply = Reply::new(context.language, Family::Dice, title);
    reply.footnote(msg!("panel-note"));
    let drafts = buttons.iter().map(|button| {
        let id = ROLL_AGAIN.id().with(EXPRESSION, &button.expression);
        id.with_some(SECRET, button.is_secret.then_some(true))
            .button(&button.label)
    });
    add_fitted_buttons(&mut reply, drafts.collect());
    Ok(Response::Message(
        reply.with_result(PanelResult { buttons }),
    ))
}

fn typed(context: &mut Context, text: &str) -> Result<Vec<PanelButton>, CommandError> {
    let lines = list::entries(text);
    if lines.is_empty() || lines.len() > MOST_BUTTONS {
        return Err(refuse(
            Code::Limit,
            msg!("panel-button-count", most = MOST_BUTTONS),
        ));
    }
    let mut buttons = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let (name, dice) = split(line);
        let again = |label, reading: &str| {
            let line = format!("{}{reading}", &line[..line.len() - dice.len()]);
            let mut lines = lines.clone();
            lines[index] = &line;
            Correction::replacing(label, text, lines.join(";") + ";")
        };
        let read = notation::parse(context, dice, Grammar::Whole)
            .map_err(|error| error.map_corrections(again));
        buttons.push(
            read.and_then(|read| button(context, name, line, read))
                .map_err(|error| error.in_line(line))?,
        );
    }
    Ok(buttons)
}

/// `Fireball = 8d6` has a name, and `6d6cs=6` has none.
fn split(line: &str) -> (Option<&str>, &str) {
    match line.split_once(is_name_mark) {
        Some((name, dice))
            if !name.trim().is_empty()
                && !name.ends_with(['<', '>'])
                && (has_dice(dice) || !has_dice(name)) =>
        {
            (Some(list::unquoted(name.trim())), dice)
        }
        _ => (None, line),
    }
}

/// A button for each roll of the caller's character, or else each macro, or else each usual die.
fn saved(context: &mut Context) -> Result<(Text, Vec<PanelButton>), CommandError> {
    let (title, mut names) = match saved_characters::in_use(context)? {
        Some(character) => (
            character.name.into(),
            character.rolls.into_keys().collect_vec(),
        ),
        None => (
            msg!("panel-title"),
            collection::in_reach::<MacroSet>(context)?
                .into_keys()
                .collect(),
        ),
    };
    if names.is_empty() {
        names = USUAL_DICE.map(String::from).into();
    }

    let mut buttons = Vec::new();
    let mut left_out = Vec::new();
    for name in names {
        if buttons.len() == MOST_BUTTONS {
            left_out.push(name);
            continue;
        }
        let read = notation::parse(context, &name, Grammar::Whole)
            .map_err(|error| error.in_line(&name))?;
        // A plain number, such as a character's hit points, is nothing to roll.
        if read
            .parts
            .iter()
            .any(|part| part.plain().is_none_or(|sum| sum.has_dice()))
        {
            buttons.push(button(context, None, &name.replace('_', " "), read)?);
        } else {
            left_out.push(name);
        }
    }
    if !left_out.is_empty() {
        context.caveat(msg!("panel-left-out", names = Text::list(left_out)));
    }
    Ok((title, buttons))
}

fn button(
    context: &mut Context,
    name: Option<&str>,
    typed: &str,
    mut dice: Notation,
) -> Result<PanelButton, CommandError> {
    // Dice that are past the limits are refused now, and not at each press.
    notation::roll_dice(context, &dice)?;
    let label = clip(name.unwrap_or(typed), BUTTON_LABEL);
    if name.is_some() {
        for part in &mut dice.parts {
            part.label = Some(
                [label.clone()]
                    .into_iter()
                    .chain(part.label.take().filter(|_| typed.len() > label.len()))
                    .unique()
                    .join(", "),
            );
        }
    }
    let is_secret = dice.is_secret();
    let expression = dice.with_macros_as_labels().to_string();
    Notation::parse(&expression, context.limits)?;
    Ok(PanelButton {
        label,
        expression,
        is_secret,
    })
}
