//! A reply laid out for a terminal.

use anstyle::{RgbColor, Style};
use itertools::Itertools;
use tablewright_core::reply::{Field, Form, Reply, Row};
use tablewright_core::{Language, Text, msg};
use unicode_width::UnicodeWidthStr;

use super::controls::{Control, usable};
use super::markdown::{self, printable};

const PLAIN: Style = Style::new();
const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const FIELDS_IN_ROW: usize = 3;
const GAP_BETWEEN_FIELDS: usize = 3;

pub(super) fn reply(
    language: Language,
    reply: &Reply,
    file_notes: &[Text],
    with_controls: bool,
) -> String {
    if let Some(asked) = &reply.form {
        return form(language, asked);
    }
    let styled = |text: &str, style: Style| markdown::render(language, text, style);
    let [_, red, green, blue] = reply.colour.to_be_bytes();
    let heading = BOLD.fg_color(Some(RgbColor(red, green, blue).into()));
    let mut blocks = vec![format!(
        "{}\n{}",
        styled(&reply.title, heading),
        styled(&reply.description, PLAIN)
    )];
    for fields in reply.fields.chunk_by(|a, b| a.inline && b.inline) {
        let rows = fields.chunks(FIELDS_IN_ROW).map(side_by_side);
        blocks.push(
            rows.map(|(names, values)| {
                format!("{}\n{}", styled(&names, BOLD), styled(&values, PLAIN))
            })
            .join("\n"),
        );
    }
    if let Some(picture) = &reply.picture {
        blocks.push(
            picture
                .lines()
                .iter()
                .map(|line| printable(line))
                .join("\n"),
        );
    }
    let small_print = reply
        .footer
        .lines()
        .map(String::from)
        .chain(file_notes.iter().map(|note| language.plain(note)));
    blocks.push(
        small_print
            .map(|line| format!("{DIM}{}{DIM:#}", printable(&line)))
            .join("\n"),
    );
    if let Some(notice) = &reply.notice {
        blocks.push(styled(&notice.text, BOLD));
    }
    if with_controls {
        blocks.push(controls(&reply.rows));
    }
    let text = blocks
        .iter()
        .map(|block| block.trim_matches('\n'))
        .filter(|block| !block.is_empty())
        .join("\n\n");
    text + if with_controls { "\n\n" } else { "\n" }
}

fn form(language: Language, form: &Form) -> String {
    let questions = form
        .questions
        .iter()
        .map(|question| {
            let one_line = |text: &str| printable(&text.replace('\n', "; "));
            match question.value.as_str() {
                "" => format!("{} ({})", question.label, one_line(&question.example)),
                value => format!("{} [{}]", question.label, one_line(value)),
            }
        })
        .join(" | ");
    let instruction = language.plain(&msg!("console-form", questions = questions));
    format!("{BOLD}{}{BOLD:#}\n{instruction}\n", printable(&form.title))
}

/// The fields' names in a line, and their values lined up in another.
fn side_by_side(fields: &[Field]) -> (String, String) {
    let mut names = String::new();
    let mut values = String::new();
    for field in fields {
        if !names.is_empty() {
            let column = names.width().max(values.width()) + GAP_BETWEEN_FIELDS;
            names += &" ".repeat(column - names.width());
            values += &" ".repeat(column - values.width());
        }
        names += &field.name;
        values += &field.value;
    }
    (names, values)
}

fn controls(rows: &[Row]) -> String {
    let mut text = String::new();
    let mut number = 0;
    for row in rows {
        if let Row::Menu(menu) = row {
            text += &format!("{}:", printable(&menu.placeholder));
        }
        for (index, control) in usable(row).into_iter().enumerate() {
            number += 1;
            let (gap, label) = match control {
                Control::Button(button) => (if index == 0 { "" } else { "  " }, &button.label),
                Control::Entry(_, choice) => ("\n  ", &choice.label),
            };
            text += &format!("{gap}{BOLD}[{number}]{BOLD:#} {}", printable(label));
        }
        text.push('\n');
    }
    text
}
