//! Shortens text that is too long for its place in an embed.

use std::mem;

use itertools::Itertools;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::markdown::{escape, has_mention};
use tablewright_text::{clip, length};

use super::limits::{
    DESCRIPTION, ELEMENTS, EMBED, EMBED_BYTES, FIELD_NAME, FIELD_VALUE, FIELDS, FOOTER, TITLE,
};
use super::message::Reply;
use super::shorten::{elements, shorten, without_bold};

/// The least that a description is cut to before fields are dropped.
const SHORT_DESCRIPTION: usize = 1_000;
const SMALL_BYTES: usize = 2_000;
const WHOLE_REPLY: &str = "reply.txt";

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

    fn texts(&self) -> impl Iterator<Item = &String> {
        let fields = self
            .fields
            .iter()
            .flat_map(|field| [&field.name, &field.value]);
        [&self.title, &self.description].into_iter().chain(fields)
    }

    pub(super) fn embed_length(&self) -> usize {
        self.texts()
            .chain([&self.footer])
            .map(|text| length(text))
            .sum()
    }

    fn embed_bytes(&self) -> usize {
        self.texts().chain([&self.footer]).map(String::len).sum()
    }

    fn has_too_many_elements(&self) -> bool {
        // Few replies are long enough to need counting.
        self.embed_bytes() > 3 * ELEMENTS
            && self.texts().map(|text| elements(text)).sum::<usize>() > ELEMENTS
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
            && self.embed_bytes() <= EMBED_BYTES
            && !self.has_too_many_elements()
    }

    /// Makes it an embed that Discord takes and shows in full.
    pub(crate) fn fitted(mut self) -> Self {
        self.move_mentions();
        if self.has_too_many_elements() {
            self.description = without_bold(&self.description);
            for field in &mut self.fields {
                field.value = without_bold(&field.value);
            }
        }
        self.shrink(EMBED_BYTES);
        self
    }

    /// Makes it much smaller, for when Discord has failed on its size.
    pub fn make_small(&mut self) {
        self.shrink(SMALL_BYTES);
    }

    /// Its words without the embed, in at most so many characters.
    pub fn in_plain_text(&self, most: usize) -> String {
        shorten(
            &self.texts().filter(|text| !text.is_empty()).join("\n"),
            most,
        )
    }

    /// A title or a footer would show a mention as a raw id, so such a line joins the description.
    fn move_mentions(&mut self) {
        if has_mention(&self.title) {
            let title = mem::take(&mut self.title);
            self.description = format!("**{title}**\n{}", self.description)
                .trim_end()
                .into();
        }
        if has_mention(&self.footer) {
            let footer = mem::take(&mut self.footer);
            let (moved, kept): (Vec<_>, Vec<_>) =
                footer.lines().partition(|line| has_mention(line));
            self.lines(
                moved
                    .into_iter()
                    .map(|line| Text::markdown(format!("-# {}", escape(line)))),
            );
            self.footer = kept.join("\n");
        }
    }

    /// Shortens an embed that is too large, and attaches the whole of it.
    fn shrink(&mut self, most_bytes: usize) {
        let fits = |reply: &Self| reply.embed_fits() && reply.embed_bytes() <= most_bytes;
        if fits(self) {
            return;
        }
        if self.files.iter().all(|file| file.name != WHOLE_REPLY) {
            let whole = self.texts().chain([&self.footer]).join("\n\n");
            self.attach(WHOLE_REPLY, whole);
            // The footer's last line may carry a control's arguments, so its start gives way.
            let note = self.language.plain(&msg!("reply-shortened"));
            let excess = (length(&self.footer) + length(&note) + 1).saturating_sub(FOOTER / 4);
            self.footer = format!(
                "{note}\n{}",
                self.footer.chars().skip(excess).collect::<String>()
            );
        }
        self.title = clip(&self.title, TITLE);
        self.fields.truncate(FIELDS);
        for field in &mut self.fields {
            field.name = clip(&field.name, FIELD_NAME);
            field.value = shorten(&field.value, FIELD_VALUE);
        }
        let whole = self.description.clone();
        let mut room = length(&whole).min(DESCRIPTION * 3 / 4);
        loop {
            self.description = shorten(&whole, room);
            if fits(self) || room == 0 {
                break;
            }
            if room > SHORT_DESCRIPTION || self.fields.pop().is_none() {
                room = room * 7 / 8;
            }
        }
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
