//! Checks a set-up, and says what to do about each problem.

use serde::de::IgnoredAny;

use super::arguments::DoctorFlags;
use super::status::Status;
use crate::discord::register::{self, Application};
use crate::discord::{Rest, endpoint, gateway};
use crate::ops::Misconfigured;
use crate::ops::settings::Settings;
use crate::store::{Location, Store};

/// What is well, or what is wrong and what to do.
type Finding = Result<String, String>;

pub(super) async fn run(flags: &DoctorFlags, settings: &Settings) -> Status {
    let mut findings = vec![
        Ok("The settings can be read.".into()),
        database(settings).await,
    ];
    if let Err(error) = discord(flags, settings, &mut findings).await {
        let advice = if error.is::<Misconfigured>() {
            ""
        } else {
            ". Check the network, and DISCORD_API_URL if it is set."
        };
        findings.push(Err(format!("{error:#}{advice}")));
    }
    for finding in &findings {
        match finding {
            Ok(well) => println!("ok       {well}"),
            Err(wrong) => println!("PROBLEM  {wrong}"),
        }
    }
    if findings.iter().all(Result::is_ok) {
        Status::Answered
    } else {
        Status::Misconfigured
    }
}

async fn database(settings: &Settings) -> Finding {
    let location = Location::of(&settings.environment).map_err(|error| error.0)?;
    let (name, advice) = match &location {
        Location::Sqlite(path) => (
            path.display().to_string(),
            "DATABASE_URL must name a file that this user can write. If it is damaged, run `tablewright restore` with a backup.",
        ),
        Location::Postgres(_) => (
            "on PostgreSQL".into(),
            "Check that the server runs, that the database exists, and DATABASE_URL.",
        ),
    };
    let wrong = |error: &dyn std::fmt::Display| {
        format!("The database {name} cannot be used: {error}. {advice}")
    };

    let store = Store::new(location);
    store.open().await.map_err(|error| wrong(&error))?;
    store
        .check_integrity()
        .await
        .map_err(|error| wrong(&error))?;
    store.probe().await.map_err(|error| wrong(&error))?;
    let state = if store.is_open() {
        "is ready"
    } else {
        "will be created by the first write"
    };
    store.close().await;
    Ok(format!("The database {name} {state}."))
}

async fn discord(
    flags: &DoctorFlags,
    settings: &Settings,
    findings: &mut Vec<Finding>,
) -> anyhow::Result<()> {
    let rest = Rest::new(&settings.environment)?;
    let guild = settings.environment.guild()?;
    let application = register::application(&rest).await?;
    findings.push(Ok(format!(
        "Discord accepts the token. Invite the bot with {}",
        application.invite_link()
    )));
    findings.push(if application.allows_user_install() {
        Ok("User install is enabled.".into())
    } else {
        Err(
            "User install is off, so the commands work only where the bot is invited. \
             Run `tablewright setup`, or tick User Install on the Developer Portal's \
             Installation page."
                .into(),
        )
    });
    findings.push(transport(flags, settings, &application));
    if flags.addresses.http.is_none() {
        findings.push(match gateway::try_connecting(&rest).await {
 Ok(()) => Ok("The gateway answers.".into()),
 Err(error) => Err(format!("The gateway cannot be reached: {error:#}. Check that no firewall or proxy blocks WebSockets.")),
});
    }

    let Some(guild) = guild else { return Ok(()) };
    let global: Vec<IgnoredAny> = rest.get(&application.commands_path(None)).await?;
    findings.push(if flags.remove_server_commands {
        rest.put::<IgnoredAny>(&application.commands_path(Some(guild)), &[(); 0])
            .await?;
        Ok(
            "The server's own copy of the commands is removed. Unset DISCORD_GUILD_ID \
             before the next start."
                .into(),
        )
    } else if global.is_empty() {
        Ok("The commands go only to the server that DISCORD_GUILD_ID names.".into())
    } else {
        Err(
            "The commands are registered everywhere, so DISCORD_GUILD_ID shows them twice \
             on its server. Run `tablewright doctor --remove-server-commands`, and then \
             unset it."
                .into(),
        )
    });
    Ok(())
}

fn transport(flags: &DoctorFlags, settings: &Settings, application: &Application) -> Finding {
    if flags.addresses.http.is_some() {
        endpoint::verifier(&settings.environment).map_err(|error| error.0)?;
        if !settings
            .environment
            .get("DISCORD_PUBLIC_KEY")
            .is_some_and(|key| key.eq_ignore_ascii_case(&application.verify_key))
        {
            return Err(
                "DISCORD_PUBLIC_KEY is not this application's. Copy it from the Developer \
                 Portal's General Information page."
                    .into(),
            );
        }
    }
    match (application.endpoint(), flags.addresses.http) {
        (_, None) => application
            .endpoint_in_the_way()
            .map_or_else(|| Ok("Interactions arrive over the gateway.".into()), Err),
        (Some(url), Some(_)) => Ok(format!("Interactions arrive at {url}.")),
        (None, Some(_)) => Err(
            "No interactions endpoint URL is saved. Start the bot, and save its public \
             address, ending in /interactions, on the Developer Portal's General \
             Information page."
                .into(),
        ),
    }
}
