//! The one way to ask about a text.

use std::ops::Range;

use crate::i18n::Text;

/// The framework shows its place with carets, and makes a button of each reading.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Doubt {
    pub question: Text,
    /// The bytes in doubt, if they are one place.
    pub span: Option<Range<usize>>,
    /// Each meaning, with the whole text respelt to have only that one.
    pub readings: Vec<(Text, String)>,
}

impl Doubt {
    pub fn new(question: Text) -> Self {
        Self {
            question,
            span: None,
            readings: Vec::new(),
        }
    }

    pub fn at(self, span: Range<usize>) -> Self {
        Self {
            span: Some(span),
            ..self
        }
    }

    /// Adds readings that each put other words in the place of those in doubt.
    pub fn offering(
        mut self,
        typed: &str,
        readings: impl IntoIterator<Item = (Text, String)>,
    ) -> Self {
        let span = self.span.clone().unwrap_or(0..typed.len());
        if let Some((before, after)) = typed.get(..span.start).zip(typed.get(span.end..)) {
            let respelt = |(meaning, words)| (meaning, format!("{before}{words}{after}"));
            self.readings.extend(readings.into_iter().map(respelt));
        }
        self
    }
}
