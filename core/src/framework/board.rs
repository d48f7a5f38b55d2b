//! A board is a message that shows a stored document, and whose controls change it.

use super::args::{Args, Param};
use super::context::Context;
use super::refusal::CommandError;
use super::spec::{Answer, Response};
use crate::reply::Reply;

/// Marks a control on a board whose handler is a command's too.
pub(crate) const HERE: Param<bool> = Param::boolean("here");

/// Whether the call came from the board, so that its reply takes the board's place.
pub(crate) fn is_on_board(args: &Args) -> bool {
    args.get_if_declared(HERE) == Some(true)
}

pub(crate) trait Board: Sized {
    /// Loads the board with this id, or refuses if it is gone.
    fn load(context: &mut Context, id: &str) -> Result<Self, CommandError>;
    fn save(&self, context: &mut Context) -> Result<(), CommandError>;
    fn draw(&self, context: &Context) -> Result<Reply, CommandError>;
}

/// What a control did to its board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Change {
    Made,
    /// The control no longer applies. One that must count once, such as a turn, carries the step
    /// that it was drawn at, because a double click is two interactions.
    Stale,
}

/// Loads a board, changes it, saves it unless the control was stale, and redraws its message.
pub(crate) fn update<B: Board>(
    context: &mut Context,
    id: &str,
    change: impl FnOnce(&mut Context, &mut B) -> Result<Change, CommandError>,
) -> Answer {
    let mut board = B::load(context, id)?;
    if change(context, &mut board)? == Change::Made {
        board.save(context)?;
    }
    Ok(Response::Update(board.draw(context)?))
}
