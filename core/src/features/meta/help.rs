//! `/help`, which is written from the commands' own descriptions.

use itertools::Itertools;
use serde::Serialize;

use crate::features::craft::plan::add_help;
use crate::features::dice::system_help;
use crate::framework::{
    Answer, Args, Code, Command, CommandSpec, Context, Effort, Feature, Param, Response, refuse,
};
use crate::i18n::{Language, Text, msg};
use crate::reply::{ChoiceDraft, Family, Reply};
use crate::text::{fold, name_key, nearest};

pub(crate) const FEATURE: Feature = Feature {
    commands: &[HELP],
    ..Feature::EMPTY
};

const TOPIC: Param<String> = Param::text("command");

const HELP: CommandSpec = CommandSpec::new("help", run)
    .options(&[TOPIC.suggesting(suggest).spec])
    .examples(&["/help", "/help craft"])
    .private();

#[derive(Serialize)]
struct HelpResult {
    commands: Vec<&'static str>,
}

fn run(context: &mut Context, args: &Args) -> Answer {
    context.require(Effort::Ordinary)?;
    let typed = fold(&args.get(TOPIC).unwrap_or_default());
    let topic = typed
        .trim()
        .trim_start_matches('/')
        .split_whitespace()
        .join(" ");
    if let Some(reply) = about_systems(context.language, &topic) {
        return Ok(Response::Message(reply.with_result(HelpResult {
            commands: vec!["roll", "odds"],
        })));
    }
    let is_about = |command: &&Command| {
        topic.is_empty() || command.name == topic || command.first_word() == topic
    };
    let commands = context.commands.iter().filter(is_about).collect_vec();
    let reply = match commands[..] {
        _ if topic.is_empty() => overview(context.language, &commands),
        [] => {
            let names = context
                .commands
                .iter()
                .map(|command| (name_key(command.name), format!("/{}", command.name)));
            let near = Text::did_you_mean(nearest(&topic, names, 2));
            return Err(refuse(
                Code::UnknownCommand,
                msg!("call-unknown-command", typed = Text::quoted(&topic)).then(near),
            ));
        }
        [command] => {
            let mut reply = page(context.language, command);
            add_help(context, command, &mut reply);
            reply
        }
        [first, ..] => group(context.language, first, &commands),
    };
    let result = HelpResult {
        commands: commands.iter().map(|command| command.name).collect(),
    };
    Ok(Response::Message(reply.with_result(result)))
}

fn about_systems(language: Language, topic: &str) -> Option<Reply> {
    match topic {
        "systems" => Some(system_help::list(language)),
        name => system_help::named(name).map(|system| system_help::page(language, system)),
    }
}

fn example(command: &Command) -> Text {
    Text::code(command.examples.first().unwrap_or(&command.name))
}

fn summary(language: Language, command: &Command) -> Text {
    Text::markdown(command.summary_in(language))
}

fn overview(language: Language, commands: &[&Command]) -> Reply {
    let mut reply = Reply::new(language, Family::General, msg!("help-title"));
    for group in commands.chunk_by(|a, b| a.first_word() == b.first_word()) {
        let [first, others @ ..] = group else {
            continue;
        };
        reply.line(example(first));
        if others.is_empty() {
            reply.line(summary(language, first));
        } else {
            let others = Text::list(others.iter().map(|command| command.last_word()));
            reply.line(msg!(
                "help-group-line",
                summary = summary(language, first),
                others = others
            ));
        }
    }
    reply.footnote(msg!("help-overview-note"));
    reply
}

fn group(language: Language, first: &Command, commands: &[&Command]) -> Reply {
    let mut reply = Reply::new(
        language,
        Family::General,
        format!("/{}", first.first_word()),
    );
    for command in commands {
        reply.line(example(command));
        reply.line(summary(language, command));
    }
    reply.footnote(msg!("help-group-note", command = first.name));
    reply
}

fn page(language: Language, command: &Command) -> Reply {
    let mut reply = Reply::new(language, Family::General, command.usage());
    reply.line(msg!("help-summary", summary = summary(language, command)));
    reply.line(Text::markdown(command.details_in(language)));
    let options = command.options.iter().map(|option| {
        msg!(
            "help-option",
            name = Text::code(option.name),
            about = command.about_in(option, language)
        )
    });
    reply.field(msg!("help-options"), Text::lines(options));
    reply.field(
        msg!("help-examples"),
        Text::lines(command.examples.iter().map(|example| Text::code(example))),
    );
    reply
}

/// Before anything is typed, a group is offered once, by its name.
fn suggest(context: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let typed = name_key(typed);
    context
        .commands
        .iter()
        .filter(|command| name_key(command.name).contains(&typed))
        .sorted_by_key(|command| !name_key(command.name).starts_with(&typed))
        .map(|command| {
            ChoiceDraft::of(if typed.is_empty() {
                command.first_word()
            } else {
                command.name
            })
        })
        .collect()
}
