//! The figures of docs/performance.md that need no running bot.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use tablewright_core::Limits;
use tablewright_core::command::{Call, Caller, Engine, Host};
use tablewright_core::dice::{Notation, Odds, Roller};
use tablewright_core::reply::Reply;

#[path = "../src/pack.rs"]
mod pack;

fn answer(engine: &Engine, line: &str) -> Reply {
    engine.run(&Call::from_line(line).unwrap(), &Host::new(&Caller::default(), [0; 32])).unwrap().reply
}

fn dice(criterion: &mut Criterion) {
    let limits = Limits::default();
    let mut roller = Roller::from_seed([0; 32]);
    criterion.bench_function("dice/parse, roll and format 4d6kh3", |bencher| {
        bencher.iter(|| {
            roller.roll(&Notation::parse(black_box("4d6kh3"), &limits).unwrap(), &limits).unwrap()[0].to_string()
        });
    });
    for text in ["1000d6", "100d100", "100d20kh50"] {
        criterion.bench_function(&format!("dice/odds {text}"), |bencher| {
            bencher.iter(|| Odds::of(&Notation::parse(black_box(text), &limits).unwrap(), &limits).unwrap());
        });
    }
    let chart = answer(&Engine::new(pack::BUILT_IN, limits), "/odds 8d6 target:30 versus:5d10").picture.unwrap();
    criterion.bench_function("dice/chart", |bencher| bencher.iter(|| chart.png().unwrap()));
}

criterion_group!(benches, dice);
criterion_main!(benches);
