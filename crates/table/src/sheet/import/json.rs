//! A way through JSON whose shape changes from one version of its program to the next.

use serde_json::Value;

/// No number on a sheet is larger, and sums of such cannot overflow.
const LARGEST: f64 = 100_000.0;
/// No list on a sheet is longer.
const LONGEST_LIST: usize = 1_000;

/// Whatever is missing is null.
#[derive(Clone, Copy)]
pub(super) struct Json<'a>(pub &'a Value);

impl<'a> Json<'a> {
    /// The value at a path of keys with dots between them.
    pub(super) fn at(self, path: &str) -> Self {
        Self(path.split('.').fold(self.0, |value, key| &value[key]))
    }

    pub(super) fn or(self, other: Self) -> Self {
        if self.0.is_null() { other } else { self }
    }

    /// A number, which may be written as text.
    pub(super) fn decimal(self) -> Option<f64> {
        self.0
            .as_f64()
            .or_else(|| self.text().trim().parse().ok())
            .filter(|number| number.abs() <= LARGEST)
    }

    pub(super) fn number(self) -> Option<i64> {
        self.decimal().map(|number| number as i64)
    }

    pub(super) fn or_zero(self) -> i64 {
        self.number().unwrap_or(0)
    }

    pub(super) fn text(self) -> &'a str {
        self.0.as_str().unwrap_or_default()
    }

    pub(super) fn is_true(self) -> bool {
        *self.0 == true || self.number().is_some_and(|number| number != 0)
    }

    /// The entries of a list, or the values of an object.
    pub(super) fn each(self) -> impl Iterator<Item = Self> + Clone {
        let values = self
            .0
            .as_object()
            .into_iter()
            .flat_map(|object| object.values());
        self.0
            .as_array()
            .into_iter()
            .flatten()
            .chain(values)
            .take(LONGEST_LIST)
            .map(Self)
    }

    pub(super) fn fields(self) -> impl Iterator<Item = (&'a str, Self)> {
        self.0
            .as_object()
            .into_iter()
            .flatten()
            .take(LONGEST_LIST)
            .map(|(key, value)| (key.as_str(), Self(value)))
    }

    /// Whether a list has this text.
    pub(super) fn has(self, text: &str) -> bool {
        self.each().any(|entry| entry.text() == text)
    }
}
