//! What a game counts items in: stacks, and the containers that hold them.

use serde::Deserialize;
use tablewright_text::i18n::{Text, msg};

/// A game's units, from the largest.
#[derive(Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct Units(Vec<Unit>);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Unit {
    id: String,
    stacks: u64,
    /// Replies count in it too.
    #[serde(default)]
    is_written: bool,
}

impl Units {
    /// How many stacks the unit holds, if the game has it.
    pub fn stacks_in(&self, id: &str) -> Option<u64> {
        let unit = self.0.iter().find(|unit| unit.id == id)?;
        Some(unit.stacks)
    }

    /// The ids of the units that replies count in.
    pub fn written(&self) -> impl Iterator<Item = &str> {
        let written = self.0.iter().filter(|unit| unit.is_written);
        written.map(|unit| unit.id.as_str())
    }

    /// `2 stacks + 5`, where that says more than the plain number.
    pub fn write(&'static self, count: u64, stack: u64) -> Option<Text> {
        let mut parts = Vec::new();
        let mut left = count;
        for unit in self.0.iter().filter(|unit| unit.is_written) {
            let size = stack * unit.stacks;
            if size > 1 && left >= size {
                parts.push(msg!("craft-unit"[&unit.id], count = left / size));
                left %= size;
            }
        }
        if parts.is_empty() {
            return None;
        }
        if left > 0 {
            parts.push(left.into());
        }
        Some(Text::join(" + ", parts))
    }
}

#[cfg(test)]
mod tests {
    use crate::game::Game;

    #[test]
    fn writes_stacks_only_where_they_help() {
        let write = |count, stack| {
            let text = Game::minecraft().units.write(count, stack);
            text.map(|text| text.to_string())
        };
        assert_eq!(write(63, 64), None);
        assert_eq!(write(5, 1), None);
        assert_eq!(write(33, 16).unwrap(), "2 stacks + 1");
        assert_eq!(write(3520, 64).unwrap(), "2 shulker boxes + 1 stack");
        assert_eq!(write(30, 1).unwrap(), "1 shulker box + 3");
    }
}
