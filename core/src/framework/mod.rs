//! What a command, an option, a control, a document and a refusal are. It knows no feature.

mod args;
pub(crate) mod board;
pub(crate) mod collection;
mod context;
mod control;
pub(crate) mod correction;
mod description;
mod document;
mod effort;
pub(crate) mod line;
pub(crate) mod location;
mod page;
mod quota;
mod refusal;
mod spec;
mod transaction;
mod value;

pub use args::OptionSpec;
pub(crate) use args::{Args, CONFIRM, Param, is_too_long};
pub use context::{Caller, Host, Visibility};
pub(crate) use context::{Context, Purpose, Reach, Shared};
pub(crate) use control::{Control, ControlId, ID};
pub(crate) use document::{ANONYMOUS, Bound, DAY, Document, Key, decode_body};
pub use effort::Effort;
pub(crate) use page::{PAGE, Page};
pub(crate) use quota::MEMBERS_TO_FILL;
pub use refusal::{Code, CommandError, Refusal};
pub(crate) use refusal::{ask, question, refuse};
pub(crate) use spec::{Answer, Response, Section};
pub use spec::{CommandFamily, CommandSpec, Feature};
pub(crate) use transaction::{DocumentKind, Forgotten};
pub(crate) use value::ANY_INTEGER;
pub use value::{Value, ValueKind};
