//! Fights, scores and help through Discord and the console.

use serde_json::json;

use crate::support::discord::{slash, wait_for};
use crate::support::program::assert_says;
use crate::support::{Discord, Person, Sandbox};

const GM: Person = Person::member(1);

#[test]
fn simultaneous_damage_and_points_count_once_each_through_a_crash() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    sandbox.write("tablewright.toml", "load.burst = 100");
    let bot = discord.serve(&sandbox);
    discord.slash(GM, "combat start", json!({}));
    discord.slash(GM, "combat add", json!({ "creatures": "Ogre hp 100" }));

    let changes = (0..10).flat_map(|_| {
        [
            slash(GM, "combat damage", &json!({ "amount": "3", "to": "ogre" })),
            slash(GM, "score add", &json!({ "scores": "Ann 2" })),
        ]
    });
    let delivered_twice: Vec<u64> = changes
        .map(|change| discord.deliver(&change).max(discord.deliver(&change)))
        .collect();
    for id in delivered_twice {
        discord.outcome(id);
    }
    drop(bot);

    let _bot = discord.serve(&sandbox);
    let board = discord.slash(GM, "combat show", json!({}));
    assert_says(&discord.click(GM, &board, "GM").text(), "70/100");
    assert_says(
        &discord.slash(GM, "score show", json!({})).text(),
        "**20** Ann",
    );
}

#[test]
fn the_board_follows_the_chat_and_leaves_only_its_news_behind() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let bot = discord.serve(&sandbox);
    let start = discord.deliver(&slash(GM, "combat start", &json!({})));
    discord.outcome(start);
    // The bot notes where a board is only once Discord has confirmed it.
    wait_for("the board to be redrawn", || {
        assert!(
            discord
                .slash(GM, "combat add", json!({ "creatures": "Ogre hp 977" }))
                .is_private()
        );
        (discord.responses(start, 1).len() > 1).then_some(())
    });
    let redrawn = discord.responses(start, 2).remove(1).text();
    assert!(
        redrawn.contains("Ogre") && !redrawn.contains("977"),
        "{redrawn}"
    );

    assert_says(
        &discord.slash(GM, "combat next", json!({})).text(),
        "Round 1",
    );
    let left = wait_for("the old board to be cut down", || {
        discord
            .responses(start, 1)
            .into_iter()
            .find(|seen| seen.message["embeds"] == json!([]))
    });
    assert_says(&left.text(), "Roll for initiative");
    assert_eq!(left.message["components"], json!([]));
    assert!(!bot.log().contains("WARN"), "{}", bot.log());
}

#[test]
fn help_has_clickable_commands_once_they_are_registered() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    sandbox.write("tablewright.toml", "load.burst = 1000");
    let _bot = discord.serve(&sandbox);
    let help = wait_for("clickable commands", || {
        Some(discord.slash(GM, "help", json!({})).text()).filter(|help| help.contains("</"))
    });
    let commands = discord.world().commands.clone();
    let combat = commands
        .as_array()
        .unwrap()
        .iter()
        .find(|command| command["name"] == "combat");
    assert_says(
        &help,
        &format!(
            "</combat start:{}>",
            combat.unwrap()["id"].as_str().unwrap()
        ),
    );
}

#[test]
fn the_console_changes_who_is_speaking_and_keeps_their_names() {
    let answers = Sandbox::new().values(
        &["--json"],
        "as 2 Ann Lee\n/score add me 1\nas 3\n/score add me 2\nas 2\n/score add me 4",
    );
    assert_eq!(
        answers[4]["result"],
        json!({ "user": "2", "name": "Ann Lee" })
    );
    assert_eq!(
        answers[5]["result"]["scores"],
        json!({ "Ann Lee": 5, "User 3": 2 })
    );
}
