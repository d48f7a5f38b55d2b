//! Pushing a roll, and what that costs.

use tablewright_core::reply::Reply;
use tablewright_harness::channel::{Channel, controls, result};

/// Rolls until the reply has such a button.
fn offered(channel: &mut Channel, line: &str, start: &str) -> (Reply, String) {
    (0..200)
        .find_map(|_| {
            let roll = channel.say(1, line);
            let (label, _) = controls(&roll)
                .into_iter()
                .find(|(label, _)| label.starts_with(start))?;
            Some((roll, label))
        })
        .unwrap()
}

fn total(reply: &Reply) -> i64 {
    result(reply)["rolls"][0]["total"].as_i64().unwrap()
}

#[test]
fn each_is_for_the_one_who_rolled_and_is_used_once() {
    let mut channel = Channel::default();
    for (line, start) in [
        ("/roll coc 40", "Push"),
        ("/roll vtm 7 hunger 2", "Willpower"),
        ("/roll yz 5", "Push"),
        ("/roll alien 5", "Push"),
        ("/roll sw d8", "Benny"),
        ("/roll sr 8", "Edge"),
        ("/roll pf2 +7 dc 18", "Hero"),
    ] {
        let (roll, label) = offered(&mut channel, line, start);
        channel.press(2, &roll, &label);
        assert_eq!(channel.refused, Some("permission"), "{line}");
        let second = channel.press(1, &roll, &label);
        assert_eq!(channel.refused, None, "{line}");
        assert!(controls(&second).iter().all(|(own, _)| *own != label));
        channel.press(1, &roll, &label);
        assert_eq!(channel.refused, Some("already_rolled"), "{line}");
    }
}

#[test]
fn successes_are_kept() {
    let mut channel = Channel::default();
    for (line, start) in [
        ("/roll vtm 7 hunger 2", "Willpower"),
        ("/roll yz 5", "Push"),
        ("/roll sr 8", "Edge"),
    ] {
        let gains = (0..30).map(|_| {
            let (roll, label) = offered(&mut channel, line, start);
            total(&channel.press(1, &roll, &label)) - total(&roll)
        });
        let gains: Vec<i64> = gains.collect();
        assert!(
            gains.iter().all(|&gain| gain >= 0) && gains.iter().any(|&gain| gain > 0),
            "{line}: {gains:?}"
        );
    }
}

#[test]
fn luck_and_sanity_come_off_the_sheet() {
    let mut channel = Channel::default();
    channel.say(
        1,
        "/character save Harvey rolls:spot hidden 40; luck 70; sanity 60 game:coc",
    );
    let (roll, label) = offered(&mut channel, "/roll spot hidden", "Luck");
    assert_eq!(total(&channel.press(1, &roll, &label)), 40);
    let lost = result(&channel.say(1, "/roll sanity 1/2d6"))["loss"]
        .as_i64()
        .unwrap();
    let counters = &result(&channel.say(1, "/character show"))["counters"];
    assert_eq!(counters["luck"], 70 - (total(&roll) - 40));
    assert_eq!(counters["sanity"], 60 - lost);
    assert!(lost > 0);
}
