//! A command that is run again with more effort gives the same result.

use tablewright_core::command::{Answered, CommandError, Effort};
use tablewright_harness::channel::{Channel, text};
use tablewright_harness::tour;

/// All that a run shows and stores, in a form that can be compared.
fn fingerprint(outcome: Result<Answered, CommandError>) -> String {
    match outcome {
        Ok(Answered { reply, writes, .. }) => {
            let controls = (&reply.rows, &reply.form, &reply.notice, &reply.files);
            format!(
                "{} {:?} {controls:?} {writes:?}",
                text(&reply),
                reply.result_json()
            )
        }
        Err(CommandError::Refused(refusal)) => format!("{} {refusal}", refusal.code().name()),
        Err(other) => panic!("{other:?}"),
    }
}

#[test]
fn a_run_with_less_effort_asks_for_more_or_gives_the_same() {
    let mut asked_for = Vec::new();
    for step in tour::steps(Channel::default()) {
        let Ok(call) = &step.call else { continue };
        let attempt = |effort| {
            step.before
                .attempt(step.user, call, step.file.as_deref(), effort)
        };
        let in_full = fingerprint(attempt(Effort::Heavy));
        for effort in [Effort::Brief, Effort::Ordinary] {
            match attempt(effort) {
                Err(CommandError::Needs(more)) => {
                    assert!(more > effort, "{} would be run for ever", step.input);
                    asked_for.push(more);
                }
                outcome => assert_eq!(
                    fingerprint(outcome),
                    in_full,
                    "{} with {effort:?} effort",
                    step.input
                ),
            }
        }
    }
    assert!(asked_for.contains(&Effort::Ordinary) && asked_for.contains(&Effort::Heavy));
}
