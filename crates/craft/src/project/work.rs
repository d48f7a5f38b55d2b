//! What members do to their claims and to the stock. Each returns the items of its entry, and leaves
//! the status up to date. After an error, discard the project.

use indexmap::IndexMap;

use super::counts::{decrease, increase};
use super::fuel::Fuel;
use super::making::make;
use super::{Action, Listed, Project, ProjectError, Status};
use crate::item::{Counts, add_amount};
use crate::note::Note;
use crate::{Item, Plan};

/// How often one entry may have the project planned again.
const MOST_PLANS: usize = 100;

pub struct Work<'a> {
    pub project: &'a mut Project,
    pub status: &'a mut Status,
    pub user: u64,
}

impl Work<'_> {
    /// Does one of the actions that take a list of items.
    pub fn run(mut self, action: Action, list: Vec<Listed>) -> Result<Counts, ProjectError> {
        let mut list = merge_repeats(list);
        // What can be claimed or made depends on the items before it. The rest is planned for once.
        let plans_for_each = matches!(action, Action::Claim | Action::Made);
        if plans_for_each && list.len() > MOST_PLANS {
            return Err(ProjectError::ListTooLong { most: MOST_PLANS });
        }
        if action == Action::Made {
            // An earlier step supplies the later ones, in whatever order they were typed.
            let status = &*self.status;
            list.sort_by_cached_key(|listed| {
                status
                    .whole
                    .steps
                    .iter()
                    .position(|step| status.pack().id(step.item) == listed.id)
            });
        }
        if action == Action::Give {
            self.leave_out_useless(&mut list);
        }
        let mut items = Counts::new();
        for listed in list {
            let count = match action {
                Action::Claim => self.claim(&listed),
                Action::Release => self.release(&listed),
                Action::Made => self.made(&listed),
                Action::Take => self.take(&listed),
                Action::Recount => self.recount(&listed),
                _ => self.give(&listed),
            }?;
            // A recount keeps its zeros.
            let total = items.entry(listed.id).or_default();
            *total = total.saturating_add(count);
            if plans_for_each {
                self.plan_again()?;
            }
        }
        if !plans_for_each {
            self.plan_again()?;
        }
        Ok(items)
    }

    /// Someone who empties their pockets should not have to type the rest again.
    fn leave_out_useless(&mut self, list: &mut Vec<Listed>) {
        if list.len() < 2 {
            return;
        }
        let is_useful = |listed: &Listed| {
            self.item(listed)
                .is_ok_and(|item| self.status.can_use(item))
        };
        let (useful, useless): (Vec<_>, Vec<_>) = list.iter().cloned().partition(is_useful);
        if !useful.is_empty() {
            *list = useful;
            self.status
                .request
                .note(useless.into_iter().map(|listed| Note::LeftOut(listed.id)));
        }
    }

    fn plan_again(&mut self) -> Result<(), ProjectError> {
        let member = self.project.members.entry(self.user).or_default();
        let used = self
            .status
            .plan_of(&member.claims, &member.toward_claims, &self.project.stock)?
            .stock_used;
        member.toward_claims = self.status.pack().counts(&used);
        Ok(self.status.update(self.project)?)
    }

    fn item(&self, listed: &Listed) -> Result<Item, ProjectError> {
        self.status
            .pack()
            .item(&listed.id)
            .ok_or_else(|| ProjectError::NoUseFor(listed.id.clone()))
    }

    /// Without an amount, a claim is for all that is unclaimed.
    fn claim(&mut self, listed: &Listed) -> Result<u64, ProjectError> {
        let item = self.item(listed)?;
        let unclaimed = self.status.to_claim(item);
        let count = match listed.amount.unwrap_or(unclaimed) {
            _ if unclaimed == 0 && self.status.to_bring(item) > 0 => {
                return Err(ProjectError::AllClaimed(item));
            }
            _ if unclaimed == 0 && self.status.in_all(item) > 0 => {
                return Err(ProjectError::NoMoreNeeded(item));
            }
            _ if unclaimed == 0 => return Err(ProjectError::NotInPlan(item)),
            count if count > unclaimed => {
                return Err(ProjectError::ClaimTooLarge { item, unclaimed });
            }
            count => count,
        };
        increase(
            &mut self.project.members.entry(self.user).or_default().claims,
            &listed.with(count),
        );
        Ok(count)
    }

    fn release(&mut self, listed: &Listed) -> Result<u64, ProjectError> {
        let claims = &mut self.project.members.entry(self.user).or_default().claims;
        let released = decrease(claims, &listed.with(listed.amount.unwrap_or(u64::MAX)));
        released
            .into_values()
            .next()
            .ok_or_else(|| ProjectError::NotClaimed(listed.id.clone()))
    }

    /// A delivery needs an amount, unless only one is missing.
    fn give(&mut self, listed: &Listed) -> Result<u64, ProjectError> {
        let item = self.item(listed)?;
        if !self.status.can_use(item) {
            return Err(ProjectError::NoUseFor(listed.id.clone()));
        }
        let count = listed.amount_or_only(self.status.to_bring(item))?;
        increase(
            &mut self.project.members.entry(self.user).or_default().delivered,
            &listed.with(count),
        );
        if self.settle_by_substitute(item, count)? {
            // It has counted against the claims already.
            increase(&mut self.project.stock, &listed.with(count));
        } else {
            self.exchange(&listed.with(count), &Counts::new());
        }
        Ok(count)
    }

    /// Birch logs count against a claim on oak logs, and iron blocks against one on ingots, as far as
    /// they take their place. Says whether any claim fell.
    fn settle_by_substitute(&mut self, item: Item, count: u64) -> Result<bool, ProjectError> {
        let claims = &mut self.project.members.entry(self.user).or_default().claims;
        let is_wanted_as_it_is =
            self.status.in_all(item) > 0 && self.status.to_bring(item) >= count;
        if claims.is_empty()
            || is_wanted_as_it_is
            || claims.contains_key(self.status.pack().id(item))
        {
            return Ok(false);
        }
        let pack = self.status.pack();
        let mut stock = pack.amounts(&self.project.stock);
        let before = self.status.with_fuel(&stock)?;
        add_amount(&mut stock, item, count)?;
        let after = self.status.with_fuel(&stock)?;
        let missing = |(plan, fuel): &(Plan, Fuel), item| {
            plan.lacking(item).saturating_add(fuel.missing(item))
        };
        let spared = pack.amounts(claims).into_iter().map(|(claimed, _)| {
            (
                claimed,
                missing(&before, claimed).saturating_sub(missing(&after, claimed)),
            )
        });
        let settled = decrease(claims, &pack.counts(&spared.collect::<Vec<_>>()));
        Ok(settled.values().any(|&count| count > 0))
    }

    fn made(&mut self, listed: &Listed) -> Result<u64, ProjectError> {
        let batch = make(self.status, self.item(listed)?, listed.amount)?;
        let pack = self.status.pack();
        let (outputs, inputs) = (pack.counts(&batch.outputs), pack.counts(&batch.inputs));
        increase(
            &mut self.project.members.entry(self.user).or_default().made,
            &listed.with(batch.made),
        );
        self.exchange(&outputs, &inputs);
        self.status.made_on_the_way.extend(batch.on_the_way);
        Ok(batch.made)
    }

    /// What comes into the stock counts against the member's claims, on it or on what it goes into.
    fn exchange(&mut self, outputs: &Counts, inputs: &Counts) {
        let member = self.project.members.entry(self.user).or_default();
        let settled = decrease(&mut member.claims, outputs);
        for counts in [&mut self.project.stock, &mut member.toward_claims] {
            increase(counts, outputs);
            decrease(counts, inputs);
        }
        decrease(&mut member.toward_claims, &settled);
    }

    fn take(&mut self, listed: &Listed) -> Result<u64, ProjectError> {
        let held = self.project.stock.get(&listed.id).copied().unwrap_or(0);
        if held == 0 || listed.amount > Some(held) {
            return Err(ProjectError::NotInStock {
                id: listed.id.clone(),
                held,
            });
        }
        let count = listed.amount_or_only(held)?;
        decrease(&mut self.project.stock, &listed.with(count));
        Ok(count)
    }

    fn recount(&mut self, listed: &Listed) -> Result<u64, ProjectError> {
        let count = listed
            .amount
            .ok_or_else(|| ProjectError::AmountMissing(listed.id.clone()))?;
        let was_held = self.project.stock.remove(&listed.id).is_some();
        if !was_held && count > 0 && !self.status.can_use(self.item(listed)?) {
            return Err(ProjectError::NoUseFor(listed.id.clone()));
        }
        increase(&mut self.project.stock, &listed.with(count));
        Ok(count)
    }
}

/// Adds up the amounts of an item that is listed more than once.
fn merge_repeats(list: Vec<Listed>) -> Vec<Listed> {
    let mut merged: IndexMap<_, Listed> = IndexMap::new();
    for listed in list {
        merged
            .entry((listed.id.clone(), listed.amount.is_some()))
            .and_modify(|earlier| {
                earlier.amount = earlier
                    .amount
                    .zip(listed.amount)
                    .map(|(a, b)| a.saturating_add(b))
            })
            .or_insert(listed);
    }
    merged.into_values().collect()
}
