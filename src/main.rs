//! The `tablewright` program: a Discord bot, and a console with the same commands.

mod cli;
mod console;
mod discord;
mod doctor;
mod files;
mod log;
mod metrics;
mod pack;
mod runner;
mod server;
mod settings;
mod store;

use std::process::ExitCode;

use cli::{Cli, Mode};
use settings::Settings;

/// How the program ends. The numbers are its exit statuses.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Answered = 0,
    Refused = 1,
    Misconfigured = 2,
    Fault = 3,
}

/// Wrong usage or settings: a problem that the operator can mend, as opposed to a fault.
#[derive(Debug)]
pub struct Misconfigured(pub String);

impl std::fmt::Display for Misconfigured {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Misconfigured {}

fn main() -> ExitCode {
    let status = run(&Cli::from_arguments()).unwrap_or_else(|error| {
        eprintln!("tablewright: {error:#}");
        if error.is::<Misconfigured>() { Status::Misconfigured } else { Status::Fault }
    });
    ExitCode::from(status as u8)
}

fn run(cli: &Cli) -> anyhow::Result<Status> {
    let mode = cli.mode()?;
    let settings = Settings::load(cli.config.as_deref())?;
    log::start(&settings.file.log, mode == Mode::Serve);
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    let status = match mode {
        Mode::Console => console::run(cli, &settings, runtime.handle()),
        Mode::Serve => runtime.block_on(discord::serve(cli, &settings)).map(|()| Status::Answered),
        Mode::Doctor => Ok(runtime.block_on(doctor::run(cli, &settings))),
    };
    // Work that outlived the shutdown's deadline must not hold up the exit.
    runtime.shutdown_background();
    status
}
