//! Takes a newcomer from a token to a running bot.

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result};

use super::arguments::Addresses;
use super::status::Status;
use crate::discord::register::{self, Application};
use crate::discord::{self, Rest};
use crate::ops::Misconfigured;
use crate::ops::settings::{Environment, Settings, TOKEN};

const WHERE_TO_FIND: &str = "\
1. Open https://discord.com/developers/applications, and press New Application.
2. On its Bot page, press Reset Token, and copy the token.
";

pub(super) async fn run(settings: &mut Settings) -> Result<Status> {
    set_up(&mut settings.environment, true).await?;
    println!("\nNext, run `tablewright serve` in this folder, and leave it running.");
    if io::stdin().is_terminal() && agrees("Start it now?")? {
        discord::serve(None, None, settings).await?;
    }
    Ok(Status::Answered)
}

/// Runs the bot, after offering the set-up if it has no token and someone is there to ask.
pub(super) async fn serve(addresses: &Addresses, settings: &mut Settings) -> Result<Status> {
    if settings.environment.get(TOKEN).is_none() && io::stdin().is_terminal() {
        // People would paste the token at any question, so the first one hides its answer.
        println!("The bot has no token yet. Set it up now, or press Ctrl-C.\n");
        set_up(&mut settings.environment, addresses.http.is_none()).await?;
    }
    discord::serve(addresses.http, addresses.status, settings).await?;
    Ok(Status::Answered)
}

async fn set_up(environment: &mut Environment, uses_gateway: bool) -> Result<()> {
    println!("{WHERE_TO_FIND}");
    let saved = environment.token().ok();
    let typed = ask_for_token(saved.is_some())?;
    let token = match (Environment::checked_token(&typed)?, saved) {
        (token, _) if !token.is_empty() => token,
        (_, Some(saved)) => saved,
        (_, None) => {
            return Err(Misconfigured("No token was given, so nothing was changed.".into()).into());
        }
    };
    let rest = Rest::with_token(environment, token.clone())?;
    let application = register::application(&rest).await.map_err(|error| {
  if error.is::<Misconfigured>() { Misconfigured("Discord rejected that token, so nothing was changed. Reset it on the Bot page, and copy it again.".into()) } else { Misconfigured(format!("{error:#}. Nothing was changed. Check the network, and run this again.")) } })?;
    environment.save_token(&token).context("writing .env")?;
    println!("Discord accepts the token, and it is saved in .env.");
    if environment.token().ok() != Some(token) {
        println!("{TOKEN} is also set in the environment, and that wins over .env. Unset it.");
    }

    let application = allow_user_install(&rest, application).await;
    if let Some(problem) = application.endpoint_in_the_way().filter(|_| uses_gateway) {
        println!("{problem}");
    }
    println!(
        "\nInvite the bot to a server:\n{}",
        application.invite_link()
    );
    if application.allows_user_install() {
        println!(
            "\nOr add it to your account, to use it anywhere:\n{}",
            application.user_install_link()
        );
    }
    Ok(())
}

async fn allow_user_install(rest: &Rest, application: Application) -> Application {
    if application.allows_user_install() {
        return application;
    }
    match application.with_user_install(rest).await {
        Ok(changed) if changed.allows_user_install() => {
            println!("User installs are now on.");
            changed
        }
        _ => {
            println!(
                "User installs could not be turned on. For commands in direct messages and on other servers, tick User Install on the Installation page."
            );
            application
        }
    }
}

fn ask_for_token(has_one: bool) -> Result<String> {
    let mut line = String::new();
    if io::stdin().is_terminal() {
        let keep = if has_one {
            ", or press Enter to keep the saved one"
        } else {
            ""
        };
        line = match rpassword::prompt_password(format!(
            "Paste the token, which will not be shown{keep}: "
        )) {
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => line,
            typed => typed?,
        };
    } else {
        io::stdin().read_line(&mut line)?;
    }
    // People paste the whole line of a .env, too.
    let token = line
        .rsplit_once(&format!("{TOKEN}="))
        .map_or(&*line, |(_, token)| token);
    Ok(token.trim().trim_matches(['"', '\'', '\u{feff}']).into())
}

fn agrees(question: &str) -> Result<bool> {
    print!("{question} [Y/n] ");
    io::stdout().flush()?;
    let mut answer = String::new();
    let has_answered = io::stdin().read_line(&mut answer)? > 0;
    Ok(has_answered && matches!(&*answer.trim().to_lowercase(), "" | "y" | "yes"))
}
