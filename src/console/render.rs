//! A reply laid out for a terminal.

use anstyle::{RgbColor, Style};
use tablewright_core::reply::{Field, Reply, Row};

use super::controls::{Control, usable};
use super::markdown;

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();

pub fn reply(reply: &Reply, file_notes: &[String], with_controls: bool) -> String {
    if let Some(form) = &reply.form {
        let questions: Vec<String> = form
            .questions
            .iter()
            .map(|question| format!("{} ({})", question.label, question.example.replace('\n', "; ")))
            .collect();
        return format!("{BOLD}{}{BOLD:#}\nType: {}\n", markdown::printable(&form.title), questions.join(" | "));
    }
    let [_, red, green, blue] = reply.colour.to_be_bytes();
    let heading = BOLD.fg_color(Some(RgbColor(red, green, blue).into()));
    let mut blocks =
        vec![[markdown::render(&reply.title, heading), markdown::render(&reply.description, Style::new())].join("\n")];
    for fields in reply.fields.chunk_by(|a, b| a.inline && b.inline) {
        blocks.push(match fields {
            [field] => {
                format!("{}\n{}", markdown::render(&field.name, BOLD), markdown::render(&field.value, Style::new()))
            }
            _ => side_by_side(fields),
        });
    }
    blocks.extend(
        reply
            .picture
            .iter()
            .map(|picture| picture.lines().iter().map(|line| markdown::printable(line) + "\n").collect()),
    );
    let small_print: Vec<&str> = reply.footer.lines().chain(file_notes.iter().map(String::as_str)).collect();
    blocks.push(small_print.iter().map(|line| format!("{DIM}{}{DIM:#}\n", markdown::printable(line))).collect());
    blocks.extend(reply.notice.iter().map(|notice| markdown::render(&notice.text, BOLD)));
    if with_controls {
        blocks.push(controls(&reply.rows));
    }
    let blocks: Vec<&str> =
        blocks.iter().map(|block| block.trim_matches('\n')).filter(|block| !block.is_empty()).collect();
    blocks.join("\n\n") + if with_controls { "\n\n" } else { "\n" }
}

fn side_by_side(fields: &[Field]) -> String {
    let row = |fields: &[Field], text: fn(&Field) -> &str, style: Style| {
        let cell = |field: &Field| {
            let width = field.name.chars().count().max(field.value.chars().count()) + 3;
            format!("{:width$}", text(field))
        };
        markdown::render(fields.iter().map(cell).collect::<String>().trim_end(), style)
    };
    let pairs = fields.chunks(3).map(|fields| {
        format!("{}\n{}", row(fields, |field| &field.name, BOLD), row(fields, |field| &field.value, Style::new()))
    });
    pairs.collect::<Vec<_>>().join("\n")
}

fn controls(rows: &[Row]) -> String {
    let mut text = String::new();
    let mut number = 0;
    for row in rows {
        if let Row::Menu(menu) = row {
            text += &format!("{}:", markdown::printable(&menu.placeholder));
        }
        for (index, control) in usable(row).into_iter().enumerate() {
            number += 1;
            let (gap, label) = match control {
                Control::Button(button) => (if index == 0 { "" } else { "  " }, &button.label),
                Control::Entry(_, choice) => ("\n  ", &choice.label),
            };
            text += &format!("{gap}{BOLD}[{number}]{BOLD:#} {}", markdown::printable(label));
        }
        text.push('\n');
    }
    text
}
