use std::fmt;

/// A probability, and apart from it whether the event can happen or must.
///
/// It displays as 0% only if impossible, and as 100% only if certain.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Chance {
    /// From 0 to 1. It rounds to either end when the truth is too near.
    pub value: f64,
    /// Some roll makes it happen.
    pub possible: bool,
    /// Every roll does.
    pub certain: bool,
}

impl Chance {
    pub(crate) fn new(value: f64, possible: bool, certain: bool) -> Self {
        let value = match (possible, certain) {
            (_, true) => 1.0,
            (false, _) => 0.0,
            _ => value.clamp(0.0, 1.0),
        };
        Self { value, possible, certain }
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.value {
            _ if self.certain => f.pad("100%"),
            _ if !self.possible => f.pad("0%"),
            ..0.0001 => f.pad("less than 0.01%"),
            value if value > 0.9999 => f.pad("more than 99.99%"),
            value => f.pad(&format!("{}%", crate::text::decimal(value * 100.0, 2))),
        }
    }
}
