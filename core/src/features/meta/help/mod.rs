//! `/help`, which is written from the commands' own descriptions.

mod overview;
mod pages;
mod topics;

use itertools::Itertools;
use serde::Serialize;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{fold, name_key, nearest};

use self::topics::{CHOOSE, Topic};
use crate::features::craft::plan::add_help;
use crate::features::dice::system_help;
use crate::features::resources::Resources;
use crate::framework::{
    Answer, Args, Code, CommandSpec, Context, Effort, Feature, Param, Response, refuse,
};
use crate::reply::{ChoiceDraft, Reply};

pub(crate) const FEATURE: Feature = Feature {
    commands: &[HELP],
    controls: &[CHOOSE.handled_by(choose).private()],
    result: &[("commands", "The commands that the page is about")],
    ..Feature::EMPTY
};

/// In words.
const LONGEST_SENTENCE: usize = 20;
const SUBJECT: Param<String> = Param::text("command");

const HELP: CommandSpec = CommandSpec::new("help", run)
    .options(&[SUBJECT.suggesting(suggest).spec])
    .examples(&["/help", "/help craft", "/help initiative"])
    .private();

#[derive(Serialize)]
struct HelpResult {
    commands: Vec<&'static str>,
}

fn run(context: &mut Context, args: &Args) -> Answer {
    explain(context, &args.get(SUBJECT).unwrap_or_default())
}

fn choose(context: &mut Context, args: &Args) -> Answer {
    explain(context, args.choice()?)
}

fn explain(context: &mut Context, typed: &str) -> Answer {
    context.require(Effort::Ordinary)?;
    let subject = fold(typed)
        .trim()
        .trim_start_matches('/')
        .split_whitespace()
        .join(" ");
    let is_about = |command: &&CommandSpec| {
        subject.is_empty() || command.name == subject || command.first_word() == subject
    };
    let commands = Resources::of(context)
        .commands()
        .filter(is_about)
        .collect_vec();
    let names = commands.iter().map(|command| command.name).collect();

    let (reply, commands) = match commands[..] {
        _ if subject.is_empty() => (overview::page(context), names),
        [command] => {
            let mut reply = pages::command(context.language, command);
            add_help(context, command, &mut reply);
            (reply, names)
        }
        [first, ..] => (pages::group(context, first, &commands), names),
        [] if let Some(word) = subject_in_sentence(context, &subject) => {
            return explain(context, word);
        }
        [] => other_subject(context, &subject).ok_or_else(|| {
            let near = Text::did_you_mean(nearest(
                &subject,
                subjects(context).map(|name| (name_key(name), name)),
                2,
            ));
            refuse(
                Code::UnknownCommand,
                msg!("help-unknown", typed = Text::quoted(&subject)).then(near),
            )
        })?,
    };
    Ok(Response::Message(
        reply.with_result(HelpResult { commands }),
    ))
}

/// The `roll` of `how do i roll with advantage`.
fn subject_in_sentence<'a>(context: &Context, sentence: &'a str) -> Option<&'a str> {
    let words = sentence
        .split([' ', '?'])
        .take(LONGEST_SENTENCE)
        .collect_vec();
    let is_sentence = words.len() > 2 && other_subject(context, sentence).is_none();
    let is_subject = |word: &&str| {
        subjects(context).any(|name| name == *word) || Topic::named(context, word).is_some()
    };
    words
        .into_iter()
        .filter(|&word| is_sentence && word != HELP.name)
        .find(is_subject)
}

/// The page of a topic or a game system, with the commands that it is about.
fn other_subject(context: &Context, subject: &str) -> Option<(Reply, Vec<&'static str>)> {
    if let Some(topic) = Topic::named(context, subject) {
        return Some((topic.page(context), topic.commands().to_vec()));
    }
    let reply = match subject {
        _ if !Resources::of(context).offers("roll") => return None,
        "systems" => system_help::list(context.language),
        name => system_help::page(context.language, system_help::named(name)?),
    };
    Some((reply, vec!["roll", "odds"]))
}

fn subjects(context: &Context) -> impl Iterator<Item = &'static str> {
    let topics = Topic::offered(context)
        .map(Topic::id)
        .chain(Resources::of(context).offers("roll").then_some("systems"));
    let first_words = Resources::of(context)
        .commands()
        .map(CommandSpec::first_word);
    topics.chain(first_words).chain(
        Resources::of(context)
            .commands()
            .map(|command| command.name),
    )
}

fn suggest(context: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let key = name_key(typed);
    let fitting = subjects(context).filter(|name| name_key(name).contains(&key));
    let fitting = fitting.sorted_by_key(|name| !name_key(name).starts_with(&key));
    Topic::named(context, typed)
        .map(Topic::id)
        .into_iter()
        .chain(fitting)
        .map(ChoiceDraft::of)
        .collect()
}
