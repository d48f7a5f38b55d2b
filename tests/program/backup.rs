//! Looking after an SQLite file: backups, damage, and what deleting leaves behind.

use std::fs;
use std::process::Command;

use serde_json::json;

use crate::support::database::Database;
use crate::support::discord::wait_for;
use crate::support::program::assert_says;
use crate::support::{Discord, Person, Sandbox};

fn back_up(sandbox: &Sandbox, file: &str) -> (Option<i32>, String) {
    let output = sandbox.run(&["backup", file], "");
    (
        output.status.code(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn a_live_database_is_backed_up_and_restored() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let (status, words) = back_up(&sandbox, "copy.db");
    assert_says(&words, "no database at");
    assert!(status == Some(2) && !sandbox.path("copy.db").exists());

    let bot = discord.serve(&sandbox);
    let save = |name: &str| {
        discord.slash(
            Person::member(1),
            "macro save",
            json!({ "name": name, "expression": "2d8" }),
        )
    };
    save("before");
    assert_eq!(back_up(&sandbox, "copy.db").0, Some(0));
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(
            fs::metadata(sandbox.path("copy.db"))
                .unwrap()
                .permissions()
                .mode()
                & 0o777,
            0o600
        );
    }
    save("after");
    assert_says(&back_up(&sandbox, "copy.db").1, "exists already");
    let restore = |file: &str| sandbox.run(&["restore", file], "");
    assert_says(
        &String::from_utf8_lossy(&restore("copy.db").stderr),
        "is in use",
    );
    // Killed, it leaves its log, which holds the later macro.
    drop(bot);
    assert_eq!(
        restore(
            sandbox
                .write("notes.db", "text")
                .path("notes.db")
                .to_str()
                .unwrap()
        )
        .status
        .code(),
        Some(2)
    );
    let said = String::from_utf8(restore("copy.db").stdout).unwrap();
    let aside = said
        .trim_end()
        .trim_end_matches('.')
        .rsplit(' ')
        .next()
        .unwrap();
    let mut old = Sandbox::new();
    old.variables = vec![("DATABASE_URL", format!("sqlite://{aside}"))];
    assert_eq!(
        old.result("/macro list")["macros"],
        json!({ "before": "2d8", "after": "2d8" })
    );
    assert_eq!(
        sandbox.result("/macro save later d4\n/macro list")["macros"],
        json!({ "before": "2d8", "later": "d4" })
    );
}

#[test]
fn damage_that_no_command_has_met_is_found_by_health_doctor_and_backup() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    sandbox.result("/roll 10000d6 secret:true");
    let mut file = fs::read(sandbox.path("test.db")).unwrap();
    let middle = file.len() / 2;
    file[middle..middle + 8_192].fill(0xff);
    sandbox.write("test.db", file);

    discord.serve(&sandbox).await_health("database", "down");
    let mut doctor = discord.launch(&sandbox, &["doctor"]);
    assert_eq!(doctor.exit_code(), Some(2));
    assert_says(&doctor.log(), "restored from a backup");
    assert_ne!(back_up(&sandbox, "copy.db").0, Some(0));
    let names = fs::read_dir(sandbox.path(""))
        .unwrap()
        .map(|file| file.unwrap().file_name());
    assert_eq!(
        names
            .filter(|name| name.to_string_lossy().starts_with("copy"))
            .count(),
        0
    );
}

#[test]
fn deleted_data_is_in_none_of_the_files_while_the_bot_runs() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let _bot = discord.serve(&sandbox);
    let person = Person::member(987_654_321_012);
    let is_on_disk = || {
        let files = ["test.db", "test.db-wal"].map(|file| fs::read(sandbox.path(file)).unwrap());
        String::from_utf8_lossy(&files.concat()).contains("987654321012")
    };
    discord.slash(
        person,
        "roll",
        json!({ "expression": "d6", "secret": true }),
    );
    discord.slash(
        person,
        "project new",
        json!({ "name": "Keep", "items": "book" }),
    );
    discord.slash(person, "project give", json!({ "items": "leather" }));
    assert!(is_on_disk());
    discord.slash(person, "privacy delete", json!({ "confirm": true }));
    assert!(!is_on_disk());
}

#[test]
fn a_damaged_or_newer_document_does_not_stop_showing_or_deleting_the_rest() {
    let database = Database::sqlite();
    let sandbox = &database.sandbox;
    sandbox.result("/macro save smite 2d6\n/roll d6 secret:true\n/check Initiative");
    database.execute("UPDATE documents SET body = '{' WHERE folder = 'check'");
    database.execute("UPDATE documents SET format = 99 WHERE folder = 'secret'");
    assert_says(
        &sandbox.text(&[], "/privacy show"),
        "2 records cannot be read",
    );
    let deleted = sandbox.text(&[], "/privacy delete true");
    for words in ["still stored", "1 record was damaged", "newer version"] {
        assert_says(&deleted, words);
    }
    assert_eq!(database.count("documents"), 1);
}

#[test]
fn a_tilde_in_the_address_is_refused() {
    let mut sandbox = Sandbox::new();
    sandbox.variables = vec![("DATABASE_URL", "sqlite://~/bot.db".into())];
    let output = sandbox.run(&[], "/macro save smite 2d6");
    assert_says(
        &String::from_utf8_lossy(&output.stderr),
        "cannot start with ~",
    );
    assert!(!sandbox.path("~").exists());
}

#[cfg(unix)]
#[test]
fn an_interrupted_backup_leaves_nothing() {
    let database = Database::sqlite();
    let sandbox = &database.sandbox;
    sandbox.result("/macro save smite 2d6");
    let copies = || {
        fs::read_dir(sandbox.path(""))
            .unwrap()
            .filter(|file| {
                file.as_ref()
                    .unwrap()
                    .file_name()
                    .to_string_lossy()
                    .starts_with("copy")
            })
            .count()
    };
    for signal in ["-TERM", "-KILL"] {
        // The backup waits for this lock, with its file begun.
        let lock = database.hold("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
        let mut backup = sandbox.command(&["backup", "copy.db"]).spawn().unwrap();
        wait_for("the partial file", || (copies() > 0).then_some(()));
        Command::new("sh")
            .args(["-c", &format!("kill {signal} {}", backup.id())])
            .status()
            .unwrap();
        backup.wait().unwrap();
        database.close(lock);
        assert_eq!(copies() == 0, signal == "-TERM");
    }
    assert_eq!((back_up(sandbox, "copy.db").0, copies()), (Some(0), 1));
}
