//! Shortens text that is too long for its place in an embed.

use tablewright_text::i18n::{Text, msg};
use tablewright_text::{clip, length};

use super::limits::{DESCRIPTION, EMBED, FIELD_NAME, FIELD_VALUE, FIELDS, FOOTER, TITLE};
use super::message::Reply;

impl Reply {
    /// Adds a field with as many of the lines as fit in `room` characters, and a count of the rest.
    /// Returns whether they all fit.
    pub(crate) fn list_field(&mut self, name: Text, lines: &[Text], room: usize) -> bool {
        let lines: Vec<String> = lines
            .iter()
            .map(|line| self.language.markdown(line))
            .collect();
        let whole = lines.join("\n");
        if length(&whole) <= room {
            self.field(name, Text::markdown(whole));
            return true;
        }
        let more = |count: usize| msg!("reply-more-lines", count = count);
        let mut left = room.saturating_sub(self.language.markdown(&more(1_000_000)).len());
        let mut shown = Vec::new();
        for line in &lines {
            let Some(rest) = left.checked_sub(length(line) + 1) else {
                break;
            };
            left = rest;
            shown.push(Text::markdown(line));
        }
        shown.push(more(lines.len() - shown.len()));
        self.field(name, Text::lines(shown));
        false
    }

    pub(super) fn embed_length(&self) -> usize {
        let fields: usize = self
            .fields
            .iter()
            .map(|field| length(&field.name) + length(&field.value))
            .sum();
        length(&self.title) + length(&self.description) + length(&self.footer) + fields
    }

    pub(super) fn embed_fits(&self) -> bool {
        length(&self.title) <= TITLE
            && length(&self.description) <= DESCRIPTION
            && length(&self.footer) <= FOOTER
            && self.fields.len() <= FIELDS
            && self.fields.iter().all(|field| {
                length(&field.name) <= FIELD_NAME && length(&field.value) <= FIELD_VALUE
            })
            && self.embed_length() <= EMBED
    }

    /// Shortens an embed that Discord would reject, and attaches the whole of it.
    pub(crate) fn fitted(mut self) -> Self {
        if self.embed_fits() {
            return self;
        }
        let mut whole = format!("{}\n\n{}\n", self.title, self.description);
        for field in &self.fields {
            whole += &format!("\n{}\n{}\n", field.name, field.value);
        }
        self.attach("reply.txt", whole + "\n" + &self.footer);

        // The footer's last line may carry a control's arguments, so its start gives way.
        let note = self.language.plain(&msg!("reply-shortened"));
        let excess = (length(&self.footer) + length(&note) + 1).saturating_sub(FOOTER / 2);
        self.footer = format!(
            "{note}\n{}",
            self.footer.chars().skip(excess).collect::<String>()
        );
        self.title = clip(&self.title, TITLE);
        self.description = shorten(&self.description, DESCRIPTION * 3 / 4);
        self.fields.truncate(FIELDS);
        for field in &mut self.fields {
            field.name = clip(&field.name, FIELD_NAME);
            field.value = shorten(&field.value, FIELD_VALUE);
        }
        while !self.embed_fits() && self.fields.pop().is_some() {}
        self
    }
}

/// Clips markdown, closing a code block that the cut left open.
fn shorten(markdown: &str, most: usize) -> String {
    if length(markdown) <= most {
        return markdown.to_owned();
    }
    let text = clip(markdown, most - "\n```".len());
    if text.matches("```").count() % 2 == 1 {
        text + "\n```"
    } else {
        text
    }
}

#[cfg(test)]
mod tests {
    use tablewright_text::i18n::Language;

    use super::*;
    use crate::reply::Family;

    #[test]
    fn an_oversized_reply_is_shortened_and_attached_whole() {
        let mut reply = Reply::new(Language::ENGLISH, Family::Dice, "é".repeat(300));
        reply.line("🎲".repeat(5_000));
        for index in 0..30 {
            reply.field(format!("Field {index}"), "x".repeat(2_000));
        }
        reply.footnote("/roll 1d6");
        let reply = reply.fitted();
        assert!(reply.embed_fits());
        assert!(reply.footer.ends_with("\n/roll 1d6"));
        assert!(String::from_utf8_lossy(&reply.files[0].bytes).contains("Field 29"));
    }

    #[test]
    fn counts_the_lines_left_out() {
        let lines = vec![Text::from("0123456789"); 10];
        let mut reply = Reply::default();
        assert!(!reply.list_field("some".into(), &lines, 50));
        assert_eq!(
            reply.fields[0].value,
            "0123456789\n0123456789\n… and 8 more"
        );
        assert!(reply.list_field("all".into(), &lines, 109));
    }
}
