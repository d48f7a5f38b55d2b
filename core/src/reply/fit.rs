//! Discord's limits on a message, counted in code points, and the last resort that keeps to them.

use super::Reply;
use crate::text::{clip, grouped};

/// A control's id, a menu entry, a suggestion.
pub const SHORT_TEXT: usize = 100;
pub const MENU_CHOICES: usize = 25;
pub const FIELD_VALUE: usize = 1_024;
const TITLE: usize = 256;
const DESCRIPTION: usize = 4_096;
const FIELDS: usize = 25;
const FOOTER: usize = 2_048;
const EMBED: usize = 6_000;
const OVERFLOW_NOTE: &str = "Shortened. The whole reply is attached.";

fn length(text: &str) -> usize {
    text.chars().count()
}

/// As many lines as fit in `room` characters, then a count of the rest. True if all of them fit.
pub fn first_lines(lines: &[String], room: usize) -> (String, bool) {
    let whole = lines.join("\n");
    if length(&whole) <= room {
        return (whole, true);
    }
    let mut left = room.saturating_sub("… and 1,000,000 more".len());
    let mut text = String::new();
    let mut shown = 0;
    for line in lines {
        let Some(rest) = left.checked_sub(length(line) + 1) else { break };
        left = rest;
        text.extend([line, "\n"]);
        shown += 1;
    }
    (format!("{text}… and {} more", grouped(lines.len() - shown)), false)
}

impl Reply {
    fn fits(&self) -> bool {
        let fields: usize = self.fields.iter().map(|field| length(&field.name) + length(&field.value)).sum();
        length(&self.title) <= TITLE
            && length(&self.description) <= DESCRIPTION
            && length(&self.footer) <= FOOTER
            && self.fields.len() <= FIELDS
            && self.fields.iter().all(|field| length(&field.name) <= TITLE && length(&field.value) <= FIELD_VALUE)
            && length(&self.title) + length(&self.description) + length(&self.footer) + fields <= EMBED
    }

    /// Shortens a reply that Discord would reject, and attaches the whole of it.
    pub(crate) fn fitted(mut self) -> Self {
        if self.fits() {
            return self;
        }
        let mut whole = format!("{}\n\n{}\n", self.title, self.description);
        for field in &self.fields {
            whole += &format!("\n{}\n{}\n", field.name, field.value);
        }
        self.attach("reply.txt", whole + "\n" + &self.footer);

        // The footer's last line may carry a control's arguments, so its start gives way.
        let excess = (length(&self.footer) + OVERFLOW_NOTE.len() + 1).saturating_sub(FOOTER / 2);
        self.footer = format!("{OVERFLOW_NOTE}\n{}", self.footer.chars().skip(excess).collect::<String>());
        self.title = clip(&self.title, TITLE);
        self.description = shorten(&self.description, DESCRIPTION * 3 / 4);
        self.fields.truncate(FIELDS);
        for field in &mut self.fields {
            field.name = clip(&field.name, TITLE);
            field.value = shorten(&field.value, FIELD_VALUE);
        }
        while !self.fits() && self.fields.pop().is_some() {}
        self
    }
}

/// Clips markdown, closing a code block that the cut left open.
fn shorten(markdown: &str, most: usize) -> String {
    if length(markdown) <= most {
        return markdown.to_owned();
    }
    let text = clip(markdown, most - "\n```".len());
    if text.matches("```").count() % 2 == 1 { text + "\n```" } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reply::Family;

    #[test]
    fn an_oversized_reply_is_shortened_and_attached_whole() {
        let mut reply = Reply::new(Family::Dice, "é".repeat(300));
        reply.line("🎲".repeat(5_000));
        for index in 0..30 {
            reply.field(format!("Field {index}"), "x".repeat(2_000));
        }
        reply.footnote("/roll 1d6");
        let reply = reply.fitted();
        assert!(reply.fits());
        assert!(reply.footer.ends_with("\n/roll 1d6"));
        assert!(String::from_utf8_lossy(&reply.files[0].bytes).contains("Field 29"));
    }

    #[test]
    fn counts_the_lines_left_out() {
        let lines = vec!["0123456789".to_owned(); 10];
        assert_eq!(first_lines(&lines, 50), ("0123456789\n0123456789\n… and 8 more".into(), false));
        assert!(first_lines(&lines, 109).1);
    }
}
