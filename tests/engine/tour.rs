//! The tour leaves nothing out, so what other tests show of its steps holds for everything.

use tablewright_core::command::{Call, control_names, table};
use tablewright_harness::channel::Channel;
use tablewright_harness::tour::steps;

#[test]
fn the_tour_uses_every_command_and_control() {
    let steps = steps(Channel::default());
    let answered = steps.iter().filter(|step| step.refused.is_none());
    let used: Vec<&str> = answered
        .filter_map(|step| step.call.as_ref().ok())
        .map(Call::name)
        .collect();
    let all = table().map(|command| command.name).chain(control_names());
    assert_eq!(
        all.filter(|name| !used.contains(name)).collect::<Vec<_>>(),
        [""; 0]
    );
}
