use serde::Deserialize;

use crate::i18n::Text;
use crate::msg;
use crate::work::Exhausted;

/// How much one request may ask for. Past a limit, the request is refused with the limit's name.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Limits {
    /// Characters in a dice expression.
    pub expression_length: usize,
    /// Levels of brackets in a dice expression.
    pub expression_depth: usize,
    /// The largest count, side or constant in a dice expression.
    pub expression_number: i64,
    /// Dice rolled by one command, rerolls and explosions included.
    pub roll_dice: i64,
    /// Sides of a rolled die.
    pub roll_sides: i64,
    /// Rolls made by one command.
    pub roll_repeats: i64,
    /// All the other work of one request, in steps of about 10 ns.
    pub work_steps: u64,
    /// Work on one distribution, in multiplications.
    pub odds_steps: u64,
    /// Memory for one distribution, in MiB.
    pub odds_mib: u64,
    /// Different items in a plan's request.
    pub plan_items: usize,
    /// The amount of one item in a plan's request.
    pub plan_amount: u64,
    /// Macros of one person, or of one server.
    pub macros: usize,
    /// The size of an uploaded file, in MiB.
    pub upload_mib: usize,
    /// What it unpacks to, in MiB.
    pub unpacked_mib: usize,
    /// One file inside an archive, in MiB.
    pub archive_entry_mib: usize,
    /// Levels of nesting in a file.
    pub file_depth: usize,
    /// Data packs on one server.
    pub packs: usize,
    /// Their recipes together.
    pub pack_recipes: usize,
    /// Open projects on one server.
    pub projects: usize,
    /// Items in a plan that gets a picture.
    pub pictured_items: usize,
    /// The memory that one server's packs take once they are compiled, in MiB.
    pub pack_mib: usize,
    /// What one person has stored, in MiB.
    pub person_mib: usize,
    /// What is stored for one server, in MiB.
    pub server_mib: usize,
    /// One stored document other than a pack, in KiB.
    pub document_kib: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            expression_length: 1_000,
            expression_depth: 32,
            expression_number: 1_000_000_000,
            roll_dice: 10_000,
            roll_sides: 1_000_000,
            roll_repeats: 50,
            work_steps: 200_000_000,
            odds_steps: 4_000_000_000,
            odds_mib: 192,
            plan_items: 2_000,
            plan_amount: 1_000_000_000,
            macros: 200,
            upload_mib: 25,
            unpacked_mib: 192,
            archive_entry_mib: 1,
            file_depth: 64,
            packs: 10,
            pack_recipes: 20_000,
            projects: 100,
            pictured_items: 16,
            pack_mib: 32,
            person_mib: 16,
            server_mib: 64,
            document_kib: 1_024,
        }
    }
}

impl Limits {
    /// Checks that each limit is within what the arithmetic and the stack can bear.
    ///
    /// # Errors
    /// With a sentence that names the first one that is not.
    pub fn check(&self) -> Result<(), String> {
        let limits = [
            ("expression_length", self.expression_length as u64, 6_000),
            ("expression_depth", self.expression_depth as u64, 64),
            (
                "expression_number",
                self.expression_number.try_into().unwrap_or(0),
                1_000_000_000_000,
            ),
            ("roll_dice", self.roll_dice.try_into().unwrap_or(0), 100_000),
            (
                "roll_sides",
                self.roll_sides.try_into().unwrap_or(0),
                1_000_000_000_000,
            ),
            (
                "roll_repeats",
                self.roll_repeats.try_into().unwrap_or(0),
                100,
            ),
            ("work_steps", self.work_steps, 1_000_000_000_000),
            ("odds_steps", self.odds_steps, 1_000_000_000_000),
            ("odds_mib", self.odds_mib, 16_384),
            ("plan_items", self.plan_items as u64, 100_000),
            ("plan_amount", self.plan_amount, 1_000_000_000_000),
            ("macros", self.macros as u64, 10_000),
            ("unpacked_mib", self.unpacked_mib as u64, 2_048),
            ("archive_entry_mib", self.archive_entry_mib as u64, 16),
            ("file_depth", self.file_depth as u64, 128),
            ("packs", self.packs as u64, 100),
            ("pack_recipes", self.pack_recipes as u64, 200_000),
            ("projects", self.projects as u64, 1_000),
            ("pictured_items", self.pictured_items as u64, 40),
            ("upload_mib", self.upload_mib as u64, 1_024),
            ("pack_mib", self.pack_mib as u64, 1_024),
            ("person_mib", self.person_mib as u64, 1_024),
            ("server_mib", self.server_mib as u64, 2_047),
            ("document_kib", self.document_kib as u64, 65_536),
        ];
        match limits
            .iter()
            .find(|(_, value, most)| !(1..=*most).contains(value))
        {
            Some((name, _, most)) => Err(format!("limits.{name} must be from 1 to {most}")),
            None => Ok(()),
        }
    }
}

impl Exhausted {
    pub fn text(self) -> Text {
        msg!("too-much-work").naming_limit("work_steps")
    }
}
