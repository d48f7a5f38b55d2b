//! Boards that follow the chat. Each change posts the board anew, and a front end that can edit old
//! messages cuts the last one down to its news.

/// Marks a reply as a channel's board, or as carrying a redrawn one.
pub struct Following<R> {
    /// Which board it is.
    pub key: String,
    /// Rises with each change, so that a late reply does not push a newer one aside.
    pub version: i64,
    /// Where the board is.
    pub place: Place<R>,
}

/// Where a board is, as seen from a reply.
pub enum Place<R> {
    /// The reply is the board.
    Here {
        /// What stays of it once it has moved on, in markdown.
        summary: String,
    },
    /// The reply is private, and this is what the board should now show.
    Elsewhere(Box<R>),
}
