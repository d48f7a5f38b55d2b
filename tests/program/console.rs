//! Flags, formats and exit statuses.

use serde_json::json;

use crate::support::Sandbox;
use crate::support::program::assert_says;

#[test]
fn flags_stand_anywhere_and_a_minus_is_not_one() {
    let expected = json!({ "ok": true, "command": "range", "result": { "expression": "-1d4+3", "min": -1, "max": 2, "mean": 0.5 } });
    for arguments in [
        ["--json", "range", "-1d4", "+3"],
        ["/range", "-1d4", "--json", "+3"],
    ] {
        assert_eq!(
            Sandbox::new().values(&arguments, ""),
            std::slice::from_ref(&expected)
        );
    }
}

#[test]
fn the_exit_status_tells_the_outcome() {
    let status =
        |arguments: &[&str], input: &str| Sandbox::new().run(arguments, input).status.code();
    assert_eq!(status(&["range", "2d6"], ""), Some(0));
    assert_eq!(status(&["range", "2d0"], ""), Some(1));
    assert_eq!(status(&[], "range 2d0\nrange 2d6\n"), Some(1));
    assert_eq!(status(&["--colour"], ""), Some(2));
}

#[test]
fn piped_lines_come_from_any_editor() {
    let answers = Sandbox::new().values(&["--json"], "\u{feff}/range 1\r\n\r\n/RANGE 2\r/range 3");
    assert_eq!(
        answers
            .iter()
            .map(|answer| answer["result"]["max"].clone())
            .collect::<Vec<_>>(),
        [1, 2, 3]
    );
}

#[test]
fn a_refusal_shows_the_place_or_the_fix() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.refusal("/range 2d0+3"),
        "2d0+3\n  ^\nA die needs at least one side."
    );
    assert_says(&sandbox.refusal("/rnage 2d6"), "Did you mean /range?");
    assert_says(&sandbox.refusal("/range"), "/range 3d6+2");
    assert_says(&sandbox.refusal("/craft book count:lots"), "whole number");
    assert_says(
        &sandbox.refusal("/yacht 44446 fours category:yacht"),
        "two categories",
    );
}

#[test]
fn a_number_uses_a_control_and_piped_output_has_no_colour() {
    let text = Sandbox::new().text(&[], "/craft stick 4\n1\n");
    assert_says(&text, "[1] Stick from Bamboo");
    assert_says(&text, "4 Stick: 8 Bamboo");
    assert!(!text.contains('\u{1b}'));
}

#[test]
fn a_long_plan_is_summarised_and_saved_whole() {
    let sandbox = Sandbox::new();
    let list = ["red", "blue", "lime", "pink", "cyan", "gray"]
        .map(|colour| format!("{colour} bed, {colour} banner, {colour} candle,"))
        .concat();
    assert_says(&sandbox.text(&["craft", &list], ""), "--out DIR saves it");
    sandbox.run(&["craft", &list, "--out", "files"], "");
    let steps = sandbox.result(&format!("craft {list}"))["steps"]
        .as_array()
        .unwrap()
        .len();
    let sheet = std::fs::read_to_string(sandbox.path("files/plan.csv")).unwrap();
    assert_eq!(
        sheet
            .lines()
            .filter(|line| line.starts_with("Step,"))
            .count(),
        steps
    );
}

#[test]
fn several_numbers_hold_dice_and_roll_in_one_line() {
    let boards = Sandbox::new().values(&["--json", "--seed", "1"], "/game start\n2\n1 2 3 4 6\n");
    let dice = |board: usize| boards[board]["result"]["dice"].as_array().unwrap()[..4].to_vec();
    assert_eq!(
        (boards.len(), dice(2), &boards[2]["result"]["rolls_left"]),
        (3, dice(1), &json!(1))
    );
}
