//! The tour leaves nothing out, so what other tests show of its steps holds for everything.

use tablewright_core::command::{Call, Feature, features};
use tablewright_harness::channel::{Channel, result};
use tablewright_harness::tour::steps;

#[test]
fn the_tour_uses_every_command_and_control() {
    let steps = steps(Channel::default());
    let answered = steps.iter().filter(|step| step.refused.is_none());
    let used: Vec<&str> = answered
        .filter_map(|step| step.call.as_ref().ok())
        .map(Call::name)
        .collect();
    let all = features().flat_map(|feature| feature.commands.iter().chain(feature.controls));
    let all = all.map(|command| command.name);
    assert_eq!(
        all.filter(|name| !used.contains(name)).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn each_field_of_a_commands_result_is_declared() {
    let steps = steps(Channel::default());
    let typed = steps
        .iter()
        .filter(|step| step.click.is_none() && step.refused.is_none());
    for step in typed {
        let name = step.call.as_ref().unwrap().name();
        let has_it =
            |feature: &&Feature| feature.commands.iter().any(|command| command.name == name);
        let declared = features().find(has_it).unwrap().result;
        for field in result(&step.reply).as_object().unwrap().keys() {
            let mut names = declared.iter().flat_map(|(names, _)| names.split(' '));
            assert!(names.any(|name| name == field), "{field} of {}", step.input);
        }
    }
}
