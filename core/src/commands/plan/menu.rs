//! The other recipes that a plan could use.

use crate::craft::{Order, Pack, Plan};
use crate::reply::{Choice, MENU_CHOICES};
use crate::text::{grouped, joined};

/// The nearest to the targets first. None of them makes a loop.
pub fn switches(pack: &Pack, order: &Order, plan: &Plan) -> Vec<Choice> {
    let made = plan.steps.iter().rev().map(|step| (step.item, Some(&step.choice)));
    let mut in_plan: Vec<_> = made.chain(plan.raw.iter().map(|&(item, _)| (item, None))).collect();
    // Whatever was switched comes first, so that there is always a way back.
    in_plan.sort_by_key(|(item, _)| order.choices.iter().all(|(switched, _)| switched != item));

    let mut switches = Vec::new();
    for (item, current) in in_plan {
        let name = pack.name(item);
        if current.is_some() && pack.default_choice(item).is_none() {
            switches.push(Choice::new(&format!("{name}, gathered"), format!("{}=raw", pack.id(item))));
        }
        // Changing both ingredient and station, or one ore for its twin, would crowd out the rest.
        let is_minor =
            |key: &str| key.ends_with("+blast_furnace") || (key.starts_with("deepslate_") && key.ends_with("_ore"));
        for way in pack.ways(item, current).into_iter().filter(|way| !is_minor(&way.key)) {
            if let Some(inputs) = pack.one_craft(order, item, &way.choice) {
                let detail = joined(
                    inputs.iter().map(|&(input, count)| format!("{} {}", grouped(count), pack.name(input))),
                    ", ",
                );
                switches.push(
                    Choice::new(&format!("{name} {}", way.label), format!("{}={}", pack.id(item), way.key))
                        .detailed(&detail),
                );
            }
        }
        if switches.len() >= MENU_CHOICES {
            break;
        }
    }
    switches
}
