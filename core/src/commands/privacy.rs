use serde_json::json;

use crate::command::{Answer, Args, Command, Context, DocumentKind, Effort, Kind, Opt, Refusal, Stop};
use crate::reply::{Family, Reply};
use crate::store::{Query, Stored};
use crate::text::{counted, grouped};

pub const SHOW: Command = Command {
    examples: &["/privacy show"],
    is_private: |_| true,
    ..Command::new("privacy show", "Get all that is stored about you", show)
};

pub const DELETE: Command = Command {
    details: "What is yours alone is deleted. In what you share with others, your part stays without your name or id. This cannot be undone.",
    options: &[Opt::new("confirm", Kind::Boolean, "Set it to true to delete").required()],
    examples: &["/privacy delete confirm:true"],
    is_private: |_| true,
    writes: true,
    ..Command::new("privacy delete", "Delete all that is stored about you", delete)
};

fn mentions(context: &Context) -> Result<Vec<Stored>, Stop> {
    context.require(Effort::Heavy)?;
    let mut found = context.query(Query::Mentioning(context.caller.user))?;
    found.sort_by(|a, b| a.key.cmp(&b.key));
    Ok(found)
}

fn show(context: &mut Context, _: &Args) -> Answer {
    let (user, found) = (context.caller.user, mentions(context)?);
    let mut records = Vec::new();
    for stored in &found {
        let data = (DocumentKind::of_key(&stored.key)?.about)(context, stored, user)?;
        records.push(json!({ "key": stored.key, "expires": stored.content.expires, "data": data }));
    }
    let result = json!({ "user": user.to_string(), "records": records });
    if found.is_empty() {
        return Ok(Reply::new(Family::General, "Nothing is stored about you").with_result(result));
    }
    let mut reply = Reply::new(Family::General, format!("{} about you", counted(found.len(), "record")));
    let kinds: Vec<&str> = found.iter().filter_map(|stored| stored.key.split('/').next()).collect();
    kinds.chunk_by(|a, b| a == b).for_each(|same| reply.line(format!("{}: {}", same[0], grouped(same.len()))));
    reply.line("The attached file has them all. `/privacy delete` removes them.");
    reply.attach("your-data.json", serde_json::to_vec_pretty(&result)?);
    Ok(reply.with_result(result))
}

fn delete(context: &mut Context, args: &Args) -> Answer {
    if !args.flag("confirm") {
        return Err(
            Refusal::new("usage", "Nothing was deleted. To delete your data for good, set confirm:true.").into()
        );
    }
    let (user, found) = (context.caller.user, mentions(context)?);
    for stored in &found {
        (DocumentKind::of_key(&stored.key)?.forget)(context, stored, user)?;
    }
    let mut reply = Reply::new(Family::General, "Nothing is stored about you now");
    if !found.is_empty() {
        reply.line(format!(
            "Deleted or made anonymous: {}. Messages already sent stay in Discord.",
            counted(found.len(), "record")
        ));
    }
    Ok(reply.with_result(json!({ "user": user.to_string(), "records": [], "removed": found.len() })))
}
