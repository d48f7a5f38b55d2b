//! Rolls that are kept hidden until they are revealed.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tablewright_text::i18n::{Language, Text, msg};

use crate::features::dice::controls::{PEEK, REVEAL};
use crate::framework::{
    ANONYMOUS, Answer, Args, Code, CommandError, Context, DAY, Document, ID, Key, Response, refuse,
};
use crate::reply::{Family, Reply};

const DAYS_KEPT: i64 = 7;
/// What a person's data holds in place of totals that only the game master may see. It is a value
/// for programs, and so is the same in every language.
const HIDDEN: &str = "hidden from you";

/// The reply itself is stored, so that a later version reveals the same dice.
#[derive(Serialize, Deserialize)]
pub(super) struct SecretRoll {
    roller: Option<u64>,
    roller_name: String,
    /// The one person who may see it.
    keeper: u64,
    /// The channel was told that a roll was made.
    announced: bool,
    title: String,
    description: String,
    footer: String,
    /// Each attachment's name and text.
    files: Vec<(String, String)>,
    /// As a tree of values, 10,000 dice would take 20 MiB.
    result: Box<RawValue>,
}

#[derive(Serialize)]
struct PersonalData<'a> {
    rolled_by_you_as: Option<&'a str>,
    you_may_see_it: bool,
    roll: VisibleRoll<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum VisibleRoll<'a> {
    Whole(&'a RawValue),
    Hidden {
        #[serde(flatten)]
        question: Question,
        totals: &'static str,
    },
}

/// The part of a result that its roller typed.
#[derive(Serialize, Deserialize, Default)]
struct Question {
    expression: Option<String>,
    label: Option<String>,
}

impl Document for SecretRoll {
    const KIND: &str = "secret";
    const LIFETIME: Option<i64> = Some(DAYS_KEPT * DAY);

    fn people(&self) -> Vec<u64> {
        self.roller.into_iter().chain([self.keeper]).collect()
    }

    /// Asking for one's data is no way to see a roll that only the game master may.
    fn personal_data(&self, user: u64) -> impl Serialize {
        let roll = if self.keeper == user {
            VisibleRoll::Whole(&self.result)
        } else {
            VisibleRoll::Hidden {
                question: serde_json::from_str(self.result.get()).unwrap_or_default(),
                totals: HIDDEN,
            }
        };
        PersonalData {
            rolled_by_you_as: (self.roller == Some(user)).then_some(&self.roller_name),
            you_may_see_it: self.keeper == user,
            roll,
        }
    }

    fn without(self, user: u64) -> Option<Self> {
        (self.keeper != user).then(|| Self {
            roller: None,
            roller_name: ANONYMOUS.into(),
            ..self
        })
    }
}

impl SecretRoll {
    fn into_reply(self, language: Language) -> Reply {
        let mut reply = Reply::new(language, Family::Dice, Text::markdown(self.title));
        reply.line(Text::markdown(self.description));
        let name = match self.roller {
            Some(_) => self.roller_name.into(),
            None => msg!("someone"),
        };
        reply.line(msg!("secret-rolled-by", name = name));
        reply.footnote(self.footer);
        for (name, text) in self.files {
            reply.attach(name, text);
        }
        reply.with_result(self.result)
    }
}

/// The result of a roll that its roller may not see.
#[derive(Serialize)]
struct BlindResult {
    gm: String,
}

/// Stores a roll, and gives it a button to reveal it.
pub(super) fn keep_for_roller(
    context: &mut Context,
    mut roll: Reply,
) -> Result<Reply, CommandError> {
    let id = store(context, &roll, None)?;
    roll.private = true;
    roll.buttons([REVEAL.id().with(ID, id).button(msg!("secret-reveal"))]);
    Ok(roll)
}

/// Stores a roll, and returns what the channel sees in its place.
pub(super) fn keep_for_gm(
    context: &mut Context,
    roll: &Reply,
    gm: u64,
) -> Result<Reply, CommandError> {
    let peek = PEEK.id().with(ID, store(context, roll, Some(gm))?);
    // Not even the expression is shown: one without dice would be its own result.
    let mut reply = Reply::new(
        context.language,
        Family::Dice,
        msg!("secret-title", name = &context.caller.name),
    );
    reply.line(msg!("secret-only-gm", gm = Text::mention(gm)));
    reply.footnote(msg!("secret-kept", days = DAYS_KEPT));
    reply.buttons([
        peek.button(msg!("secret-peek")),
        peek.for_control(REVEAL).button(msg!("secret-reveal")),
    ]);
    Ok(reply.with_result(BlindResult { gm: gm.to_string() }))
}

/// Returns the id of the stored roll.
fn store(context: &mut Context, roll: &Reply, gm: Option<u64>) -> Result<String, CommandError> {
    let id = context.new_id::<SecretRoll>(&[Key::root()])?;
    let files = roll.files.iter().map(|file| {
        (
            file.name.clone(),
            String::from_utf8_lossy(&file.bytes).into_owned(),
        )
    });
    let secret = SecretRoll {
        roller: Some(context.caller.user),
        roller_name: context.caller.name.clone(),
        keeper: gm.unwrap_or(context.caller.user),
        announced: gm.is_some(),
        title: roll.title.clone(),
        description: roll.description.clone(),
        footer: roll.footer.clone(),
        files: files.collect(),
        result: RawValue::from_string(roll.result_json()?)?,
    };
    context.store.save(&Key::root().join(&id), &secret)?;
    Ok(id)
}

fn open(context: &mut Context, args: &Args) -> Result<SecretRoll, CommandError> {
    let Some(secret) = context
        .store
        .load::<SecretRoll>(&Key::root().join(args.require(ID)?))?
    else {
        return Err(refuse(
            Code::Expired,
            msg!("secret-expired", days = DAYS_KEPT),
        ));
    };
    if secret.keeper != context.caller.user {
        return Err(refuse(Code::Permission, msg!("secret-not-yours")));
    }
    Ok(secret)
}

pub(super) fn peek(context: &mut Context, args: &Args) -> Answer {
    Ok(Response::Message(
        open(context, args)?.into_reply(context.language),
    ))
}

/// A roll that was announced takes the place of its announcement.
pub(super) fn reveal(context: &mut Context, args: &Args) -> Answer {
    let secret = open(context, args)?;
    let respond = if secret.announced {
        Response::Update
    } else {
        Response::Message
    };
    Ok(respond(secret.into_reply(context.language)))
}
