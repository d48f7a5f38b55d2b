//! The help for one command, or one group of them.

use tablewright_text::i18n::{Language, Text, msg};

use crate::framework::{CommandSpec, Context};
use crate::reply::{Family, Reply};

fn summary(language: Language, command: &CommandSpec) -> Text {
    Text::markdown(command.summary(language))
}

pub(super) fn group(context: &Context, first: &CommandSpec, commands: &[&CommandSpec]) -> Reply {
    let language = context.language;
    let mut reply = Reply::new(
        language,
        Family::General,
        format!("/{}", first.first_word()),
    );
    for command in commands {
        reply.line(msg!(
            "help-option",
            name = context.link(command.name),
            about = summary(language, command)
        ));
    }
    reply.footnote(msg!("help-group-note", command = first.name));
    reply
}

pub(super) fn command(language: Language, command: &CommandSpec) -> Reply {
    let mut reply = Reply::new(language, Family::General, command.usage());
    reply.line(msg!("help-summary", summary = summary(language, command)));
    reply.line(Text::markdown(command.details(language)));

    let options = command.options.iter().map(|option| {
        msg!(
            "help-option",
            name = Text::code(option.name),
            about = &*command.about(option, language)
        )
    });
    reply.field(msg!("help-options"), Text::lines(options));
    reply.field(
        msg!("help-examples"),
        Text::lines(command.examples.iter().map(|example| Text::code(example))),
    );
    reply
}
