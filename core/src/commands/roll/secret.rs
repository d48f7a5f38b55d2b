//! Rolls that are kept hidden until they are revealed.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::command::{Answer, Args, Command, Context, DAY, Document, Opt, Refusal, SOMEONE, Stop};
use crate::reply::{Button, Family, Reply};
use crate::text::markdown::escape;

const ID: &[Opt] = &[Opt::text("id", "").required()];
pub const PEEK: Command = Command {
    is_private: |_| true,
    ..Command::control("roll.peek", ID, |context, args| Ok(open(context, args)?.reply()))
};
pub const REVEAL: Command = Command::control("roll.reveal", ID, reveal);

/// The reply itself is stored, so that a later version reveals the same dice.
#[derive(Serialize, Deserialize)]
pub struct Secret {
    roller: Option<u64>,
    roller_name: String,
    /// The one person who may see it.
    keeper: u64,
    /// The channel was told that a roll was made.
    announced: bool,
    title: String,
    description: String,
    footer: String,
    files: Vec<(String, String)>,
    result: Value,
}

impl Document for Secret {
    const KIND: &str = "secret";
    const LIFETIME: Option<i64> = Some(7 * DAY);

    fn people(&self) -> Vec<u64> {
        self.roller.into_iter().chain([self.keeper]).collect()
    }

    /// Asking for one's data is no way to see a roll that only the game master may.
    fn about(&self, user: u64) -> Value {
        let own_name = (self.roller == Some(user)).then_some(&self.roller_name);
        let roll = if self.keeper == user {
            &self.result
        } else {
            &json!({ "expression": self.result["expression"], "label": self.result["label"], "totals": "hidden from you" })
        };
        json!({ "rolled_by_you_as": own_name, "you_may_see_it": self.keeper == user, "roll": roll })
    }

    fn forgetting(self, user: u64) -> Option<Self> {
        (self.keeper != user).then(|| Self { roller: None, roller_name: SOMEONE.into(), ..self })
    }
}

impl Secret {
    fn reply(self) -> Reply {
        let mut reply = Reply::new(Family::Dice, self.title);
        reply.line(self.description);
        reply.line(format!("Rolled in secret by {}", escape(&self.roller_name)));
        reply.footnote(self.footer);
        self.files.into_iter().for_each(|(name, text)| reply.attach(name, text));
        reply.with_result(self.result)
    }
}

/// Stores a roll, and returns what may be shown in its place.
pub fn hide(context: &mut Context, mut roll: Reply, gm: Option<u64>) -> Answer {
    let id = context.new_id::<Secret>(&[""])?;
    let secret = Secret {
        roller: Some(context.caller.user),
        roller_name: context.caller.name.clone(),
        keeper: gm.unwrap_or(context.caller.user),
        announced: gm.is_some(),
        title: roll.title.clone(),
        description: roll.description.clone(),
        footer: roll.footer.clone(),
        files: roll
            .files
            .iter()
            .map(|file| (file.name.clone(), String::from_utf8_lossy(&file.bytes).into_owned()))
            .collect(),
        result: serde_json::from_str(&roll.result_json()?)?,
    };
    context.save(&id, &secret)?;

    let button = |label: &str, control: &Command| Button::new(label, format!("{} {id}", control.name));
    let Some(gm) = gm else {
        roll.buttons([button("Reveal", &REVEAL)]);
        return Ok(roll);
    };
    // Not even the expression is shown: one without dice would be its own result.
    let mut notice = Reply::new(Family::Dice, format!("{} made a secret roll", escape(&context.caller.name)));
    notice.line(format!("Only <@{gm}> can see it."));
    notice.footnote("It is kept for 7 days.");
    notice.buttons([button("Peek", &PEEK), button("Reveal", &REVEAL)]);
    Ok(notice.with_result(json!({ "gm": gm.to_string() })))
}

fn open(context: &mut Context, args: &Args) -> Result<Secret, Stop> {
    let gone = || Refusal::new("expired", "This roll has expired. Secret rolls are kept for 7 days.");
    let secret: Secret = context.load(args.text("id"))?.ok_or_else(gone)?;
    if secret.keeper != context.caller.user {
        return Err(
            Refusal::new("permission", "Only the person whom this roll was made for can see or reveal it.").into()
        );
    }
    Ok(secret)
}

fn reveal(context: &mut Context, args: &Args) -> Answer {
    let secret = open(context, args)?;
    Ok(if secret.announced { secret.reply().replacing() } else { secret.reply() })
}
