//! `tablewright setup`, and leaving out families of commands.

use std::fs;

use serde_json::json;

use crate::support::discord::TOKEN;
use crate::support::program::assert_says;
use crate::support::{Discord, Sandbox};

#[test]
fn a_token_is_checked_and_saved_and_never_shown() {
    let (discord, mut sandbox) = (Discord::start(), Sandbox::new());
    let own = json!({ "oauth2_install_params": { "scopes": ["bot"], "permissions": "8" } });
    discord.world().application = json!({ "integration_types_config": { "0": own }, "interactions_endpoint_url": "https://bot.example/" });
    sandbox.variables.push((
        "DISCORD_API_URL",
        format!("http://{}", discord.world().address),
    ));
    let before = "# Mine\r\nexport discord_token=old\r\nNOTE='a b'";
    sandbox.write(".env", before);
    let saved = || fs::read_to_string(sandbox.path(".env")).unwrap();

    for wrong in ["wrong\n", "two words\n", "\n"] {
        assert_eq!(sandbox.run(&["setup"], wrong).status.code(), Some(2));
        assert_eq!(saved(), before);
    }
    for typed in [format!(" DISCORD_TOKEN=\"{TOKEN}\" \r\n"), String::new()] {
        let output = sandbox.run(&["setup"], &typed);
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.success() && !said.contains(TOKEN), "{said}");
        for words in [
            "integration_type=1",
            "gateway gets no commands",
            "tablewright serve",
        ] {
            assert_says(&said, words);
        }
        assert_eq!(
            saved(),
            format!("# Mine\nDISCORD_TOKEN={TOKEN}\nNOTE='a b'\n")
        );
    }
    assert_eq!(
        discord.world().application["integration_types_config"]["0"],
        own
    );
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        assert_eq!(
            fs::metadata(sandbox.path(".env")).unwrap().mode() & 0o077,
            0
        );
    }
}

#[test]
fn only_the_chosen_families_are_registered_helped_and_run() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    sandbox.result("/macro save smite 2d8");
    sandbox.write("tablewright.toml", "[commands]\nfamilies = [\"yacht\"]");
    discord.serve(&sandbox).await_log("are registered");
    let commands = discord.world().commands.as_array().unwrap().clone();
    let names: Vec<_> = commands.iter().map(|command| &command["name"]).collect();
    assert_eq!(
        names,
        [
            "yacht", "advise", "game", "settings", "language", "privacy", "help"
        ]
    );

    let help = sandbox.text(&["help"], "");
    assert!(
        help.contains("/yacht") && !help.contains("/craft") && !help.contains("Dungeons"),
        "{help}"
    );
    for line in ["/roll d6", "/help dice", "/help systems", "/help craft"] {
        sandbox.refusal(line);
    }
    assert_says(&sandbox.text(&["privacy", "show"], ""), "macros");
}
