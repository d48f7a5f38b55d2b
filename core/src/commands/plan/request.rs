//! A plan's request: from arguments, and back to a line that its controls can carry.

use std::sync::Arc;

use super::file::{self, Unknowns};
use super::misread;
use super::suggest::{suggest_items, suggest_recipes};
use crate::Limits;
use crate::command::line::quote;
use crate::command::{Args, Context, Effort, Kind, Opt, Stop};
use crate::commands::packs;
use crate::craft::list::totals;
use crate::craft::{Item, Order, Pack};
use crate::text::markdown::escape;
use crate::text::{fold, joined};

pub const COUNT: Opt = Opt::new("count", Kind::Integer(1, 1_000_000_000), "Multiplies the whole request");
pub const HAVE: Opt =
    Opt::text("have", "What you have already: paper 5, birch planks 2 stacks").suggesting(suggest_items);
pub const USE: Opt =
    Opt::text("use", "Other recipes, by ingredient or station: stick=bamboo, iron_ingot=blast_furnace")
        .suggesting(suggest_recipes);
pub const RAW: Opt = Opt::text("raw", "Items that you farm or buy, where the plan should stop: iron ingot, paper")
    .suggesting(suggest_items);
pub const STONECUTTER: Opt = Opt::new("stonecutter", Kind::Boolean, "Use the stonecutter wherever it is cheaper");

/// Past this many targets times kinds of stock, finding uses for the stock is heavy work.
const HEAVY_STOCK: usize = 30_000;

pub struct Request {
    pub pack: Arc<Pack>,
    pub order: Order,
    /// How the request was read, in markdown.
    pub notes: Vec<String>,
    /// If it came from a file: the names there that are no item's.
    pub unknown: Option<Unknowns>,
}

impl Request {
    pub fn new(pack: Arc<Pack>) -> Self {
        Self { pack, order: Order::default(), notes: Vec::new(), unknown: None }
    }

    /// With the built-in recipes if the server's are unavailable.
    pub fn read(context: &mut Context, args: &Args) -> Result<Self, Stop> {
        let (pack, note) = packs::in_force_or_built_in(context)?;
        let mut request = Self::new(pack);
        request.notes.extend(note);
        request.read_targets(context, args, "item")?;
        request.read_settings(context, args)?;
        Ok(request)
    }

    /// From the list in the option `list`, and from the command's file.
    pub fn read_targets(&mut self, context: &Context, args: &Args, list: &str) -> Result<(), Stop> {
        let mut targets = self.items(args.text(list), context.limits)?;
        self.unknown = serde_json::from_str(args.text("unknown")).ok();
        if args.has("file") {
            let found = file::read(context, &self.pack, args.flag("missing_only"))?;
            targets.extend(found.items);
            self.notes.extend(found.note);
            self.unknown = Some(found.unknown);
        }
        let times = args.integer(COUNT.name).map_or(1, i64::unsigned_abs);
        self.unknown.iter_mut().flatten().for_each(|(_, count)| *count = count.saturating_mul(times));
        self.order.targets =
            totals(targets.into_iter().map(|(item, count)| (item, count.saturating_mul(times))), context.limits)?;
        Ok(())
    }

    pub fn read_settings(&mut self, context: &Context, args: &Args) -> Result<(), Stop> {
        self.order.stock = self.items(args.text(HAVE.name), context.limits)?;
        self.require_effort(context)?;
        if args.has(STONECUTTER.name) {
            self.order.stonecutter = args.flag(STONECUTTER.name);
        }
        let clears = |option: Opt| fold(args.text(option.name)) == "none";
        let (clears_raw, clears_recipes) = (clears(RAW), clears(USE));
        self.order.choices.retain(|(_, choice)| !if choice.is_some() { clears_recipes } else { clears_raw });
        for (item, _) in self.items(if clears_raw { "" } else { args.text(RAW.name) }, context.limits)? {
            self.order.choose(item, None);
        }
        self.switch(if clears_recipes { "" } else { args.text(USE.name) })
    }

    pub fn require_effort(&self, context: &Context) -> Result<(), Stop> {
        context.require(if self.order.targets.len() * self.order.stock.len() > HEAVY_STOCK {
            Effort::Heavy
        } else {
            Effort::Ordinary
        })
    }

    /// A typed list, in which an item without an amount is one.
    pub fn items(&mut self, text: &str, limits: &Limits) -> Result<Vec<(Item, u64)>, Stop> {
        if text.is_empty() {
            return Ok(Vec::new());
        }
        let wanted = self.pack.read_list(text, limits).map_err(|error| misread(error, text))?;
        for wanted in wanted.iter().filter(|wanted| wanted.assumed) {
            let note = format!("No colour was named, so this is {}.", escape(self.pack.name(wanted.item)));
            if !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
        Ok(totals(wanted.iter().map(|wanted| (wanted.item, wanted.amount.unwrap_or(1))), limits)?)
    }

    /// Applies choices of recipe, written as `use:` takes them.
    pub fn switch(&mut self, text: &str) -> Result<(), Stop> {
        for (item, choice) in self.pack.read_choices(text).map_err(|error| misread(error, text))? {
            self.order.choose(item, choice);
        }
        let cuts = self.order.stonecutter;
        self.order
            .choices
            .retain(|(item, choice)| self.pack.default_choice(*item) != *choice || (cuts && self.pack.is_cut(*item)));
        Ok(self.pack.check_choices(&self.order)?)
    }

    /// Each choice, as `use:` takes it.
    pub fn choices(&self) -> Vec<String> {
        let key = |item, choice: &Option<_>| {
            choice.as_ref().map_or("raw".into(), |choice| self.pack.choice_key(item, choice))
        };
        self.order
            .choices
            .iter()
            .map(|(item, choice)| format!("{}={}", self.pack.id(*item), key(*item, choice)))
            .collect()
    }

    /// The arguments that ask for the same.
    pub fn line(&self) -> String {
        let list = |items: &[(Item, u64)]| {
            joined(items.iter().map(|&(item, count)| format!("{} {count}", self.pack.id(item))), ", ")
        };
        let options = [
            (HAVE.name, list(&self.order.stock)),
            (USE.name, self.choices().join(", ")),
            (STONECUTTER.name, if self.order.stonecutter { "true" } else { "" }.into()),
            (
                "unknown",
                self.unknown.as_ref().map(|unknown| serde_json::json!(unknown).to_string()).unwrap_or_default(),
            ),
        ];
        let given = options
            .iter()
            .filter(|(_, value)| !value.is_empty())
            .map(|(name, value)| format!(" {name}:{}", quote(value)));
        quote(&list(&self.order.targets)) + &given.collect::<String>()
    }
}
