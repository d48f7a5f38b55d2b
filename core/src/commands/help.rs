use serde_json::json;

use crate::command::line::first_word;
use crate::command::{Answer, Args, Command, Context, Effort, Opt, Refusal, table};
use crate::reply::{Choice, Family, Reply};
use crate::text::markdown::{code, escape};
use crate::text::{did_you_mean, fold, joined, name_key, nearest, quoted};

pub const HELP: Command = Command {
    options: &[Opt::text("command", "The command to explain").suggesting(suggest)],
    examples: &["/help", "/help craft"],
    is_private: |_| true,
    ..Command::new("help", "What the commands do, with examples", run)
};

fn run(context: &mut Context, args: &Args) -> Answer {
    context.require(Effort::Ordinary)?;
    let folded = fold(args.text("command"));
    let topic = joined(folded.trim().trim_start_matches('/').split_whitespace(), " ");
    let about: Vec<&Command> = table()
        .filter(|command| topic.is_empty() || command.name == topic || first_word(command.name).0 == topic)
        .collect();
    let reply = match about[..] {
        [] => {
            let near =
                nearest(&topic, table().map(|command| (name_key(command.name), format!("/{}", command.name))), 2);
            return Err(Refusal::new(
                "unknown_command",
                format!("No command is called {}.{}", quoted(&topic), did_you_mean(&near)),
            )
            .into());
        }
        _ if topic.is_empty() => overview(&about),
        [command] => page(context, command),
        _ => family(&topic, &about),
    };
    Ok(reply.with_result(json!({ "commands": about.iter().map(|command| command.name).collect::<Vec<_>>() })))
}

fn overview(commands: &[&Command]) -> Reply {
    let mut reply = Reply::new(Family::General, "Tablewright");
    for group in commands.chunk_by(|a, b| first_word(a.name).0 == first_word(b.name).0) {
        let first = group[0];
        let others = joined(group[1..].iter().map(|command| first_word(command.name).1), ", ");
        let also = if others.is_empty() { others } else { format!(". Also: {others}") };
        reply.line(format!("{}\n{}{also}", code(first.examples.first().unwrap_or(&first.name)), first.summary));
    }
    reply.footnote("/help craft explains one command.");
    reply
}

fn family(name: &str, commands: &[&Command]) -> Reply {
    let mut reply = Reply::new(Family::General, format!("/{name}"));
    for command in commands {
        reply.line(format!("{}\n{}", code(command.examples.first().unwrap_or(&command.name)), command.summary));
    }
    reply.footnote(format!("/help {} explains one of them.", commands[0].name));
    reply
}

fn page(context: &mut Context, command: &Command) -> Reply {
    let mut reply = Reply::new(Family::General, escape(&command.usage()));
    reply.line(format!("{}.", command.summary));
    reply.line(command.details);
    reply.field(
        "Options",
        joined(command.options.iter().map(|option| format!("{}: {}", code(option.name), escape(option.about))), "\n"),
    );
    reply.field("Examples", joined(command.examples.iter().map(|example| code(example)), "\n"));
    (command.more_help)(context, &mut reply);
    reply
}

fn suggest(_: &mut Context, _: &Args, typed: &str) -> Vec<Choice> {
    let typed = name_key(typed);
    let mut commands: Vec<&Command> = table().filter(|command| name_key(command.name).contains(&typed)).collect();
    let name = |command: &Command| if typed.is_empty() { first_word(command.name).0 } else { command.name };
    commands.sort_by_key(|command| !name_key(command.name).starts_with(&typed));
    commands.into_iter().map(|command| Choice::new(name(command), name(command))).collect()
}
