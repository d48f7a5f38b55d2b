//! The page of game systems is written from their `/help`.

use std::fs;
use std::path::Path;

use itertools::Itertools;

use super::examples::with_real_output;
use super::pages::{anchor, assert_current};
use crate::support::Sandbox;

const OPENING: &str = "\
# Game systems

```text
> /roll blades 3
```

<!-- Generated from /help by tests/program/manual/systems.rs. -->

Name the game, and the bot applies its rules. Each of these works in `/roll` and `/odds`, and all but the attack in `/check`.
Parts in square brackets can be left out. [Dice](dice.md#game-systems) says what they have in common, and which rules are unconfirmed.
";

#[test]
fn the_page_of_systems_is_current() {
    let files = fs::read_dir("crates/dice/systems")
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let ids = files
        .filter(|path| path.extension().unwrap() == "toml")
        .map(|path| format!("/help {}\n", path.file_stem().unwrap().display()));
    let replies = Sandbox::new().values(&["--embed"], &ids.collect::<String>());
    let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
    let embeds = replies
        .iter()
        .map(|reply| (text(&reply["embeds"][0]["title"]), &reply["embeds"][0]))
        .sorted_by_key(|(title, _)| title.clone())
        .collect_vec();

    let contents = embeds
        .iter()
        .map(|(title, _)| format!("[{title}](#{})", anchor(title)))
        .join(" ·\n");
    let mut page = format!("{}\n{contents}\n", with_real_output(OPENING));
    for (title, embed) in embeds {
        let description = text(&embed["description"]).replace('\n', "\n\n");
        page += &format!("\n## {title}\n\n{description}\n\n");
        for field in embed["fields"].as_array().unwrap() {
            page += &format!("- {}: {}\n", text(&field["name"]), text(&field["value"]));
        }
    }
    assert_current(Path::new("docs/playing/systems.md"), &page);
}
