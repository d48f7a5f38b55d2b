//! A board is a message that shows a stored document, and whose controls change it.

use super::context::Context;
use super::refusal::CommandError;
use super::spec::{Answer, Response};
use crate::reply::Reply;

pub(crate) trait Board: Sized {
    /// Loads the board with this id, or refuses if it is gone.
    fn load(context: &mut Context, id: &str) -> Result<Self, CommandError>;
    fn save(&mut self, context: &mut Context) -> Result<(), CommandError>;
    fn draw(&self, context: &Context) -> Result<Reply, CommandError>;
}

/// Loads a board, changes it, saves it, and redraws its message.
///
/// If the control no longer `applies`, the board is only redrawn. A control that must count once,
/// such as a turn, carries the step that it was drawn at and checks it there, because a double
/// click is two interactions.
pub(crate) fn update<B: Board>(
    context: &mut Context,
    id: &str,
    applies: impl FnOnce(&B) -> bool,
    change: impl FnOnce(&mut Context, &mut B) -> Result<(), CommandError>,
) -> Answer {
    let mut board = B::load(context, id)?;
    if applies(&board) {
        change(context, &mut board)?;
        board.save(context)?;
    }
    Ok(Response::Update(board.draw(context)?))
}

/// For [`update`]: a control that applies however old its message is.
pub(crate) fn always<B>(_: &B) -> bool {
    true
}
