//! A picture that has not been drawn yet.

use tablewright_text::clip;

use super::canvas::Canvas;

pub trait Drawing: Send + Sync {
    /// Draws it. `None` if it is too large to draw.
    fn draw(&self) -> Option<Canvas>;

    /// What a terminal shows in its place.
    fn lines(&self) -> Vec<String> {
        Vec::new()
    }
}

/// The picture of a reply.
pub struct Picture {
    /// Its file name.
    pub name: &'static str,
    /// What it shows, for people who cannot see it.
    pub description: String,
    drawing: Box<dyn Drawing>,
}

impl Picture {
    const LONGEST_DESCRIPTION: usize = 1_024;

    pub fn new(name: &'static str, description: &str, drawing: impl Drawing + 'static) -> Self {
        Self {
            name,
            description: clip(description, Self::LONGEST_DESCRIPTION),
            drawing: Box::new(drawing),
        }
    }

    /// Draws it. `None` if it cannot be drawn.
    pub fn png(&self) -> Option<Vec<u8>> {
        self.drawing.draw()?.png()
    }

    /// The same in text, if it has such a form.
    pub fn lines(&self) -> Vec<String> {
        self.drawing.lines()
    }
}
