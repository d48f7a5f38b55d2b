//! What a command answers, as data: an embed with its buttons, menus and files.
//!
//! Titles, descriptions and field values are Discord markdown. Everything else is plain text.

mod check;
mod control;
mod fit;
mod following;
mod form;
pub(crate) mod limits;
mod message;
pub(crate) mod sheet;
mod shorten;
mod upload;

pub use control::{Button, Choice, Menu, Row, Style};
pub(crate) use control::{ButtonDraft, ChoiceDraft};
pub use following::{Following, Place};
pub use form::{Form, Question};
pub(crate) use form::{FormDraft, Input};
pub(crate) use message::Family;
pub use message::{Field, File, Notice, Reply};
pub use tablewright_picture::Picture;
