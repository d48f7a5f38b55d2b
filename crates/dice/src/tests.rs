//! Odds, bounds and rolls against each other, and against following every die.

use std::collections::BTreeMap;

use proptest::prelude::*;
use tablewright_text::Limits;

use super::syntax::{Condition, Expr, Modifier, Pool};
use super::systems::System;
use super::*;

fn parse(text: &str) -> Notation {
    Notation::parse(text, &Limits::default()).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn odds(text: &str) -> Odds {
    Odds::of(&parse(text), &Limits::default()).unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[track_caller]
fn assert_close(got: f64, expected: f64) {
    assert!(
        (got - expected).abs() <= expected.abs() * 1e-9,
        "{got} is not {expected}"
    );
}

/// What one die can become, throw by throw. Runs of explosions stop below a chance of 1e-9.
fn follow_die(modifier: Modifier, value: i64, chance: f64, pool: &Pool) -> Vec<(Vec<i64>, f64)> {
    let faces = || (0..pool.die.sides()).map(|index| pool.die.face(index));
    let each = chance / pool.die.sides() as f64;
    let runs = || {
        faces()
            .filter(|_| each > 1e-9)
            .flat_map(|face| follow_die(modifier, face, each, pool))
    };
    match modifier {
        Modifier::RerollOnce(when) if when.holds(value) => {
            faces().map(|face| (vec![face], each)).collect()
        }
        Modifier::RerollUntil(when) if when.holds(value) => {
            let allowed: Vec<i64> = faces().filter(|&face| !when.holds(face)).collect();
            allowed
                .iter()
                .map(|&face| (vec![face], chance / allowed.len() as f64))
                .collect()
        }
        Modifier::ExplodeOnce(when) if when.holds(value) => {
            faces().map(|face| (vec![value, face], each)).collect()
        }
        Modifier::Explode(when) if when.holds(value) => runs()
            .map(|(run, chance)| ([vec![value], run].concat(), chance))
            .collect(),
        Modifier::Compound(when) if when.holds(value) => runs()
            .map(|(run, chance)| (vec![value + run[0]], chance))
            .collect(),
        Modifier::Penetrate(when) if when.holds(value) => runs()
            .map(|(run, chance)| (vec![value + run[0] - 1], chance))
            .collect(),
        Modifier::DropIf(when) if when.holds(value) => vec![(vec![], chance)],
        Modifier::Floor(least) => vec![(vec![value.max(least)], chance)],
        Modifier::Ceiling(most) => vec![(vec![value.min(most)], chance)],
        _ => vec![(vec![value], chance)],
    }
}

fn merged<K: Ord>(entries: impl IntoIterator<Item = (K, f64)>) -> BTreeMap<K, f64> {
    let mut merged = BTreeMap::new();
    for (key, chance) in entries {
        *merged.entry(key).or_default() += chance;
    }
    merged
}

fn product(hands: BTreeMap<Vec<i64>, f64>, fates: &[(Vec<i64>, f64)]) -> BTreeMap<Vec<i64>, f64> {
    let sorted = |mut hand: Vec<i64>| (hand.sort_unstable(), hand).1;
    merged(hands.iter().flat_map(|(hand, a)| {
        fates
            .iter()
            .map(move |(fate, b)| (sorted([&hand[..], fate].concat()), a * b))
    }))
}

fn brute_force(expr: &Expr) -> BTreeMap<i64, f64> {
    let pairs = |a: BTreeMap<i64, f64>, b: &Expr, apply: &dyn Fn(i64, i64) -> i64| {
        merged(
            brute_force(b)
                .iter()
                .flat_map(|(&y, q)| a.iter().map(move |(&x, p)| (apply(x, y), p * q))),
        )
    };
    match expr {
        Expr::Number(number) => [(*number, 1.0)].into(),
        Expr::Tagged(inner, _) => brute_force(inner),
        Expr::Negative(inner) => pairs([(0, 1.0)].into(), inner, &|_, y| -y),
        Expr::Chain(first, rest) => rest.iter().fold(brute_force(first), |a, (operator, b)| {
            pairs(a, b, &|x, y| operator.apply(x, y).unwrap())
        }),
        Expr::Extreme(end, choices) => {
            choices[1..].iter().fold(brute_force(&choices[0]), |a, b| {
                pairs(a, b, &|x, y| end.pick(x, y))
            })
        }
        Expr::Count(when, choices) => choices.iter().fold([(0, 1.0)].into(), |count, choice| {
            pairs(count, choice, &|count, total| {
                count + i64::from(when.holds(total))
            })
        }),
        Expr::Pattern(..) => unreachable!("patterns have a brute force of their own"),
        Expr::Keep(end, count, choices) => {
            let totals = |choice| {
                brute_force(choice)
                    .into_iter()
                    .map(|(total, chance)| (vec![total], chance))
                    .collect::<Vec<_>>()
            };
            let hands = choices
                .iter()
                .fold([(vec![], 1.0)].into(), |hands, choice| {
                    product(hands, &totals(choice))
                });
            merged(
                hands
                    .into_iter()
                    .map(|(hand, chance)| (end.sum_of(*count, hand), chance)),
            )
        }
        Expr::Counted(count, pool) => {
            merged(brute_force(count).into_iter().flat_map(|(count, p)| {
                let totals = brute_force(&Expr::Pool(Pool {
                    count,
                    ..pool.clone()
                }));
                totals.into_iter().map(move |(total, q)| (total, p * q))
            }))
        }
        Expr::Pool(pool) => brute_force_pool(pool),
    }
}

fn brute_force_pool(pool: &Pool) -> BTreeMap<i64, f64> {
    let throw: Vec<_> = (0..pool.die.sides())
        .map(|index| pool.die.face(index))
        .map(|face| (vec![face], 1.0 / pool.die.sides() as f64))
        .collect();
    let mut hands = (0..pool.count).fold([(vec![], 1.0)].into(), |hands, _| product(hands, &throw));
    for &modifier in &pool.modifiers {
        hands = merged(hands.into_iter().flat_map(|(hand, chance)| {
            match modifier.window(hand.len() as i64) {
                Some(kept) => [(
                    hand[kept.start as usize..kept.end as usize].to_vec(),
                    chance,
                )]
                .into(),
                None => hand
                    .iter()
                    .fold([(vec![], chance)].into(), |hands, &value| {
                        product(hands, &follow_die(modifier, value, 1.0, pool))
                    }),
            }
        }));
    }
    merged(
        hands
            .into_iter()
            .map(|(hand, chance)| (hand.iter().map(|&value| pool.score(value)).sum(), chance)),
    )
}

fn assert_matches_brute_force(notation: &Notation) {
    let Body::Plain(expr) = &notation.parts[0].body else {
        unreachable!()
    };
    let odds = Odds::of(notation, &Limits::default()).unwrap();
    let expected = brute_force(expr);
    let computed: BTreeMap<i64, f64> = odds.distribution().iter().copied().collect();
    let tolerance = if odds.is_cut_off() { 1e-7 } else { 1e-13 };
    for total in computed.keys().chain(expected.keys()) {
        let got = computed.get(total).unwrap_or(&0.0);
        let want = expected.get(total).unwrap_or(&0.0);
        assert!(
            (got - want).abs() < tolerance,
            "{notation}: {total} has {got}, not {want}"
        );
    }
    let least = expected.keys().next().copied();
    let most = expected.keys().last().copied();
    assert!(
        odds.min() == least || (odds.is_cut_off() && odds.min() < least),
        "{notation}: the minimum is {least:?}, not {:?}",
        odds.min()
    );
    assert!(
        odds.max() == most || (odds.is_cut_off() && odds.max().is_none_or(|max| Some(max) > most)),
        "{notation}: the maximum is {most:?}"
    );
    if let Some((favourable, outcomes)) = odds
        .fraction(Condition::AtLeast(odds.quantile(0.6)), &Limits::default())
        .unwrap()
    {
        assert_close(
            favourable as f64 / outcomes as f64,
            expected
                .range(odds.quantile(0.6)..)
                .map(|(_, chance)| chance)
                .sum(),
        );
    }
}

const MODIFIER: &str = "(kh[12]|kl[12]|dh1|dl1|ro1|ro>=3|rr2|rr<=1|xo|xo1|mi2|ma3)";

fn expressions() -> impl Strategy<Value = Notation> {
    let finite = format!("[1-4]d(3|4|F|\\[-2,0,2,2\\]){MODIFIER}{{0,3}}(cs>=3|cs>=2f1|k>2|sd)?");
    let endless = format!("[12]d[34]{MODIFIER}?(!|!1|!2|!!|!!1|!p)(kh2|kl1|dl1|dh1|ma3)?(cs>=3)?");
    let term = prop_oneof![4 => regex(&finite), 2 => regex(&endless), 1 => regex("[1-5]")];
    let text = term.prop_recursive(2, 3, 2, |term| {
        (term.clone(), term, 0..11usize).prop_map(|(a, b, shape)| match shape {
            0 => format!("max({a},{b})"),
            1 => format!("min({a},-({b}))"),
            2 => format!("({a})[x]-({b})"),
            8 => format!("{{{a},{b},1d3}}dl1"),
            9 => format!("ceil(({a})/3)+{b}"),
            10 => format!("(1d3-1)d3kh1+{a}"),
            _ => format!("({a}){}({b})", ["+", "-", "*", "/", "/-"][shape - 3]),
        })
    });
    text.prop_filter_map("is refused", |text| {
        Notation::parse(&text, &Limits::default()).ok()
    })
}

fn regex(pattern: &str) -> BoxedStrategy<String> {
    proptest::string::string_regex(pattern).unwrap().boxed()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(600))]

    #[test]
    fn distributions_match_brute_force(notation in expressions()) {
        assert_matches_brute_force(&notation);
    }

    #[test]
    fn the_normal_form_parses_back_to_itself(notation in expressions()) {
        prop_assert_eq!(parse(&notation.to_string()), notation);
    }

    #[test]
    fn every_roll_is_within_its_bounds(notation in expressions(), seed: [u8; 32]) {
let odds = Odds::of(&notation, &Limits::default()).unwrap();
let mut roller = Roller::from_seed(seed);
        for _ in 0..50 {
            let total = roller.roll(&notation, &Limits::default()).unwrap()[0].total;
            prop_assert!(odds.chance(Condition::Equal(total)).value > 0.0);
            prop_assert!(odds.min().is_none_or(|min| min <= total) && odds.max().is_none_or(|max| total <= max));
        }
    }
}

#[test]
fn large_pools_match_brute_force() {
    for text in [
        "40d3dl2",
        "40d3dh1",
        "30d3dl3cs>=2",
        "12d4kh5",
        "12d4dl2dh3",
        "3d4!>=4kh2ro1",
    ] {
        assert_matches_brute_force(&parse(text));
    }
}

#[test]
fn the_rollers_frequencies_follow_the_odds() {
    const ROLLS: usize = 10_000;
    let texts = [
        "1d20",
        "4d6kh3",
        "3d6!dl1",
        "2d6ro<=2",
        "4d6rr1",
        "3d4xo",
        "2d4!!",
        "2d4!p",
        "6d10cs>=8f1",
        "{1d4,1d6,1d8}kl2",
        "(1d3)d[1,1,5]",
        "attack +5+1d4 ac 15 crit 18 1d8-2 adv",
        "blades 0",
        "coc 45 penalty",
        "cod 0",
        "ironsworn progress 6",
        "lancer dc 9 difficulty 2",
        "daggerheart dc 12 dis",
        "wh40k 5 hit 4 wound 3 need 3 lethal sustained 2",
        "genesys boost 2 challenge 1 setback 1",
        "wod 4 specialty",
    ];
    assert_eq!(System::all().len(), 28);
    let mut roller = Roller::from_seed([1; 32]);
    for text in texts
        .into_iter()
        .chain(System::all().iter().map(|system| system.example.as_str()))
    {
        let notation = parse(text);
        assert_eq!(parse(&notation.to_string()), notation);
        let odds = odds(text);
        assert_eq!(
            odds.outcomes.is_empty(),
            notation.parts[0].game().is_none(),
            "{text}"
        );
        let rolls: Vec<Roll> = (0..ROLLS)
            .flat_map(|_| roller.roll(&notation, &Limits::default()).unwrap())
            .collect();
        let by_total = odds.distribution().iter().map(|&(total, chance)| {
            (
                rolls.iter().filter(|roll| roll.total == total).count(),
                chance,
            )
        });
        let by_result = odds.outcomes.iter().map(|&(name, chance)| {
            (
                rolls
                    .iter()
                    .filter(|roll| roll.outcome == Some(name))
                    .count(),
                chance.value,
            )
        });
        for (seen, chance) in by_total.chain(by_result) {
            let expected = chance * ROLLS as f64;
            assert!(
                (seen as f64 - expected).abs() <= 4.5 * expected.sqrt() + 2.0,
                "{text}: saw {seen}, expected {expected}"
            );
        }
    }
}

#[test]
fn bounds_are_not_found_by_rolling_all_ones_and_all_sixes() {
    let bounds = [
        ("1d20-1d4", Some(-3), Some(19)),
        ("4d6rr1", Some(8), Some(24)),
        ("4d6!kh3", Some(3), Some(18)),
        ("4d6!!kh3", Some(3), None),
        ("10-1d6!", None, Some(9)),
        ("min(1d6!,9)", Some(1), Some(9)),
        ("100d100!kh100", Some(100), Some(10_000)),
        ("6/(2*1d2-3)", Some(-6), Some(6)),
    ];
    for (text, min, max) in bounds {
        let Body::Plain(expr) = &parse(text).parts[0].body else {
            unreachable!()
        };
        assert_eq!(
            bounds::Bounds::of(expr).unwrap(),
            bounds::Bounds { min, max },
            "{text}"
        );
    }
}

#[test]
fn modifiers_count_in_full() {
    assert_close(odds("2d20kh1").mean(), 13.825);
    assert_close(odds("4d6dl1").mean(), 15_869.0 / 1_296.0);
    assert_close(odds("1d6!").at_least(13).value, 1.0 / 36.0);
    // Every die that qualifies gets its extra die, not only the first.
    assert_close(odds("3d10xo").mean(), 18.15);
    // The bonus goes on the roll, not on a count of successes.
    assert_eq!(
        parse("1d20+5>=15").parts[0].test,
        Some(Condition::AtLeast(15))
    );
    assert_close(odds("1000d6dl1").mean(), 3_499.0);
}

#[test]
fn tiny_chances_keep_their_precision_and_are_never_nothing() {
    assert_close(odds("100d6").at_least(600).value, 6f64.powi(-100));
    assert_close(odds("380d6").at_least(2_279).value, 381.0 * 6f64.powi(-380));
    let thousand = odds("1000d6");
    assert_eq!(
        [6_000, 6_001, 1_001, 1_000].map(|target| thousand.at_least(target).to_string()),
        ["less than 0.01%", "0%", "more than 99.99%", "100%"]
    );
    assert_eq!(
        thousand.versus(&odds("6000")).map(|chance| chance.possible),
        [false, true, true]
    );
    assert_eq!(odds("2*1d6").versus(&odds("7"))[1].to_string(), "0%");
    assert_eq!(odds("1d6!").at_least(1_000).to_string(), "less than 0.01%");
}

#[test]
fn fractions_are_exact_up_to_128_bits() {
    let fraction = |text, target| {
        odds(text)
            .fraction(Condition::AtLeast(target), &Limits::default())
            .unwrap()
    };
    assert_eq!(
        fraction("49d6", 50),
        Some((6u128.pow(49) - 1, 6u128.pow(49)))
    );
    assert_eq!(
        fraction("55d5kh1", 2),
        Some((5u128.pow(55) - 1, 5u128.pow(55)))
    );
    assert_eq!(fraction("127d2", 191), Some((1, 2)));
    assert_eq!(fraction("50d6", 51), None);
}

#[test]
fn game_systems_give_their_known_values() {
    let percentages = |text| {
        odds(text)
            .outcomes
            .iter()
            .map(|(_, chance)| chance.to_string())
            .collect::<Vec<_>>()
    };
    assert_close(odds("attack +7 ac 15 2d6ro<=2+4 adv").mean(), 11.635);
    assert_eq!(
        percentages("blades 3"),
        ["12.5%", "45.37%", "34.72%", "7.41%"]
    );
    assert_eq!(percentages("sw d8"), ["2.08%", "16.67%", "56.6%", "24.65%"]);
    assert_close(odds("sr 4").outcomes[0].1.value, 13.0 / 1_296.0);
    assert_close(
        odds("coc 50 bonus").outcomes[2..]
            .iter()
            .map(|(_, chance)| chance.value)
            .sum(),
        0.75,
    );
}

#[test]
fn too_much_work_is_refused() {
    for text in ["9999999d999999999", "2000d100kh1000", "1d100000*1d100000"] {
        assert_eq!(
            Odds::of(&parse(text), &Limits::default()).unwrap_err().kind,
            ErrorKind::TooMuchWork,
            "{text}"
        );
    }
    for text in ["10001d6", "1d1000001", "51x 1d6", "1d1000000rr>1"] {
        assert_eq!(
            Roller::from_seed([0; 32])
                .roll(&parse(text), &Limits::default())
                .unwrap_err()
                .kind,
            ErrorKind::Limit,
            "{text}"
        );
    }
}

#[test]
fn questions_about_hands_agree_with_every_roll_counted() {
    use itertools::Itertools;
    type Answer = fn(&[i64], &[usize]) -> bool;
    fn in_a_row(faces: &[i64], length: i64) -> bool {
        faces
            .iter()
            .any(|first| (0..length).all(|step| faces.contains(&(first + step))))
    }
    let questions: [(&str, usize, Answer); 9] = [
        ("doubles on 3d6", 3, |_, sets| sets[0] > 1),
        ("no doubles on 4d6", 4, |_, sets| sets[0] == 1),
        ("exactly three of a kind on 5d6", 5, |_, sets| sets[0] == 3),
        ("5d6 two pair", 5, |_, sets| sets.len() > 1 && sets[1] > 1),
        ("full house with 6d6", 6, |_, sets| {
            sets.len() > 1 && sets[0] > 2 && sets[1] > 1
        }),
        ("small straight on 5d6", 5, |faces, _| in_a_row(faces, 4)),
        ("3 in a row on 4d6", 4, |faces, _| in_a_row(faces, 3)),
        ("3d6 reroll the lowest at least 13", 4, |faces, _| {
            faces.iter().sum::<i64>() - faces[..3].iter().min().unwrap() >= 13
        }),
        ("how many of 3x 2d6 are 9+ at least 2", 6, |faces, _| {
            faces
                .chunks(2)
                .filter(|pair| pair[0] + pair[1] >= 9)
                .count()
                >= 2
        }),
    ];
    let limits = Limits::default();
    for (question, dice, answer) in questions {
        let rolls = (0..dice).map(|_| 1..=6).multi_cartesian_product();
        let met = rolls
            .filter(|faces| {
                answer(
                    faces,
                    &faces
                        .iter()
                        .counts()
                        .into_values()
                        .sorted()
                        .rev()
                        .collect_vec(),
                )
            })
            .count();
        let notation = crate::parse::Reader::new(&limits, crate::parse::Grammar::Question)
            .read(question)
            .unwrap();
        let chance = Odds::of(&notation, &limits)
            .unwrap()
            .chance(notation.test().unwrap())
            .value;
        assert!(
            (chance - met as f64 / 6f64.powi(dice as i32)).abs() < 1e-12,
            "{question}: {notation}"
        );
        assert_eq!(
            Notation::parse(&notation.to_string(), &limits)
                .unwrap()
                .to_string(),
            notation.to_string()
        );
    }
}
