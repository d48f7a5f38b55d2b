//! Everything that Discord may send is answered, and the answer reaches the person.

use std::io::{Cursor, Read};

use serde_json::{Value, json};
use tablewright_core::command::{ValueKind, table};

use crate::support::database::Database;
use crate::support::discord::{new_id, slash, wait_for};
use crate::support::endpoint::Connection;
use crate::support::program::assert_says;
use crate::support::{Discord, Person, Sandbox, Seen};

const ANN: Person = Person::member(1);

fn changed(name: &str, options: Value, change: impl FnOnce(&mut Value)) -> Value {
    let mut interaction = slash(ANN, name, &options);
    change(&mut interaction);
    interaction
}

fn remove(object: &mut Value, field: &str) {
    object.as_object_mut().unwrap().remove(field).unwrap();
}

#[test]
fn odd_payloads_are_answered_in_both_modes() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let (gateway, replica) = (discord.serve(&sandbox), discord.replica(&sandbox));
    let mut connection = Connection::to(replica.port("--http")).unwrap();
    let range = |change: fn(&mut Value)| changed("range", json!({ "expression": "2d6" }), change);
    let nameplate = |payload: &mut Value| {
        let plate = json!({ "sku_id": null, "asset": "", "label": "", "palette": "none" });
        payload["member"]["user"]["collectibles"] = json!({ "nameplate": plate });
    };
    let no_options = |payload: &mut Value| remove(&mut payload["data"]["options"][0], "options");
    let cases = [
        (range(nameplate), "2 to 12"),
        (range(|payload| remove(payload, "channel_id")), "2 to 12"),
        (changed("macro list", json!({}), no_options), "macro"),
        (
            range(|payload| remove(&mut payload["data"], "name")),
            "could not read",
        ),
    ];
    for (interaction, words) in cases {
        assert_says(
            &discord.outcome(discord.deliver(&interaction)).text(),
            words,
        );
        assert_says(
            &connection.deliver(&interaction).unwrap().unwrap().text(),
            words,
        );
    }
    for bot in [gateway, replica] {
        assert_says(&bot.log(), "could not be read");
    }
}

#[test]
fn a_rejected_reply_goes_again_in_plain_text_and_says_that_it_was_saved() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let bot = discord.serve(&sandbox);
    discord.world().faults = vec![("/callback", 400)];
    let reply = discord.slash(
        ANN,
        "project new",
        json!({ "name": "Keep", "items": "book" }),
    );
    assert_eq!(reply.message["embeds"], json!([]));
    for words in ["Keep", "was saved"] {
        assert_says(&reply.text(), words);
    }
    assert_says(&bot.log(), "BAD_FIELD");
}

#[test]
fn a_file_past_the_limit_is_zipped_or_else_explained() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let _bot = discord.serve(&sandbox);
    discord.slash(
        ANN,
        "roll",
        json!({ "expression": "10000d6", "secret": true }),
    );
    let show = |limit: usize| -> Seen {
        let interaction = changed("privacy show", json!({}), |payload| {
            payload["attachment_size_limit"] = json!(limit)
        });
        discord.outcome(discord.deliver(&interaction))
    };
    let zipped = show(100_000).files.remove("your-data.json.zip").unwrap();
    assert!(zipped.len() <= 100_000);
    let mut unzipped = Vec::new();
    let mut archive = zip::ZipArchive::new(Cursor::new(zipped)).unwrap();
    archive
        .by_index(0)
        .unwrap()
        .read_to_end(&mut unzipped)
        .unwrap();
    assert!(unzipped == show(10 << 20).files["your-data.json"]);

    let explained = show(1_000);
    assert!(explained.files.is_empty());
    assert_says(&explained.text(), "your-data.json is left out");
}

#[test]
fn a_menu_is_reset_and_a_follow_up_that_may_have_arrived_is_not_sent_again() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let bot = discord.serve(&sandbox);
    discord.slash(
        ANN,
        "macro save",
        json!({ "name": "smite", "expression": "7d1" }),
    );
    let list = discord.slash(ANN, "macro list", json!({}));
    let responses = discord.responses(discord.deliver(&discord.click_on(ANN, &list, "smite")), 3);
    assert_says(&responses[1].text(), "7d1");
    assert_eq!(
        responses[2].message,
        json!({ "allowed_mentions": { "parse": [] } })
    );

    discord.world().unconfirmed_follow_ups = 1;
    let id = discord.deliver(&discord.click_on(ANN, &list, "smite"));
    bot.await_log("not delivered");
    assert_eq!(discord.responses(id, 2).len(), 2);
}

#[test]
fn over_http_a_form_has_labels_and_its_menu_is_reset() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let bot = discord.replica(&sandbox);
    let mut connection = Connection::to(bot.port("--http")).unwrap();
    let mut send = |interaction: &Value| {
        let inline = connection.deliver(interaction).unwrap();
        inline.unwrap_or_else(|| {
            discord.outcome(interaction["id"].as_str().unwrap().parse().unwrap())
        })
    };
    let board = send(&slash(
        ANN,
        "project new",
        &json!({ "name": "Keep", "items": "book" }),
    ));
    let form = send(&discord.click_on(ANN, &board, "Leather")).message;
    let label = &form["components"][0];
    assert_eq!(label["type"], 18);
    let edited = wait_for("the reset", || discord.world().channel_edits.pop());
    assert_eq!(edited, "/channels/7/messages/5");

    let input = json!({ "type": 4, "custom_id": label["component"]["custom_id"], "value": "1" });
    let answers = json!({ "custom_id": form["custom_id"], "components": [{ "type": 18, "component": input }] });
    let mut submitted = ANN.interaction(new_id(), 5, answers);
    submitted["message"] = board.as_message(Vec::new());
    assert_says(&send(&submitted).text(), "claimed 1 Leather");
}

#[test]
fn a_roll_for_a_game_master_who_could_not_open_it_is_refused() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let _bot = discord.serve(&sandbox);
    let roll = |change: fn(&mut Value)| {
        let options = json!({ "expression": "d20", "gm": { "type": 6, "value": "2" } });
        discord
            .outcome(discord.deliver(&changed("roll", options, change)))
            .text()
    };
    assert_says(&roll(|_| {}), "<@2>");
    let hidden_channel = |payload: &mut Value| {
        payload["data"]["resolved"] =
            json!({ "users": { "2": { "id": "2" } }, "members": { "2": { "permissions": "0" } } });
    };
    for change in [
        |payload: &mut Value| payload["context"] = json!(1),
        as_outside_app,
        hidden_channel,
    ] {
        assert_says(&roll(change), "could not open");
    }
}

/// The person has installed the bot, and lacks the permission to show its replies.
fn as_outside_app(payload: &mut Value) {
    payload["authorizing_integration_owners"] = json!({ "1": "1" });
}

#[test]
fn a_board_that_discord_keeps_private_says_so() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let _bot = discord.serve(&sandbox);
    let warns = |interaction: Value| {
        discord
            .outcome(discord.deliver(&interaction))
            .text()
            .contains("Only you can see")
    };
    assert!(warns(changed(
        "check",
        json!({ "title": "Stealth" }),
        as_outside_app
    )));
    assert!(warns(changed("game start", json!({}), as_outside_app)));
    assert!(!warns(changed(
        "check",
        json!({ "title": "Stealth" }),
        |_| {}
    )));
    assert!(!warns(changed(
        "roll",
        json!({ "expression": "d6" }),
        as_outside_app
    )));
}

#[test]
fn custom_emoji_show_and_every_suggestions_name_is_taken_as_its_value() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    sandbox.write("tablewright.toml", "load.burst = 1000");
    let _bot = discord.serve(&sandbox);
    let rolled = discord.slash(
        ANN,
        "roll",
        json!({ "expression": "7d1 <:war_axe:12> hit" }),
    );
    assert_says(&rolled.text(), " <:war_axe:12> hit");

    discord.slash(
        ANN,
        "macro save",
        json!({ "name": "smite", "expression": "2d8" }),
    );
    let typing = [
        ("yacht", json!({ "dice": "44446" }), "category", ""),
        (
            "yacht",
            json!({ "dice": "44446", "rules": "yatzy" }),
            "category",
            "",
        ),
        ("yacht", json!({ "category": "choice" }), "dice", "4444"),
        ("range", json!({}), "expression", ""),
        ("range", json!({}), "expression", "sm"),
        ("craft", json!({}), "item", "3 ench"),
        ("craft", json!({ "item": "stick" }), "use", ""),
        ("help", json!({}), "command", ""),
    ];
    let mut tried = 0;
    for (command, mut options, focused, typed) in typing {
        options[focused] = json!({ "type": 3, "value": typed, "focused": true });
        let asking = changed(command, options.clone(), |payload| {
            payload["type"] = json!(4)
        });
        for choice in discord.outcome(discord.deliver(&asking)).message["choices"]
            .as_array()
            .unwrap()
        {
            let [by_name, by_value] = ["name", "value"].map(|field| {
                options[focused] = choice[field].clone();
                discord.slash(ANN, command, options.clone()).text()
            });
            assert_eq!(by_name, by_value, "{choice}");
            tried += 1;
        }
    }
    assert!(tried > 30, "{tried}");
}

#[test]
fn a_checks_id_is_of_no_use_in_another_channel() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let _bot = discord.serve(&sandbox);
    let board = discord.slash(ANN, "check", json!({ "title": "Stealth" }));
    let form = discord.click(ANN, &board, "Roll").message;
    let answer_in = |channel: &str| {
        let mut submitted = ANN.interaction(
            new_id(),
            5,
            json!({ "custom_id": form["custom_id"], "components": [] }),
        );
        submitted["channel_id"] = json!(channel);
        discord.outcome(discord.deliver(&submitted)).text()
    };
    assert_says(&answer_in("8"), "expired");
    assert_says(&answer_in("7"), "Stealth");
}

#[test]
fn a_reply_that_discord_fails_on_goes_again_smaller_for_the_same_eyes() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let _bot = discord.serve(&sandbox);
    let cards = ["竜", "虎", "鶴"].map(|card| card.repeat(450)).join("; ");
    discord.slash(ANN, "deck new", json!({ "cards": cards }));
    discord.world().largest_embed = Some(3_000);
    let hand = discord.slash(ANN, "deck draw", json!({ "count": 3, "secret": true }));
    assert!(hand.is_private() && hand.files.contains_key("reply.txt"));
    assert_says(&hand.text(), "0 left");
    hand.control("Show");
}

#[test]
fn a_slow_command_that_names_a_hidden_creature_is_never_public() {
    let (discord, database) = (Discord::start(), Database::sqlite());
    let _bot = discord.serve(&database.sandbox);
    discord.slash(ANN, "combat start", json!({}));
    discord.slash(
        ANN,
        "combat add",
        json!({ "creatures": "Ogre hp 9; Spy hp 9 hidden" }),
    );
    let slowly = |target: &str, count| {
        let lock = database.hold("BEGIN IMMEDIATE");
        let id = discord.deliver(&slash(
            ANN,
            "combat damage",
            &json!({ "amount": "3", "to": target }),
        ));
        assert!(discord.responses(id, 1)[0].is_private());
        database.close(lock);
        discord.responses(id, count).remove(count - 1)
    };
    assert_says(&slowly("Spy", 2).text(), "Spy");
    let told = slowly("Ogre", 3);
    assert!(!told.is_private() && told.text().contains("Ogre"));
}

#[test]
fn every_option_of_every_type_is_taken_as_discord_sends_it() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    sandbox.write("tablewright.toml", "load.burst = 1000");
    let bot = discord.serve(&sandbox);
    let attachment = discord.attach("list.txt", b"stone");
    for command in table() {
        let options: serde_json::Map<_, _> = command
            .options
            .iter()
            .map(|option| {
                let value = match option.kind {
                    ValueKind::Text => json!("1"),
                    ValueKind::Integer { least, .. } => json!(least.max(1)),
                    ValueKind::Choice(ids) => json!(ids[0]),
                    ValueKind::Boolean => json!(true),
                    ValueKind::User => json!({ "type": 6, "value": "2" }),
                    ValueKind::File => json!({ "type": 11, "value": "3" }),
                };
                (option.name.to_owned(), value)
            })
            .collect();
        let interaction = changed(command.name, options.into(), |payload| {
            payload["data"]["resolved"] = json!({ "attachments": { "3": attachment } })
        });
        discord.outcome(discord.deliver(&interaction));
        assert!(!bot.log().contains("unreadable"), "/{}", command.name);
    }
}

#[test]
fn a_forwarded_file_is_planned() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let (_gateway, replica) = (discord.serve(&sandbox), discord.replica(&sandbox));
    let mut forwarded = Seen::default().as_message(Vec::new());
    forwarded["embeds"] = json!([]);
    let mut message = forwarded.clone();
    forwarded["attachments"] = json!([discord.attach("list.txt", b"glass 7")]);
    message["message_snapshots"] = json!([{ "message": forwarded }]);
    let data = json!({ "id": "1", "type": 3, "name": "Plan this file", "target_id": "5", "resolved": { "messages": { "5": message } } });
    let id = discord.deliver(&ANN.interaction(new_id(), 2, data.clone()));
    assert_says(&discord.outcome(id).text(), "7 Sand");
    let id = new_id();
    let inline = Connection::to(replica.port("--http"))
        .unwrap()
        .deliver(&ANN.interaction(id, 2, data))
        .unwrap();
    assert_says(
        &inline.unwrap_or_else(|| discord.outcome(id)).text(),
        "7 Sand",
    );
}
