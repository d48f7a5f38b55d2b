//! A bar for each thing to gather, coloured by who brought it.

use super::canvas::{
    BLUE, Canvas, Colour, FAINT_INK, GREEN, INK, LEFT, ORANGE, PINK, RIGHT, RULE, TextStyle,
};
use super::drawing::Drawing;

const WIDTH: f32 = 800.0;
const MARGIN: f32 = 24.0;
const LABELS: f32 = 270.0;
const SHARES: f32 = 90.0;
const ROW: f32 = 44.0;
const BAR: f32 = 24.0;
const NAME: TextStyle = TextStyle::regular(25.0, INK);

/// The last is for everyone else.
const COLOURS: [Colour; 5] = [BLUE, ORANGE, GREEN, PINK, FAINT_INK];
/// How many people get a colour of their own.
pub const PEOPLE: usize = COLOURS.len() - 1;

pub struct Progress {
    pub bars: Vec<Bar>,
    pub legend: Vec<Helper>,
}

pub struct Bar {
    pub label: String,
    /// The share in each colour. Together they are at most 1.
    pub shares: [f64; PEOPLE + 1],
    pub figure: String,
}

pub struct Helper {
    /// An index into a bar's shares.
    pub colour: usize,
    pub name: String,
    pub brought: String,
}

impl Drawing for Progress {
    fn draw(&self) -> Option<Canvas> {
        let gap = if self.legend.is_empty() { 0.0 } else { MARGIN };
        let rows = (self.bars.len() + self.legend.len()) as f32;
        let mut canvas = Canvas::new(WIDTH, 2.0 * MARGIN + gap + ROW * rows)?;
        let (left, right) = (MARGIN + LABELS, WIDTH - MARGIN - SHARES);
        let mut y = MARGIN + ROW / 2.0;
        for bar in &self.bars {
            canvas.text(
                &NAME.fitted(&bar.label, LABELS - 12.0),
                (MARGIN, y),
                LEFT,
                NAME,
            );
            canvas.rectangle((left, y - BAR / 2.0), (right, y + BAR / 2.0), RULE);
            let mut x = left;
            for (share, colour) in bar
                .shares
                .into_iter()
                .zip(COLOURS)
                .filter(|&(share, _)| share > 0.0)
            {
                // Even the smallest delivery shows.
                let end = (x + ((right - left) * share as f32).max(3.0)).min(right);
                canvas.rectangle((x, y - BAR / 2.0), (end, y + BAR / 2.0), colour);
                x = end;
            }
            canvas.text(&bar.figure, (WIDTH - MARGIN, y), RIGHT, NAME);
            y += ROW;
        }
        y += gap;
        for helper in &self.legend {
            let colour = *COLOURS.get(helper.colour)?;
            canvas.rounded(
                ((MARGIN, y - BAR / 2.0), (MARGIN + BAR, y + BAR / 2.0)),
                5.0,
                colour,
            );
            let (name, faint) = (
                TextStyle { bold: true, ..NAME },
                TextStyle::regular(23.0, FAINT_INK),
            );
            canvas.text(
                &name.fitted(&helper.name, LABELS - 2.0 * BAR),
                (MARGIN + 1.5 * BAR, y),
                LEFT,
                name,
            );
            canvas.text(
                &faint.fitted(&helper.brought, WIDTH - MARGIN - left),
                (left, y),
                LEFT,
                faint,
            );
            y += ROW;
        }
        Some(canvas)
    }
}
