//! A table's own rules as Markdown, with a heading for each.

use itertools::Itertools;
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

/// Each heading that has text under it, with that text as it was written.
pub fn read_markdown(text: &str) -> Vec<(String, String)> {
    let mut headings = Vec::new();
    let mut is_in_heading = false;
    for (event, span) in Parser::new(text).into_offset_iter() {
        match (event, headings.last_mut()) {
            (Event::Start(Tag::Heading { .. }), _) => {
                headings.push((String::new(), span));
                is_in_heading = true;
            }
            (Event::End(TagEnd::Heading(_)), _) => is_in_heading = false,
            (Event::Text(words) | Event::Code(words), Some((title, _))) if is_in_heading => {
                title.push_str(&words)
            }
            _ => {}
        }
    }
    let ends = headings
        .iter()
        .skip(1)
        .map(|(_, span)| span.start)
        .chain([text.len()]);
    let body = |text: &str| {
        text.trim()
            .lines()
            .map(|line| {
                line.strip_prefix('\\')
                    .filter(|rest| is_markup(rest))
                    .unwrap_or(line)
            })
            .join("\n")
    };
    let rules = headings.iter().zip(ends).map(|((title, span), end)| {
        (
            title.trim().to_owned(),
            body(text.get(span.end..end).unwrap_or_default()),
        )
    });
    rules
        .filter(|(title, body)| !title.is_empty() && !body.is_empty())
        .collect()
}

/// Whether a line could make a heading, or hide one.
fn is_markup(line: &str) -> bool {
    ["#", "==", "--", "```", "~~~", "<"]
        .iter()
        .any(|mark| line.trim_start().starts_with(mark))
}

pub fn as_markdown<'a>(rules: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let line = |line: &str| format!("{}{line}", if is_markup(line) { "\\" } else { "" });
    rules
        .map(|(title, text)| format!("## {title}\n\n{}\n", text.lines().map(line).join("\n")))
        .join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_reads_back() {
        let rules = [
            ("Potions", "A bonus action.\n# of uses: 2\n---"),
            ("Flanking", "- +2 to hit"),
        ];
        let read = read_markdown(&format!(
            "# Our table\r\n\r\n{}",
            as_markdown(rules.into_iter())
        ));
        assert_eq!(read, rules.map(|(title, text)| (title.into(), text.into())));
    }
}
