//! Writes the tables that turn Bedrock's blocks, and the numbered blocks from before 1.13, into
//! Java Edition's. config/recipes/README.md has the commands.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use itertools::Itertools;
use serde::Deserialize;

#[derive(Parser)]
struct Options {
    /// The unpacked npm package minecraft-data.
    package: PathBuf,
    /// Where to write.
    #[arg(default_value = "crates/craft/games")]
    out: PathBuf,
}

#[derive(Deserialize)]
struct Package {
    version: String,
}

#[derive(Deserialize)]
struct Legacy {
    blocks: BTreeMap<String, String>,
}

type States = BTreeMap<String, String>;
/// Java Edition's block for each set of states of each block.
type Table = BTreeMap<String, BTreeMap<States, String>>;

/// Bedrock keeps these blocks' kind outside their states, so the data names one by chance.
const PLAIN: [(&str, &str); 8] = [
    ("bed", "white_bed"),
    ("standing_banner", "white_banner"),
    ("wall_banner", "white_banner"),
    ("skull", "skeleton_skull"),
    ("flower_pot", "flower_pot"),
    ("frame", "item_frame"),
    ("glow_frame", "glow_item_frame"),
    ("invisible_bedrock", "barrier"),
];

fn read<T: serde::de::DeserializeOwned>(path: &Path) -> Result<T> {
    let text = fs::read_to_string(path).with_context(|| format!("reading {}", path.display()))?;
    serde_json::from_str(&text).with_context(|| format!("parsing {}", path.display()))
}

fn parse(block: &str) -> (&str, States) {
    let block = block.trim_start_matches("minecraft:").trim_end_matches(']');
    let (name, states) = block.split_once('[').unwrap_or((block, ""));
    let states = states.split(',').filter_map(|pair| pair.split_once('='));
    (
        name,
        states
            .map(|(key, value)| (key.into(), value.into()))
            .collect(),
    )
}

fn written(name: &str, states: &States) -> String {
    if states.is_empty() {
        return name.into();
    }
    let states = states.iter().map(|(key, value)| format!("{key}={value}"));
    format!("{name}[{}]", states.format(","))
}

/// The block with only the states that change which items it takes.
fn counted(name: &str, mut states: States) -> String {
    states.retain(|key, value| match key.as_str() {
        "half" => value == "upper",
        "part" => value == "head",
        "type" => value == "double",
        "level" => ["water", "lava"].contains(&name) && value != "0",
        "layers" | "candles" | "pickles" | "eggs" | "flower_amount" | "segment_amount" => true,
        "up" | "down" | "north" | "south" | "east" | "west" => {
            ["glow_lichen", "sculk_vein", "resin_clump"].contains(&name) && value == "true"
        }
        _ => false,
    });
    written(name, &states)
}

/// Drops each state that makes no difference to the result.
fn reduced(mut cases: BTreeMap<States, String>) -> BTreeMap<States, String> {
    let keys: BTreeSet<String> = cases.keys().flat_map(States::keys).cloned().collect();
    for key in keys {
        let mut without = BTreeMap::new();
        let is_idle = cases.iter().all(|(states, java)| {
            let mut states = states.clone();
            states.remove(&key);
            without.entry(states).or_insert_with(|| java.clone()) == java
        });
        if is_idle {
            cases = without;
        }
    }
    cases
}

/// Every version's blocks together, because files keep the names of the version that saved them.
fn bedrock(folder: &Path) -> Result<Table> {
    let number = |path: &PathBuf| -> Vec<u32> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.split('.')
            .filter_map(|part| part.parse().ok())
            .collect()
    };
    let versions: Vec<PathBuf> = fs::read_dir(folder)?
        .map_ok(|entry| entry.path())
        .try_collect()?;
    let mut table = Table::new();
    for version in versions.into_iter().sorted_by_key(number) {
        let path = version.join("blocksB2J.json");
        if !path.exists() {
            continue;
        }
        let mut blocks = Table::new();
        for (bedrock, java) in read::<BTreeMap<String, String>>(&path)? {
            let (name, mut states) = parse(&bedrock);
            // Files hold these as bytes.
            for value in states.values_mut() {
                if let Ok(flag) = value.parse::<bool>() {
                    *value = u8::from(flag).to_string();
                }
            }
            let (java, java_states) = parse(&java);
            let plain = PLAIN.iter().find(|(block, _)| *block == name);
            let java = counted(plain.map_or(java, |(_, java)| java), java_states);
            blocks.entry(name.into()).or_default().insert(states, java);
        }
        for (name, cases) in blocks {
            table.entry(name).or_default().extend(reduced(cases));
        }
    }
    Ok(table)
}

fn numbered(legacy: Legacy) -> Table {
    let mut table = Table::new();
    for (number, java) in legacy.blocks {
        let (id, data) = number.split_once(':').unwrap_or((&number, "0"));
        let (name, states) = parse(&java);
        let data = States::from([("data".into(), data.into())]);
        table
            .entry(id.into())
            .or_default()
            .insert(data, counted(name, states));
    }
    // The first case stands for every data value that is not listed.
    for cases in table.values_mut() {
        if let Some((_, usual)) = cases.pop_first() {
            cases.retain(|_, java| *java != usual);
            cases.insert(States::new(), usual);
        }
    }
    table
}

/// A line for each case that does not keep its name, those with the most states first.
fn lines(table: &Table) -> String {
    let mut text = String::new();
    for (name, cases) in table {
        let is_always_itself = cases.values().all(|java| java == name);
        let has_other_default = cases.get(&States::new()).is_some_and(|java| java != name);
        for (states, java) in cases.iter().sorted_by_key(|(states, _)| states.len()).rev() {
            if !is_always_itself && (java != name || has_other_default) {
                text += &format!("{}\t{java}\n", written(name, states));
            }
        }
    }
    text
}

fn main() -> Result<()> {
    let options = Options::parse();
    let package: Package = read(&options.package.join("package.json"))?;
    let data = options.package.join("minecraft-data/data");
    let credit = format!(
        "# Generated from minecraft-data {} (MIT). Do not edit.\n",
        package.version
    );
    let tables = [
        ("bedrock_blocks.tsv", bedrock(&data.join("bedrock"))?),
        (
            "numbered_blocks.tsv",
            numbered(read(&data.join("pc/common/legacy.json"))?),
        ),
    ];
    for (file, table) in tables {
        fs::write(options.out.join(file), credit.clone() + &lines(&table))?;
    }
    Ok(())
}
