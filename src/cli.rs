//! The program's own flags.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::{CommandFactory, Parser};

use crate::Misconfigured;

const MODES: &str = "\
Modes:
  tablewright                A prompt; with piped input, one command a line
  tablewright range 3d6+2    One command. `tablewright help` lists them
  tablewright serve          The Discord bot
  tablewright doctor         Check the set-up, with --http if the bot is served so";

/// Dice, Yacht and Minecraft crafting, on Discord and in a terminal.
#[derive(Parser, Debug)]
#[command(version, after_help = MODES)]
pub struct Cli {
    /// Print each result as a line of JSON
    #[arg(long, conflicts_with = "embed")]
    pub json: bool,
    /// Print each message as it would go to Discord, in JSON
    #[arg(long)]
    pub embed: bool,
    /// Save pictures and files in this folder
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Make rolls repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Who is speaking. User 1 has Manage Server
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    pub user: u64,
    /// The settings file
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// With serve: take interactions at POST /interactions here, instead of over the gateway
    #[arg(long, value_name = "ADDR", value_parser = address)]
    pub http: Option<SocketAddr>,
    /// With serve: answer GET /healthz and GET /metrics here
    #[arg(long, value_name = "ADDR", value_parser = address)]
    pub status: Option<SocketAddr>,
    /// With doctor: remove the copy of the commands on the server that DISCORD_GUILD_ID names
    #[arg(long)]
    pub remove_server_commands: bool,
    /// A command, `serve` or `doctor`
    #[arg(value_name = "COMMAND")]
    pub words: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Console,
    Serve,
    Doctor,
}

impl Cli {
    pub fn from_arguments() -> Self {
        Self::parse_from(flags_first(std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned())))
    }

    pub fn mode(&self) -> Result<Mode, Misconfigured> {
        let mode = match self.words.first().map(String::as_str) {
            Some("serve") => Mode::Serve,
            Some("doctor") => Mode::Doctor,
            _ if self.http.is_some() || self.status.is_some() => {
                return Err(Misconfigured("--http and --status go with serve.".into()));
            }
            _ => return Ok(Mode::Console),
        };
        match self.words.get(1) {
            Some(extra) => Err(Misconfigured(format!("{} takes no \"{extra}\". See --help.", self.words[0]))),
            None => Ok(mode),
        }
    }
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    text.replace("localhost:", "127.0.0.1:").parse().map_err(|_| "write an address and a port, such as 0.0.0.0:8080")
}

/// Moves flags ahead of the command's words, so that they may stand anywhere and `-1d4` is not one.
fn flags_first(mut arguments: impl Iterator<Item = String>) -> Vec<String> {
    let command = Cli::command();
    let takes_value = |name: &str| {
        command.get_arguments().any(|flag| flag.get_long() == Some(name) && flag.get_action().takes_values())
    };
    let (mut flags, mut words) = (vec!["tablewright".to_owned()], vec!["--".to_owned()]);
    while let Some(argument) = arguments.next() {
        match argument.strip_prefix("--") {
            Some("") => words.extend(arguments.by_ref()),
            Some(name) if name.starts_with(char::is_alphabetic) => {
                let value = if takes_value(name) { arguments.next() } else { None };
                flags.extend([argument].into_iter().chain(value));
            }
            _ if argument == "-h" || argument == "-V" => flags.push(argument),
            _ => words.push(argument),
        }
    }
    [flags, words].concat()
}
