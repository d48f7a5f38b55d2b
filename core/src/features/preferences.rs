//! `/settings table`: the rules that a server plays by, which several families of commands follow.

use serde::{Deserialize, Serialize};
use tablewright_dice::parse::Edition;
use tablewright_text::i18n::msg;
use tablewright_yacht::Rules;

use crate::framework::{
    Answer, Args, Bound, CommandError, CommandSpec, Context, Document, Key, Param, Response,
};
use crate::reply::{Family, Reply};

pub(super) const EDITION: Param<Edition> = Param::choice("edition", &["2014", "2024"], |value| {
    value.as_text()?.parse().ok()
});
const YACHT: Param<&'static Rules> =
    Param::choice("yacht", &RULE_IDS, |value| Rules::with_id(value.as_text()?));

pub(super) const RULE_IDS: [&str; Rules::ALL.len()] = {
    let mut ids = [""; Rules::ALL.len()];
    let mut index = 0;
    while index < ids.len() {
        ids[index] = Rules::ALL[index].id;
        index += 1;
    }
    ids
};

pub(super) const COMMAND: CommandSpec = CommandSpec::new("settings table", run)
    .options(&[EDITION.spec, YACHT.spec])
    .examples(&["/settings table edition:2024 yacht:yacht"])
    .private()
    .writes();

#[derive(Default, Clone, Serialize, Deserialize)]
pub(super) struct Preferences {
    pub edition: Option<Edition>,
    /// The id of its rules.
    yacht: Option<String>,
}

impl Document for Preferences {
    const KIND: &str = "table_settings";
    const BOUND: Bound = Bound::Few;

    fn people(&self) -> Vec<u64> {
        Vec::new()
    }

    fn personal_data(&self, _: u64) -> impl Serialize {}

    fn without(self, _: u64) -> Option<Self> {
        Some(self)
    }
}

impl Preferences {
    /// For a command that can do without them while the storage is away.
    pub(super) fn or_none(context: &mut Context) -> Result<Self, CommandError> {
        match context.of_server() {
            Err(CommandError::Refused(_)) => Ok(Self::default()),
            loaded => loaded,
        }
    }

    pub(super) fn yacht(&self) -> Option<&'static Rules> {
        Rules::with_id(self.yacht.as_deref()?)
    }
}

fn run(context: &mut Context, args: &Args) -> Answer {
    let server = context.require_server(msg!("table-settings-server-only"))?;
    let mut table = context.of_server::<Preferences>()?;
    if !args.given().is_empty() {
        context.require_manager(msg!("table-settings-manager-only"))?;
        table.edition = args.get(EDITION).or(table.edition);
        table.yacht = args.get(YACHT).map(|rules| rules.id.into()).or(table.yacht);
        context.store.save(&Key::root().join(server), &table)?;
    }
    let mut reply = Reply::new(context.language, Family::General, msg!("table-settings"));
    let edition = table
        .edition
        .map_or(msg!("table-settings-unset"), |edition| {
            <&str>::from(edition).into()
        });
    reply.line(msg!("table-settings-edition", edition = edition));
    reply.line(msg!(
        "yacht-rules",
        rules = msg!("choice-rules"[table.yacht().unwrap_or(Rules::YACHT).id])
    ));
    Ok(Response::Message(reply.with_result(table)))
}
