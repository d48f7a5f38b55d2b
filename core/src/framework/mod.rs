//! What a command, an option, a control, a document and a refusal are. It knows no feature.

mod args;
pub mod board;
mod context;
mod control;
mod description;
mod document;
mod effort;
pub mod line;
mod page;
mod refusal;
mod spec;
mod transaction;
mod value;

pub use args::{Args, OptionSpec, Param};
pub use context::{Caller, Context, Host, Shared};
pub use control::{ArgsLocation, Control, ControlId, ID, REQUEST_FILE};
pub use description::{Command, Group, Kind, Opt};
pub use document::{ANONYMOUS, DAY, Document, Key, shown_name};
pub use effort::Effort;
pub use page::{PAGE, Page};
pub use refusal::{Code, CommandError, Refusal, refuse};
pub use spec::{Answer, CommandSpec, Feature, Response};
pub use transaction::DocumentKind;
pub use value::{ANY_INTEGER, Value, ValueKind};
