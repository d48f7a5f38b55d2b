//! The HTTP endpoint, health, metrics, overload and `doctor`.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::database::{Database, on_both_databases};
use crate::support::discord::{slash, wait_for};
use crate::support::endpoint::{Connection, public_key, signed};
use crate::support::program::assert_says;
use crate::support::{Discord, Person, Sandbox};

on_both_databases!(replicas_start_together_and_count_a_delivery_to_both_once);

const ANN: Person = Person::member(1);

fn range(person: Person) -> Value {
    slash(person, "range", &json!({ "expression": "3d6+2" }))
}

#[test]
fn the_endpoint_takes_only_fresh_signed_requests_of_bounded_size_and_time() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let bot = discord.replica(&sandbox);
    let send = |request: &str| Connection::to(bot.port("--http")).unwrap().send(request);
    let ping = signed(r#"{"type":1}"#, 0);
    assert_eq!(send(&ping).unwrap(), (200, r#"{"type":1}"#.into()));
    let refused = [
        (ping.replace(":1}", ":2}"), 401),
        (ping.replace("X-Signature-Ed", "Y"), 401),
        (signed(r#"{"type":1}"#, 310), 401),
        (signed("{}", 0), 400),
        (ping[..ping.len() - 1].into(), 408),
    ];
    for (request, status) in &refused {
        assert_eq!(send(request).unwrap().0, *status, "{request}");
    }
    // The bot may hang up before all of it is sent.
    assert_eq!(
        send(&signed(&" ".repeat(300_000), 0)).map_or(413, |(status, _)| status),
        413
    );
    assert_eq!(
        send("POST /interac").unwrap_err().kind(),
        std::io::ErrorKind::UnexpectedEof
    );
}

#[test]
fn over_http_text_is_answered_inline_and_files_and_deferrals_by_callback() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let bot = discord.replica(&sandbox);
    let mut connection = Connection::to(bot.port("--http")).unwrap();
    assert_says(
        &connection.deliver(&range(ANN)).unwrap().unwrap().text(),
        "5 to 20",
    );

    let odds = slash(ANN, "odds", &json!({ "expression": "2d6" }));
    assert!(connection.deliver(&odds).unwrap().is_none());
    assert!(
        discord
            .outcome(odds["id"].as_str().unwrap().parse().unwrap())
            .files
            .contains_key("odds.png")
    );

    // A refusal after a public deferral leaves a neutral line, and follows up privately.
    discord.world().download_delay = Duration::from_secs(2);
    let upload = discord.upload_of(ANN, "materials", "list.csv", b"");
    assert!(connection.deliver(&upload).unwrap().is_none());
    let responses = discord.responses(upload["id"].as_str().unwrap().parse().unwrap(), 3);
    assert_eq!(
        (
            responses[0].kind,
            responses[1].text().contains("empty"),
            responses[2].is_private()
        ),
        (5, false, true)
    );

    let mut status = Connection::to(bot.port("--status")).unwrap();
    assert_eq!(
        status.get("/healthz"),
        (200, r#"{"database":"up","gateway":"unused"}"#.into())
    );
    for line in [
        r#"tablewright_commands_total{command="range",outcome="answered"} 1"#,
        r#"tablewright_command_seconds_count{command="odds"} 1"#,
        "tablewright_deferrals_total 1",
    ] {
        assert_says(&status.get("/metrics").1, line);
    }
}

fn replicas_start_together_and_count_a_delivery_to_both_once(database: &Database) {
    let discord = Discord::start();
    let bots = [(); 3].map(|()| discord.replica(&database.sandbox));
    let mut connections = bots
        .each_ref()
        .map(|bot| Connection::to(bot.port("--http")).unwrap());
    connections[0]
        .deliver(&slash(
            ANN,
            "project new",
            &json!({ "name": "Library", "items": "book 9" }),
        ))
        .unwrap();
    let gift = slash(ANN, "project give", &json!({ "items": "leather 2" }));
    let answers = connections
        .each_mut()
        .map(|connection| connection.deliver(&gift).unwrap().is_some());
    assert_eq!(answers, [true, false, false]);
    assert_eq!(
        database.sandbox.result("/project show")["missing"]["leather"],
        7
    );
    for bot in &bots {
        assert!(!bot.log().contains("WARN"), "{}", bot.log());
    }
}

#[test]
fn past_the_rate_or_a_full_queue_the_answer_is_prompt_and_others_go_on() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    sandbox.write(
        "tablewright.toml",
        "log.json = true\n[load]\nburst = 3\ncommands_per_second = 1\nwaiting_heavy = 1",
    );
    let bot = discord.serve(&sandbox);
    let started = Instant::now();
    let ids = [(); 20].map(|()| discord.deliver(&range(ANN)));
    let replies = ids.map(|id| discord.outcome(id).text());
    let saying = |words: &str| replies.iter().filter(|reply| reply.contains(words)).count();
    // The burst, and one more for each whole second that the requests took.
    let allowed = 3..=3 + started.elapsed().as_secs() as usize;
    assert!(allowed.contains(&saying("5 to 20")), "{replies:?}");
    assert_eq!(saying("5 to 20") + saying("too many"), 20);

    discord.world().download_delay = Duration::from_secs(30);
    discord.deliver(&discord.upload_of(Person::member(2), "materials", "list.csv", b"stone"));
    wait_for("the download", || {
        (discord.world().downloads > 0).then_some(())
    });
    let turned_away = discord.upload(Person::member(3), "materials", "list.csv", b"stone");
    assert!(turned_away.kind == 4 && turned_away.text().contains("busy"));
    assert_says(
        &discord
            .outcome(discord.deliver(&range(Person::member(3))))
            .text(),
        "5 to 20",
    );
    assert!(
        bot.log()
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap())
            .any(|line| line["outcome"] == "busy")
    );
}

#[test]
fn doctor_finds_each_trap_and_says_what_to_do() {
    let (discord, mut sandbox) = (Discord::start(), Sandbox::new());
    let examine = |sandbox: &Sandbox, arguments: &[&str]| {
        let mut doctor = discord.launch(sandbox, &[&["doctor"], arguments].concat());
        (doctor.exit_code().unwrap(), doctor.log())
    };
    discord.world().application = json!({ "integration_types_config": { "0": {}, "1": {} } });
    assert_eq!(examine(&sandbox, &[]).0, 0);
    assert!(!sandbox.path("test.db").exists());

    discord.world().application = json!({ "integration_types_config": { "0": {} }, "interactions_endpoint_url": "https://bot.example/interactions", "verify_key": public_key() });
    discord.world().commands = json!([{ "name": "range" }]);
    sandbox.write(
        "test.db",
        "This is not a database, but it is long enough to be taken for a broken one.",
    );
    sandbox.variables.push(("DISCORD_GUILD_ID", "1".into()));
    let (status, report) = examine(&sandbox, &[]);
    assert_eq!(
        (status, report.matches("PROBLEM").count()),
        (2, 4),
        "{report}"
    );
    for advice in [
        "tick User Install",
        "gateway gets no commands",
        "--remove-server-commands",
        "DATABASE_URL",
    ] {
        assert_says(&report, advice);
    }
    assert_eq!(
        examine(
            &sandbox,
            &["--http", "127.0.0.1:0", "--remove-server-commands"]
        )
        .1
        .matches("PROBLEM")
        .count(),
        2
    );
    assert_eq!(discord.world().commands, json!([]));

    sandbox.variables.push(("DISCORD_TOKEN", "wrong".into()));
    assert_says(&examine(&sandbox, &[]).1, "rejected DISCORD_TOKEN");
}
