//! People are told apart, and are shown as people.

use serde_json::json;
use tablewright_harness::channel::{Channel, assert_says, controls, result, text};

const MENTION: &str = "<@1100000000000000002>";

#[test]
fn namesakes_have_a_score_each() {
    let mut channel = Channel::default();
    channel.everyone_is_called = Some("Sam");
    channel.say(1, "/score add Sam 1");
    channel.say(2, "/score add me 4");
    channel.say(3, "/score add me 7");
    let question = channel.say(1, "/score add Sam 1");
    assert_eq!(channel.refused, Some("ambiguous"));
    assert_eq!(
        result(&channel.press(1, &question, "Sam (2)"))["scores"],
        json!({ "Sam": 5, "Sam (2)": 8 })
    );
}

#[test]
fn a_mention_is_never_shown_as_an_id() {
    let mut channel = Channel::default();
    channel.say(1, "/combat start");
    let lines = [
        "/score add @ 5",
        "/score add @",
        "/score remove @1",
        "/combat add @ init 4",
        "/combat damage 3 to:nobody",
        "/combat next",
        "/shuffle @ @ @ @ @ teams:2",
        "/pick @ @",
        "/roll 1d20 # against a foe of some renown, who is called @",
        "/roll 2d @",
        "/check Notice @",
        "/game start guests:@",
        "/project new @ items:dirt",
        "/craft @",
    ];
    for line in lines {
        let reply = channel.say(1, &line.replace('@', MENTION));
        let labels: String = controls(&reply)
            .into_iter()
            .map(|(label, _)| label)
            .collect();
        let outside_code = reply
            .description
            .split('`')
            .step_by(2)
            .map(|part| part.replace(MENTION, ""));
        let code = reply
            .description
            .split('`')
            .skip(1)
            .step_by(2)
            .map(String::from);
        let shown: String = outside_code
            .chain(code)
            .chain([reply.title.clone(), reply.footer.clone(), labels])
            .collect();
        assert!(!shown.contains("11000"), "{line}: {shown}");
    }
    assert_says(
        &channel.say(1, &format!("/pick {MENTION} {MENTION}")),
        MENTION,
    );
}

#[test]
fn a_mention_names_the_players_fighter() {
    let mut channel = Channel::default();
    channel.say(1, "/combat start");
    channel.say(2, "/combat join Mira init 3 hp 20");
    assert_eq!(
        result(&channel.say(1, "/combat damage 3 to:<@2>"))["hp"]["Mira"],
        17
    );
}

#[test]
fn an_address_in_users_text_is_no_invite() {
    let reply = Channel::default().say(1, "/shuffle discord.gg/abc, DiscordApp.com/invite/abc");
    let shown = text(&reply).to_lowercase();
    assert!(
        shown.contains(".gg/abc") && !shown.contains("discord.gg") && !shown.contains("app.com")
    );
}
