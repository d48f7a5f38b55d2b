//! Shapes and text on an opaque card, which reads the same in dark and light themes.

use skrifa::instance::Size;
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use tablewright_text::{clip, length};
use tiny_skia::{Color, FillRule, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform};

use super::glyphs::{Line, font_file};

/// `0xRRGGBB`, and opacity.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Colour(pub u32, pub u8);

pub(super) const CARD: Colour = Colour(0x1E1F24, 255);
pub(super) const RULE: Colour = Colour(0x383A42, 255);
pub(super) const INK: Colour = Colour(0xF2F3F5, 255);
pub(super) const FAINT_INK: Colour = Colour(0xB5BAC1, 255);
/// Four of Okabe and Ito's colours, which stay apart in every kind of colour blindness.
pub(super) const BLUE: Colour = Colour(0x56B4E9, 255);
pub(super) const ORANGE: Colour = Colour(0xE69F00, 255);
pub(super) const GREEN: Colour = Colour(0x009E73, 255);
pub(super) const PINK: Colour = Colour(0xCC79A7, 255);

impl Colour {
    pub(crate) const fn faded(self, opacity: u8) -> Self {
        Self(self.0, opacity)
    }

    fn skia(self) -> Color {
        let [_, red, green, blue] = self.0.to_be_bytes();
        Color::from_rgba8(red, green, blue, self.1)
    }

    fn paint(self) -> Paint<'static> {
        let mut paint = Paint::default();
        paint.set_color(self.skia());
        paint
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct TextStyle {
    pub size: f32,
    pub bold: bool,
    pub colour: Colour,
}

/// Which part of a text stands at its position, as a share of its width.
pub(super) const LEFT: f32 = 0.0;
pub(super) const CENTRE: f32 = 0.5;
pub(super) const RIGHT: f32 = 1.0;

impl TextStyle {
    pub(crate) const fn regular(size: f32, colour: Colour) -> Self {
        Self {
            size,
            bold: false,
            colour,
        }
    }

    pub(crate) const fn bold(size: f32, colour: Colour) -> Self {
        Self {
            size,
            bold: true,
            colour,
        }
    }

    pub(crate) fn width(self, text: &str) -> f32 {
        Line::shape(text, self.bold).width * self.size
    }

    /// The text, cut with an ellipsis if it is wider than `width`.
    pub(crate) fn fitted(self, text: &str, width: f32) -> String {
        let lengths = (1..=length(text).min(80)).rev();
        lengths
            .map(|length| clip(text, length))
            .find(|text| self.width(text) <= width)
            .unwrap_or_default()
    }
}

/// Collects glyph outlines, whose y axis points up, at a moving origin.
struct Pen {
    path: PathBuilder,
    x: f32,
    y: f32,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, self.y - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, self.y - y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path
            .quad_to(self.x + x1, self.y - y1, self.x + x, self.y - y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(
            self.x + x1,
            self.y - y1,
            self.x + x2,
            self.y - y2,
            self.x + x,
            self.y - y,
        );
    }

    fn close(&mut self) {
        self.path.close();
    }
}

pub struct Canvas(Pixmap);

impl Canvas {
    pub(crate) fn new(width: f32, height: f32) -> Option<Self> {
        let mut pixels = Pixmap::new(width.ceil() as u32, height.ceil() as u32)?;
        pixels.fill(CARD.skia());
        Some(Self(pixels))
    }

    /// Fills a rectangle on whole pixels, so that its edges are sharp.
    pub(crate) fn rectangle(
        &mut self,
        (left, top): (f32, f32),
        (right, bottom): (f32, f32),
        colour: Colour,
    ) {
        if let Some(rectangle) =
            Rect::from_ltrb(left.round(), top.round(), right.round(), bottom.round())
        {
            self.0.fill_rect(
                rectangle,
                &Paint {
                    anti_alias: false,
                    ..colour.paint()
                },
                Transform::identity(),
                None,
            );
        }
    }

    pub(crate) fn rounded(
        &mut self,
        ((left, top), (right, bottom)): ((f32, f32), (f32, f32)),
        radius: f32,
        colour: Colour,
    ) {
        let mut path = PathBuilder::new();
        path.move_to(left + radius, top);
        // Each corner, with the direction in which the outline arrives at it.
        for (x, y, dx, dy) in [
            (right, top, radius, 0.0),
            (right, bottom, 0.0, radius),
            (left, bottom, -radius, 0.0),
            (left, top, 0.0, -radius),
        ] {
            path.line_to(x - dx, y - dy);
            path.quad_to(x, y, x - dy, y + dx);
        }
        self.fill(path, colour);
    }

    pub(crate) fn line(&mut self, points: &[(f32, f32)], width: f32, colour: Colour) {
        let mut path = PathBuilder::new();
        for (index, &(x, y)) in points.iter().enumerate() {
            if index == 0 {
                path.move_to(x, y)
            } else {
                path.line_to(x, y)
            }
        }
        self.stroke(path, width, colour);
    }

    fn stroke(&mut self, path: PathBuilder, width: f32, colour: Colour) {
        if let Some(path) = path.finish() {
            let stroke = Stroke {
                width,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            self.0
                .stroke_path(&path, &colour.paint(), &stroke, Transform::identity(), None);
        }
    }

    fn fill(&mut self, path: PathBuilder, colour: Colour) {
        if let Some(path) = path.finish() {
            self.0.fill_path(
                &path,
                &colour.paint(),
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
    }

    /// Draws one line of text, whose capitals are centred on `y`.
    pub(crate) fn text(&mut self, text: &str, (x, y): (f32, f32), anchor: f32, style: TextStyle) {
        let Ok(font) = FontRef::new(font_file(style.bold)) else {
            return;
        };
        let outlines = font.outline_glyphs();
        let line = Line::shape(text, style.bold);
        let (left, baseline) = (
            (x - line.width * style.size * anchor).round(),
            (y + style.size * 0.365).round(),
        );
        let mut pen = Pen {
            path: PathBuilder::new(),
            x: left,
            y: baseline,
        };
        for (glyph, right, up) in line.glyphs {
            (pen.x, pen.y) = (left + right * style.size, baseline - up * style.size);
            if let Some(outline) = outlines.get(glyph) {
                // A glyph that cannot be drawn leaves a gap.
                outline.draw(Size::new(style.size), &mut pen).ok();
            }
        }
        self.fill(pen.path, style.colour);
    }

    pub(crate) fn png(&self) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.0.width(), self.0.height());
        // Every pixel is opaque, so premultiplied colours are the colours themselves.
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header().ok()?;
        writer.write_image_data(self.0.data()).ok()?;
        writer.finish().ok()?;
        Some(bytes)
    }
}
