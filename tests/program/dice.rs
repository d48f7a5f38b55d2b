//! `/roll` and `/odds`.

use serde_json::json;

use crate::support::program::assert_says;
use crate::support::{Discord, Person, Sandbox};

#[test]
fn a_seed_repeats_a_session_and_each_line_rolls_afresh() {
    let totals = |seed| {
        Sandbox::new().values(
            &["--json", "--seed", seed],
            "roll 1d1000000\nroll 1d1000000",
        )
    };
    assert_eq!(totals("1"), totals("1"));
    assert_ne!(totals("1"), totals("2"));
    assert_ne!(totals("1")[0], totals("1")[1]);
}

#[test]
fn a_roll_shows_every_die_and_keeps_its_label_as_text() {
    let sandbox = Sandbox::new();
    let result = sandbox.result("/roll 3x 4d1kh3+2 >= 5 # kh1 **adv**");
    assert_eq!(
        (
            &result["totals"],
            &result["label"],
            &result["rolls"][2]["success"]
        ),
        (&json!([5, 5, 5]), &json!("kh1 **adv**"), &json!(true))
    );
    let embed = sandbox
        .values(&["--embed"], "/roll 2d1kh1+1d1xo+1d1ro1+1d1mi3 # *a*")
        .remove(0)["embeds"][0]
        .take();
    assert_eq!(embed["title"], r"7: \*a\*");
    assert_eq!(
        embed["description"],
        "2d1kh1 (~~1~~, 1) + 1d1xo (1!, 1) + 1d1ro1 (~~1~~ → 1) + 1d1mi3 (1→3) = 7"
    );
    assert_says(
        &sandbox.text(&["roll", "1d20rr<20+1"], ""),
        "21, natural 20",
    );
}

#[test]
fn a_huge_roll_keeps_every_total_and_attaches_every_die() {
    let sandbox = Sandbox::new();
    let shown = sandbox
        .text(&["--seed", "1", "--out", ".", "roll", "20x 500d100"], "")
        .replace(',', "");
    let totals = sandbox
        .values(&["--seed", "1", "--json"], "roll 20x 500d100")
        .remove(0)["result"]["totals"]
        .take();
    for total in totals.as_array().unwrap() {
        assert_says(&shown, &total.to_string());
    }
    assert!(
        std::fs::read_to_string(sandbox.path("roll.txt"))
            .unwrap()
            .matches(", ")
            .count()
            >= 20 * 499
    );
}

#[test]
fn buttons_lead_from_a_range_or_a_refusal_to_rolls_and_odds() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.result("/range 3d1+2\n1\n1")["totals"], json!([5]));
    assert_eq!(sandbox.result("/range -3\n1")["totals"], json!([-3]));
    assert_eq!(sandbox.result("/range 2d6\n2")["mean"], 7.0);
    assert_eq!(sandbox.result("/odds 4d6r1 target:8\n2")["at_least"], 1.0);
    assert_eq!(sandbox.result("/odds 1d6 versus:1d1r2\n1")["lose"], 0.0);
    assert_says(&sandbox.refusal("/range 4d6kh3"), "/odds");
}

#[test]
fn odds_come_with_a_described_chart_and_a_reroll_names_who_pressed() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let _bot = discord.serve(&sandbox);
    let odds = discord.slash(
        Person::member(1),
        "odds",
        json!({ "expression": "2d6", "target": 7 }),
    );
    assert_says(&odds.text(), "7/12");
    assert!(odds.files["odds.png"].starts_with(b"\x89PNG"));
    assert_eq!(
        odds.message["embeds"][0]["image"]["url"],
        "attachment://odds.png"
    );
    assert_says(
        &odds.message["attachments"][0]["description"].to_string(),
        "7 or more: 58.33%",
    );

    let roll = discord.slash(Person::member(1), "roll", json!({ "expression": "1d20" }));
    assert_says(
        &discord.click(Person::member(2), &roll, "Roll again").text(),
        "Rolled by user2",
    );
}
