//! Keeps one copy of each board in its channel, by cutting older copies down to their news.
//!
//! It is a courtesy that lives in memory. After a restart, on another replica, or once an
//! interaction's token has expired, the old copy stays as it is, and its buttons still work.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tablewright_core::reply::{Following, Place, Reply};
use tokio::time::Instant;

use super::message::Message;
use super::webhook::{Original, Webhook};

/// Discord honours an interaction's token for 15 minutes.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);
const MOST_BOARDS: usize = 10_000;

#[derive(Default)]
pub(crate) struct Boards(Mutex<HashMap<String, Posted>>);

#[derive(Clone)]
struct Posted {
    message: Original,
    summary: String,
    version: i64,
    at: Instant,
}

/// How a reply reached Discord.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sent {
    /// As the interaction's own new message.
    New,
    /// In place of the message whose control was used.
    InPlace,
    /// In a way that the interaction's token cannot edit.
    Otherwise,
}

impl Boards {
    pub(super) async fn follow(&self, webhook: &Webhook<'_>, board: &Following<Reply>, sent: Sent) {
        let edited = match &board.place {
            Place::Here { summary } => {
                let posted = Posted {
                    message: webhook.original(),
                    summary: summary.clone(),
                    version: board.version,
                    at: webhook.received,
                };
                let Some(old) = self.replace(&board.key, posted, sent) else {
                    return;
                };
                old.message
                    .edit(webhook.rest, &Message::plain(old.summary, false), &[])
                    .await
            }
            Place::Elsewhere(content) => {
                let Some(message) = self.catch_up(&board.key, board.version) else {
                    return;
                };
                let content = Message::new(content);
                message.edit(webhook.rest, &content, content.files).await
            }
        };
        if let Err(error) = edited {
            tracing::info!(%error, "an earlier board was not edited");
        }
    }

    /// Notes where a board is now, and returns the copy that is no longer wanted.
    fn replace(&self, key: &str, new: Posted, sent: Sent) -> Option<Posted> {
        let mut boards = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if boards.len() >= MOST_BOARDS {
            boards.retain(|_, posted| posted.is_editable());
        }
        let old = boards.remove(key).filter(Posted::is_editable);
        let (kept, unwanted) = match old {
            Some(old) if old.version > new.version => {
                (Some(old), (sent == Sent::New).then_some(new))
            }
            old if sent == Sent::Otherwise => (None, old),
            // The old copy is most likely this very message.
            _ if sent == Sent::InPlace => (Some(new), None),
            old => (Some(new), old),
        };
        if let Some(kept) = kept.filter(|_| boards.len() < MOST_BOARDS) {
            boards.insert(key.to_owned(), kept);
        }
        unwanted
    }

    /// The board's message, if it shows an older version than this.
    fn catch_up(&self, key: &str, version: i64) -> Option<Original> {
        let mut boards = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let posted = boards
            .get_mut(key)
            .filter(|posted| posted.is_editable() && posted.version < version)?;
        posted.version = version;
        Some(posted.message.clone())
    }
}

impl Posted {
    fn is_editable(&self) -> bool {
        self.at.elapsed() < TOKEN_LIFE
    }
}
