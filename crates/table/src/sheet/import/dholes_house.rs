//! An investigator from The Dhole's House.

use super::draft::Imported;
use super::json::Json;
use crate::sheet::counter::Rest;

pub(super) fn read(file: Json) -> Option<Imported> {
    let investigator = file.at("Investigator");
    let mut sheet = Imported::new(investigator.at("PersonalDetails.Name").text(), "coc")?;
    let own = |name: &str| investigator.at("Characteristics").at(name);
    for name in ["STR", "CON", "SIZ", "DEX", "APP", "INT", "POW", "EDU"] {
        sheet.number(name, own(name).number()?.max(1));
    }
    let most = own("HitPtsMax").or(own("HitPts")).number()?;
    sheet.figures((own("HitPts").number().unwrap_or(most), most), 0, None);
    sheet.counter(
        "sanity",
        own("Sanity").or_zero(),
        own("SanityMax").number().unwrap_or(99),
        None,
    );
    sheet.counter("luck", own("Luck").or_zero(), 99, None);
    sheet.counter(
        "magic points",
        own("MagicPts").or_zero(),
        own("MagicPtsMax").or_zero(),
        Some(Rest::Long),
    );
    for skill in listed(investigator.at("Skills.Skill")) {
        // The sheet has blank lines for specialities, and Cthulhu Mythos starts at 0.
        let name = match skill.at("subskill").text() {
            "None" => continue,
            "" => skill.at("name").text(),
            speciality => speciality,
        };
        if let Some(value @ 1..=999) = skill.at("value").number() {
            sheet.number(name, value);
        }
    }
    let bonus = match own("DamageBonus").text().trim() {
        "" | "None" | "none" => "0",
        bonus => bonus.trim_start_matches('+'),
    };
    for weapon in listed(investigator.at("Weapons.weapon")) {
        let name = weapon
            .at("name")
            .text()
            .split(['(', ','])
            .next()
            .unwrap_or_default()
            .trim_start_matches(|c: char| !c.is_alphabetic());
        let damage = weapon
            .at("damage")
            .text()
            .to_lowercase()
            .replace(' ', "")
            .replace("1/2db", "db/2")
            .replace("½db", "db/2");
        let damage = if bonus == "0" {
            damage.replace("+db/2", "").replace("+db", "")
        } else {
            damage.replace("db", &format!("({bonus})"))
        };
        // A shotgun's `4d6/2d6/1d6` depends on the range.
        if damage.replace(")/2", "").contains('/') {
            sheet.leave_out(name);
        } else {
            sheet.roll(
                name,
                &format!("coc {}; {damage}", weapon.at("regular").or_zero()),
            );
        }
    }
    Some(sheet)
}

/// A list of one is written as that one.
fn listed(value: Json) -> Vec<Json> {
    if value.0.is_object() {
        vec![value]
    } else {
        value.each().collect()
    }
}
