//! A character's JSON from D&D Beyond. It has no totals, and its kinds of thing go by number.

use itertools::Itertools;

use super::draft::Imported;
use super::fifth::{self, modifier, proficiency};
use super::json::Json;
use crate::damage::Defence;
use crate::sheet::counter::Rest;
use crate::stat::ABILITIES;

const ABILITY_NAMES: [&str; 6] = [
    "strength",
    "dexterity",
    "constitution",
    "intelligence",
    "wisdom",
    "charisma",
];
const SKILLS: [(i64, &str); 18] = [
    (2, "athletics"),
    (3, "acrobatics"),
    (4, "sleight_of_hand"),
    (5, "stealth"),
    (6, "arcana"),
    (7, "history"),
    (8, "investigation"),
    (9, "nature"),
    (10, "religion"),
    (11, "animal_handling"),
    (12, "insight"),
    (13, "medicine"),
    (14, "perception"),
    (15, "survival"),
    (16, "deception"),
    (17, "intimidation"),
    (18, "performance"),
    (19, "persuasion"),
];
const MOST_MODIFIERS: usize = 1_000;

// The types of what a player has set by hand. An override is followed by a magic bonus, another
// bonus, and for a roll its proficiency.
const ARMOUR_OVERRIDE: i64 = 1;
const BASE_ARMOUR: i64 = 4;
const ITEM_NAME: i64 = 8;
const DAMAGE_BONUS: i64 = 10;
const TO_HIT_BONUS: i64 = 12;
const TO_HIT_OVERRIDE: i64 = 13;
const SKILL_OVERRIDE: i64 = 23;
const SKILL_ABILITY: i64 = 27;
const SAVE_OVERRIDE: i64 = 38;

struct Source<'a> {
    file: Json<'a>,
    level: i64,
    /// Those that are in force.
    modifiers: Vec<Json<'a>>,
}

pub(super) fn read(file: Json) -> Option<Imported> {
    let file = file.at("character").or(file.at("data")).or(file);
    let base_hit_points = file.at("baseHitPoints").number()?;
    let mut sheet = Imported::new(file.at("name").text(), "dnd")?;
    let level = file
        .at("classes")
        .each()
        .map(|class| class.at("level").or_zero())
        .sum::<i64>()
        .clamp(1, 30);
    let source = Source {
        file,
        level,
        modifiers: modifiers(file),
    };
    sheet.number("level", level);
    for (index, ability) in ABILITIES.into_iter().enumerate() {
        sheet.number(ability, source.score(index)?.clamp(1, 30));
    }
    let each_level = modifier(&sheet, "con") + source.bonus("hit-points-per-level");
    let most = file
        .at("overrideHitPoints")
        .number()
        .unwrap_or(base_hit_points + level * each_level + file.at("bonusHitPoints").or_zero());
    sheet.figures(
        (most - file.at("removedHitPoints").or_zero(), most),
        file.at("temporaryHitPoints").or_zero(),
        Some(source.armour(&sheet)),
    );
    source.checks(&mut sheet);
    for item in source
        .items("Weapon")
        .sorted_by_key(|item| !item.at("equipped").is_true())
    {
        let name = source
            .by_hand(ITEM_NAME, item.at("id").0)
            .or(item.at("definition.name"))
            .text()
            .split(", +")
            .next()
            .unwrap_or_default();
        sheet.roll(name, &source.attack(&sheet, item));
    }
    source.counters(&mut sheet);
    source.traits(&mut sheet);
    Some(sheet)
}

fn modifiers(file: Json<'_>) -> Vec<Json<'_>> {
    let own = file
        .at("modifiers")
        .fields()
        .filter(|(group, _)| *group != "item")
        .flat_map(|(_, group)| group.each());
    let worn = file
        .at("inventory")
        .each()
        .filter(|item| item.at("equipped").is_true());
    let of_items = worn.flat_map(|item| {
        item.at("definition.grantedModifiers")
            .each()
            .filter(move |granted| {
                item.at("isAttuned").is_true() || !granted.at("requiresAttunement").is_true()
            })
    });
    own.chain(of_items).take(MOST_MODIFIERS).collect()
}

fn ability(id: Json) -> Option<&'static str> {
    ABILITIES
        .get(usize::try_from(id.number()? - 1).ok()?)
        .copied()
}

impl<'a> Source<'a> {
    fn items(&self, kind: &'static str) -> impl Iterator<Item = Json<'a>> + use<'a> {
        self.file
            .at("inventory")
            .each()
            .filter(move |item| item.at("definition.filterType").text() == kind)
    }

    /// The modifiers of a type for a subject that always apply.
    fn of(&self, kind: &str, subject: &str) -> impl Iterator<Item = Json<'a>> {
        self.modifiers.iter().copied().filter(move |own| {
            own.at("type").text() == kind
                && own.at("subType").text() == subject
                && (kind != "bonus"
                    || own.at("restriction").text().is_empty()
                    || subject.ends_with("-score"))
        })
    }

    fn has(&self, kind: &str, subject: &str) -> bool {
        self.of(kind, subject).next().is_some()
    }

    fn bonus(&self, subject: &str) -> i64 {
        self.of("bonus", subject)
            .map(|own| own.at("value").or_zero())
            .sum()
    }

    /// With the bonuses that are an ability's modifier, as a paladin's aura is, or the proficiency bonus.
    fn bonus_for(&self, sheet: &Imported, subject: &str) -> i64 {
        let follows = |own: Json| {
            ability(own.at("statId")).map_or(0, |ability| modifier(sheet, ability))
                + own
                    .at("bonusTypes")
                    .each()
                    .filter(|kind| kind.number() == Some(1))
                    .count() as i64
                    * proficiency(self.level)
        };
        self.bonus(subject) + self.of("bonus", subject).map(follows).sum::<i64>()
    }

    /// What the player has set for the thing with this id, or for the whole character if that is null.
    fn by_hand(&self, kind: i64, id: &serde_json::Value) -> Json<'a> {
        let plain = |id: &serde_json::Value| id.to_string().replace('"', "");
        let is_meant = |value: &Json| {
            value.at("typeId").number() == Some(kind)
                && (id.is_null() || plain(value.at("valueId").0) == plain(id))
        };
        self.file
            .at("characterValues")
            .each()
            .find(is_meant)
            .map_or(Json(&serde_json::Value::Null), |value| value.at("value"))
    }

    fn score(&self, index: usize) -> Option<i64> {
        let listed = |list: &str| {
            self.file
                .at(list)
                .each()
                .find(|stat| stat.at("id").number() == Some(index as i64 + 1))?
                .at("value")
                .number()
        };
        let subject = format!("{}-score", ABILITY_NAMES[index]);
        let own = listed("stats")? + self.bonus(&subject) + listed("bonusStats").unwrap_or(0);
        listed("overrideStats").or(self
            .of("set", &subject)
            .map(|set| set.at("value").or_zero())
            .chain([own])
            .max())
    }

    fn armour(&self, sheet: &Imported) -> i64 {
        let worn = self
            .items("Armor")
            .filter(|item| item.at("equipped").is_true())
            .map(|item| item.at("definition"));
        let (shields, suits): (Vec<_>, Vec<_>) =
            worn.partition(|armour| armour.at("armorTypeId").number() == Some(4));
        let in_suit = |suit: &Json| {
            suit.at("armorClass").or_zero()
                + fifth::dexterity_in(
                    sheet,
                    match suit.at("armorTypeId").or_zero() {
                        2 => Some(2),
                        3 => Some(0),
                        _ => None,
                    },
                )
                + self.bonus("armored-armor-class")
        };
        let without = |way: Json| {
            way.at("value").or_zero()
                + ability(way.at("statId")).map_or(0, |ability| modifier(sheet, ability))
        };
        let unarmoured = 10
            + modifier(sheet, "dex")
            + self
                .of("set", "unarmored-armor-class")
                .map(without)
                .fold(0, i64::max)
            + self.bonus("unarmored-armor-class");
        let by_hand = |kind| self.by_hand(kind, &serde_json::Value::Null).number();
        let base = by_hand(BASE_ARMOUR)
            .or(suits.iter().map(in_suit).max())
            .unwrap_or(unarmoured);
        let shield = shields
            .iter()
            .map(|shield| shield.at("armorClass").or_zero())
            .max()
            .unwrap_or(0);
        by_hand(ARMOUR_OVERRIDE).unwrap_or(
            base + shield
                + self.bonus("armor-class")
                + (1..=2)
                    .filter_map(|next| by_hand(ARMOUR_OVERRIDE + next))
                    .sum::<i64>(),
        )
    }

    fn checks(&self, sheet: &mut Imported) {
        // `first` is the type of the override for the roll with this number.
        let set = |sheet: &mut Imported,
                   id: &str,
                   subjects: &[&str],
                   (first, number): (i64, i64),
                   bonus: i64| {
            let by_hand = |kind| self.by_hand(first + kind, &number.into()).number();
            let has = |kind| subjects.iter().any(|subject| self.has(kind, subject));
            let rank = match by_hand(3) {
                Some(4) => Some("expertise"),
                Some(3) => Some("proficient"),
                Some(2) => Some("half_proficient"),
                Some(_) => None,
                None => [
                    ("expertise", "expertise"),
                    ("proficiency", "proficient"),
                    ("half-proficiency", "half_proficient"),
                ]
                .into_iter()
                .find(|(kind, _)| has(*kind))
                .map(|(_, rank)| rank),
            };
            sheet.rank(id, rank);
            let added = subjects
                .iter()
                .map(|subject| self.bonus_for(sheet, subject))
                .chain((1..=2).filter_map(by_hand))
                .sum::<i64>();
            sheet.total(
                id,
                by_hand(0).unwrap_or(sheet.character.number(id).unwrap_or(0) + added + bonus),
            );
        };
        for ((id, name), number) in ABILITIES.into_iter().zip(ABILITY_NAMES).zip(1..) {
            set(
                sheet,
                &format!("{id}_save"),
                &[&format!("{name}-saving-throws"), "saving-throws"],
                (SAVE_OVERRIDE, number),
                0,
            );
        }
        for (number, id) in SKILLS {
            let usual = sheet
                .character
                .rules()
                .and_then(|rules| rules.rolls.get(id))
                .map_or(0, |usual| modifier(sheet, usual));
            let swapped = ability(self.by_hand(SKILL_ABILITY, &number.into()))
                .map_or(0, |own| modifier(sheet, own) - usual);
            set(
                sheet,
                id,
                &[&id.replace('_', "-"), "ability-checks"],
                (SKILL_OVERRIDE, number),
                swapped,
            );
        }
        set(
            sheet,
            "initiative",
            &["initiative"],
            (SKILL_OVERRIDE, 0),
            self.bonus("ability-checks"),
        );
    }

    fn attack(&self, sheet: &Imported, item: Json) -> String {
        let weapon = item.at("definition");
        let has = |property| {
            weapon
                .at("properties")
                .each()
                .any(|own| own.at("name").text() == property)
        };
        let (is_ranged, is_simple) = (
            weapon.at("attackType").number() == Some(2),
            weapon.at("categoryId").number() == Some(1),
        );
        let is_monks = self
            .file
            .at("classes")
            .each()
            .any(|class| class.at("definition.name").text() == "Monk")
            && !is_ranged
            && (is_simple || has("Light"))
            && !has("Two-Handed");
        let (strength, dexterity) = (modifier(sheet, "str"), modifier(sheet, "dex"));
        let ability = if has("Finesse") || is_monks {
            strength.max(dexterity)
        } else if is_ranged {
            dexterity
        } else {
            strength
        };
        let own_kind = weapon
            .at("type")
            .text()
            .to_lowercase()
            .replace(',', "")
            .replace(' ', "-");
        let is_proficient = self.has("proficiency", &own_kind)
            || self.has(
                "proficiency",
                if is_simple {
                    "simple-weapons"
                } else {
                    "martial-weapons"
                },
            );
        let magic: i64 = weapon
            .at("grantedModifiers")
            .each()
            .filter(|granted| granted.at("subType").text() == "magic")
            .map(|granted| granted.at("value").or_zero())
            .sum();
        let by_hand = |kind| self.by_hand(kind, item.at("id").0).number();
        let bonus = ability
            + magic
            + i64::from(is_proficient) * proficiency(self.level)
            + self.bonus(if is_ranged {
                "ranged-weapon-attacks"
            } else {
                "melee-weapon-attacks"
            })
            + by_hand(TO_HIT_BONUS).unwrap_or(0);
        let damage = fifth::damage(
            weapon.at("damage.diceString").text(),
            ability + magic + by_hand(DAMAGE_BONUS).unwrap_or(0),
            weapon.at("damageType").text(),
        );
        fifth::attack(by_hand(TO_HIT_OVERRIDE).unwrap_or(bonus), &damage, None)
    }

    fn counters(&self, sheet: &mut Imported) {
        for action in self.file.at("actions").each().flat_map(Json::each) {
            let uses = action.at("limitedUse");
            let most = uses.at("maxUses").or_zero().max(0)
                + ability(uses.at("statModifierUsesId"))
                    .map_or(0, |ability| modifier(sheet, ability).max(1))
                + i64::from(uses.at("useProficiencyBonus").is_true()) * proficiency(self.level);
            let rest = match uses.at("resetType").or_zero() {
                1 => Some(Rest::Short),
                2 | 3 => Some(Rest::Long),
                _ => None,
            };
            sheet.counter(
                action.at("name").text(),
                most - uses.at("numberUsed").or_zero(),
                most,
                rest,
            );
        }
        let mut casters = Vec::new();
        for class in self.file.at("classes").each().filter(|class| {
            ["definition", "subclassDefinition"]
                .iter()
                .any(|own| class.at(own).at("canCastSpells").is_true())
        }) {
            let level = class.at("level").or_zero();
            if class.at("definition.name").text() == "Warlock" {
                let (most, used) = (
                    fifth::pact_slots(level),
                    self.file
                        .at("pactMagic")
                        .each()
                        .map(|slots| slots.at("used").or_zero())
                        .sum::<i64>(),
                );
                sheet.counter("pact slots", most - used, most, Some(Rest::Short));
            } else {
                casters.push((
                    level,
                    class
                        .at("definition.spellRules.multiClassSpellSlotDivisor")
                        .or_zero()
                        .max(1),
                ));
            }
        }
        let used = |level| {
            self.file
                .at("spellSlots")
                .each()
                .find(|slots| slots.at("level").number() == Some(level))
                .map_or(0, |slots| slots.at("used").or_zero())
        };
        fifth::add_slots(sheet, &casters, |level, most| most - used(level));
    }

    fn traits(&self, sheet: &mut Imported) {
        for own in &self.modifiers {
            let (kind, subject) = (own.at("type").text(), own.at("subType").text());
            let is_limited = !own.at("restriction").text().is_empty();
            match kind {
                "resistance" if !is_limited => sheet.defence(Defence::Resists, subject),
                "immunity" if !is_limited => sheet.defence(Defence::Immune, subject),
                "vulnerability" if !is_limited => sheet.defence(Defence::Vulnerable, subject),
                "advantage" | "disadvantage" | "damage" => {
                    sheet.not_applied(&format!("{} ({kind})", subject.replace('-', " ")))
                }
                _ => {}
            }
        }
        for armour in self.items("Armor").filter(|item| {
            item.at("equipped").is_true() && item.at("definition.stealthCheck").number() == Some(2)
        }) {
            sheet.not_applied(&format!(
                "{} (Stealth)",
                armour.at("definition.name").text()
            ));
        }
    }
}
