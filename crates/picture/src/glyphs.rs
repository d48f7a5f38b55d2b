//! From text to glyphs in the built-in font, joined and ordered as their scripts need.

use std::sync::LazyLock;

use harfrust::{Buffer, Direction, Font, ShapeOptions, ShaperFont};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tablewright_text::is_invisible;
use unicode_bidi::ParagraphBidiInfo;

/// DejaVu's unit of length, as a share of the text's size.
const UNIT: f32 = 1.0 / 2048.0;

static SHAPING: LazyLock<[Option<Font>; 2]> =
    LazyLock::new(|| [false, true].map(|bold| Font::new(font_file(bold), 0)));

pub(super) fn font_file(bold: bool) -> &'static [u8] {
    if bold {
        dejavu::sans::bold()
    } else {
        dejavu::sans::regular()
    }
}

/// Whether the font has every character of the text.
pub fn can_draw(text: &str) -> bool {
    FontRef::new(font_file(true)).is_ok_and(|font| {
        let glyphs = font.charmap();
        text.chars()
            .all(|c| is_invisible(c) || glyphs.map(c).is_some())
    })
}

/// A line of text from left to right, measured in the text's size.
#[derive(Default)]
pub(super) struct Line {
    /// Each glyph, with how far right and up it stands.
    pub glyphs: Vec<(GlyphId, f32, f32)>,
    pub width: f32,
}

impl Line {
    /// A character that the font lacks is left out, and never drawn as a box.
    pub(super) fn shape(text: &str, bold: bool) -> Self {
        let mut line = Self::default();
        let Some(font) = SHAPING[usize::from(bold)]
            .as_ref()
            .filter(|_| !text.is_empty())
        else {
            return line;
        };
        let font = ShaperFont::new(font);
        let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        for run in runs {
            let mut buffer = Buffer::new();
            buffer.set_direction(if levels[run.start].is_rtl() {
                Direction::RightToLeft
            } else {
                Direction::LeftToRight
            });
            buffer.push_str(&text[run]);
            buffer.guess_segment_properties();
            if harfrust::shape(&font, &mut buffer, ShapeOptions::new()).is_ok() {
                line.append(&buffer);
            }
        }
        line
    }

    fn append(&mut self, shaped: &Buffer) {
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions());
        for (glyph, place) in glyphs.filter(|(glyph, _)| glyph.glyph_id != 0) {
            self.glyphs.push((
                GlyphId::new(glyph.glyph_id),
                self.width + place.x_offset as f32 * UNIT,
                place.y_offset as f32 * UNIT,
            ));
            self.width += place.x_advance as f32 * UNIT;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ids(text: &str) -> Vec<GlyphId> {
        Line::shape(text, false)
            .glyphs
            .into_iter()
            .map(|(id, ..)| id)
            .collect()
    }

    #[test]
    fn arabic_letters_join_and_run_to_the_left_of_their_number() {
        let drawn = ids("12 کتب");
        assert_eq!(drawn[4..], ids("12"));
        assert_eq!(drawn[..3], ids("\u{fb90}\u{fe98}\u{fe90}"));
    }

    #[test]
    fn what_the_font_lacks_is_left_out() {
        assert_eq!(ids("a石"), ids("a"));
        assert!(can_draw("Müller پژمان") && !can_draw("石"));
    }
}
