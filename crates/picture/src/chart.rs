//! A bar chart of chances. Its type is large because a phone shows it at under half its size.

use tablewright_text::{pad_start, rounded};
use unicode_width::UnicodeWidthStr;

use super::canvas::{
    BLUE, CENTRE, Canvas, Colour, FAINT_INK, GREEN, INK, LEFT, ORANGE, PINK, RIGHT, RULE, TextStyle,
};
use super::drawing::Drawing;

const WIDTH: f32 = 800.0;
const HEIGHT: f32 = 450.0;
const MARGIN: f32 = 24.0;
const PLOT_TOP: f32 = 104.0;
const PLOT_BOTTOM: f32 = 364.0;
const HEADING: TextStyle = TextStyle::bold(28.0, INK);
const KEY: TextStyle = TextStyle::bold(22.0, INK);
const LABEL: TextStyle = TextStyle::regular(22.0, FAINT_INK);
const UNMARKED: Colour = Colour(0x5C6B7A, 255);
const TEXT_BAR: usize = 30;
pub const MOST_SERIES: usize = 4;
const COLOURS: [Colour; MOST_SERIES] = [BLUE, ORANGE, GREEN, PINK];
const BLOCKS: [&str; MOST_SERIES] = ["█", "▒", "▓", "░"];

pub struct Chart {
    /// One for each series. Several are drawn as lines, which hide less of each other than bars.
    pub names: Vec<String>,
    /// What the bars stand for, unless their labels say it.
    pub x_axis: Option<String>,
    /// What their height stands for.
    pub y_axis: String,
    pub bars: Vec<Bar>,
    /// What the marked bars have in common.
    pub marked: Option<String>,
    /// Its heights are averages, and not chances.
    pub is_of_means: bool,
}

pub struct Bar {
    pub label: String,
    /// Where only some labels fit, those whose number is the roundest are kept.
    pub number: Option<i64>,
    pub chances: [f64; MOST_SERIES],
    pub marked: bool,
}

/// Where the bars stand.
struct Plot {
    left: f32,
    slot: f32,
    /// The chance at the top.
    ceiling: f64,
}

impl Plot {
    fn x(&self, index: usize) -> f32 {
        self.left + self.slot * index as f32
    }

    fn y(&self, chance: f64) -> f32 {
        PLOT_BOTTOM - (chance / self.ceiling) as f32 * (PLOT_BOTTOM - PLOT_TOP)
    }
}

/// 1, 2, 5, 10, 20 and so on.
pub fn round_numbers() -> impl Iterator<Item = i64> {
    (0..=18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i64.pow(power)))
}

impl Chart {
    fn tallest(&self) -> f64 {
        self.bars
            .iter()
            .flat_map(|bar| bar.chances)
            .fold(1e-6, f64::max)
    }

    fn draw_heading(&self, canvas: &mut Canvas) {
        if let [name] = &self.names[..] {
            canvas.text(
                &HEADING.fitted(name, WIDTH - 2.0 * MARGIN),
                (MARGIN, 36.0),
                LEFT,
                HEADING,
            );
        } else {
            self.draw_key(canvas);
        }
        if self.names.len() <= 2 {
            canvas.text(&self.y_axis, (MARGIN, 78.0), LEFT, LABEL);
        }
        if let Some(axis) = &self.x_axis {
            canvas.text(axis, (WIDTH / 2.0 + MARGIN, HEIGHT - 24.0), CENTRE, LABEL);
        }
    }

    /// Two names to a row, each with its series' mark as well as its colour.
    fn draw_key(&self, canvas: &mut Canvas) {
        let column = (WIDTH - 2.0 * MARGIN) / 2.0;
        for (index, name) in self.names.iter().enumerate() {
            let (x, y) = (
                MARGIN + column * (index % 2) as f32,
                36.0 + 38.0 * (index / 2) as f32,
            );
            draw_mark(canvas, index, (x + 10.0, y), 9.0);
            canvas.text(&KEY.fitted(name, column - 44.0), (x + 32.0, y), LEFT, KEY);
        }
    }

    /// Draws the scale of chances, and returns the room that it leaves.
    fn draw_scale(&self, canvas: &mut Canvas) -> Plot {
        let tallest = self.tallest();
        let step = round_numbers()
            .map(|number| number as f64 * 1e-7)
            .find(|step| step * 4.5 >= tallest)
            .unwrap_or(1.0);
        let ceiling = tallest * 1.08;
        let ticks: Vec<(f64, String)> = (0..=(ceiling / step) as u32)
            .map(|tick| f64::from(tick) * step)
            .map(|chance| {
                (
                    chance,
                    if self.is_of_means {
                        rounded(chance, 5)
                    } else {
                        format!("{}%", rounded(chance * 100.0, 5))
                    },
                )
            })
            .collect();
        let left = MARGIN
            + 12.0
            + ticks
                .iter()
                .map(|(_, label)| LABEL.width(label))
                .fold(0.0, f32::max);
        let plot = Plot {
            left,
            slot: (WIDTH - MARGIN - left) / self.bars.len() as f32,
            ceiling,
        };
        for (chance, label) in &ticks {
            let y = plot.y(*chance);
            canvas.rectangle(
                (left, y),
                (WIDTH - MARGIN, y + 2.0),
                if *chance == 0.0 { FAINT_INK } else { RULE },
            );
            canvas.text(label, (left - 12.0, y), RIGHT, LABEL);
        }
        plot
    }

    fn draw_marked_region(&self, canvas: &mut Canvas, plot: &Plot) {
        let Some(caption) = &self.marked else { return };
        let style = TextStyle::bold(22.0, BLUE);
        let caption = style.fitted(caption, WIDTH - 160.0);
        let mut left = WIDTH;
        if let Some((first, last)) = self
            .bars
            .iter()
            .position(|bar| bar.marked)
            .zip(self.bars.iter().rposition(|bar| bar.marked))
        {
            canvas.rectangle(
                (plot.x(first), PLOT_TOP - 6.0),
                (plot.x(last + 1), PLOT_BOTTOM),
                BLUE.faded(34),
            );
            left = plot.x(first);
        }
        canvas.text(
            &caption,
            (
                left.max(130.0).min(WIDTH - MARGIN - style.width(&caption)),
                78.0,
            ),
            LEFT,
            style,
        );
    }

    fn draw_bars(&self, canvas: &mut Canvas, plot: &Plot) {
        let gap = (plot.slot * 0.09).clamp(1.0, 18.0).round();

        for (index, bar) in self.bars.iter().enumerate() {
            let left = plot.x(index).round();
            let right = plot.x(index + 1).round();
            if bar.chances[0] > 0.0 {
                let colour = if self.marked.is_some() && !bar.marked {
                    UNMARKED
                } else {
                    BLUE
                };
                canvas.rectangle(
                    (left + gap, plot.y(bar.chances[0]).min(PLOT_BOTTOM - 2.0)),
                    (right - gap, PLOT_BOTTOM),
                    colour,
                );
            }
        }
    }

    fn draw_lines(&self, canvas: &mut Canvas, plot: &Plot) {
        for (series, colour) in COLOURS.into_iter().enumerate().take(self.names.len()) {
            let point = |(index, bar): (usize, &Bar)| {
                (plot.x(index) + plot.slot / 2.0, plot.y(bar.chances[series]))
            };
            let points: Vec<(f32, f32)> = self.bars.iter().enumerate().map(point).collect();
            canvas.line(&points, 3.0, colour);
            for point in points.into_iter().filter(|&(_, y)| y < PLOT_BOTTOM) {
                draw_mark(canvas, series, point, (plot.slot / 3.0).min(7.0));
            }
        }
    }

    fn draw_labels(&self, canvas: &mut Canvas, plot: &Plot) {
        let widest = self
            .bars
            .iter()
            .flat_map(|bar| bar.label.split(' '))
            .map(|word| LABEL.width(word))
            .fold(0.0, f32::max);
        let numbers: Vec<i128> = self
            .bars
            .iter()
            .filter_map(|bar| bar.number)
            .map(i128::from)
            .collect();
        let stride = if let [first, second, ..] = numbers[..] {
            second - first
        } else {
            1
        };
        let every = round_numbers()
            .find(|&every| every as f32 * plot.slot >= widest + 22.0)
            .map_or(1, i128::from);
        for (index, bar) in self.bars.iter().enumerate() {
            let centre = plot.x(index) + plot.slot / 2.0;
            match bar.number {
                Some(number)
                    if i128::from(number).div_euclid(stride) % every != 0
                        || centre + LABEL.width(&bar.label) / 2.0 > WIDTH => {}
                Some(_) => {
                    canvas.rectangle(
                        (centre - 1.0, PLOT_BOTTOM),
                        (centre + 1.0, PLOT_BOTTOM + 8.0),
                        FAINT_INK,
                    );
                    canvas.text(&bar.label, (centre, PLOT_BOTTOM + 26.0), CENTRE, LABEL);
                }
                None => {
                    let style = TextStyle {
                        size: LABEL.size * ((plot.slot - 8.0) / widest).min(1.0),
                        ..LABEL
                    };
                    for (line, word) in bar.label.split(' ').enumerate() {
                        canvas.text(
                            word,
                            (centre, PLOT_BOTTOM + 26.0 + 28.0 * line as f32),
                            CENTRE,
                            style,
                        );
                    }
                }
            }
        }
    }
}

impl Chart {
    /// A bar's chance in the text form, which never rounds to impossible or certain.
    fn percentage(&self, chance: f64) -> String {
        if chance == 0.0 {
            String::new()
        } else if self.is_of_means {
            rounded(chance, 1)
        } else if chance < 0.001 {
            "<0.1%".into()
        } else if chance > 0.999 && self.bars.len() > 1 {
            ">99.9%".into()
        } else {
            format!("{:.1}%", chance * 100.0)
        }
    }
}

/// A square, a diamond, and triangles that point up and down.
fn draw_mark(canvas: &mut Canvas, series: usize, (x, y): (f32, f32), size: f32) {
    let corners: &[(f32, f32)] = match series {
        0 => &[(-0.6, -0.6), (0.6, -0.6), (0.6, 0.6), (-0.6, 0.6)],
        1 => &[(0.0, -0.9), (0.9, 0.0), (0.0, 0.9), (-0.9, 0.0)],
        2 => &[(0.0, -0.8), (0.8, 0.6), (-0.8, 0.6)],
        _ => &[(0.0, 0.8), (0.8, -0.6), (-0.8, -0.6)],
    };
    let outline = corners.iter().cycle().take(corners.len() + 2);
    canvas.line(
        &outline
            .map(|(across, down)| (x + across * size, y + down * size))
            .collect::<Vec<_>>(),
        size * 0.7,
        COLOURS[series],
    );
}

impl Drawing for Chart {
    fn draw(&self) -> Option<Canvas> {
        let mut canvas = Canvas::new(WIDTH, HEIGHT)?;
        self.draw_heading(&mut canvas);
        let plot = self.draw_scale(&mut canvas);
        self.draw_marked_region(&mut canvas, &plot);
        if self.names.len() > 1 {
            self.draw_lines(&mut canvas, &plot)
        } else {
            self.draw_bars(&mut canvas, &plot)
        }
        self.draw_labels(&mut canvas, &plot);
        Some(canvas)
    }

    fn lines(&self) -> Vec<String> {
        let tallest = self.tallest();
        let width = self
            .bars
            .iter()
            .map(|bar| bar.label.width())
            .max()
            .unwrap_or(0);
        let row = |label: &str, chance: f64, block: &str| {
            let bar = block.repeat((chance / tallest * TEXT_BAR as f64).round() as usize);
            format!(
                "{} {:>6} {bar}",
                pad_start(label, width),
                self.percentage(chance)
            )
            .trim_end()
            .to_owned()
        };
        let mut lines = Vec::from_iter(self.x_axis.clone());
        if self.names.len() > 1 {
            lines.extend(
                self.names
                    .iter()
                    .zip(BLOCKS)
                    .map(|(name, block)| format!("{block} {name}")),
            );
        }
        for bar in &self.bars {
            lines.push(row(
                &bar.label,
                bar.chances[0],
                if self.marked.is_some() && !bar.marked {
                    "░"
                } else {
                    "█"
                },
            ));
            for (&chance, block) in bar
                .chances
                .iter()
                .zip(BLOCKS)
                .take(self.names.len())
                .skip(1)
            {
                lines.push(row("", chance, block));
            }
        }
        lines.retain(|line| !line.is_empty());
        lines
    }
}
