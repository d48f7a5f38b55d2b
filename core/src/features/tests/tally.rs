//! `/tally`: a count that anyone can add to.

use serde::{Deserialize, Serialize};
use serde_json::json;
use tablewright_text::i18n::msg;

use crate::framework::board::{self, At, Board, Place};
use crate::framework::{
    Answer, Args, Code, CommandError, CommandSpec, Context, Control, Document, DocumentKind,
    Feature, ID, Key, Param, refuse,
};
use crate::reply::{Family, Reply};

pub(crate) const FEATURE: Feature = Feature {
    commands: &[CommandSpec::new("tally", start)
        .options(&[TITLE.spec])
        .examples(&["/tally Natural ones"])],
    controls: &[ADD.handled_by(add)],
    documents: &[DocumentKind::of::<Tally>()],
    result: &[("count", "How far the tally has got")],
    ..Feature::EMPTY
};

const TITLE: Param<String> = Param::text("title").required();
const ADD: Control = Control::new("tally.add", &[ID.spec]);

#[derive(Serialize, Deserialize)]
struct Tally {
    id: String,
    owner: u64,
    title: String,
    count: u64,
}

impl Document for Tally {
    const KIND: &str = "tally";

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

impl Board for Tally {
    type Id = String;
    type News = ();

    fn load(context: &mut Context, id: &String) -> Result<Self, CommandError> {
        let tally = context.store.load(&Key::root().join(id))?;
        tally.ok_or_else(|| refuse(Code::Expired, msg!("tally-gone")))
    }

    fn save(&self, context: &mut Context) -> Result<(), CommandError> {
        context.store.save(&Key::root().join(&self.id), self)
    }

    fn draw(&self, context: &Context, (): ()) -> Result<Reply, CommandError> {
        let title = msg!("tally-title", title = &self.title, count = self.count);
        let mut reply = Reply::new(context.language, Family::General, title);
        reply.buttons([ADD.id().with(ID, &self.id).button(msg!("tally-add"))]);
        Ok(reply.with_result(json!({ "count": self.count })))
    }
}

fn start(context: &mut Context, args: &Args) -> Answer {
    let tally = Tally {
        id: context.new_id::<Tally>(&[Key::root()])?,
        owner: context.caller.user,
        title: args.require(TITLE)?,
        count: 0,
    };
    board::post(context, &tally, (), Place::Chat)
}

fn add(context: &mut Context, args: &Args) -> Answer {
    board::update(context, At::board(args)?, |_, tally: &mut Tally| {
        tally.count += 1;
        Ok(())
    })
}
