//! A game's outcomes as a table that fits a phone.

use std::cmp::Ordering;

use tablewright_dice::Chance;
use tablewright_dice::systems::Outcome;
use tablewright_text::i18n::{Language, Text, msg};
use tablewright_text::{pad_end, pad_start};
use unicode_width::UnicodeWidthStr;

const NAME_COLUMNS: usize = 16;

/// The best outcome first, each with the chance of it or a better one.
pub(super) fn outcomes(language: Language, outcomes: &[(Outcome, Chance)]) -> Text {
    let mut lines = Vec::new();
    let mut list = Vec::new();
    let mut row = |cells: [Text; 3]| {
        let [name, chance, or_better] = cells.clone();
        list.push(msg!(
            "odds-outcome",
            name = name,
            chance = chance,
            or_better = or_better
        ));
        let [mut name, chance, or_better] = cells.map(|cell| language.plain(&cell));
        // A long name's last words go on the line of its figures.
        while name.width() > NAME_COLUMNS
            && let Some((at, _)) = name
                .rmatch_indices(' ')
                .find(|&(at, _)| at > 1 && name[..at].width() <= 2 * NAME_COLUMNS)
        {
            let rest = name.split_off(at);
            lines.push(std::mem::replace(&mut name, rest));
        }
        lines.push(
            pad_end(&name, NAME_COLUMNS) + &pad_start(&chance, 8) + &pad_start(&or_better, 10),
        );
    };
    row(["".into(), msg!("odds-chance"), msg!("odds-or-better")]);
    let possible: Vec<_> = outcomes
        .iter()
        .rev()
        .filter(|(_, chance)| chance.possible)
        .collect();
    let mut so_far = 0.0;
    for (index, (outcome, chance)) in possible.iter().enumerate() {
        so_far += chance.value;
        let or_better = Chance::new(so_far, true, index + 1 == possible.len());
        row([outcome.name(), narrow(*chance), narrow(or_better)]);
    }
    // Right-to-left text would not line up.
    if language.is_right_to_left() {
        Text::lines(list.split_off(1))
    } else {
        Text::code_block(lines)
    }
}

/// A chance for a table's column, with a sign in place of "less than".
fn narrow(chance: Chance) -> Text {
    let (comparison, percentage) = chance.rounded();
    let sign = match comparison {
        Ordering::Less => "<",
        Ordering::Equal => "",
        Ordering::Greater => ">",
    };
    Text::concat([sign.into(), percentage])
}
