//! An actor of Foundry's dnd5e system, versions 3 to 5. Its file has no totals.

use itertools::Itertools;

use super::draft::Imported;
use super::fifth::{self, modifier, proficiency};
use super::json::Json;
use crate::damage::Defence;
use crate::sheet::counter::Rest;
use crate::sheet::entries::id_of;
use crate::stat::ABILITIES;

const SKILLS: [(&str, &str); 18] = [
    ("acr", "acrobatics"),
    ("ani", "animal_handling"),
    ("arc", "arcana"),
    ("ath", "athletics"),
    ("dec", "deception"),
    ("his", "history"),
    ("ins", "insight"),
    ("itm", "intimidation"),
    ("inv", "investigation"),
    ("med", "medicine"),
    ("nat", "nature"),
    ("prc", "perception"),
    ("prf", "performance"),
    ("per", "persuasion"),
    ("rel", "religion"),
    ("slt", "sleight_of_hand"),
    ("ste", "stealth"),
    ("sur", "survival"),
];
/// An effect's change adds its value, or raises a number to it. Most others put it in its place.
const ADD: i64 = 2;
const UPGRADE: i64 = 4;
const MOST_CHANGES: usize = 500;

struct Actor<'a> {
    file: Json<'a>,
    level: i64,
    /// The changes of the effects that are in force, each with its effect's name.
    changes: Vec<(&'a str, Json<'a>)>,
}

pub(super) fn read(file: Json) -> Option<Imported> {
    file.at("system.abilities.str.value")
        .number()
        .filter(|_| file.at("type").text() == "character")?;
    let mut sheet = Imported::new(file.at("name").text(), "dnd")?;
    let mut actor = Actor {
        file,
        level: 0,
        changes: changes(file),
    };
    actor.level = actor
        .items("class")
        .map(|class| class.at("system.levels").or_zero())
        .sum::<i64>()
        .clamp(1, 30);
    sheet.number("level", actor.level);
    for ability in ABILITIES {
        sheet.number(
            ability,
            actor
                .number(&format!("system.abilities.{ability}.value"))
                .clamp(1, 30),
        );
    }
    actor.figures(&mut sheet);
    actor.checks(&mut sheet);
    for weapon in actor
        .items("weapon")
        .sorted_by_key(|weapon| !weapon.at("system.equipped").is_true())
    {
        match actor.attack(&sheet, weapon.at("system")) {
            Some(dice) => sheet.roll(name(weapon), &dice),
            None => sheet.leave_out(name(weapon)),
        }
    }
    actor.counters(&mut sheet);
    actor.traits(&mut sheet);
    Some(sheet)
}

fn name(item: Json<'_>) -> &str {
    item.at("name")
        .text()
        .split(['(', ','])
        .next()
        .unwrap_or_default()
}

fn is_in_use(item: Json) -> bool {
    let needs_attuning = item.at("system.attunement").text() == "required"
        && !item.at("system.attuned").is_true()
        || item.at("system.attunement").number() == Some(1);
    *item.at("system.equipped").0 != false && !needs_attuning
}

fn changes(file: Json<'_>) -> Vec<(&str, Json<'_>)> {
    let of_items = file
        .at("items")
        .each()
        .filter(|item| is_in_use(*item))
        .flat_map(|item| item.at("effects").each())
        .filter(|effect| effect.at("transfer").is_true());
    let effects = file.at("effects").each().chain(of_items).filter(|effect| {
        !effect.at("disabled").is_true() && effect.at("type").text() != "enchantment"
    });
    effects
        .flat_map(|effect| {
            effect
                .at("changes")
                .or(effect.at("system.changes"))
                .each()
                .map(move |change| (effect.at("name").text(), change))
        })
        .take(MOST_CHANGES)
        .collect()
}

fn rank(value: Json) -> Option<&'static str> {
    match (value.decimal()? * 2.0) as i64 {
        1 => Some("half_proficient"),
        2 => Some("proficient"),
        4 => Some("expertise"),
        _ => None,
    }
}

impl<'a> Actor<'a> {
    fn items(&self, kind: &'static str) -> impl Iterator<Item = Json<'a>> + use<'a> {
        self.file
            .at("items")
            .each()
            .filter(move |item| item.at("type").text() == kind)
    }

    fn changes_to(&self, path: &str) -> impl Iterator<Item = Json<'a>> {
        self.changes
            .iter()
            .map(|(_, change)| *change)
            .filter(move |change| change.at("key").text() == path)
    }

    /// The number at a path, after the effects.
    fn number(&self, path: &str) -> i64 {
        self.changes_to(path)
            .fold(self.file.at(path).or_zero(), |number, change| {
                match (
                    change.at("value").number(),
                    change.at("mode").number(),
                    change.at("type").text(),
                ) {
                    (None, ..) => number,
                    (Some(value), Some(ADD), _) | (Some(value), _, "add") => number + value,
                    (Some(value), Some(UPGRADE), _) | (Some(value), _, "upgrade") => {
                        number.max(value)
                    }
                    (Some(value), ..) => value,
                }
            })
    }

    fn figures(&self, sheet: &mut Imported) {
        let gained = |class: Json| {
            let die = class
                .at("system.hd.denomination")
                .or(class.at("system.hitDice"))
                .text()
                .trim_start_matches('d')
                .parse::<u8>()
                .map_or(0, i64::from);
            let levels = class
                .at("system.advancement")
                .each()
                .filter(|step| step.at("type").text() == "HitPoints")
                .take(1)
                .flat_map(|step| step.at("value").each());
            levels
                .map(|gain| match gain.text() {
                    "max" => die,
                    "avg" => die / 2 + 1,
                    _ => gain.or_zero(),
                })
                .sum::<i64>()
        };
        let hp = self.file.at("system.attributes.hp");
        let each_level = modifier(sheet, "con") + self.number("system.attributes.hp.bonuses.level");
        let most = hp.at("max").number().unwrap_or_else(|| {
            self.items("class").map(gained).sum::<i64>()
                + self.level * each_level
                + self.number("system.attributes.hp.bonuses.overall")
        });
        sheet.figures(
            (hp.at("value").number().unwrap_or(most), most),
            hp.at("temp").or_zero(),
            self.armour(sheet),
        );
    }

    /// `None` if it has a formula of its own.
    fn armour(&self, sheet: &Imported) -> Option<i64> {
        let worn = |kinds: &[&str]| {
            self.items("equipment")
                .map(|item| item.at("system"))
                .find(|item| {
                    item.at("equipped").is_true() && kinds.contains(&item.at("type.value").text())
                })
        };
        let value =
            |item: Json| item.at("armor.value").or_zero() + item.at("armor.magicalBonus").or_zero();
        let (dexterity, flat) = (
            modifier(sheet, "dex"),
            self.file.at("system.attributes.ac.flat").number(),
        );
        let way = self
            .changes_to("system.attributes.ac.calc")
            .last()
            .map_or(self.file.at("system.attributes.ac.calc"), |change| {
                change.at("value")
            });
        let base = match (way.text(), worn(&["light", "medium", "heavy"])) {
            ("flat", _) => return flat,
            ("natural", _) => flat?,
            ("default", Some(armour)) => {
                value(armour)
                    + fifth::dexterity_in(
                        sheet,
                        if armour.at("type.value").text() == "heavy" {
                            Some(0)
                        } else {
                            armour.at("armor.dex").number()
                        },
                    )
            }
            ("default", None) => 10 + dexterity,
            ("mage" | "draconic", _) => 13 + dexterity,
            ("unarmoredBarb", _) => 10 + dexterity + modifier(sheet, "con"),
            ("unarmoredMonk", _) => 10 + dexterity + modifier(sheet, "wis"),
            ("unarmoredBard", _) => 10 + dexterity + modifier(sheet, "cha"),
            _ => return None,
        };
        Some(base + worn(&["shield"]).map_or(0, value) + self.number("system.attributes.ac.bonus"))
    }

    fn flag(&self, name: &str) -> bool {
        let path = format!("flags.dnd5e.{name}");
        self.file.at(&path).is_true() || self.changes_to(&path).next().is_some()
    }

    fn checks(&self, sheet: &mut Imported) {
        let add = |sheet: &mut Imported, id: &str, bonus: i64| {
            sheet.total(id, sheet.character.number(id).unwrap_or(0) + bonus)
        };
        let to_checks = |ability: &str| {
            self.number("system.bonuses.abilities.check")
                + self.number(&format!("system.abilities.{ability}.bonuses.check"))
        };
        for ability in ABILITIES {
            let (save, path) = (
                format!("{ability}_save"),
                format!("system.abilities.{ability}"),
            );
            sheet.rank(
                &save,
                (self.number(&format!("{path}.proficient")) > 0).then_some("proficient"),
            );
            add(
                sheet,
                &save,
                self.number("system.bonuses.abilities.save")
                    + self.number(&format!("{path}.bonuses.save")),
            );
            add(sheet, ability, to_checks(ability));
        }
        let untrained = self.flag("jackOfAllTrades").then_some("half_proficient");
        for (key, id) in SKILLS {
            let skill = self.file.at("system.skills").at(key);
            let (usual, own) = (
                sheet
                    .character
                    .rules()
                    .and_then(|rules| rules.rolls.get(id))
                    .map_or("", String::as_str),
                skill.at("ability").text(),
            );
            sheet.rank(id, rank(skill.at("value")).or(untrained));
            let swapped = if own.is_empty() {
                0
            } else {
                modifier(sheet, own) - modifier(sheet, usual)
            };
            add(
                sheet,
                id,
                swapped
                    + to_checks(own)
                    + self.number("system.bonuses.abilities.skill")
                    + self.number(&format!("system.skills.{key}.bonuses.check")),
            );
        }
        add(
            sheet,
            "initiative",
            to_checks("dex") + self.number("system.attributes.init.bonus"),
        );
    }

    fn attack(&self, sheet: &Imported, weapon: Json) -> Option<String> {
        let activity = weapon
            .at("activities")
            .each()
            .find(|activity| activity.at("type").text() == "attack")
            .unwrap_or(weapon);
        let kind = weapon.at("type.value").text();
        let (strength, dexterity) = (modifier(sheet, "str"), modifier(sheet, "dex"));
        let ability = match activity
            .at("attack.ability")
            .or(weapon.at("ability"))
            .text()
        {
            "none" => 0,
            own if ABILITIES.contains(&own) => modifier(sheet, own),
            _ if weapon.at("properties").has("fin") || kind == "natural" => strength.max(dexterity),
            _ if kind.ends_with('R') => dexterity,
            _ => strength,
        };
        let known = self.file.at("system.traits.weaponProf.value");
        let is_known = kind == "natural"
            || known.has(kind.get(..3).unwrap_or_default())
            || known.has(weapon.at("type.baseItem").text());
        let is_proficient = weapon
            .at("proficient")
            .number()
            .map_or(is_known, |own| own > 0);
        let magic = weapon.at("magicalBonus").or_zero();
        let global = |to: &str| {
            self.number(&format!(
                "system.bonuses.{}.{to}",
                if kind.ends_with('R') { "rwak" } else { "mwak" }
            ))
        };
        let own = activity
            .at("attack.bonus")
            .or(weapon.at("attackBonus"))
            .or_zero();
        let bonus = if activity.at("attack.flat").is_true() {
            own
        } else {
            own + ability
                + magic
                + global("attack")
                + i64::from(is_proficient) * proficiency(self.level)
        };
        let added = magic + global("damage");
        let damage = damage(weapon, activity, ability, added)?;
        let path = "flags.dnd5e.weaponCriticalThreshold";
        let critical_from = self
            .changes_to(path)
            .last()
            .map_or(self.file.at(path), |change| change.at("value"))
            .number();
        Some(fifth::attack(bonus, &damage, critical_from))
    }

    /// A number, or a formula of the few kinds that features have for their uses.
    fn uses(&self, sheet: &Imported, formula: Json) -> Option<i64> {
        let text = formula.text();
        let scaled = || {
            let (class, scale) = text.strip_prefix("@scale.")?.split_once('.')?;
            let class = self
                .items("class")
                .find(|own| own.at("system.identifier").text() == class)?;
            let is_named = |step: &Json| {
                [step.at("configuration.identifier"), step.at("title")]
                    .iter()
                    .any(|name| id_of(name.text()) == id_of(scale))
            };
            let steps = class
                .at("system.advancement")
                .each()
                .find(is_named)?
                .at("configuration.scale")
                .fields();
            let reached = steps.filter_map(|(level, step)| {
                Some((level.parse::<i64>().ok()?, step.at("value").number()?))
            });
            reached
                .filter(|&(level, _)| level <= class.at("system.levels").or_zero())
                .max()
                .map(|(_, value)| value)
        };
        let of_ability = || {
            ABILITIES
                .iter()
                .find(|ability| {
                    text.replace(' ', "")
                        .trim_start_matches("max(1,")
                        .trim_end_matches(')')
                        == format!("@abilities.{ability}.mod")
                })
                .map(|ability| modifier(sheet, ability).max(1))
        };
        formula
            .number()
            .or((text == "@prof").then(|| proficiency(self.level)))
            .or_else(scaled)
            .or_else(of_ability)
    }

    fn counters(&self, sheet: &mut Imported) {
        for (item, uses) in self
            .items("feat")
            .map(|item| (item, item.at("system.uses")))
            .filter(|(_, uses)| !uses.at("max").text().is_empty() || uses.at("max").is_true())
        {
            let Some(most) = self.uses(sheet, uses.at("max")) else {
                sheet.leave_out(name(item));
                continue;
            };
            let refills = |period| {
                uses.at("per").text() == period
                    || uses.at("recovery").each().any(|own| {
                        own.at("period").text() == period && own.at("type").text() == "recoverAll"
                    })
            };
            let rest = [("sr", Rest::Short), ("lr", Rest::Long), ("day", Rest::Long)]
                .into_iter()
                .find(|(period, _)| refills(*period));
            sheet.counter(
                name(item),
                uses.at("value")
                    .number()
                    .unwrap_or(most - uses.at("spent").or_zero()),
                most,
                rest.map(|(_, rest)| rest),
            );
        }
        let mut casters = Vec::new();
        for class in self.items("class").map(|class| class.at("system")) {
            let (levels, pact) = (
                class.at("levels").or_zero(),
                self.file.at("system.spells.pact.value"),
            );
            match class.at("spellcasting.progression").text() {
                "full" => casters.push((levels, 1)),
                "half" => casters.push((levels, 2)),
                "artificer" => casters.push(((levels + 1) / 2, 1)),
                "third" => casters.push((levels, 3)),
                "pact" => sheet.counter(
                    "pact slots",
                    pact.or_zero(),
                    fifth::pact_slots(levels),
                    Some(Rest::Short),
                ),
                _ => {}
            }
        }
        fifth::add_slots(sheet, &casters, |level, _| {
            self.file
                .at(&format!("system.spells.spell{level}.value"))
                .or_zero()
        });
    }

    fn traits(&self, sheet: &mut Imported) {
        for (key, defence) in [
            ("dr", Defence::Resists),
            ("di", Defence::Immune),
            ("dv", Defence::Vulnerable),
        ] {
            let path = format!("system.traits.{key}.value");
            for kind in self
                .file
                .at(&path)
                .each()
                .chain(self.changes_to(&path).map(|change| change.at("value")))
            {
                sheet.defence(defence, kind.text());
            }
        }
        for (effect, change) in &self.changes {
            let key = change.at("key").text();
            let is_flag = key.starts_with("flags.")
                && !["weaponCriticalThreshold", "jackOfAllTrades"]
                    .iter()
                    .any(|known| key.ends_with(known));
            if is_flag
                || key.contains(".roll.")
                || (key.contains("bonus") && change.at("value").number().is_none())
            {
                sheet.not_applied(effect);
            }
        }
        for armour in self.items("equipment").filter(|item| {
            is_in_use(*item) && item.at("system.properties").has("stealthDisadvantage")
        }) {
            sheet.not_applied(&format!("{} (Stealth)", name(armour)));
        }
    }
}

fn damage(weapon: Json, activity: Json, ability: i64, added: i64) -> Option<String> {
    let dice = |part: Json, more: i64| {
        Some(fifth::damage(
            &format!(
                "{}d{}",
                part.at("number").number()?,
                part.at("denomination").number()?
            ),
            more + part.at("bonus").or_zero(),
            part.at("types").each().next().map_or("", Json::text),
        ))
    };
    Some(if weapon.at("damage.base").0.is_null() {
        // Version 3 has formulas.
        let parts = weapon
            .at("damage.parts")
            .each()
            .filter_map(|part| part.each().next_tuple())
            .zip([added].into_iter().chain(std::iter::repeat(0)));
        parts
            .map(|((formula, kind), more)| {
                fifth::damage(
                    &formula
                        .text()
                        .replace(' ', "")
                        .replace("+@mod", &format!("{ability:+}")),
                    more,
                    kind.text(),
                )
            })
            .join(" + ")
    } else {
        [dice(weapon.at("damage.base"), ability + added)?]
            .into_iter()
            .chain(
                activity
                    .at("damage.parts")
                    .each()
                    .filter(|_| activity.at("type").text() == "attack")
                    .filter_map(|part| dice(part, 0)),
            )
            .join(" + ")
    })
}
