//! The program's own flags.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::{Args, CommandFactory, Parser, Subcommand};
use tablewright_core::Language;

const EXAMPLES: &str = "\
Without a mode, it is a console:
  tablewright                A prompt; with piped input, one command a line
  tablewright range 3d6+2    One command. `tablewright help` lists them";

/// Dice, fights, Yacht and crafting, on Discord and in a terminal.
#[derive(Parser, Debug)]
#[command(version, after_help = EXAMPLES, disable_help_subcommand = true)]
#[command(subcommand_value_name = "MODE", subcommand_help_heading = "Modes")]
pub(super) struct Cli {
    #[command(subcommand)]
    pub mode: Option<Mode>,
    /// The settings file
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    #[command(flatten)]
    pub console: ConsoleFlags,
    /// A command for the console
    #[arg(value_name = "COMMAND")]
    pub words: Vec<String>,
}

#[derive(Subcommand, Debug)]
pub(super) enum Mode {
    /// Ask for the bot's token, save it in .env, and print the invite link
    Setup,
    /// Run the Discord bot
    Serve(Addresses),
    /// Check the set-up, with --http if the bot is served so
    Doctor(DoctorFlags),
    /// Copy the SQLite database to a new file and verify the copy, even while the bot runs
    Backup {
        /// The file to create
        file: PathBuf,
    },
    /// Replace the SQLite database with a backup, and keep the old one beside it. Stop the bot first
    Restore {
        /// The backup
        file: PathBuf,
    },
}

#[derive(Args, Debug)]
#[command(next_help_heading = "For the console")]
pub(super) struct ConsoleFlags {
    /// Print each result as a line of JSON
    #[arg(long, global = true, conflicts_with = "embed")]
    pub json: bool,
    /// Print each message as it would go to Discord, in JSON
    #[arg(long, global = true)]
    pub embed: bool,
    /// Save pictures and files in this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Make rolls repeatable
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// The language to answer in, unless /language has chosen one
    #[arg(long, global = true, value_name = "TAG", default_value = "en", value_parser = language)]
    pub language: Language,
    /// Who is speaking. User 1 has Manage Server
    #[arg(long, global = true, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    pub user: u64,
}

#[derive(Args, Debug)]
pub(super) struct Addresses {
    /// Take interactions at POST /interactions here, instead of over the gateway
    #[arg(long, value_name = "ADDR", value_parser = address)]
    pub http: Option<SocketAddr>,
    /// Answer GET /healthz and GET /metrics here
    #[arg(long, value_name = "ADDR", value_parser = address)]
    pub status: Option<SocketAddr>,
}

#[derive(Args, Debug)]
pub(super) struct DoctorFlags {
    #[command(flatten)]
    pub addresses: Addresses,
    /// Remove the copy of the commands on the server that DISCORD_GUILD_ID names
    #[arg(long)]
    pub remove_server_commands: bool,
}

fn language(name: &str) -> Result<Language, String> {
    let tags = || {
        Language::all()
            .map(Language::tag)
            .collect::<Vec<_>>()
            .join(", ")
    };
    Language::named(name).ok_or_else(|| format!("expected one of {}", tags()))
}

impl Cli {
    pub(super) fn from_arguments() -> Self {
        let arguments = std::env::args_os()
            .skip(1)
            .map(|word| word.to_string_lossy().into_owned());
        Self::parse_from(in_order(arguments))
    }
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    text.replace("localhost:", "127.0.0.1:")
        .parse()
        .map_err(|_| "write an address and a port, such as 0.0.0.0:8080")
}

/// Puts the mode first, then the flags, then the other words. So a flag may stand anywhere, and
/// `-1d4` is not one.
fn in_order(mut arguments: impl Iterator<Item = String>) -> Vec<String> {
    let command = Cli::command();
    let takes_value = |name: &str| {
        let mut flags = command
            .get_subcommands()
            .chain([&command])
            .flat_map(clap::Command::get_arguments);
        flags.any(|flag| flag.get_long() == Some(name) && flag.get_action().takes_values())
    };
    let mut flags = Vec::new();
    let mut words = Vec::new();
    while let Some(argument) = arguments.next() {
        match argument.strip_prefix("--") {
            Some("") => words.extend(arguments.by_ref()),
            Some(name) if name.starts_with(char::is_alphabetic) => {
                let value = if takes_value(name) {
                    arguments.next()
                } else {
                    None
                };
                flags.push(argument);
                flags.extend(value);
            }
            _ if argument == "-h" || argument == "-V" => flags.push(argument),
            _ => words.push(argument),
        }
    }
    let mut ordered = vec![command.get_name().to_owned()];
    if words
        .first()
        .is_some_and(|word| command.find_subcommand(word).is_some())
    {
        ordered.push(words.remove(0));
    }
    [ordered, flags, vec!["--".into()], words].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Result<Cli, clap::Error> {
        Cli::try_parse_from(in_order(line.split(' ').map(String::from)))
    }

    #[test]
    fn flags_stand_before_or_after_a_mode_or_a_command() {
        for line in [
            "--http localhost:1 --config a serve",
            "serve --config a --http 127.0.0.1:1",
        ] {
            let cli = parse(line).unwrap();
            assert!(
                cli.config.is_some()
                    && matches!(cli.mode, Some(Mode::Serve(Addresses { http: Some(_), .. })))
            );
        }
        let cli = parse("range -1d4 --json serve").unwrap();
        assert!(cli.mode.is_none() && cli.console.json);
        assert_eq!(cli.words, ["range", "-1d4", "serve"]);
        assert_eq!(parse("help").unwrap().words, ["help"]);
        assert!(parse("range 1d4 --http localhost:1").is_err() && parse("serve now").is_err());
    }
}
