//! The figures of docs/hosting/performance.md that need no running bot.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, criterion_group, criterion_main};
use tablewright_core::Limits;
use tablewright_core::command::{Call, Caller, Effort, Engine, Host, Value};
use tablewright_core::craft::{Order, Pack};
use tablewright_core::dice::{Notation, Odds, Roller};
use tablewright_core::reply::Reply;
use tablewright_craft::game::Game;
use tablewright_craft::import::recipes;
use tablewright_craft::recipes::addition::extend;
use tablewright_harness::channel::Channel;
use tablewright_harness::{BUILT_IN_PACK, fixtures};

const BRIEFLY: Duration = Duration::from_millis(200);

fn answer(engine: &Engine, line: &str) -> Reply {
    engine
        .run(
            &Call::from_line(line).unwrap(),
            &Host::new(&Caller::default(), [0; 32]),
        )
        .unwrap()
        .reply
}

fn dice(criterion: &mut Criterion) {
    let limits = Limits::default();
    let mut roller = Roller::from_seed([0; 32]);
    criterion.bench_function("dice/parse, roll and format 4d6kh3", |bencher| {
        bencher.iter(|| {
            roller
                .roll(
                    &Notation::parse(black_box("4d6kh3"), &limits).unwrap(),
                    &limits,
                )
                .unwrap()[0]
                .to_string()
        });
    });
    for text in ["1000d6", "100d100", "100d20kh50"] {
        criterion.bench_function(&format!("dice/odds {text}"), |bencher| {
            bencher.iter(|| {
                Odds::of(&Notation::parse(black_box(text), &limits).unwrap(), &limits).unwrap()
            });
        });
    }
    let engine = Engine::new(BUILT_IN_PACK, limits.clone());
    for question in [
        "three of a kind on 20d6",
        "straight on 20d20",
        "20d10 reroll the lowest",
        "at least two 15+ in 20x 4d6kh3",
        "vtm 20 hunger 5 vs vtm 20",
        "attack +7 ac 10 to 25 20d6+4",
    ] {
        criterion.bench_function(&format!("questions/{question}"), |bencher| {
            bencher.iter(|| answer(&engine, &format!("/odds {question}")))
        });
    }
    let mut systems = criterion.benchmark_group("systems");
    systems
        .sample_size(10)
        .warm_up_time(BRIEFLY)
        .measurement_time(BRIEFLY);
    for file in std::fs::read_dir("../../crates/dice/systems").unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        if let Ok(system) = text.parse::<toml::Table>() {
            let line = format!("/odds {}", system["example"].as_str().unwrap());
            systems.bench_function(&line[1..], |bencher| {
                bencher.iter(|| answer(&engine, &line))
            });
        }
    }
    systems.finish();
    let chart = answer(&engine, "/odds 8d6 target:30 versus:5d10")
        .picture
        .unwrap();
    criterion.bench_function("dice/chart", |bencher| {
        bencher.iter(|| chart.png().unwrap())
    });
}

fn solver(criterion: &mut Criterion) {
    let engine = Engine::new(BUILT_IN_PACK, Limits::default());
    criterion.bench_function("yacht/advice, once solved", |bencher| {
        bencher.iter(|| answer(&engine, "/advise 12346 rules:yahtzee"))
    });
}

fn crafting(criterion: &mut Criterion) {
    let recipes = Pack::compile(&BUILT_IN_PACK).unwrap();
    let everything = Order::of(recipes.items().map(|item| (item, 64)));
    criterion.bench_function("craft/plan every item", |bencher| {
        bencher.iter(|| recipes.plan(&everything).unwrap())
    });

    let game = Game::built_in_called("Satisfactory").unwrap();
    let import = |text: &str| {
        let book = recipes::read(text.as_bytes(), &Limits::default())
            .unwrap()
            .book;
        extend(&Pack::empty(game), &[book.finish()], usize::MAX)
            .unwrap()
            .pack
    };
    let factory = import(game.sheet());
    let everything = Order::of(factory.items().map(|item| (item, 64)));
    criterion.bench_function("craft/plan all of Satisfactory", |bencher| {
        bencher.iter(|| factory.plan(&everything).unwrap())
    });
    let lines = (0..2_000)
        .map(|n| format!("2 Part{n} + Slag = 3 Part{} + 1.5 Ore @ Mill\n", n + 1))
        .collect::<Vec<_>>()
        .concat();
    criterion.bench_function("craft/import 2,000 recipes", |bencher| {
        bencher.iter(|| import(&lines))
    });

    let (engine, caller) = (
        Engine::new(BUILT_IN_PACK, Limits::default()),
        Caller::default(),
    );
    let mut host = Host::new(&caller, [0; 32]);
    for typed in ["s", "book 2, 3 ench", "polised deepslat stars"] {
        let options = [("item".to_owned(), Value::Text(typed.into()))];
        criterion.bench_function(&format!("craft/autocomplete {typed}"), |bencher| {
            bencher.iter(|| engine.suggest("craft", &options, "item", &host))
        });
    }
    let states: Vec<&str> = recipes
        .items()
        .take(200)
        .map(|item| recipes.id(item))
        .collect();
    let files = [1, 10].map(|millions| {
        (
            millions,
            fixtures::litematic(&states, [1_000, millions, 1_000]),
        )
    });
    let call = Call::from_line("/materials build.litematic").unwrap();
    for (millions, file) in &files {
        // The file is kept, so that the program's peak memory can be measured on it.
        std::fs::write(
            format!("{}/{millions}m.litematic", env!("CARGO_TARGET_TMPDIR")),
            file,
        )
        .unwrap();
        host.file = Some(file);
        criterion.bench_function(
            &format!("craft/schematic of {millions} million"),
            |bencher| bencher.iter(|| engine.run(&call, &host).unwrap()),
        );
    }
}

fn fights(criterion: &mut Criterion) {
    let mut channel = Channel::default();
    channel.say(1, "/combat start");
    channel.say(1, "/combat add 50 Ogre srd hp 9000");
    // The history for undoing is then full.
    for _ in 0..15 {
        channel.say(1, "/combat damage 1 to:ogres");
    }
    for action in ["+7 2d6+4 slashing", "8d6 fire dex dc 15 half"] {
        let call = Call::from_line(&format!("/combat attack {action} to:ogres")).unwrap();
        criterion.bench_function(&format!("fight/{action} on 50 targets"), |bencher| {
            bencher.iter(|| assert!(channel.attempt(1, &call, None, Effort::Heavy).is_ok()))
        });
    }
}

criterion_group!(benches, dice, solver, crafting, fights);
criterion_main!(benches);
