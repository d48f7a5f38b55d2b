//! Where in its message a control's arguments are, when an id has no room for them.

use itertools::Itertools;
use tablewright_text::length;

use crate::reply::limits::SHORT_TEXT;
use crate::reply::{ButtonDraft, Reply};

/// The attachment that holds arguments too long for a footer.
pub(crate) const REQUEST_FILE: &str = "request.txt";
/// It stands between the lines of several controls in that file, which may have line ends in them.
const BETWEEN_CONTROLS: &str = "\n\u{c}\n";

#[derive(Clone, Copy)]
pub(crate) enum ArgsLocation {
    Id,
    /// The footer's last line, after its first word. The id ends in `^`.
    Footer,
    /// One of the lines in the [`REQUEST_FILE`], after its first word. The id ends in `@`, and the
    /// line's index if the file has several.
    File(usize),
}

impl ArgsLocation {
    /// Splits an id into the control's name, the location of its arguments, and any that are in the
    /// id itself.
    pub(crate) fn split(id: &str) -> (&str, Self, &str) {
        let (start, arguments) = id.split_once(' ').unwrap_or((id, ""));
        if let Some(name) = start.strip_suffix('^') {
            (name, Self::Footer, arguments)
        } else if let Some((name, index)) = start.split_once('@') {
            (name, Self::File(index.parse().unwrap_or(0)), arguments)
        } else {
            (start, Self::Id, arguments)
        }
    }
}

pub(crate) fn line_in_file(file: &str, index: usize) -> &str {
    file.split(BETWEEN_CONTROLS).nth(index).unwrap_or_default()
}

/// Whether an id can hold this text, with room to spare for so many more characters.
pub(super) fn fits_in_id(text: &str, spare: usize) -> bool {
    length(text) + spare <= SHORT_TEXT && !text.contains(char::is_control)
}

/// Adds buttons, and moves to the attachment the arguments of those whose ids are too long.
pub(crate) fn add_fitted_buttons(reply: &mut Reply, buttons: Vec<ButtonDraft>) {
    // Discord takes no id twice, and a text may offer one thing twice.
    let mut buttons = buttons
        .into_iter()
        .unique_by(|button| button.id.clone())
        .collect_vec();
    let mut lines = Vec::new();
    for button in buttons
        .iter_mut()
        .filter(|button| !fits_in_id(&button.id, 0))
    {
        let id = format!("{}@{}", ArgsLocation::split(&button.id).0, lines.len());
        lines.push(std::mem::replace(&mut button.id, id));
    }
    if !lines.is_empty() {
        reply.attach(REQUEST_FILE, lines.join(BETWEEN_CONTROLS));
    }
    reply.buttons(buttons);
}
