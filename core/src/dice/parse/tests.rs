use super::*;

fn read(text: &str) -> Result<Notation, Error> {
    Notation::parse(text, &Limits::default())
}

#[test]
fn every_spelling_has_one_normal_form_that_parses_back() {
    let spellings = [
        ("2D6 + 3", "2d6+3"),
        ("`d%`", "1d100"),
        ("2 d 6", "2d6"),
        ("1d20+-1", "1d20-1"),
        ("1d20 − −1", "1d20+1"),
        ("\u{200f}۳д۶\u{a0}+２", "3d6+2"),
        ("3W6", "3d6"),
        ("4df", "4dF"),
        ("(2d6+6)×5÷2//1", "(2d6+6)*5/2/1"),
        ("(2d6+1)x2", "(2d6+1)*2"),
        ("10-(1d4-1d6)", "10-(1d4-1d6)"),
        ("1+-1d4/2", "1+-1d4/2"),
        ("4d6k3", "4d6kh3"),
        ("4d6d1", "4d6dl1"),
        ("4d6ph1", "4d6dh1"),
        ("2d20 kh", "2d20kh1"),
        ("4d6 drop the lowest", "4d6dl1"),
        ("5d6 drop lowest two", "5d6dl2"),
        ("4d6 keep highest 3", "4d6kh3"),
        ("1d20+5 with advantage", "2d20kh1+5"),
        ("1d20+5 w/ adv against 15", "2d20kh1+5 >= 15"),
        ("d20 dis", "2d20kl1"),
        ("adv +5", "2d20kh1+5"),
        ("+5 adv", "2d20kh1+5"),
        ("-1", "1d20-1"),
        ("2d6+3 crit", "4d6+3"),
        ("2d6kh1 crit", "2d6kh1+2d6kh1"),
        ("8d6+1 half", "(8d6+1)/2"),
        ("2d6ro<3", "2d6ro<=2"),
        ("4d6ir2", "4d6rr<=2"),
        ("5d10ie9", "5d10!>=9"),
        ("5d10x>8", "5d10!>=9"),
        ("3d6xokh2", "3d6xokh2"),
        ("1d6 !", "1d6!"),
        ("4d6min2max5", "4d6mi2ma5"),
        ("10d6>=5", "10d6cs>=5"),
        ("6d10>=8f1", "6d10cs>=8f1"),
        ("6d10 t8 f1", "6d10cs>=8f1"),
        ("1d20t19", "1d20t>=19"),
        ("3d6>=10", "(3d6) >= 10"),
        ("(2d6)>=6", "(2d6) >= 6"),
        ("1d20+5>=15", "1d20+5 >= 15"),
        ("1d6! >= 5", "1d6! >= 5"),
        ("1d20+5 vs DC15 adv", "2d20kh1+5 >= 15"),
        ("{1d8,1d6}kh1", "max(1d8,1d6)"),
        ("(1d8,1d6)kl1", "min(1d8,1d6)"),
        ("6#4d6kh3", "6x 4d6kh3"),
        (
            "1d20 to hit;2d6 [Fire]+3 ! Great Sword",
            "1d20 # to hit; 2d6[Fire]+3 # Great Sword",
        ),
        ("2d10+3 kill the kobold", "2d10+3 # kill the kobold"),
        ("1d20 # adv kh1", "1d20 # adv kh1"),
        ("1d8 half-orc axe", "1d8 # half-orc axe"),
        ("attack 7 d8+3 adv ac 15", "attack +7 ac 15 1d8+3 adv"),
        ("stats+1 Ann", "6x 4d6kh3+1 # Ann"),
        ("pbta+1 act under fire", "pbta +1 # act under fire"),
        ("blades 2+1 prowl", "blades 3 # prowl"),
        ("sw d8+1 # Shooting", "sw d8 +1 # Shooting"),
        ("sr 10+2", "sr 12"),
        (
            "coc 50 bonus 2 Spot Hidden",
            "coc 50 bonus bonus # Spot Hidden",
        ),
        ("fate -1", "fate -1"),
    ];
    for (typed, normal) in spellings {
        let notation = read(typed).unwrap_or_else(|error| panic!("{typed}: {error}"));
        assert_eq!(notation.to_string(), normal, "{typed}");
        assert_eq!(read(normal).as_ref(), Ok(&notation), "{normal}");
    }
}

#[test]
fn a_mistake_is_refused_at_its_place() {
    let mistakes = [
        ("2d0+3", "0"),
        ("۲d۰+3", "۰"),
        ("0d6", "0"),
        ("2d", ""),
        ("2d6+", ""),
        ("1 2d6", "2d6"),
        ("1.5d6", "1.5"),
        ("fireball+1", "fireball"),
        ("4d6kx3", "kx3"),
        ("4d6 kx3", "kx3"),
        ("4d6 ! kh3", "kh3"),
        ("4d6+2 kh3", "kh3"),
        ("4d6 reroll 1s", "reroll"),
        ("1d20+5 advantge", "advantge"),
        ("1d20 stealth adv", "adv"),
        ("2d6 fire + 1d4", "+"),
        ("1d20>=15+2", "+"),
        ("4d6 best 3", "best"),
        ("2d6 vs 1d12", "1"),
        ("2d6 adv", "adv"),
        ("1d1!", "!"),
        ("1d6rr<7", "rr<7"),
        ("2d6d8", "d8"),
        ("6/(1d3-2)", "(1d3-2)"),
        ("1d6)", ")"),
    ];
    for (typed, place) in mistakes {
        let error = read(typed).expect_err(typed);
        assert_eq!(&typed[error.span.unwrap()], place, "{typed}");
    }
}

#[test]
fn what_has_two_meanings_is_refused_with_both() {
    let ambiguous = [
        ("4d6r1+2", ["4d6ro1+2", "4d6rr1+2"]),
        ("2d6ro<2", ["2d6ro<=2", "2d6ro1"]),
        ("1d20 half elf", ["1d20 half # elf", "1d20 # half elf"]),
        ("1d6e6", ["1d6xo>=6", "1d6!>=6"]),
        ("1d10x10", ["1d10!10", "1d10*10"]),
        ("1d20cs>=19", ["1d20t>=19", "1d20[crit >=19]"]),
        ("2d6>=6 hit", ["2d6cs>=6 hit", "(2d6) >= 6 hit"]),
    ];
    for (typed, expected) in ambiguous {
        let readings: Vec<String> = read(typed)
            .unwrap_err()
            .readings
            .into_iter()
            .map(|reading| reading.expression)
            .collect();
        assert_eq!(readings, expected);
        assert!(
            readings.iter().all(|reading| read(reading).is_ok()),
            "{readings:?}"
        );
    }
}

#[test]
fn length_depth_and_size_are_limited() {
    let nested = |depth: usize| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    assert!(read(&nested(32)).is_ok());
    let doubling = format!("2d6kh1{}", " crit".repeat(100));
    for text in [
        nested(33),
        "1+".repeat(500) + "1",
        "1000000001".into(),
        "1000000000*1000000000*10".into(),
        doubling,
    ] {
        assert_eq!(read(&text).unwrap_err().kind, ErrorKind::Limit, "{text}");
    }
}
