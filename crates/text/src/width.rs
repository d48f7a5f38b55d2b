//! How long a text is: in characters for Discord's limits, and in columns for lining it up.

use unicode_width::UnicodeWidthStr;

use crate::markdown::whole_tags_before;

/// The number of characters, which is what Discord's limits count.
pub fn length(text: &str) -> usize {
    text.chars().count()
}

/// Cuts a text to at most `most` characters. It ends in an ellipsis if some were cut.
pub fn clip(text: &str, most: usize) -> String {
    if length(text) <= most {
        return text.to_owned();
    }
    let end = text
        .chars()
        .take(most.saturating_sub(1))
        .map(char::len_utf8)
        .sum();
    format!("{}…", &text[..whole_tags_before(text, end)])
}

/// Adds spaces after a text until it fills `columns`.
pub fn pad_end(text: &str, columns: usize) -> String {
    text.to_owned() + &padding(text, columns)
}

/// Adds spaces before a text until it fills `columns`.
pub fn pad_start(text: &str, columns: usize) -> String {
    padding(text, columns) + text
}

fn padding(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(text.width()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clips_by_characters_and_pads_by_columns() {
        assert_eq!(clip("🎲🎲🎲", 2), "🎲…");
        assert_eq!(pad_start("骰子", 5), " 骰子");
        assert_eq!(pad_end("e\u{301}", 2), "e\u{301} ");
    }
}
