use itertools::Itertools;
use proptest::prelude::*;
use tablewright_text::Limits;

use super::*;
use crate::{Error, ErrorKind, Notation, Offer};

fn read(text: &str) -> Result<Notation, Error> {
    Notation::parse(text, &Limits::default())
}

fn shown(read: Result<Notation, Error>) -> String {
    read.map_or_else(
        |error| format!("refused: {error}"),
        |notation| notation.to_string(),
    )
}

/// Fails with every line whose left side does not give its right side.
#[track_caller]
fn assert_cases(cases: &str, answer: impl Fn(&str) -> String) {
    let cases = cases
        .lines()
        .filter_map(|line| line.trim().split_once(" → "));
    let answers = cases
        .map(|(typed, expected)| (typed, expected, answer(typed)))
        .collect_vec();
    let mut wrong = answers.iter().filter(|(_, expected, got)| got != expected);
    let report = wrong
        .by_ref()
        .map(|(typed, _, got)| format!("{typed} → {got:?}"))
        .join("\n");
    assert!(!answers.is_empty() && report.is_empty(), "\n{report}");
}

#[test]
fn every_spelling_has_one_normal_form_that_parses_back() {
    assert_cases(include_str!("cases/spellings.txt"), |typed| {
        let first = read(typed);
        let again = read(&shown(first.clone()));
        if first.is_err() || again == first {
            shown(first)
        } else {
            format!("{} reads back as {}", shown(first), shown(again))
        }
    });
}

#[test]
fn what_has_several_meanings_is_refused_with_each() {
    assert_cases(include_str!("cases/questions.txt"), |typed| {
        match read(typed) {
            Err(error) if !error.readings.is_empty() => error
                .readings
                .iter()
                .map(|reading| shown(read(&reading.expression)))
                .join(" | "),
            other => shown(other),
        }
    });
}

#[test]
fn a_mistake_is_refused_at_its_place() {
    let mistakes = "
        2d0+3 → [0]
        ۲d۰+3 → [۰]
        0d6 → [0]
        2d → []
        2d6+ → []
        1.5d6 → [1.5]
        1,000d6 → [,]
        fireball → [fireball]
        d20+zorp → [zorp]
        4d6kx3 → [kx3]
        4d6 ! kh3 → [kh3]
        2d6 adv → [adv]
        1d1! → [!]
        1d6rr<7 → [rr<7]
        2d6d8 → [d8]
        6/(1d3-2) → [(1d3-2)]
        1d6) → [)]
        (2d6 → []
        4d6+2d8 best 3 → [best 3]
        ceil(3d6/2*3) → [ceil(3d6/2*3)]
        max(d20+5) → [max(d20+5)]
        d20 dc 10 dc 12 → [dc 12]
        vtm 7 hunger 9 → [hunger 9]
        blades → [blades]
        sw d7 → [d7]";
    assert_cases(mistakes, |typed| match read(typed) {
        Err(Error {
            span: Some(span), ..
        }) => format!("[{}]", &typed[span]),
        other => shown(other),
    });
}

fn with_macros(text: &str) -> Result<Notation, Error> {
    let saved = [
        ("smite", "2d8+1 # radiant"),
        ("dex", "+3"),
        ("bless", "+1d4"),
        ("save", "1d20+5 dc 15"),
        ("sneak", "1d20+dex"),
        ("hit", "attack +dex 1d8"),
        ("combo", "d20; d6"),
        ("pf2", "2d1"),
        ("resist", "1d4"),
        ("ping", "pong"),
        ("pong", "1+ping"),
        ("stale", "gone+4"),
        ("level30", "1"),
    ];
    let mut macros: Macros = saved.map(|(name, body)| (name.into(), body.into())).into();
    macros.extend((0..30).map(|level| {
        (
            format!("level{level}"),
            format!("level{0}+level{0}", level + 1),
        )
    }));
    Reader::new(&Limits::default(), Grammar::Whole)
        .with_macros(&macros)
        .read(text)
}

#[test]
fn a_macro_is_one_term_anywhere_and_a_near_miss_is_asked_about() {
    let cases = "
        SMITE+4 → 2d8+1+4 # radiant
        10-smite*2 → 10-(2d8+1)*2
        10-save → 10-(1d20+5)
        dex → 1d20+3
        dex+bless → 1d20+3+1d4
        adv dex → 2d20kh1+3
        2x dex → 2x 1d20+3
        1d8+dex → 1d8+3
        pbta dex → pbta +3
        save+2 → 1d20+5+2 >= 15
        sneak adv # hide → 2d20kh1+3 # hide
        2x hit ac 12 → 2x attack +3 ac 12 1d8
        combo → 1d20; 1d6
        dex, smite → 1d20+3; 2d8+1 # radiant
        pf2+1 → 2d1+1
        8d6 resist → 8d6 +resist | 8d6 \"resist\"
        smtie+4 → smite+4 | \"smtie\"+4
        d20+5 blses → d20+5 +bless | d20+5 \"blses\"
        2d6 hex → 2d6 # hex";
    assert_cases(cases, |typed| match with_macros(typed) {
        Err(error) if !error.readings.is_empty() => error
            .readings
            .iter()
            .map(|reading| &reading.expression)
            .join(" | "),
        other => shown(other),
    });
}

#[test]
fn cycles_bombs_and_missing_names_are_refused() {
    let refusals = [
        ("ping", "ping uses pong uses ping"),
        ("level0", "500 times"),
        ("stale", "the macro stale uses"),
        ("1+combo", "must come first"),
    ];
    for (text, words) in refusals {
        let message = with_macros(text).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_name_cannot_read_as_notation() {
    assert!(
        ["smite", "dagger", "fire_bolt2", "шар", "vtm7h2", "secret"]
            .into_iter()
            .all(is_free_name)
    );
    assert!(
        ![
            "d20", "df", "adv", "crit", "kh3", "stats", "max", "2x", "a b", "a+b", "w6", "sr4", ""
        ]
        .into_iter()
        .any(is_free_name)
    );
}

#[test]
fn a_title_may_name_a_target_anywhere() {
    let (limits, d20) = (Limits::default(), read("d20").unwrap().parts.remove(0));
    let target = |title| {
        Reader::new(&limits, Grammar::Template)
            .read_title(title, &d20)
            .unwrap()
            .target
            .map(|target| target.number())
    };
    let titles = [
        "Dex DC 15",
        "dc12",
        "Wisdom save (DC 14)",
        "DC: 9, Athletics",
        "Abdcut 3",
        "Party vs 3 orcs",
    ];
    assert_eq!(
        titles.map(target),
        [Some(15), Some(12), Some(14), Some(9), None, None]
    );
}

#[test]
fn a_stat_block_rolls_its_attack_and_damage_and_offers_the_rest() {
    assert_cases(include_str!("cases/blocks.txt"), |typed| {
        match read(typed) {
            Ok(notation) => {
                let offers = notation.parts[0].offers.iter().map(|offer| match offer {
                    Offer::Half => "half".into(),
                    Offer::Roll(_, other) => other.parts.iter().join("; "),
                });
                [notation.to_string()].into_iter().chain(offers).join(" | ")
            }
            refused => shown(refused),
        }
    });
}

/// A roll's dice and some of the words that suit it, in two orders.
fn in_two_orders() -> impl Strategy<Value = [Vec<&'static str>; 2]> {
    const CHECK: &[&str] = &[
        "adv",
        "with disadvantage",
        "elven accuracy",
        "dc 15",
        "secret",
        "stealth",
        "3 times",
        "crit on 19",
        "(perception)",
    ];
    const DAMAGE: &[&str] = &[
        "crit",
        "resist",
        "vulnerable",
        "gwf 2014",
        "fire",
        "greatsword",
        "hidden",
        "twice",
        "at least 12",
        "half round up",
    ];
    const POOL: &[&str] = &[
        "exploding",
        "reroll 1s once",
        "drop lowest",
        "hits on 5+",
        "sorted",
        "melee",
        "secret",
    ];
    const GAME: &[&str] = &["adv", "dc 18", "recall knowledge", "secret", "twice"];
    let rolls = vec![
        ("1d20+5", CHECK),
        ("+5+1d4", CHECK),
        ("2d6+3", DAMAGE),
        ("8d6", DAMAGE),
        ("7d6", POOL),
        ("pf2 +7", GAME),
    ];
    prop::sample::select(rolls)
        .prop_flat_map(|(dice, words)| {
            prop::sample::subsequence(words, 0..=words.len())
                .prop_map(move |words| [vec![dice], words].concat())
        })
        .prop_flat_map(|pieces| {
            (Just(pieces.clone()), Just(pieces).prop_shuffle()).prop_map(Into::into)
        })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3_000))]

    #[test]
    fn the_order_of_labels_and_keywords_never_changes_a_roll(orders in in_two_orders()) {
        let [first, second] = orders.map(|pieces| {
            let text = pieces.join(" ");
            let mut notation = read(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
            for part in &mut notation.parts {
                part.label = part.label.take().map(|label| label.split(' ').sorted().join(" "));
            }
            (notation.to_string(), text)
        });
        prop_assert_eq!(&first.0, &second.0, "{} and {}", first.1, second.1);
    }
}

#[test]
fn length_depth_and_size_are_limited() {
    let nested = |depth: usize| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    assert!(read(&nested(32)).is_ok());

    for text in [
        nested(33),
        "1+".repeat(500) + "1",
        "1000000001".into(),
        "1000000000*1000000000*10".into(),
    ] {
        assert_eq!(read(&text).unwrap_err().kind, ErrorKind::Limit, "{text}");
    }
}
