//! Loads the built program over HTTP, on loopback only, with a fixed number of requests.
//!
//! `cargo bench --bench load -- [commands] [writes] [project] [overload] [chaos]` runs those, or
//! all.
//! Under `.ci/with-postgres`, the parts that store also run on PostgreSQL.

mod generator;
#[allow(
    dead_code,
    unused_imports,
    unused_macros,
    reason = "the tests use the rest"
)]
#[path = "../../tests/program/support/mod.rs"]
mod support;

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use generator::{Run, generate};
use serde_json::{Value, json};
use support::database::Database;
use support::discord::{slash, wait_for};
use support::endpoint::Connection;
use support::{Discord, Person, Sandbox};

/// Enough people that none of them passes the rate limit.
fn person(request: usize) -> Person {
    Person::member(1_000 + request as u64 % 20_000)
}

fn gift(person: Person) -> Value {
    slash(person, "project give", &json!({ "items": "sugar cane 1" }))
}

/// The deliveries in the ledger, whose first entry is the project's start.
fn stored_deliveries(database: &Database) -> usize {
    database.count("documents WHERE key LIKE 'entry/%'") as usize - 1
}

fn databases() -> impl Iterator<Item = (&'static str, Database)> {
    let postgres = std::env::var_os("TEST_POSTGRES_URL")
        .into_iter()
        .map(|_| ("PostgreSQL", Database::postgres()));
    [("SQLite", Database::sqlite())].into_iter().chain(postgres)
}

fn commands() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    // The database exists, so that /craft looks for the server's packs as it would in use.
    sandbox
        .write("tablewright.toml", "limits.pictured_items = 1")
        .result("/macro save smite 2d6");
    let mix = [
        ("range", "expression", "3d6+2"),
        ("roll", "expression", "4d6kh3+2"),
        ("yacht", "dice", "4 4 4 4 6 four_of_a_kind"),
        ("craft", "item", "book 2"),
    ];
    let bot = discord.replica(&sandbox);
    for count in [100_000, 900_000] {
        let run = generate(bot.port("--http"), count, 16, |request| {
            let (command, option, text) = mix[request % mix.len()];
            slash(person(request), command, &json!({ option: text }))
        });
        println!(
            "commands: {}; the bot holds {} KiB",
            run.all_answered(),
            bot.resident_kib()
        );
    }
}

fn writes() {
    for (name, database) in databases() {
        let discord = Discord::start();
        let bot = discord.replica(&database.sandbox);
        let run = generate(bot.port("--http"), 5_000, 16, |request| {
            slash(
                person(request),
                "macro save",
                &json!({ "name": "smite", "expression": "2d6" }),
            )
        });
        assert_eq!(database.count("documents"), 5_000);
        println!("writes on {name}: {}", run.all_answered());
    }
}

fn project() {
    for (name, database) in databases() {
        let discord = Discord::start();
        database
            .sandbox
            .write("tablewright.toml", "load.burst = 1000")
            .result("/project new Library items:bookshelf 10000");
        let bot = discord.replica(&database.sandbox);
        let deliver = |count, at_once| {
            generate(bot.port("--http"), count, at_once, |request| {
                gift(person(request % 200))
            })
            .all_answered()
        };
        deliver(10_000, 1);
        println!("one delivery after 10,000 on {name}: {}", deliver(200, 1));
        let started = Instant::now();
        deliver(200, 200);
        // A delivery that was deferred is still on its way.
        wait_for("every delivery", || {
            (stored_deliveries(&database) >= 10_400).then_some(())
        });
        println!(
            "200 deliveries at once on {name}: {:.2?}",
            started.elapsed()
        );
        assert_eq!(
            database.sandbox.result("/project show")["stock"]["sugar_cane"],
            10_400
        );
    }
}

fn overload() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let bot = discord.replica(&sandbox);
    let port = bot.port("--http");
    for _ in 0..2 {
        let (heavy, cheap) = std::thread::scope(|scope| {
            let heavy = scope.spawn(|| {
                generate(port, 20_000, 200, |request| {
                    slash(
                        person(request),
                        "odds",
                        &json!({ "expression": "300d100kh150" }),
                    )
                })
            });
            let cheap = generate(port, 2_000, 1, |request| {
                slash(person(request), "range", &json!({ "expression": "2d6" }))
            });
            (heavy.join().unwrap(), cheap)
        });
        println!(
            "overload: heavy {heavy}; beside it cheap {}; the bot holds {} KiB",
            cheap.all_answered(),
            bot.resident_kib()
        );
    }
}

/// Delivers every gift to both replicas, while one is killed and PostgreSQL is crashed.
fn chaos() {
    let Ok(restart) = std::env::var("TEST_POSTGRES_RESTART") else {
        return println!("chaos: skipped, because it needs .ci/with-postgres");
    };
    let (discord, database) = (Discord::start(), Database::postgres());
    database
        .sandbox
        .result("/project new Library items:bookshelf 10000");
    let [doomed, survivor] = [(); 2].map(|()| discord.replica(&database.sandbox));
    let gifts: Vec<Value> = (0..1_600).map(|request| gift(person(request))).collect();
    let confirmed = Mutex::new(Vec::new());
    std::thread::scope(|scope| {
        for (share, port) in gifts
            .chunks(400)
            .flat_map(|share| [&doomed, &survivor].map(|bot| (share, bot.port("--http"))))
        {
            let (confirmed, mut connection) = (&confirmed, Connection::to(port).unwrap());
            scope.spawn(move || {
                for (gift, answer) in share
                    .iter()
                    .map_while(|gift| Some((gift, connection.deliver(gift).ok()?)))
                {
                    confirmed.lock().unwrap().extend(
                        answer
                            .filter(|answer| !answer.is_private())
                            .map(|_| gift["member"]["user"]["id"].as_str().unwrap().to_owned()),
                    );
                    std::thread::sleep(Duration::from_millis(30));
                }
            });
        }
        std::thread::sleep(Duration::from_secs(2));
        drop(doomed);
        std::thread::sleep(Duration::from_secs(2));
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &restart])
                .status()
                .unwrap()
                .success()
        );
    });
    let (confirmed, project) = (
        confirmed.into_inner().unwrap(),
        database.sandbox.result("/project show"),
    );
    let delivered = project["delivered"].as_object().unwrap();
    assert!(
        delivered.values().all(|items| items["sugar_cane"] == 1)
            && confirmed.iter().all(|user| delivered.contains_key(user))
    );
    assert_eq!(
        (
            confirmed.iter().collect::<HashSet<_>>().len(),
            stored_deliveries(&database)
        ),
        (confirmed.len(), delivered.len())
    );
    let after = generate(survivor.port("--http"), 10, 1, |request| {
        gift(person(request))
    });
    println!(
        "chaos: {} sent, {} confirmed, {} stored, each once; afterwards {}",
        gifts.len(),
        confirmed.len(),
        delivered.len(),
        Run::all_answered(after)
    );
}

fn main() {
    let asked: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    let parts: [(&str, fn()); 5] = [
        ("commands", commands),
        ("writes", writes),
        ("project", project),
        ("overload", overload),
        ("chaos", chaos),
    ];
    for (_, part) in parts
        .iter()
        .filter(|(name, _)| asked.is_empty() || asked.iter().any(|asked| asked == name))
    {
        part();
    }
}
