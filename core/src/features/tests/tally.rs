//! `/tally`: a count that anyone can add to.

use serde::{Deserialize, Serialize};
use tablewright_text::i18n::msg;

use crate::framework::{
    Answer, Args, Code, CommandSpec, Context, Control, DAY, Document, DocumentKind, Feature, ID,
    Key, Param, Response, refuse,
};
use crate::reply::{Family, Reply};

pub(crate) const FEATURE: Feature = Feature {
    commands: &[CommandSpec::new("tally", start)
        .options(&[TITLE.spec])
        .examples(&["/tally Natural ones"])],
    controls: &[ADD.handled_by(add)],
    documents: &[DocumentKind::of::<Tally>()],
    ..Feature::EMPTY
};

const TITLE: Param<String> = Param::text("title").required();
const ADD: Control = Control::new("tally.add", &[ID.spec]);

#[derive(Serialize, Deserialize)]
struct Tally {
    owner: u64,
    title: String,
    count: u64,
}

impl Document for Tally {
    const KIND: &str = "tally";
    const LIFETIME: Option<i64> = Some(30 * DAY);

    fn people(&self) -> Vec<u64> {
        vec![self.owner]
    }

    fn personal_data(&self, _user: u64) -> impl Serialize {
        self
    }

    fn without(self, _user: u64) -> Option<Self> {
        None
    }
}

fn start(context: &mut Context, args: &Args) -> Answer {
    let id = context.new_id::<Tally>(&[Key::root()])?;
    let tally = Tally {
        owner: context.caller.user,
        title: args.require(TITLE)?,
        count: 0,
    };
    context.store.save(&Key::root().join(&id), &tally)?;
    Ok(Response::Message(view(context, &id, &tally)))
}

fn add(context: &mut Context, args: &Args) -> Answer {
    let id = args.require(ID)?;
    let key = Key::<Tally>::root().join(&id);
    let Some(mut tally) = context.store.load(&key)? else {
        return Err(refuse(Code::Expired, msg!("tally-expired")));
    };
    tally.count += 1;
    context.store.save(&key, &tally)?;
    Ok(Response::Update(view(context, &id, &tally)))
}

fn view(context: &Context, id: &str, tally: &Tally) -> Reply {
    let title = msg!("tally-title", title = &tally.title, count = tally.count);
    let mut reply = Reply::new(context.language, Family::General, title);
    reply.buttons([ADD.id().with(ID, id).button(msg!("tally-add"))]);
    reply
}
