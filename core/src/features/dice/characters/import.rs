//! `/character import`.

use tablewright_table::sheet::import::{self, Imported, LARGEST_FILE, Problem};
use tablewright_text::i18n::{Text, msg};
use tablewright_text::name_id;

use super::{saved, sheet};
use crate::features::dice::saved_characters::CharacterSet;
use crate::framework::{Answer, Args, Code, Context, Param, Response, refuse};

pub(super) const FILE: Param<String> = Param::file("file").required();

pub(super) fn run(context: &mut Context, _: &Args) -> Answer {
    let Imported {
        mut character,
        traits,
        left_out,
    } = import::read(context.file()?).map_err(|problem| match problem {
        Problem::TooLarge => refuse(
            Code::Limit,
            msg!("character-file-too-large", most = LARGEST_FILE >> 20),
        ),
        Problem::Unknown => refuse(Code::File, msg!("character-file-unknown")),
    })?;
    let mut set = CharacterSet::load(context)?;
    let old = set.characters.get(&name_id(&character.name));
    let title = match old {
        Some(_) => msg!("character-updated", name = &character.name),
        None => msg!("character-saved", name = &character.name),
    };
    if let Some(old) = old.filter(|old| old.game.is_none() || old.game == character.game) {
        character.succeed(old);
    }
    saved::play(context, &mut set, character.clone())?;

    let mut reply = sheet::view(context, &set, &character, title);
    reply.field(msg!("character-not-applied"), Text::list(traits));
    reply.field(msg!("character-left-out"), Text::list(left_out));
    reply.footnote(msg!("character-not-imported"));
    Ok(Response::Message(reply))
}
