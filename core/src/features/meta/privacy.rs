//! `/privacy`: all that is stored about a person, to see or to delete.

use itertools::Itertools;
use serde::Serialize;

use crate::framework::{
    Answer, Args, Code, CommandSpec, Context, Feature, Param, Response, refuse,
};
use crate::i18n::msg;
use crate::reply::{Family, Reply};

pub(crate) const FEATURE: Feature = Feature {
    group: Some("privacy"),
    commands: &[SHOW, DELETE],
    ..Feature::EMPTY
};

const CONFIRM: Param<bool> = Param::boolean("confirm").required();

const SHOW: CommandSpec = CommandSpec::new("privacy show", show)
    .examples(&["/privacy show"])
    .private();

const DELETE: CommandSpec = CommandSpec::new("privacy delete", delete)
    .options(&[CONFIRM.spec])
    .examples(&["/privacy delete confirm:true"])
    .private()
    .writes();

#[derive(Serialize)]
struct PrivacyResult {
    records: Vec<Record>,
    #[serde(skip_serializing_if = "Option::is_none")]
    removed: Option<usize>,
    user: String,
}

#[derive(Serialize)]
struct Record {
    data: serde_json::Value,
    expires: Option<i64>,
    key: String,
}

fn show(context: &mut Context, _: &Args) -> Answer {
    let user = context.caller.user;
    let mut records = Vec::new();
    let mut kinds = Vec::new();
    for stored in context.store.mentioning(user)? {
        kinds.push(context.store.kind_of(&stored.key)?.name);
        records.push(Record {
            data: context.store.personal_data(&stored, user)?,
            expires: stored.content.expires,
            key: stored.key,
        });
    }
    let result = PrivacyResult {
        records,
        removed: None,
        user: user.to_string(),
    };
    if kinds.is_empty() {
        let reply = Reply::new(context.language, Family::General, msg!("privacy-nothing"));
        return Ok(Response::Message(reply.with_result(result)));
    }
    let mut reply = Reply::new(
        context.language,
        Family::General,
        msg!("privacy-title", count = kinds.len()),
    );
    for (count, kind) in kinds.into_iter().dedup_with_count() {
        reply.line(msg!(
            "privacy-line",
            kind = msg!("privacy-kind"[kind]),
            count = count
        ));
    }
    reply.line(msg!("privacy-attached"));
    reply.attach("your-data.json", serde_json::to_vec_pretty(&result)?);
    Ok(Response::Message(reply.with_result(result)))
}

fn delete(context: &mut Context, args: &Args) -> Answer {
    if !args.flag(CONFIRM) {
        return Err(refuse(Code::Usage, msg!("privacy-not-confirmed")));
    }
    let user = context.caller.user;
    let found = context.store.mentioning(user)?;
    for stored in &found {
        context.store.forget(stored, user)?;
    }
    let mut reply = Reply::new(context.language, Family::General, msg!("privacy-deleted"));
    if !found.is_empty() {
        reply.line(msg!("privacy-deleted-count", count = found.len()));
    }
    let result = PrivacyResult {
        records: Vec::new(),
        removed: Some(found.len()),
        user: user.to_string(),
    };
    Ok(Response::Message(reply.with_result(result)))
}
