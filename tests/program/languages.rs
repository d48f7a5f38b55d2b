//! Which language a person is answered in.

use serde_json::{Value, json};

use crate::support::database::{Database, on_both_databases};
use crate::support::discord::slash;
use crate::support::program::assert_says;
use crate::support::{Discord, Person, Sandbox};

on_both_databases!(a_persons_choice_comes_before_the_servers_and_that_before_the_apps);

fn a_persons_choice_comes_before_the_servers_and_that_before_the_apps(database: &Database) {
    let discord = Discord::start();
    let bot = discord.serve(&database.sandbox);
    let in_french_app = |user| {
        let mut interaction = slash(Person::member(user), "craft", &json!({ "item": "paper" }));
        interaction["locale"] = "fr".into();
        discord.outcome(discord.deliver(&interaction)).text()
    };
    let choose = |person, options: Value| discord.slash(person, "language", options);
    assert_says(&in_french_app(2), "Canne à sucre");

    assert!(
        choose(
            Person::member(2),
            json!({ "language": "de", "server": true })
        )
        .is_private()
    );
    choose(
        Person::manager(1),
        json!({ "language": "de", "server": true }),
    );
    choose(Person::member(3), json!({ "language": "فارسی" }));
    drop(bot);
    let _bot = discord.serve(&database.sandbox);
    assert_says(&in_french_app(2), "Zuckerrohr");
    assert_says(&in_french_app(3), "نیشکر");

    discord.slash(
        Person::member(3),
        "privacy delete",
        json!({ "confirm": true }),
    );
    assert_says(&in_french_app(3), "Zuckerrohr");
}

#[test]
fn the_console_takes_a_language() {
    assert_says(
        &Sandbox::new().text(&["--language", "es", "craft", "paper"], ""),
        "Caña de azúcar",
    );
}
