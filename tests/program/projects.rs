//! Projects under contention, on each real database.

use serde_json::json;

use crate::support::database::{Database, on_both_databases};
use crate::support::discord::slash;
use crate::support::{Discord, Person};

on_both_databases!(simultaneous_deliveries_all_count_once_and_one_claim_wins);

fn simultaneous_deliveries_all_count_once_and_one_claim_wins(database: &Database) {
    database
        .sandbox
        .result("/project new Library items:bookshelf 100");
    let replicas = [Discord::start(), Discord::start()];
    let _bots = replicas
        .each_ref()
        .map(|discord| discord.serve(&database.sandbox));
    let at_once = |command: &str, items: &str| {
        let interactions: Vec<_> = (0..60)
            .map(|user| {
                slash(
                    Person::member(100 + user),
                    command,
                    &json!({ "items": items }),
                )
            })
            .collect();
        let sent: Vec<_> = interactions
            .iter()
            .zip(replicas.iter().cycle())
            .map(|(interaction, discord)| {
                (
                    discord,
                    discord.deliver(interaction),
                    discord.deliver(interaction),
                )
            })
            .collect();
        sent.into_iter()
            .filter(|(discord, id, _)| discord.outcome(*id).text().contains("Library"))
            .count()
    };
    assert_eq!(at_once("project give", "sugar cane 3"), 60);
    assert_eq!(at_once("project claim", "leather"), 1);
    let project = database.sandbox.result("/project show");
    assert_eq!(
        (
            &project["missing"]["sugar_cane"],
            project["claims"].as_object().unwrap().len()
        ),
        (&json!(720), 1)
    );

    assert_eq!(
        replicas[0].suggestions(Person::member(1), "project give", "items", "64 s")[0],
        "64 Sugar Cane"
    );
    assert!(
        replicas[0]
            .slash(
                Person {
                    server: Some(2),
                    ..Person::manager(1)
                },
                "project show",
                json!({ "project": "Library" })
            )
            .is_private()
    );
}
