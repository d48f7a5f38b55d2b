//! What is promised of stored state, on each real database.

use serde_json::{Value, json};

use crate::support::database::{Database, on_both_databases};
use crate::support::discord::{slash, wait_for};
use crate::support::program::assert_says;
use crate::support::{Discord, Person, Sandbox, Seen};

on_both_databases!(
    many_writers_lose_nothing_even_to_kill_9,
    a_second_delivery_changes_and_sends_nothing,
    a_write_that_fails_takes_no_other_with_it,
    a_locked_database_is_reported_and_recovers,
    a_database_that_is_down_is_reported_and_recovers,
    a_full_database_is_reported_and_recovers,
    a_newer_database_is_refused_untouched,
    what_has_expired_is_swept,
    format_1_opens_whole,
    format_2_opens_whole,
    boards_from_format_2_no_longer_expire,
);

const ANN: Person = Person::member(1);

fn save(name: &str) -> Value {
    slash(
        ANN,
        "macro save",
        &json!({ "name": name, "expression": "1d1+40" }),
    )
}

fn many_writers_lose_nothing_even_to_kill_9(database: &Database) {
    database
        .sandbox
        .write("tablewright.toml", "load.burst = 100");
    let replicas = [Discord::start(), Discord::start()];
    let bots = replicas
        .each_ref()
        .map(|discord| discord.serve(&database.sandbox));
    let sent: Vec<_> = (0..100)
        .map(|n| {
            (
                &replicas[n % 2],
                replicas[n % 2].deliver(&save(&format!("macro{n}"))),
            )
        })
        .collect();
    for (discord, id) in sent {
        assert_says(&discord.outcome(id).text(), "Saved");
    }
    drop(bots);
    assert_eq!(
        database.sandbox.result("/macro list")["macros"]
            .as_object()
            .unwrap()
            .len(),
        100
    );
}

/// On SQLite they share transactions.
fn a_write_that_fails_takes_no_other_with_it(database: &Database) {
    database.sandbox.result("/macro save smite 2d6");
    database
        .execute("CREATE UNIQUE INDEX one_cursed ON documents (folder) WHERE body LIKE '%cursed%'");
    let discord = Discord::start();
    let _bot = discord.serve(&database.sandbox);
    let send = |user: u64| {
        let name = if user.is_multiple_of(5) {
            "cursed"
        } else {
            "blessed"
        };
        discord.deliver(&slash(
            Person::member(user),
            "macro save",
            &json!({ "name": name, "expression": "d4" }),
        ))
    };
    let sent: Vec<u64> = (100..150).map(send).collect();
    let saved = sent
        .iter()
        .filter(|&&id| discord.outcome(id).text().contains("Saved"))
        .count();
    assert_eq!(
        (
            saved,
            database.count("documents"),
            database.count("receipts")
        ),
        (41, 42, 41)
    );
}

fn a_second_delivery_changes_and_sends_nothing(database: &Database) {
    let discord = Discord::start();
    let bot = discord.serve(&database.sandbox);
    let (saving, deleting) = (
        save("smite"),
        slash(ANN, "macro delete", &json!({ "name": "smite" })),
    );
    for interaction in [&saving, &deleting] {
        discord.outcome(discord.deliver(interaction));
    }
    // Run again, the first would be written and the second refused.
    let ids = [&saving, &deleting].map(|interaction| discord.deliver(interaction));
    wait_for("both repeats", || {
        (bot.log().matches("repeated").count() == 2).then_some(())
    });
    assert_eq!(ids.map(|id| discord.responses(id, 1).len()), [1, 1]);
    assert_eq!(database.sandbox.result("/macro list")["macros"], json!({}));
}

/// Saves once, fails while `trouble` lasts, and saves again after the function that it returns has
/// ended it.
fn survives<End: FnOnce()>(database: &Database, trouble: impl FnOnce() -> End) {
    let discord = Discord::start();
    let bot = discord.serve(&database.sandbox);
    let attempt = |name: &str| -> Seen { discord.outcome(discord.deliver(&save(name))) };
    assert_says(&attempt("before").text(), "Saved");

    bot.await_health("database", "up");
    let end = trouble();
    bot.await_health("database", "down");
    assert_eq!(
        discord.launch(&database.sandbox, &["doctor"]).exit_code(),
        Some(2)
    );
    let refused = attempt("during");
    assert_says(&refused.text(), "database");
    assert_says(
        &discord
            .slash(ANN, "craft", json!({ "item": "book 2" }))
            .text(),
        "6 Sugar Cane",
    );
    assert_says(
        &discord
            .slash(ANN, "roll", json!({ "expression": "3d1+1000" }))
            .text(),
        "1,003",
    );
    end();

    wait_for("recovery", || {
        std::thread::sleep(std::time::Duration::from_millis(500));
        attempt("after").text().contains("Saved").then_some(())
    });
    bot.await_health("database", "up");
    assert_eq!(
        database.sandbox.result("/macro list")["macros"],
        json!({ "before": "1d1+40", "after": "1d1+40" })
    );
}

fn a_locked_database_is_reported_and_recovers(database: &Database) {
    survives(database, || {
        let lock = database.hold(if database.is_postgres() {
            "BEGIN; LOCK TABLE documents"
        } else {
            "BEGIN EXCLUSIVE"
        });
        || database.close(lock)
    });
}

fn a_database_that_is_down_is_reported_and_recovers(database: &Database) {
    survives(database, || {
        // An open SQLite file cannot go away, so there the table does.
        if database.is_postgres() {
            database.on_server("ALTER DATABASE {} ALLOW_CONNECTIONS false");
            database.on_server(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{}'",
            );
        } else {
            database.execute("ALTER TABLE documents RENAME TO away");
        }
        || {
            if database.is_postgres() {
                database.on_server("ALTER DATABASE {} ALLOW_CONNECTIONS true")
            } else {
                database.execute("ALTER TABLE away RENAME TO documents")
            }
        }
    });
}

/// A trigger raises the full disk's error in the middle of the transaction, after its receipt.
fn a_full_database_is_reported_and_recovers(database: &Database) {
    survives(database, || {
        database.execute(if database.is_postgres() { "CREATE FUNCTION no_room() RETURNS trigger AS 'BEGIN RAISE disk_full; END' LANGUAGE plpgsql; CREATE TRIGGER no_room BEFORE UPDATE ON documents EXECUTE FUNCTION no_room()" } else { "CREATE TRIGGER no_room BEFORE UPDATE ON documents BEGIN SELECT RAISE(ROLLBACK, 'database or disk is full'); END" });
        || {
            database.execute(if database.is_postgres() {
                "DROP FUNCTION no_room CASCADE"
            } else {
                "DROP TRIGGER no_room"
            })
        }
    });
    assert_eq!(database.count("receipts"), 2);
}

fn a_newer_database_is_refused_untouched(database: &Database) {
    let sandbox = &database.sandbox;
    sandbox.result("/macro save smite 2d6");
    database.execute("UPDATE documents SET format = 99");
    assert_says(&sandbox.refusal("/macro save other 1d4"), "newer version");

    database.execute("UPDATE documents SET format = 1; INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time) SELECT 99, description, success, checksum, 0 FROM _sqlx_migrations WHERE version = 1");
    let before = std::fs::read(sandbox.path("test.db")).ok();
    assert_says(&sandbox.refusal("/macro save other 1d4"), "newer version");
    let discord = Discord::start();
    let mut bot = discord.launch(sandbox, &["serve"]);
    assert_eq!(bot.exit_code(), Some(2));
    assert_says(&bot.log(), "newer version");
    assert!(std::fs::read(sandbox.path("test.db")).ok() == before);
    assert_eq!(database.count("documents WHERE body LIKE '%other%'"), 0);
}

fn what_has_expired_is_swept(database: &Database) {
    database
        .sandbox
        .result("/macro save smite 2d6\n/roll 1d6 secret:true\n/check Initiative");
    database.execute("UPDATE documents SET expires_at = 1 WHERE folder = 'secret'; INSERT INTO receipts VALUES ('old', 1), ('new', 99999999999)");
    let discord = Discord::start();
    let _bot = discord.serve(&database.sandbox);
    wait_for("the sweep", || {
        (database.count("documents") == 2).then_some(())
    });
    assert_eq!(
        (database.count("mentions"), database.count("receipts")),
        (2, 1)
    );
}

/// A dump is what a release wrote, and is never edited. A new kind of document gets a fixture of
/// its own.
fn restore(database: &Database, dump: &str) {
    database.execute(&if database.is_postgres() {
        dump.replace("BLOB", "BYTEA").replace("X'", "'\\x")
    } else {
        dump.into()
    });
}

/// Whether `new` has all that `old` has. Later releases may add fields.
fn keeps(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => old
            .iter()
            .all(|(name, old)| new.get(name).is_some_and(|new| keeps(old, new))),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| keeps(old, new))
        }
        _ => old == new,
    }
}

/// Beside the dump are some lines, with the results that its release gave for them.
fn format_2_opens_whole(database: &Database) {
    restore(database, include_str!("../data/format_2.sql"));
    let rows = include_str!("../data/format_2_answers.tsv").lines();
    let (lines, results): (Vec<_>, Vec<_>) = rows.map(|row| row.split_once('\t').unwrap()).unzip();
    let answers = database.sandbox.values(&["--json"], &lines.join("\n"));
    assert_eq!(answers.len(), lines.len());
    for ((line, old), new) in lines.iter().zip(results).zip(answers) {
        let old = serde_json::from_str(old).unwrap();
        assert!(keeps(&old, &new["result"]), "{line} gave {old}, not {new}");
    }
}

fn boards_from_format_2_no_longer_expire(database: &Database) {
    restore(database, include_str!("../data/format_2.sql"));
    let boards = "documents WHERE folder IN ('fight', 'scores', 'deck') AND expires_at IS";
    assert_eq!(database.count(&format!("{boards} NOT NULL")), 3);
    let charged = database.count("documents WHERE owner IS NOT NULL");
    database.sandbox.result("/score show");
    assert_eq!(
        (
            database.count(&format!("{boards} NULL")),
            database.count("charges")
        ),
        (3, charged)
    );
    assert_eq!(
        database.count("documents WHERE folder = 'secret' AND expires_at IS NULL"),
        0
    );
}

fn format_1_opens_whole(database: &Database) {
    restore(database, include_str!("../data/format_1.sql"));
    let records = database.sandbox.result("/privacy show")["records"].take();
    assert_eq!(
        records.as_array().unwrap().len() as i64,
        database.count("mentions WHERE person = '1'")
    );
    assert_eq!(
        database.sandbox.result("/range smite+bless")["expression"],
        "2d8+1d4"
    );
    let data = |kind: &str| {
        records
            .as_array()
            .unwrap()
            .iter()
            .find(|record| record["key"].as_str().unwrap().starts_with(kind))
            .unwrap()["data"]
            .clone()
    };
    assert_eq!(data("secret")["roll"]["totals"], json!([41]));
    assert_eq!(data("record")["by_rules"]["generala"]["games"], 1);
    assert_eq!(
        database.sandbox.result("/game show")["players"][0]["scores"],
        json!({ "fours": 16 })
    );
    assert_eq!(
        database.sandbox.result("/craft rack")["raw"],
        json!({ "oak_log": 1 })
    );
    assert_eq!(
        database.sandbox.result("/project undo")["missing"],
        json!({ "sugar_cane": 6, "leather": 1 })
    );
    assert_eq!(data("check")["your_roll"]["total"], 4);
}

#[test]
fn storage_that_cannot_be_read_keeps_its_released_error_codes() {
    let database = Database::sqlite();
    let code = || database.sandbox.values(&["--json"], "/macro list")[0]["error"]["code"].take();
    database.sandbox.result("/macro save smite 2d6");
    database.execute("UPDATE documents SET body = '{'");
    assert_eq!(code(), "fault");
    database.execute("ALTER TABLE documents RENAME TO away");
    assert_eq!(code(), "unavailable");
}

#[test]
fn only_a_write_creates_the_database_and_by_default_in_the_data_folder() {
    let mut sandbox = Sandbox::new();
    sandbox.run(
        &[],
        "/range 2d6\n/roll smite\n/odds 2d6\n/craft book\n/macro list\n/privacy delete true",
    );
    assert!(!sandbox.path("test.db").exists());

    sandbox.variables = vec![("DATABASE_URL", "sqlite://new folder/100% é.db".into())];
    sandbox.result("/macro save smite 2d6");
    assert!(sandbox.path("new folder/100% é.db").exists());
    if cfg!(target_os = "linux") {
        sandbox.variables.clear();
        sandbox.result("/macro save smite 2d6");
        assert!(
            sandbox
                .path(".local/share/tablewright/tablewright.db")
                .exists()
        );
    }
}
