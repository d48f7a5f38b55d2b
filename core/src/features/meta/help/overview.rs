//! The first page of `/help`: every command on one screen, by what people come for.

use itertools::Itertools;
use tablewright_text::i18n::{Text, msg};

use super::topics::{CHOOSE, Topic};
use crate::features::meta::language;
use crate::framework::{Command, Context};
use crate::reply::{ChoiceDraft, Family, Reply};

/// Each section's topic, and its commands' first words. The other commands come last.
const SECTIONS: [(Topic, &[&str]); 5] = [
    (
        Topic::Dice,
        &["roll", "range", "odds", "macro", "character", "panel"],
    ),
    (Topic::Initiative, &["combat", "check", "table"]),
    (
        Topic::BoardGames,
        &["score", "coin", "pick", "shuffle", "deck"],
    ),
    (Topic::Yahtzee, &["yacht", "advise", "game"]),
    (
        Topic::Minecraft,
        &[
            "craft",
            "materials",
            "project",
            "recipe",
            "pack",
            "settings",
        ],
    ),
];

pub(super) fn page(context: &Context) -> Reply {
    let mut reply = Reply::new(context.language, Family::General, msg!("help-title"));
    // Only a whole command can be clicked, so a group is shown by its first.
    let mut rest = context
        .commands
        .iter()
        .unique_by(|command| command.first_word())
        .collect_vec();
    let links = |commands: Vec<&Command>| {
        Text::join(
            " ",
            commands
                .into_iter()
                .map(|command| context.link(command.name)),
        )
    };

    for (topic, words) in SECTIONS {
        let place = |command: &Command| words.iter().position(|&word| word == command.first_word());
        let commands = rest.extract_if(.., |command| place(command).is_some());
        let commands = commands
            .sorted_by_key(|command| place(command))
            .collect_vec();
        let example = commands
            .first()
            .and_then(|command| command.examples.first());
        let example = example.map(|example| msg!("help-try", example = Text::code(example)));
        reply.field(
            topic.name(),
            Text::lines([links(commands)].into_iter().chain(example)),
        );
    }
    reply.field(msg!("help-more"), links(rest));
    reply.footnote(msg!("help-overview-note"));
    reply.menu(
        CHOOSE.id(),
        &msg!("help-menu"),
        Topic::ALL.map(|topic| ChoiceDraft::new(topic.name(), topic.id())),
    );
    language::add_menu(&mut reply);
    reply
}
