//! The rules and the card that a question about five dice is about, where it does not say.

use tablewright_text::i18n::msg;
use tablewright_yacht::Rules;
use tablewright_yacht::position::Position;

use super::common::RULES;
use super::game::begun_here;
use crate::features::preferences::Preferences;
use crate::framework::{Args, CommandError, Context};

#[derive(Clone, Copy, Default)]
pub(super) struct Usual {
    /// Those of the option, or else of the game that has begun in the channel, or else the server's.
    pub rules: Option<&'static Rules>,
    /// The caller's own in that game.
    card: Option<Position>,
}

impl Usual {
    pub(super) fn of(context: &mut Context, args: &Args) -> Result<Self, CommandError> {
        if let Some(rules) = args.get(RULES) {
            return Ok(Self {
                rules: Some(rules),
                card: None,
            });
        }
        let stored = begun_here(context).and_then(|game| {
            Ok(match game {
                Some((rules, card)) => Self {
                    rules: Some(rules),
                    card,
                },
                None => Self {
                    rules: context.of_server::<Preferences>()?.yacht(),
                    card: None,
                },
            })
        });
        match stored {
            Err(CommandError::Refused(_)) => {
                context.caveat(msg!("table-settings-away"));
                Ok(Self::default())
            }
            stored => stored,
        }
    }

    pub(super) fn or_yacht(self) -> &'static Rules {
        self.rules.unwrap_or(Rules::YACHT)
    }

    /// The caller's card, unless they asked about another game.
    pub(super) fn card_in(self, rules: &Rules) -> Option<Position> {
        self.card.filter(|_| self.or_yacht().id == rules.id)
    }
}
