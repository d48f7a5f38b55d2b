//! Snapshots of messages as they go to Discord. `INSTA_UPDATE=always cargo test` accepts changes.

use crate::support::Sandbox;

#[test]
fn messages_match_their_snapshots() {
    let commands = [
        ("range", "/range 1d20-1d4+3"),
        ("range_mistake", "/range 2d0+3"),
        ("roll", "/roll 1d20+5 adv dc 15 # stealth"),
        (
            "roll_several",
            "/roll attack +7 ac 12 2d6+4; coc 50 bonus; 4d6!kh3",
        ),
        ("odds", "/odds 2d6 target:7"),
        ("odds_game", "/odds blades 3"),
        ("yacht", "/yacht 4 4 4 4 6 four_of_a_kind"),
        ("yacht_all", "/yacht 33355"),
        ("craft", "/craft book 2"),
        ("craft_shared_items", "/craft crossbow"),
    ];
    for (name, line) in commands {
        let message = Sandbox::new()
            .values(&["--embed", "--seed", "1"], line)
            .remove(0);
        insta::assert_snapshot!(name, serde_json::to_string_pretty(&message).unwrap(), line);
    }
}
