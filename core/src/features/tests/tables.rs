//! Messages whose attribute is picked at run time have one for everything that can be picked.

use strum::IntoEnumIterator;

use crate::craft::Station;
use crate::craft::game::Game;
use crate::craft::project::Action;
use crate::dice::Outcome;
use crate::dice::syntax::Condition;
use crate::features::FEATURES;
use crate::framework::ValueKind;
use crate::i18n::Language;
use crate::yacht::Rules;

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
    let games = [
        &Outcome::ATTACK[..],
        &Outcome::APOCALYPSE,
        &Outcome::BLADES,
        &Outcome::SAVAGE,
        &Outcome::SHADOWRUN,
        &Outcome::CTHULHU,
        &Outcome::FATE,
    ];
    assert_worded(
        &["dice-outcome"],
        games.concat().into_iter().map(Outcome::id),
    );
    let conditions = [
        Condition::Equal(0),
        Condition::AtLeast(0),
        Condition::AtMost(0),
    ];
    assert_worded(
        &[
            "roll-needed",
            "odds-title-target",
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
fn crafting_has_its_words() {
    let game = <&Game>::default();
    assert_worded(
        &["craft-step", "craft-switch-at", "craft-switch-from-at"],
        Station::iter().map(Station::id),
    );
    assert_worded(&["craft-unit"], game.units.ids());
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
    let commands = FEATURES.iter().flat_map(|feature| feature.commands);
    for option in commands.flat_map(|command| command.options) {
        if let ValueKind::Choice(ids) = option.kind {
            assert_worded(&[&format!("choice-{}", option.name)], ids.iter().copied());
        }
    }
}
