use super::*;
use crate::computer::Skill;
use crate::solver::{self, Table};
use crate::{Category, Dice, Rules};

fn table() -> &'static Table {
    solver::table(Rules::GENERALA)
}

fn sixes() -> Dice {
    Dice::new([6; 5]).unwrap()
}

fn at(user: u64, now: i64) -> Actor {
    Actor { user, now }
}

/// A game with real dice that users 1 to `people` have begun.
fn begun(people: u64, computer: Option<Skill>) -> Session {
    let mut session = Session::new(Rules::GENERALA, true, computer);
    for user in 1..=people {
        session.join(at(user, 0), &format!("P{user}")).unwrap();
    }
    session.begin(at(1, 0)).unwrap();
    session
}

fn score(session: &mut Session, category: Category) -> bool {
    session.enter_dice(sixes(), false).unwrap();
    session.score(table(), category).unwrap();
    session.advance(table(), sixes)
}

#[test]
fn the_lobby_seats_eight_before_the_computer_and_its_first_begins() {
    let mut session = Session::new(Rules::GENERALA, false, Some(Skill::Easy));
    for user in 1..=8 {
        session.join(at(user, 0), "name").unwrap();
    }
    assert_eq!(session.add_guest(at(1, 0), "guest"), Err(GameError::Full));
    assert!(session.game.players[8].computer.is_some());
    assert_eq!(
        session.begin(at(2, 0)),
        Err(GameError::NotTheStarter("name".into()))
    );
    session.begin(at(1, 0)).unwrap();
    assert_eq!(session.join(at(9, 0), "late"), Err(GameError::AlreadyBegun));
}

#[test]
fn a_silent_player_is_mentioned_once_and_dropped_only_if_they_stay_away() {
    let mut session = begun(2, None);
    assert_eq!(
        session.allow_nudge(at(2, 179)),
        Err(GameError::TooSoonToNudge { seconds: 1 })
    );
    assert_eq!(session.allow_nudge(at(1, 999)), Err(GameError::NotWaiting));
    assert_eq!(
        [179, 180, 181].map(|now| session.mention_if_away(now)),
        [None, Some(1), None]
    );
    assert_eq!(
        session.drop_current(at(2, 779)),
        Err(GameError::TooSoonToDrop { seconds: 1 })
    );

    let mut returned = session.clone();
    returned.require_turn(at(1, 700)).unwrap();
    assert!(returned.drop_current(at(2, 780)).is_err());
    assert_eq!(session.drop_current(at(2, 780)), Ok(()));
    assert!(session.has_turn(2) && !session.is_seated(1));
}

#[test]
fn an_undo_takes_back_the_computers_answer_too() {
    let mut session = begun(1, Some(Skill::Perfect));
    assert!(!session.can_undo());
    score(&mut session, Category::Ones);
    assert_eq!(session.game.history().count(), 2);
    assert_eq!(
        session.undo(at(2, 0)),
        Err(GameError::NotYourEntry("P1".into()))
    );
    session.undo(at(1, 0)).unwrap();
    assert_eq!(
        (session.game.history().count(), session.game.turn.dice()),
        (0, Some(sixes()))
    );
}

#[test]
fn it_ends_once_and_has_one_rematch_without_those_who_left() {
    let mut session = begun(2, None);
    session.leave(2).unwrap();
    let endings: Vec<bool> = Rules::GENERALA
        .boxes()
        .map(|score_box| score(&mut session, score_box.category))
        .collect();
    assert_eq!(endings.iter().position(|&ended| ended), Some(9));
    assert!(!session.advance(table(), sixes) && session.allows_rematch());
    assert_eq!(
        session.rematch(at(2, 0)).err(),
        Some(GameError::RematchByOutsider)
    );
    assert_eq!(session.rematch(at(1, 0)).unwrap().game.players.len(), 1);
    assert!(!session.allows_rematch() && !session.can_undo());
}

#[test]
fn only_a_win_over_someone_with_the_bots_dice_counts_as_one() {
    let wins = |people: u64, real_dice: bool| {
        let mut session = begun(people, None);
        for score_box in Rules::GENERALA.boxes() {
            for _ in 0..people {
                score(&mut session, score_box.category);
            }
        }
        session.real_dice = real_dice;
        let tallies = session.tallies();
        tallies
            .iter()
            .map(|(_, _, tally)| tally.wins)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [wins(1, false), wins(2, false), wins(2, true)],
        [vec![0], vec![1, 1], vec![]]
    );
}

/// A keep that is offered is one tap, and so is rolling all five. Any other is a tap for each die and
/// one to roll. A box is two, because it is in a menu.
#[test]
fn a_perfect_player_needs_under_five_taps_a_turn() {
    use rand::{RngExt, SeedableRng};

    use crate::game::{held_faces, usual_keeps};
    let mut random = rand::rngs::ChaCha8Rng::seed_from_u64(1);
    let mut fresh = || Dice::new([0; 5].map(|_| random.random_range(1..=6))).unwrap();
    let (mut taps, mut turns) = (0, 0_usize);
    for _ in 0..30 {
        let mut session = Session::new(Rules::YACHT, false, Some(crate::computer::Skill::Perfect));
        session.join(Actor { user: 1, now: 0 }, "A").unwrap();
        session.game.players[0].card = vec![
            (
                Default::default(),
                crate::position::Entry {
                    category: crate::Category::Ones,
                    points: 0,
                    extra: 0
                }
            );
            12
        ];
        session
            .game
            .play_computer(crate::solver::table(Rules::YACHT), &mut fresh);
        for (turn, _) in &session.game.players[1].card {
            let keeping = |&(dice, held): &(Dice, [bool; 5])| {
                let kept = held_faces(dice, held);
                if usual_keeps(dice)
                    .into_iter()
                    .any(|keep| held_faces(dice, keep) == kept)
                {
                    1
                } else {
                    kept.len() + 1
                }
            };
            taps += turn.rolls.iter().rev().skip(1).map(keeping).sum::<usize>() + 2;
            turns += 1;
        }
    }
    println!("{:.2} taps a turn", taps as f64 / turns as f64);
    assert!(taps < 5 * turns, "{taps} in {turns}");
}
