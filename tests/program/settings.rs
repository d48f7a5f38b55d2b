//! The settings file and `.env`.

use crate::support::discord::{TOKEN, wait_for};
use crate::support::program::assert_says;
use crate::support::{Discord, Sandbox};

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect()
}

#[test]
fn a_limit_can_be_changed_from_a_file_saved_on_windows() {
    let sandbox = Sandbox::new();
    sandbox.write("tablewright.toml", utf16("[limits]\r\nplan_amount = 5\r\n"));
    assert_says(&sandbox.refusal("/craft book 6"), "up to 5");
}

#[test]
fn a_wrong_setting_is_named() {
    for (content, named) in [
        ("[limits]\nplan_amuont = 5", "plan_amuont"),
        ("[limits]\nexpression_depth = 9999", "expression_depth"),
    ] {
        let output = Sandbox::new()
            .write("tablewright.toml", content)
            .run(&["range", "1"], "");
        assert_eq!(output.status.code(), Some(2));
        assert_says(&String::from_utf8_lossy(&output.stderr), named);
    }
}

#[test]
fn the_token_is_read_from_dot_env_as_any_editor_saves_it() {
    let line = format!("# the bot\r\nDISCORD_TOKEN=\"Bot {TOKEN}\"\r\nDISCORD_GUILD_ID=\r\n");
    for content in [format!("\u{feff}{line}").into_bytes(), utf16(&line)] {
        let (discord, mut sandbox) = (Discord::start(), Sandbox::new());
        sandbox.write(".env", content);
        sandbox.variables.push(("DISCORD_TOKEN", String::new()));
        let _bot = discord.launch(&sandbox, &["serve"]);
        assert_eq!(
            wait_for("registration", || discord.world().commands.get(0).cloned())["name"],
            "roll"
        );
    }
}

#[test]
fn a_broken_dot_env_is_reported_without_its_content() {
    let output = Sandbox::new()
        .write(".env", "\nDISCORD_TOKEN: secret words\n")
        .run(&["range", "1"], "");
    let message = String::from_utf8_lossy(&output.stderr);
    assert_says(&message, ".env, line 2");
    assert!(!message.contains("secret"));
}
