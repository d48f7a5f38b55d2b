//! What one roll came to, in a few words.

use tablewright_dice::Roll;
use tablewright_dice::systems::{Game, Unit};
use tablewright_text::i18n::{Text, msg};

/// The total, with what it means.
pub(crate) fn verdict(roll: &Roll) -> Text {
    let mut parts = match roll.part.game() {
        Some(game) => in_game(roll, game),
        None => plain(roll),
    };
    if let Some(success) = roll.success.filter(|_| roll.part.test.is_some()) {
        parts.insert(
            1,
            if success {
                msg!("roll-success")
            } else {
                msg!("roll-failure")
            },
        );
    }
    Text::list(parts)
}

fn plain(roll: &Roll) -> Vec<Text> {
    let counts_dice = roll.part.plain().is_some_and(|expr| {
        expr.has_dice() && expr.pools().iter().all(|pool| pool.tally.is_some())
    });
    let unit = if counts_dice {
        Unit::Successes
    } else {
        Unit::Total
    };
    let mut parts = vec![msg!("roll-total"[unit.into()], count = roll.total)];
    if let Some(face) = roll.d20() {
        let is_critical = roll.part.critical_from.is_some_and(|lowest| face >= lowest);
        parts.extend(is_critical.then(|| msg!("roll-critical")));
        parts.extend(
            (is_critical || face == 1 || face == 20)
                .then(|| msg!("system-note"["natural"], count = face)),
        );
    }
    parts
}

fn in_game(roll: &Roll, game: &Game) -> Vec<Text> {
    let Some(play) = &roll.play else {
        return Vec::new();
    };
    let unit = game.unit();
    let total = msg!("roll-total"[unit.into()], count = roll.total);
    let mut parts = match (play.outcome, &play.damage) {
        // Without an AC, nobody knows whether it hits.
        (None, Some(_)) => vec![
            msg!("roll-to-hit", total = play.score),
            msg!("roll-damage-if-it-lands", total = roll.total),
        ],
        (Some(miss), None) if unit == Unit::Damage => vec![miss.name()],
        // "3 hits, Hits" would say it twice.
        (Some(outcome), _) if !matches!(outcome.id(), "hits" | "no_hits" | "no_wounds") => {
            vec![total, outcome.name()]
        }
        _ => vec![total],
    };
    parts.extend(
        play.notes
            .iter()
            .map(|&(id, count)| msg!("system-note"[id], count = count)),
    );
    parts
}
