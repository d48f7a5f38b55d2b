//! A plan's request: from arguments, and back to a line that its controls can carry.

use super::misread;
use crate::command::line::quote;
use crate::command::{Args, Context, Opt, Stop};
use crate::craft::list::totals;
use crate::craft::{Item, Order, Pack};
use crate::reply::markdown::escape;
use crate::text::joined;

pub const USE: Opt =
    Opt::text("use", "Other recipes, by ingredient or station: stick=bamboo, iron_ingot=blast_furnace")
        .suggesting(super::suggest::suggest_recipes);

pub struct Request {
    pub order: Order,
    /// How the request was read, in markdown.
    pub notes: Vec<String>,
}

impl Request {
    pub fn read(context: &Context, pack: &Pack, args: &Args) -> Result<Self, Stop> {
        let text = args.text("item");
        let wanted = pack.read_list(text, context.limits).map_err(|error| misread(error, text))?;
        let times = args.integer("count").map_or(1, i64::unsigned_abs);
        let targets = totals(
            wanted.iter().map(|wanted| (wanted.item, wanted.amount.unwrap_or(1).saturating_mul(times))),
            context.limits,
        )?;
        let mut notes: Vec<String> = wanted
            .iter()
            .filter(|wanted| wanted.assumed)
            .map(|wanted| format!("No colour was named, so this is {}.", escape(pack.name(wanted.item))))
            .collect();
        notes.dedup();

        let mut request = Self { order: Order::of(targets), notes };
        request.switch(pack, args.text("use"))?;
        Ok(request)
    }

    /// Applies choices of recipe, written as `use:` takes them.
    pub fn switch(&mut self, pack: &Pack, text: &str) -> Result<(), Stop> {
        for (item, choice) in pack.read_choices(text).map_err(|error| misread(error, text))? {
            self.order.choose(item, choice);
        }
        self.order.choices.retain(|(item, choice)| pack.default_choice(*item) != *choice);
        Ok(())
    }

    /// The arguments of `/craft` that ask for the same.
    pub fn line(&self, pack: &Pack) -> String {
        let list = |items: &[(Item, u64)]| {
            joined(items.iter().map(|&(item, count)| format!("{} {count}", pack.id(item))), ", ")
        };
        let choices = joined(
            self.order.choices.iter().map(|(item, choice)| {
                format!(
                    "{}={}",
                    pack.id(*item),
                    choice.as_ref().map_or("raw".into(), |choice| pack.choice_key(*item, choice))
                )
            }),
            ", ",
        );
        let options = [("use", choices)];
        let given = options
            .iter()
            .filter(|(_, value)| !value.is_empty())
            .map(|(name, value)| format!(" {name}:{}", quote(value)));
        quote(&list(&self.order.targets)) + &given.collect::<String>()
    }
}
