//! Rolls a game's second chance, from the dice of the first.

use tablewright_text::Limits;

use super::dice::{Evaluator, Face};
use super::game::Again;
use super::roller::{Roll, Roller, roll};
use crate::systems::{Group, SecondChance};
use crate::{Body, Error, Part};

impl Roll<'_> {
    /// The second chances that its game gives it, each with what it costs.
    pub fn second_chances(&self) -> Vec<(&'static SecondChance, i64)> {
        let Some((game, play)) = self.part.game().zip(self.play.as_ref()) else {
            return Vec::new();
        };
        let has_dice = |chance: &SecondChance| {
            chance.reroll.is_empty()
                || self
                    .dice_for(chance)
                    .iter()
                    .flat_map(|(_, faces)| faces)
                    .any(|face| face.rerolled)
        };
        let open = game
            .system
            .chances
            .iter()
            .filter(|chance| chance.when.holds(&play.values) == Some(true) && has_dice(chance));
        open.filter_map(|chance| Some((chance, chance.cost.value(&play.values)?)))
            .collect()
    }

    /// Its dice, with those marked that the chance rolls again. It keeps none if that rolls them all.
    fn dice_for(&self, chance: &SecondChance) -> Vec<(&'static Group, Vec<Face>)> {
        let keeps_dice = !chance.reroll.is_empty() || !chance.set.is_empty();
        let Some((game, play)) = self
            .part
            .game()
            .zip(self.play.as_ref())
            .filter(|_| keeps_dice)
        else {
            return Vec::new();
        };
        let (mut values, mut left, mut dice) = (play.values.clone(), chance.most, Vec::new());
        for (group, thrown) in play
            .dice
            .iter()
            .filter_map(|thrown| Some((thrown.group?, thrown)))
        {
            let when = chance.reroll.get(thrown.label.unwrap_or("plain"));
            let mut faces = Vec::new();
            for &Face { value, .. } in &thrown.faces {
                game.system.set_face(&mut values, group, value);
                let rerolled = left > 0 && when.and_then(|when| when.holds(&values)) == Some(true);
                left -= usize::from(rerolled);
                faces.push(Face {
                    value,
                    rerolled,
                    ..Face::default()
                });
            }
            dice.push((group, faces));
        }
        dice
    }
}

impl Part {
    /// The roll with what a second chance adds to it.
    pub fn after(&self, chance: &SecondChance) -> Result<Self, Error> {
        let mut part = self.clone();
        for (name, more) in &chance.adds {
            if let Body::Game(game) = &mut part.body
                && let Some(index) = game.system.parameter_named(name)
            {
                game.set(index, game.arguments[index].unwrap_or(0) + more)?;
            }
        }
        Ok(part)
    }
}

impl Roller {
    /// `part` is the first roll's, [after](Part::after) the chance.
    pub fn roll_again<'a>(
        &mut self,
        first: &Roll,
        chance: &SecondChance,
        part: &'a Part,
        limits: &Limits,
    ) -> Result<Roll<'a>, Error> {
        let again = Again {
            dice: first.dice_for(chance),
            bonus: &first.throw,
            set: &chance.set,
        };
        let mut second = roll(&mut Evaluator::new(&mut self.0, limits), part, Some(&again))?;
        second.success = part
            .test
            .map(|test| test.holds(second.total))
            .or(second.success);
        Ok(second)
    }
}
