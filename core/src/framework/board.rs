//! A board is a message that shows a stored document, and whose controls change it. Every board
//! goes through the cycle of [`update`]: load, change, save and draw.

use tablewright_text::i18n::msg;

use super::args::{Args, Param};
use super::context::Context;
use super::control::ID;
use super::refusal::{CommandError, Refusal};
use super::spec::{Answer, Response};
use crate::reply::Reply;

/// Marks a control on a board whose handler is a command's too.
pub(crate) const HERE: Param<bool> = Param::boolean("here");

pub(crate) trait Board: Sized {
    /// What tells it from the others. It is `()` if a channel has only one.
    type Id;
    /// What has just happened, for the reply to say.
    type News: Default;

    /// Loads it, or refuses if it is gone. A board that keeps a language sets `context.language`.
    fn load(context: &mut Context, id: &Self::Id) -> Result<Self, CommandError>;
    fn save(&self, context: &mut Context) -> Result<(), CommandError>;
    fn draw(&self, context: &Context, news: Self::News) -> Result<Reply, CommandError>;

    /// Draws it for a private view of it, if that shows anything else.
    fn draw_privately(&self, context: &Context) -> Result<Reply, CommandError> {
        self.draw(context, Self::News::default())
    }
}

/// Which board a call is for, and where it was made.
pub(crate) struct At<Id> {
    pub id: Id,
    pub place: Place,
}

/// Where a call was made. Its reply replaces the message that it was made on, unless that would
/// show it to other eyes than it is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    /// It was typed, or its reply should follow the chat as if it had been.
    Chat,
    Board,
    PrivateView,
}

impl At<()> {
    /// The channel's board, for a command or for a control that may be [`HERE`].
    pub(crate) fn channel(args: &Args) -> Self {
        let is_here = args.get_if_declared(HERE) == Some(true);
        Self {
            id: (),
            place: if is_here { Place::Board } else { Place::Chat },
        }
    }
}

impl At<String> {
    /// The board that a control names, and is on.
    pub(crate) fn board(args: &Args) -> Result<Self, Refusal> {
        Ok(Self {
            id: args.require(ID)?,
            place: Place::Board,
        })
    }
}

impl<Id> At<Id> {
    pub(crate) fn on(self, place: Place) -> Self {
        Self { place, ..self }
    }
}

/// Draws a board as it stands.
pub(crate) fn show<B: Board>(context: &mut Context, at: At<B::Id>) -> Answer {
    let reply = B::load(context, &at.id)?.draw(context, B::News::default())?;
    Ok(respond(at.place, reply))
}

/// Loads a board, changes it, saves it and draws it.
pub(crate) fn update<B: Board>(
    context: &mut Context,
    at: At<B::Id>,
    apply: impl FnOnce(&mut Context, &mut B) -> Result<B::News, CommandError>,
) -> Answer {
    update_if(context, at, |_| true, apply)
}

/// The same for a control that can go stale. One that must count once, such as a turn, carries the
/// step that it was drawn at, because a double click is two interactions.
pub(crate) fn update_if<B: Board>(
    context: &mut Context,
    at: At<B::Id>,
    applies: impl FnOnce(&B) -> bool,
    apply: impl FnOnce(&mut Context, &mut B) -> Result<B::News, CommandError>,
) -> Answer {
    let mut board = B::load(context, &at.id)?;
    if !applies(&board) {
        return stale(context, &board, at.place);
    }
    let news = apply(context, &mut board)?;
    post(context, &board, news, at.place)
}

/// Saves a board that is new or has been changed, and draws it.
pub(crate) fn post<B: Board>(
    context: &mut Context,
    board: &B,
    news: B::News,
    place: Place,
) -> Answer {
    // Writers queue on the first document that they write, and the board's is the contended one.
    let others = context.store.change_count();
    board.save(context)?;
    context.store.write_last(others);
    Ok(respond(place, board.draw(context, news)?))
}

/// The answer to a control that no longer applies: its message catches up, and says so.
pub(crate) fn stale<B: Board>(context: &mut Context, board: &B, place: Place) -> Answer {
    context.caveat(msg!("board-stale"));
    let mut reply = match place {
        Place::PrivateView => board.draw_privately(context)?,
        Place::Chat | Place::Board => board.draw(context, B::News::default())?,
    };
    // The message may be an old copy, which must not push the latest one aside.
    reply.board = None;
    Ok(Response::Update(reply))
}

fn respond(place: Place, reply: Reply) -> Response {
    match (place, reply.private) {
        (Place::Board, false) | (Place::PrivateView, true) => Response::Update(reply),
        _ => Response::Message(reply),
    }
}
