//! The command line: reads the flags, and starts the console, the bot or an operator's tool.

mod arguments;
mod backup;
mod console;
mod doctor;
mod setup;
mod status;

use std::process::ExitCode;

use tokio::runtime::Builder;

use self::arguments::{Cli, Mode};
use self::status::Status;
use crate::ops::settings::Settings;
use crate::ops::{Misconfigured, log, memory};

/// Runs the program with the arguments that it was started with.
pub fn run() -> ExitCode {
    let status = start(&Cli::from_arguments()).unwrap_or_else(|error| {
        eprintln!("tablewright: {error:#}");
        if error.is::<Misconfigured>() {
            Status::Misconfigured
        } else {
            Status::Fault
        }
    });
    ExitCode::from(status as u8)
}

fn start(cli: &Cli) -> anyhow::Result<Status> {
    let mut settings = Settings::load(cli.config.as_deref())?;
    log::start(
        &settings.file.log,
        matches!(cli.mode, Some(Mode::Serve(_) | Mode::Setup)),
    );
    memory::give_back_freed();
    let mut runtime = match &cli.mode {
        // Only brief work runs here, and waking a second thread for it costs more than it saves.
        Some(Mode::Serve(addresses)) if addresses.http.is_none() => Builder::new_current_thread(),
        _ => Builder::new_multi_thread(),
    };
    let runtime = runtime.enable_all().build()?;
    let status = match &cli.mode {
        None => console::run(&cli.console, &cli.words, &settings, runtime.handle()),
        Some(Mode::Setup) => runtime.block_on(setup::run(&mut settings)),
        Some(Mode::Serve(addresses)) => runtime.block_on(setup::serve(addresses, &mut settings)),
        Some(Mode::Backup { file }) => runtime.block_on(backup::back_up(file, &settings)),
        Some(Mode::Restore { file }) => runtime.block_on(backup::restore(file, &settings)),
        Some(Mode::Doctor(flags)) => Ok(runtime.block_on(doctor::run(flags, &settings))),
    };
    // Work that outlived the shutdown's deadline must not hold up the exit.
    runtime.shutdown_background();
    status
}
