//! Plain string handling, which knows no language: folding, near misses, numbers, widths and markdown.

mod fold;
pub mod markdown;
mod nearest;
mod number;
mod width;

pub use fold::{fold, fold_char, is_invisible, name_key};
pub use nearest::nearest;
pub use number::{grouped, rounded, whole_number};
pub use width::{clip, length, pad_end, pad_start};

use std::fmt::Display;

pub fn decimal(number: f64, places: usize) -> String {
    grouped(rounded(number, places))
}

/// Seconds since 1970 as a date and time that spreadsheets read.
pub fn utc(time: i64) -> String {
    jiff::Timestamp::from_second(time).map(|time| time.strftime("%Y-%m-%d %H:%M:%S").to_string()).unwrap_or_default()
}

/// A name as a key in JSON.
pub fn snake_case(name: &str) -> String {
    name.to_lowercase().replace(' ', "_")
}

/// `1 craft`, `2 crafts`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = grouped(count);
    let ending = match (count.as_str(), noun.ends_with(['x', 's'])) {
        ("1", _) => "",
        (_, true) => "es",
        (_, false) => "s",
    };
    format!("{count} {noun}{ending}")
}

pub fn joined(parts: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    parts.into_iter().map(|part| part.to_string()).collect::<Vec<_>>().join(separator)
}

/// `a, b or c`, with `last` as the final link.
pub fn listed(parts: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let parts: Vec<String> = parts.into_iter().map(|part| part.to_string()).collect();
    match parts.split_last() {
        Some((end, start)) if !start.is_empty() => format!("{} {last} {end}", start.join(", ")),
        _ => parts.concat(),
    }
}

/// ` Did you mean a or b?`, or nothing without suggestions.
pub fn did_you_mean(suggestions: &[impl Display]) -> String {
    match suggestions {
        [] => String::new(),
        _ => format!(" Did you mean {}?", listed(suggestions, "or")),
    }
}

/// Something a person typed, short enough to repeat in a sentence.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", clip(text.trim(), 40))
}
