//! `/language`: which language a person or a server is answered in.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::{Language, Text, msg};
use tablewright_text::name_key;

use crate::framework::collection::SERVER;
use crate::framework::correction::Correction;
use crate::framework::{
    Answer, Args, Bound, Caller, Code, CommandError, CommandSpec, Context, Control, Document,
    DocumentKind, Feature, Key, Param, Response, decode_body, refuse,
};
use crate::reply::{ChoiceDraft, Family, Reply};

pub(crate) const FEATURE: Feature = Feature {
    commands: &[COMMAND],
    controls: &[CHOOSE.handled_by(by_menu)],
    documents: &[DocumentKind::of::<Choice>()],
    result: &[("language", "The tag of the one that the reply is in")],
    ..Feature::EMPTY
};

const LANGUAGE: Param<String> = Param::text("language");
const CHOOSE: Control = Control::new("language.choose", &[]);
const COMMAND: CommandSpec = CommandSpec::new("language", by_command)
    .options(&[LANGUAGE.suggesting(suggest).spec, SERVER.spec])
    .examples(&[
        "/language Deutsch",
        "/language auto",
        "/language en server:true",
    ])
    .private_if(|args| !args.flag(SERVER));

const AUTO: &str = "auto";

#[derive(Serialize, Deserialize)]
struct Choice {
    owner: Owner,
    language: Language,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Owner {
    Person(u64),
    Server(u64),
}

#[derive(Serialize)]
struct LanguageResult {
    language: Language,
}

/// A server's choice does not record who made it.
impl Document for Choice {
    const KIND: &str = LanguageChoices::FOLDER;
    const BOUND: Bound = Bound::Few;

    fn people(&self) -> Vec<u64> {
        match self.owner {
            Owner::Person(user) => vec![user],
            Owner::Server(_) => Vec::new(),
        }
    }

    fn personal_data(&self, _: u64) -> impl Serialize {
        self.language
    }

    fn without(self, _: u64) -> Option<Self> {
        None
    }
}

impl Owner {
    /// All choices are in one folder, so that one read gives them all.
    fn key(self) -> Key<Choice> {
        Key::root().join(match self {
            Self::Person(user) => format!("person-{user}"),
            Self::Server(server) => format!("server-{server}"),
        })
    }
}

/// Everyone's choices, which a host keeps at hand so that no command waits for them.
#[derive(Default)]
pub struct LanguageChoices(HashMap<Owner, Language>);

impl LanguageChoices {
    /// The folder that they are stored in.
    pub const FOLDER: &str = "language";

    /// Adds one of that folder's documents. One that cannot be read is no choice.
    pub fn add(&mut self, format: i64, body: &str) {
        self.0.extend(
            decode_body(format, body).map(|choice: Choice| (choice.owner, choice.language)),
        );
    }

    /// The person's choice, else the server's, else the language of their app.
    pub fn language_of(&self, caller: &Caller) -> Language {
        let mut owners = [Owner::Person(caller.user)]
            .into_iter()
            .chain(caller.server.map(Owner::Server));
        owners
            .find_map(|owner| self.0.get(&owner).copied())
            .unwrap_or(caller.app_language)
    }
}

fn choices() -> impl Iterator<Item = ChoiceDraft> {
    let languages =
        Language::all().map(|language| ChoiceDraft::new(language.name(), language.tag()));
    languages.chain([ChoiceDraft::new(msg!("language-auto"), AUTO)])
}

fn suggest(_: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let fits = |choice: &ChoiceDraft| {
        let mut names = Language::named(&choice.value)
            .into_iter()
            .flat_map(Language::names);
        let starts_so = |name: &str| name_key(name).starts_with(&name_key(typed));
        starts_so(&choice.value) || names.any(starts_so)
    };
    choices().filter(fits).collect()
}

/// `None` is `auto`.
fn read(context: &Context, typed: &str) -> Result<Option<Language>, CommandError> {
    let words = [AUTO, &context.language.plain(&msg!("language-auto"))].map(name_key);
    if words.contains(&name_key(typed)) || Keyword::Automatic.is(typed) {
        return Ok(None);
    }
    Language::named(typed).map(Some).ok_or_else(|| {
        let languages = Text::or(Language::all().map(Language::name));
        let buttons = Language::all()
            .map(|language| Correction::setting(language.name(), LANGUAGE.name(), language.tag()));
        refuse(
            Code::Usage,
            msg!(
                "language-unknown",
                typed = Text::quoted(typed),
                languages = languages
            ),
        )
        .with_corrections(buttons)
    })
}

fn by_command(context: &mut Context, args: &Args) -> Answer {
    let Some(typed) = args.get(LANGUAGE) else {
        return Ok(Response::Message(reply(
            context.language,
            msg!("language-current"),
        )));
    };
    let language = read(context, &typed)?;
    let reply = if args.flag(SERVER) {
        choose_for_server(context, language)?
    } else {
        choose(context, language)?
    };
    Ok(Response::Message(reply))
}

fn by_menu(context: &mut Context, args: &Args) -> Answer {
    let language = read(context, args.choice()?)?;
    let mut reply = choose(context, language)?;
    reply.private = true;
    Ok(Response::Message(reply))
}

fn save(
    context: &mut Context,
    owner: Owner,
    language: Option<Language>,
) -> Result<(), CommandError> {
    context.store.load(&owner.key())?;
    match language {
        Some(language) => context
            .store
            .save(&owner.key(), &Choice { owner, language }),
        None => context.store.delete(&owner.key()),
    }
}

fn choose(context: &mut Context, language: Option<Language>) -> Result<Reply, CommandError> {
    save(context, Owner::Person(context.caller.user), language)?;
    if let Some(language) = language {
        return Ok(reply(language, msg!("language-chosen")));
    }
    let of_server = context
        .caller
        .server
        .map(|server| context.store.load(&Owner::Server(server).key()))
        .transpose()?;
    let language = of_server
        .flatten()
        .map_or(context.caller.app_language, |choice| choice.language);
    Ok(reply(language, msg!("language-automatic")))
}

fn choose_for_server(
    context: &mut Context,
    language: Option<Language>,
) -> Result<Reply, CommandError> {
    let server = context.require_server(msg!("language-server-only"))?;
    context.require_manager(msg!("language-manager-only"))?;
    save(context, Owner::Server(server), language)?;
    let mut reply = match language {
        Some(language) => reply(language, msg!("language-chosen-for-server")),
        None => reply(
            context.caller.app_language,
            msg!("language-automatic-for-server"),
        ),
    };
    reply.line(msg!("language-own-choice-stays"));
    Ok(reply)
}

fn reply(language: Language, title: Text) -> Reply {
    let mut reply = Reply::new(language, Family::General, title);
    if language != Language::ENGLISH {
        reply.footnote(msg!("language-model-written"));
    }
    add_menu(&mut reply);
    reply.with_result(LanguageResult { language })
}

/// Its placeholder names Persian in Persian, because no Discord app is in that language.
pub(super) fn add_menu(reply: &mut Reply) {
    let unregistered = Language::all()
        .filter(|language| *language != Language::ENGLISH && language.discord_locales().is_empty());
    let placeholder = Text::join(
        " · ",
        [msg!("language-menu")]
            .into_iter()
            .chain(unregistered.map(|language| language.name().into())),
    );
    reply.menu(CHOOSE.id(), &placeholder, choices());
}
