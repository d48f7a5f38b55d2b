//! A table of numbers with a column for each player.

use tablewright_text::{length, pad_end, pad_start};

use super::canvas::{BLUE, CENTRE, Canvas, FAINT_INK, INK, LEFT, RULE, TextStyle};
use super::drawing::Drawing;
use super::glyphs::can_draw;

const MARGIN: f32 = 20.0;
const LABELS: f32 = 190.0;
const COLUMNS: f32 = 670.0;
const ROW: f32 = 42.0;
const HEADER: f32 = 56.0;
const TEXT_LABELS: usize = 12;

pub struct Grid {
    pub columns: Vec<String>,
    pub highlighted: Option<usize>,
    pub rows: Vec<GridRow>,
}

pub struct GridRow {
    pub label: String,
    pub cells: Vec<String>,
    pub is_sum: bool,
}

impl Grid {
    /// The start of each name. One that is unreadable or no longer its own gets its column's
    /// number.
    fn headings(
        &self,
        fits: impl Fn(&str) -> bool,
        is_readable: impl Fn(char) -> bool,
    ) -> Vec<String> {
        let shortened = |name: &str, ending: &str| {
            let letters: Vec<char> = name
                .chars()
                .filter(|&c| c.is_alphanumeric() && is_readable(c))
                .collect();
            (0..=letters.len())
                .rev()
                .map(|length| letters[..length].iter().collect::<String>() + ending)
                .find(|heading| fits(heading))
                .unwrap_or_default()
        };
        let plain: Vec<String> = self
            .columns
            .iter()
            .map(|name| shortened(name, ""))
            .collect();
        let is_clear = |heading: &String| {
            !heading.is_empty() && plain.iter().filter(|other| *other == heading).count() == 1
        };
        plain
            .iter()
            .zip(1..)
            .map(|(heading, number)| {
                if is_clear(heading) {
                    heading.clone()
                } else {
                    shortened(heading, &number.to_string())
                }
            })
            .collect()
    }

    fn text_width(&self) -> usize {
        if self.columns.len() <= 2 { 9 } else { 5 }
    }

    /// The columns that go by their number, because their names cannot be printed or told apart.
    pub fn numbered_columns(&self) -> Vec<usize> {
        let headings = self.headings(
            |heading| length(heading) < self.text_width(),
            is_left_to_right,
        );
        let is_numbered = |&column: &usize| {
            let letters: String = self.columns[column]
                .chars()
                .filter(|c| c.is_alphanumeric())
                .collect();
            headings[column].ends_with(&(column + 1).to_string())
                && !letters.starts_with(&headings[column])
        };
        (0..headings.len()).filter(is_numbered).collect()
    }

    pub fn text(&self) -> Vec<String> {
        let width = self.text_width();
        let line = |label: &str, cells: &[String]| {
            cells
                .iter()
                .fold(pad_end(label, TEXT_LABELS), |line, cell| {
                    line + &pad_start(cell, width)
                })
        };
        let headings = self.headings(|heading| length(heading) < width, is_left_to_right);
        [line("", &headings)]
            .into_iter()
            .chain(self.rows.iter().map(|row| line(&row.label, &row.cells)))
            .collect()
    }
}

/// Latin, Greek and Cyrillic, which keep the columns of a text straight.
fn is_left_to_right(c: char) -> bool {
    c < '\u{500}'
}

impl Drawing for Grid {
    fn draw(&self) -> Option<Canvas> {
        let right = MARGIN + LABELS + COLUMNS;
        let bottom = MARGIN + HEADER + ROW * self.rows.len() as f32;
        let mut canvas = Canvas::new(right + MARGIN, bottom + MARGIN)?;
        let width = COLUMNS / self.columns.len() as f32;
        let x = |column: f32| MARGIN + LABELS + width * column;
        for (index, row) in self.rows.iter().enumerate() {
            let top = MARGIN + HEADER + ROW * index as f32;
            canvas.rectangle(
                (MARGIN, top),
                (right, top + if row.is_sum { ROW } else { 1.0 }),
                RULE,
            );
        }
        if let Some(column) = self.highlighted {
            canvas.rectangle(
                (x(column as f32), MARGIN),
                (x(column as f32 + 1.0), bottom),
                BLUE.faded(48),
            );
        }
        let heading = TextStyle::bold(22.0, INK);
        for (column, name) in self
            .headings(
                |name| heading.width(name) <= width - 6.0,
                |c| can_draw(c.encode_utf8(&mut [0; 4])),
            )
            .iter()
            .enumerate()
        {
            let colour = if self.highlighted == Some(column) {
                BLUE
            } else {
                INK
            };
            canvas.text(
                name,
                (x(column as f32 + 0.5), MARGIN + HEADER / 2.0),
                CENTRE,
                TextStyle { colour, ..heading },
            );
        }
        for (index, row) in self.rows.iter().enumerate() {
            let y = MARGIN + HEADER + ROW * (index as f32 + 0.5);
            let number = TextStyle {
                size: 26.0,
                bold: row.is_sum,
                colour: INK,
            };
            canvas.text(
                &row.label,
                (MARGIN + 8.0, y),
                LEFT,
                TextStyle {
                    size: 25.0,
                    colour: if row.is_sum { INK } else { FAINT_INK },
                    ..number
                },
            );
            for (column, cell) in row.cells.iter().enumerate() {
                canvas.text(cell, (x(column as f32 + 0.5), y), CENTRE, number);
            }
        }
        Some(canvas)
    }

    fn lines(&self) -> Vec<String> {
        self.text()
    }
}
