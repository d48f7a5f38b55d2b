//! Pathbuilder 2e's "Export JSON".

use itertools::Itertools;

use super::draft::Imported;
use super::json::Json;
use crate::damage::Defence;
use crate::sheet::counter::Rest;
use crate::sheet::entries::id_of;
use crate::stat::ABILITIES;

pub(super) fn read(file: Json) -> Option<Imported> {
    let build = file.at("build").or(file);
    let level = build.at("level").number()?;
    let armour = build.at("acTotal.acTotal").number()?;
    let mut sheet = Imported::new(build.at("name").text(), "pf2")?;
    let rules = sheet.character.rules()?;
    sheet.number("level", level);
    for ability in ABILITIES {
        sheet.number(ability, build.at("abilities").at(ability).number()?);
    }
    for id in rules.rolls.keys() {
        let rank = build.at("proficiencies").at(id).or_zero();
        sheet.rank(
            id,
            rules
                .ranks
                .iter()
                .find(|(_, own)| **own == rank)
                .map(|(name, _)| name.as_str()),
        );
    }
    for (name, bonuses) in build.at("mods").fields() {
        let id = id_of(name);
        match sheet.character.number(&id) {
            Some(own) => sheet.total(&id, own + bonuses.each().map(Json::or_zero).sum::<i64>()),
            None => sheet.not_applied(name),
        }
    }
    let modifier = |ability: &str| (build.at("abilities").at(ability).or_zero() - 10).div_euclid(2);
    let trained = |rank: i64| if rank > 0 { level + rank } else { 0 };
    for (name, rank) in build
        .at("lores")
        .each()
        .filter_map(|lore| lore.each().next_tuple())
    {
        sheet.number(
            &format!("{} lore", name.text().trim_end_matches(" Lore")),
            modifier("int") + trained(rank.or_zero()),
        );
    }
    let attribute = |name| build.at("attributes").at(name).or_zero();
    let most = attribute("ancestryhp")
        + attribute("bonushp")
        + level * (attribute("classhp") + attribute("bonushpPerLevel") + modifier("con"));
    sheet.figures((most, most), 0, Some(armour));
    for weapon in build.at("weapons").each() {
        sheet.roll(weapon.at("name").text(), &strike(weapon));
    }
    if let Some(caster) = build.at("spellCasters").each().next() {
        sheet.number(
            "spell attack",
            modifier(caster.at("ability").text()) + trained(caster.at("proficiency").or_zero()),
        );
    }
    for rank in 1..=10 {
        let slots = build
            .at("spellCasters")
            .each()
            .filter_map(|caster| caster.at("perDay").each().nth(rank))
            .map(Json::or_zero)
            .sum();
        sheet.counter(&format!("slots {rank}"), slots, slots, Some(Rest::Long));
    }
    let focus = build.at("focusPoints").or_zero();
    sheet.counter("focus", focus, focus, Some(Rest::Short));
    sheet.counter("hero points", 1, 3, None);
    for (kind, amount) in build
        .at("resistances")
        .each()
        .filter_map(|resistance| resistance.text().rsplit_once(' '))
    {
        if let Ok(amount) = amount.parse::<u8>() {
            sheet.defence(Defence::Less(amount.into()), kind);
        }
    }
    Some(sheet)
}

fn strike(weapon: Json) -> String {
    let dice = match weapon.at("str").text() {
        "striking" => 2,
        "greaterStriking" => 3,
        "majorStriking" => 4,
        _ => 1,
    };
    let kind = match weapon.at("damageType").text() {
        "B" => "bludgeoning",
        "P" => "piercing",
        "S" => "slashing",
        other => other,
    };
    let extra = weapon
        .at("extraDamage")
        .each()
        .map(|extra| format!(" + {}", extra.text().to_lowercase()))
        .join("");
    format!(
        "pf2 {:+}; {dice}{}{:+} {kind}{extra}",
        weapon.at("attack").or_zero(),
        weapon.at("die").text(),
        weapon.at("damageBonus").or_zero()
    )
}
