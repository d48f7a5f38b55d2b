//! The help for game systems, which follows from their files.

use itertools::Itertools;
use tablewright_dice::systems::{Form, Kind, Outcome, Parameter, System};
use tablewright_text::i18n::{Language, Text, msg};
use tablewright_text::name_key;

use crate::reply::{Family, Reply};

/// The system that a name or a game's title means.
pub(crate) fn named(topic: &str) -> Option<&'static System> {
    let key = name_key(topic);
    System::all().iter().find(|system| {
        system
            .names
            .iter()
            .chain([&system.game])
            .any(|name| name_key(name) == key)
    })
}

pub(crate) fn list(language: Language) -> Reply {
    let mut reply = Reply::new(
        language,
        Family::Dice,
        msg!("system-list", count = System::all().len()),
    );
    for system in System::all().iter().sorted_by_key(|system| &system.game) {
        reply.line(msg!(
            "system-line",
            game = &system.game,
            name = Text::code(system.id())
        ));
    }
    reply.footnote(msg!("system-list-note"));
    reply
}

pub(crate) fn page(language: Language, system: &'static System) -> Reply {
    let mut reply = Reply::new(language, Family::Dice, &system.game);
    reply.line(Text::code(&format!("/roll {}", system.example)));
    reply.line(msg!("system-rules"[system.id()]));
    reply.field(msg!("system-usage"), Text::code(&usage(system)));
    reply.field(
        msg!("system-outcomes"),
        Text::list(Outcome::all_of(system).map(Outcome::name)),
    );
    let spellings = system
        .spellings
        .keys()
        .map(|pattern| pattern.replace('{', "<").replace('}', ">"));
    let others = system.names[1..].iter().cloned().chain(spellings);
    reply.field(
        msg!("system-other-names"),
        Text::list(others.map(|name| Text::code(&name))),
    );
    reply
}

/// Such as `vtm <pool> [hunger N] [dc N]`.
fn usage(system: &System) -> String {
    let (first, named): (Vec<_>, Vec<_>) = system
        .parameters
        .iter()
        .enumerate()
        .partition(|(_, parameter)| parameter.first.is_some());
    let first = first
        .into_iter()
        .map(|(index, parameter)| match parameter.first {
            Some(Form::Die) => "dN".to_owned(),
            _ => format!("<{}>", system.parameter_name(index)),
        });
    let bonus = system.takes_bonus.then(|| "+N".to_owned());
    let damage = system.damage.as_ref().map(|_| "<damage>".to_owned());
    let named = named.into_iter().map(|(_, parameter)| with_word(parameter));
    [system.id().to_owned()]
        .into_iter()
        .chain(first)
        .chain(bonus)
        .chain(damage)
        .chain(named)
        .join(" ")
}

fn with_word(parameter: &Parameter) -> String {
    let words = parameter
        .words
        .iter()
        .take(1)
        .chain(parameter.opposite.first())
        .join("|");
    let written = if parameter.kind == Kind::Flag {
        words
    } else {
        words + " N"
    };
    if parameter.required {
        written
    } else {
        format!("[{written}]")
    }
}
