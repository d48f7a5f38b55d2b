//! The first page of `/help`: every command on one screen, by what people come for.

use itertools::Itertools;
use tablewright_text::i18n::{Text, msg};

use super::topics::{CHOOSE, Topic};
use crate::features::meta::language;
use crate::features::resources::Resources;
use crate::framework::Context;
use crate::reply::{ChoiceDraft, Family, Reply};

pub(super) fn page(context: &Context) -> Reply {
    let mut reply = Reply::new(context.language, Family::General, msg!("help-title"));
    let resources = Resources::of(context);
    for section in &resources.sections {
        let mut commands = section.features.iter().flat_map(|feature| feature.commands);
        // Only a whole command can be clicked, so a group is shown by its first.
        let firsts = commands.clone().unique_by(|command| command.first_word());
        let links = Text::join(" ", firsts.map(|command| context.link(command.name)));
        let Some(title) = section.title else {
            reply.field(msg!("help-more"), links);
            continue;
        };
        let example = commands.find_map(|command| command.examples.first());
        let example = example.map(|example| msg!("help-try", example = Text::code(example)));
        reply.field(title(), Text::lines([links].into_iter().chain(example)));
    }
    let first = resources
        .commands()
        .next()
        .map_or("help", |command| command.name);
    reply.footnote(msg!("help-overview-note", command = first));
    reply.menu(
        CHOOSE.id(),
        &msg!("help-menu"),
        Topic::offered(context).map(|topic| ChoiceDraft::new(topic.name(), topic.id())),
    );
    language::add_menu(&mut reply);
    reply
}
