//! Messages whose attribute is picked at run time have one for everything that can be picked.

use strum::IntoEnumIterator;
use tablewright_craft::Station;
use tablewright_craft::game::Game;
use tablewright_craft::project::Action;
use tablewright_dice::syntax::Condition;
use tablewright_dice::systems::{Outcome, System, Unit};
use tablewright_table::{deck, fight};
use tablewright_text::i18n::Language;
use tablewright_yacht::Rules;

use crate::command::table;
use crate::framework::ValueKind;

#[track_caller]
fn assert_worded<'a>(messages: &[&str], attributes: impl IntoIterator<Item = &'a str>) {
    for attribute in attributes {
        for id in messages {
            assert!(
                Language::ENGLISH.has(id, attribute),
                "{id} has no .{attribute}"
            );
        }
    }
}

#[test]
fn dice_have_their_words() {
    for system in System::all() {
        assert_worded(&["system-rules"], [system.id()]);
        assert_worded(
            &["system-outcome"],
            Outcome::all_of(system).map(Outcome::id),
        );
        assert_worded(
            &["system-note"],
            system.notes.iter().map(|(id, _)| id.as_str()),
        );
        for group in &system.groups {
            assert_worded(&["system-dice"], group.label.as_deref());
            assert_worded(
                &["system-symbol"],
                group
                    .symbols
                    .iter()
                    .flat_map(|letters| system.symbols_on(letters)),
            );
        }
    }
    assert_worded(
        &["roll-total", "odds-average", "odds-axis"],
        Unit::iter().map(<&str>::from),
    );
    let conditions = [
        Condition::Equal(0),
        Condition::AtLeast(0),
        Condition::AtMost(0),
    ];
    assert_worded(
        &[
            "roll-needed",
            "odds-answer",
            "dice-reading-bound",
            "odds-chart-marked",
            "odds-chart-shaded",
        ],
        conditions.map(Condition::id),
    );
}

#[test]
fn yacht_has_its_words() {
    let boxes = Rules::ALL.iter().flat_map(|rules| rules.boxes());
    assert_worded(
        &["yacht-box", "yacht-box-short"],
        boxes.map(|score_box| score_box.id),
    );
}

#[test]
fn the_table_has_its_words() {
    assert_worded(
        &["combat-undone"],
        fight::Action::iter().map(fight::Action::id),
    );
    assert_worded(&["deck-card"], deck::TRUMPS.into_iter().chain(deck::JOKERS));
    assert_worded(&["deck-tarot-card"], deck::TAROT_SUITS);
    assert_worded(&["deck-tarot-rank"], deck::TAROT_RANKS);
    assert_worded(
        &[
            "collection-server-only",
            "collection-manager-only",
            "collection-not-yours",
            "collection-only-on-server",
            "collection-not-on-server",
        ],
        ["macros", "tables"],
    );
}

#[test]
fn crafting_has_its_words() {
    let game = <&Game>::default();
    assert_worded(
        &[
            "craft-step",
            "craft-switch-at",
            "craft-switch-from-at",
            "recipe-station",
        ],
        Station::iter().map(Station::id),
    );
    assert_worded(&["craft-unit"], game.units.written());
    assert_worded(
        &["craft-step-note"],
        game.step_notes.iter().map(|note| note.note.as_str()),
    );
    assert_worded(
        &["craft-gather-note"],
        game.gather_notes.iter().map(|note| note.note.as_str()),
    );
    assert_worded(
        &["project-news", "project-sheet-action"],
        Action::iter().map(Action::id),
    );
}

#[test]
fn each_choice_of_an_option_has_its_name() {
    for option in table().flat_map(|command| command.options) {
        if let ValueKind::Choice(ids) = option.kind
            && ids[0].parse::<u32>().is_err()
        {
            assert_worded(&[&format!("choice-{}", option.name)], ids.iter().copied());
        }
    }
}
