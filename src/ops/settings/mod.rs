//! Settings: secrets and addresses from the environment, and the rest from a TOML file.

mod environment;
mod text;

use std::num::NonZero;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use serde::Deserialize;
use tablewright_core::Limits;
use tablewright_core::command::CommandFamily;

pub(crate) use self::environment::{Environment, TOKEN};
use self::text::read_text;
use crate::ops::Misconfigured;

const FILE_NAME: &str = "tablewright.toml";

pub(crate) struct Settings {
    pub file: File,
    pub environment: Environment,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct File {
    pub commands: Commands,
    pub log: Log,
    pub gateway: Gateway,
    pub load: Load,
    pub limits: Limits,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Commands {
    pub families: Vec<CommandFamily>,
}

impl Default for Commands {
    fn default() -> Self {
        Self {
            families: CommandFamily::ALL.into(),
        }
    }
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Log {
    pub level: Level,
    pub json: bool,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Gateway {
    pub restart_after_seconds: NonZero<u32>,
}

impl Default for Gateway {
    fn default() -> Self {
        Self {
            restart_after_seconds: const { NonZero::new(120).unwrap() },
        }
    }
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Load {
    pub burst: NonZero<u32>,
    pub commands_per_second: NonZero<u32>,
    pub waiting: NonZero<u16>,
    pub waiting_heavy: NonZero<u16>,
}

impl Default for Load {
    fn default() -> Self {
        const {
            Self {
                burst: NonZero::new(30).unwrap(),
                commands_per_second: NonZero::new(2).unwrap(),
                waiting: NonZero::new(512).unwrap(),
                waiting_heavy: NonZero::new(16).unwrap(),
            }
        }
    }
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Level {
    Error,
    Warn,
    #[default]
    Info,
}

impl Settings {
    pub(crate) fn load(named: Option<&Path>) -> Result<Self, Misconfigured> {
        let environment = Environment::load()?;
        let named = named
            .map(PathBuf::from)
            .or_else(|| environment.get("TABLEWRIGHT_CONFIG").map(PathBuf::from));
        let file = match named {
            Some(path) => File::read(&path)?,
            None if Path::new(FILE_NAME).exists() => File::read(Path::new(FILE_NAME))?,
            None => File::default(),
        };
        Ok(Self { file, environment })
    }
}

impl File {
    fn read(path: &Path) -> Result<Self, Misconfigured> {
        let wrong =
            |problem: String| Misconfigured(format!("{}: {}", path.display(), problem.trim_end()));
        let file: Self =
            toml::from_str(&read_text(path)?).map_err(|error| wrong(error.to_string()))?;
        file.limits.check().map_err(wrong)?;
        Ok(file)
    }
}

/// The folder for the database and the prompt's history.
pub(crate) fn data_folder() -> Option<PathBuf> {
    ProjectDirs::from("", "", "tablewright").map(|folders| folders.data_dir().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_example_file_holds_the_defaults() {
        assert_eq!(
            File::read(Path::new("config/tablewright.toml")).unwrap(),
            File::default()
        );
    }
}
