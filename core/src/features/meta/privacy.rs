//! `/privacy`: all that is stored about a person, to see or to delete.

use std::ops::ControlFlow;

use itertools::Itertools;
use serde::Serialize;
use serde_json::value::RawValue;
use tablewright_text::i18n::msg;

use crate::framework::{
    Answer, Args, CONFIRM, Code, CommandSpec, Context, Feature, Forgotten, Purpose, Response,
    refuse,
};
use crate::reply::{Family, Reply};

pub(crate) const FEATURE: Feature = Feature {
    group: Some("privacy"),
    commands: &[SHOW, DELETE],
    result: &[
        (
            "user records",
            "Each record has `key`, `expires` and `data`",
        ),
        ("complete", "False if some records were left out"),
        ("removed", "From `delete`"),
    ],
    ..Feature::EMPTY
};

const SHOW: CommandSpec = CommandSpec::new("privacy show", show)
    .examples(&["/privacy show"])
    .private();

const DELETE: CommandSpec = CommandSpec::new("privacy delete", delete)
    .options(&[CONFIRM.required().spec])
    .examples(&["/privacy delete confirm:true"])
    .private()
    .writes()
    .erases();

/// How much one command reads. It is well above a person's own quota, but other people's documents
/// can mention them too.
const MOST_MIB: usize = 48;
/// One commit of more would hold up everyone else's.
const MOST_DELETED: usize = 10_000;

#[derive(Serialize)]
struct PrivacyResult {
    records: Vec<Record>,
    #[serde(skip_serializing_if = "Option::is_none")]
    removed: Option<usize>,
    user: String,
    /// Whether it covers all that is stored.
    complete: bool,
}

#[derive(Serialize)]
struct Record {
    /// `None` if the document cannot be read.
    data: Option<Box<RawValue>>,
    expires: Option<i64>,
    key: String,
}

fn show(context: &mut Context, _: &Args) -> Answer {
    let user = context.caller.user;
    let mut result = PrivacyResult {
        records: Vec::new(),
        removed: None,
        user: user.to_string(),
        complete: true,
    };
    let mut kinds = Vec::new();
    let mut bytes = 0;
    context.store.scan_mentioning(user, |store, stored| {
        bytes += stored.content.body.len();
        if bytes > MOST_MIB << 20 {
            result.complete = false;
            return Ok(ControlFlow::Break(()));
        }
        let kind = store.kind_of(&stored.key).ok();
        kinds.extend(kind.map(|kind| kind.name));
        result.records.push(Record {
            data: kind.and_then(|kind| kind.personal_data(&stored, user).ok()),
            expires: stored.content.expires,
            key: stored.key,
        });
        Ok(ControlFlow::Continue(()))
    })?;
    if result.records.is_empty() {
        let reply = Reply::new(context.language, Family::General, msg!("privacy-nothing"));
        return Ok(Response::Message(reply.with_result(result)));
    }
    let mut reply = Reply::new(
        context.language,
        Family::General,
        msg!("privacy-title", count = result.records.len()),
    );
    for (count, kind) in kinds.into_iter().dedup_with_count() {
        reply.line(msg!(
            "privacy-line",
            kind = msg!("privacy-kind"[kind]),
            count = count
        ));
    }
    let unreadable = result
        .records
        .iter()
        .filter(|record| record.data.is_none())
        .count();
    if unreadable > 0 {
        reply.line(msg!("privacy-unreadable", count = unreadable));
    }
    reply.line(if result.complete {
        msg!("privacy-attached")
    } else {
        msg!("privacy-attached-in-part", mib = MOST_MIB)
    });
    reply.attach("your-data.json", serde_json::to_vec_pretty(&result)?);
    Ok(Response::Message(reply.with_result(result)))
}

/// What one run of `/privacy delete` got through.
#[derive(Default)]
struct Deletion {
    removed: usize,
    damaged: usize,
    newer: usize,
    bytes: usize,
    has_more: bool,
}

fn delete(context: &mut Context, args: &Args) -> Answer {
    if !args.flag(CONFIRM) {
        return Err(refuse(Code::Usage, msg!("privacy-not-confirmed")));
    }
    let user = context.caller.user;
    context.purpose = Purpose::Erase;
    let mut deletion = Deletion::default();
    context.store.scan_mentioning(user, |store, stored| {
        if deletion.removed == MOST_DELETED || deletion.bytes > MOST_MIB << 20 {
            deletion.has_more = true;
            return Ok(ControlFlow::Break(()));
        }
        match store.forget(&stored, user) {
            Forgotten::Done => {}
            Forgotten::Damaged => deletion.damaged += 1,
            Forgotten::Newer => {
                deletion.newer += 1;
                return Ok(ControlFlow::Continue(()));
            }
        }
        deletion.removed += 1;
        deletion.bytes += stored.content.body.len();
        Ok(ControlFlow::Continue(()))
    })?;

    let complete = !deletion.has_more && deletion.newer == 0;
    let title = if complete {
        msg!("privacy-deleted")
    } else {
        msg!("privacy-deleted-in-part")
    };
    let mut reply = Reply::new(context.language, Family::General, title);
    if deletion.removed > 0 {
        reply.line(msg!("privacy-deleted-count", count = deletion.removed));
    }
    if deletion.damaged > 0 {
        reply.line(msg!("privacy-deleted-damaged", count = deletion.damaged));
    }
    if deletion.newer > 0 {
        reply.line(msg!("privacy-left-newer", count = deletion.newer));
    }
    if deletion.has_more {
        reply.line(msg!("privacy-delete-again"));
    }
    let result = PrivacyResult {
        records: Vec::new(),
        removed: Some(deletion.removed),
        user: user.to_string(),
        complete,
    };
    Ok(Response::Message(reply.with_result(result)))
}
