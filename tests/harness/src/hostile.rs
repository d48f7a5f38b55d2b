//! What must hold for any input: no panic, no fault, and a reply that Discord would take.
//! The fuzz targets call these too.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use tablewright_core::Limits;
use tablewright_core::command::{Call, Click, Value};
use tablewright_core::dice::Notation;
use tablewright_core::reply::{Reply, Row};

use crate::channel::{Channel, controls};
use crate::readers;
use crate::tour::{self, Step, control_name};

pub type Target = fn(&[u8]);

pub const TARGETS: [(&str, Target); 21] = [
    ("notation", readers::notation),
    ("table_lines", readers::table_lines),
    ("yacht_lines", readers::yacht_lines),
    ("item_lines", readers::item_lines),
    ("sheet_file", readers::sheet_file),
    ("character", character),
    ("spoken", spoken),
    ("recipe_lines", recipe_lines),
    ("recipe_sheet", recipe_file),
    ("recipe_yaml", recipe_file),
    ("recipe_json", recipe_file),
    ("workbook", workbook),
    ("creatures", creatures),
    ("random_table", random_table),
    ("command_line", command_line),
    ("dice", dice),
    ("item_list", item_list),
    ("material_list", |file| {
        drop(upload(&mut Channel::default(), "/materials file", file))
    }),
    ("schematic", |nbt| {
        drop(upload(
            &mut Channel::default(),
            "/materials file",
            &[b"\x0a\0\0", nbt].concat(),
        ))
    }),
    ("data_pack", data_pack),
    ("custom_id", |ids| drop(custom_id(ids))),
];

pub fn fuzz(name: &str, data: &[u8]) {
    let (_, target) = TARGETS
        .iter()
        .find(|(known, _)| *known == name)
        .expect("a listed target");
    target(data);
}

/// Discord counts spaces toward a text's length, and takes none that is only spaces where one is
/// required.
#[track_caller]
fn assert_length(text: &str, allowed: RangeInclusive<usize>) {
    let fits =
        text.chars().count() <= *allowed.end() && text.trim().chars().count() >= *allowed.start();
    assert!(fits, "{text:?} is not {allowed:?} long");
}

/// Discord's limits, written out apart from the engine's own check of them.
pub fn assert_sendable(reply: &Reply) {
    if let Some(form) = &reply.form {
        assert_length(&form.id, 1..=100);
        assert_length(&form.title, 1..=45);
        assert!((1..=5).contains(&form.questions.len()));
        for question in &form.questions {
            assert_length(&question.label, 1..=45);
            assert_length(&question.example, 0..=100);
            assert_length(&question.value, 0..=4_000);
        }
        return;
    }
    assert_length(&reply.title, 0..=256);
    assert_length(&reply.description, 0..=4_096);
    assert_length(&reply.footer, 0..=2_048);
    let mut embed = format!("{}{}{}", reply.title, reply.description, reply.footer);
    for field in &reply.fields {
        assert_length(&field.name, 1..=256);
        assert_length(&field.value, 1..=1_024);
        embed.extend([field.name.as_str(), &field.value]);
    }
    assert_length(&embed, 1..=6_000);
    assert!(reply.fields.len() <= 25);
    // A picture may join the files, and a link the notice.
    assert!(reply.files.len() < 10 && reply.files.iter().all(|file| file.bytes.len() <= 10 << 20));
    if let Some(notice) = &reply.notice {
        assert_length(&notice.text, 1..=1_900);
    }
    assert_rows_sendable(&reply.rows);
    reply.result_json().unwrap();
}

fn assert_rows_sendable(rows: &[Row]) {
    assert!(rows.len() <= 5);
    let mut ids = Vec::new();
    for row in rows {
        match row {
            Row::Buttons(buttons) => {
                assert!((1..=5).contains(&buttons.len()));
                for button in buttons {
                    assert_length(&button.label, 1..=80);
                    ids.push(&button.id);
                }
            }
            Row::Menu(menu) => {
                assert!((1..=25).contains(&menu.choices.len()));
                assert_length(&menu.placeholder, 0..=150);
                for choice in &menu.choices {
                    assert_length(&choice.label, 1..=100);
                    assert_length(&choice.value, 1..=100);
                    assert_length(&choice.detail, 0..=100);
                }
                let values: HashSet<_> = menu.choices.iter().map(|choice| &choice.value).collect();
                assert_eq!(values.len(), menu.choices.len(), "{menu:?}");
                ids.push(&menu.id);
            }
        }
    }
    for id in &ids {
        assert_length(id, 1..=100);
    }
    assert_eq!(
        ids.iter().collect::<HashSet<_>>().len(),
        ids.len(),
        "{ids:?}"
    );
}

/// Checks a reply, and the reply to its last control.
pub fn follow(channel: &mut Channel, reply: Reply) -> Reply {
    assert_sendable(&reply);
    if let Some((_, click)) = controls(&reply).pop() {
        assert_sendable(&channel.click(1, &reply, &click));
    }
    reply
}

fn slash(name: &str, options: &[(&str, &str)]) -> Reply {
    let mut channel = Channel::default();
    let options = options
        .iter()
        .map(|&(name, text)| (name.to_owned(), Value::Text(text.into())))
        .collect();
    let reply = channel.run(1, Call::from_options(name, options), None);
    follow(&mut channel, reply)
}

fn upload(channel: &mut Channel, line: &str, file: &[u8]) -> Reply {
    let reply = channel.run(1, Call::from_line(line), Some(file));
    follow(channel, reply)
}

fn command_line(data: &[u8]) {
    let mut channel = Channel::default();
    for line in String::from_utf8_lossy(data).lines().take(8) {
        upload(&mut channel, line, b"stone 1");
    }
}

fn dice(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    let mut roomy = Limits::default();
    roomy.expression_length = 6_000;
    roomy.expression_depth = 64;
    if let Ok(notation) = Notation::parse(&text, &Limits::default()) {
        assert_eq!(
            Notation::parse(&notation.to_string(), &roomy).map(|again| again.to_string()),
            Ok(notation.to_string())
        );
    }
    for command in ["range", "roll", "odds"] {
        slash(command, &[("expression", &text)]);
    }
}

fn creatures(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    let mut channel = Channel::default();
    channel.say(1, "/combat start");
    for command in [
        "combat add",
        "combat join",
        "combat edit",
        "combat remove",
        "score add",
        "character save A rolls:",
        "panel",
    ] {
        upload(&mut channel, &format!("/{command} {text}"), b"");
    }
}

/// One text to each command that takes numbers in words.
fn spoken(data: &[u8]) {
    let mut channel = Channel::default();
    let (_, language, text) = readers::choice_and_text(data);
    channel.language = language;
    for command in [
        "roll",
        "yacht",
        "check",
        "pick",
        "score add",
        "craft",
        "shuffle",
    ] {
        upload(&mut channel, &format!("/{command} {text}"), b"");
    }
}

/// The bytes as a file, and as a typed sheet, whose character then fights.
fn character(data: &[u8]) {
    let mut channel = Channel::default();
    upload(&mut channel, "/character import a.json", data);
    let text = String::from_utf8_lossy(data);
    for line in [
        &format!("/character save A rolls:{text}"),
        &format!("/character track {text}"),
        "/character show",
        "/combat start",
        "/combat join",
        &format!("/combat attack {text} to:me"),
        "/combat next",
    ] {
        upload(&mut channel, line, b"");
    }
}

fn random_table(data: &[u8]) {
    for name in ["a.txt", "a.csv"] {
        let mut channel = Channel::default();
        upload(&mut channel, &format!("/table save a file:{name}"), data);
        upload(&mut channel, "/pick a", b"");
    }
}

/// The three formats differ in their seeds.
fn recipe_file(data: &[u8]) {
    let mut channel = Channel::default();
    upload(&mut channel, "/pack add g.txt", data);
    for line in [
        "/craft a 3 game:g",
        "/recipe show a game:g",
        "/pack remove g",
    ] {
        upload(&mut channel, line, b"");
    }
}

fn recipe_lines(data: &[u8]) {
    recipe_file(data);
    slash(
        "recipe add",
        &[("recipe", &String::from_utf8_lossy(data)), ("game", "g")],
    );
}

/// The input is the rows of a sheet, in either format's XML.
fn workbook(data: &[u8]) {
    let rows = String::from_utf8_lossy(data);
    for file in [crate::fixtures::xlsx(&[&rows]), crate::fixtures::ods(&rows)] {
        upload(&mut Channel::default(), "/materials file", &file);
    }
}

fn item_list(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    slash(
        "craft",
        &["item", "have", "use", "raw"]
            .into_iter()
            .zip(text.split('|'))
            .collect::<Vec<_>>(),
    );
    Channel::default().suggest(1, "craft", "item", &text);
}

/// The input is a recipe and a tag between NULs, and is also tried as the archive itself.
fn data_pack(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    let paths = [
        "data/a/recipe/b.json",
        "data/a/tags/item/t.json",
        "data/minecraft/recipe/stick.json",
        "assets/a/lang/en_us.json",
        "pack.mcmeta",
    ];
    let mut channel = Channel::default();
    let archive = if data.starts_with(b"PK") {
        data.to_vec()
    } else {
        crate::fixtures::zip(&paths.into_iter().zip(text.split('\0')).collect::<Vec<_>>())
    };
    if !upload(&mut channel, "/pack add a.zip", &archive).private {
        upload(
            &mut channel,
            "/craft a:b 3, torch have:oak log stonecutter:true",
            b"",
        );
    }
}

thread_local! {
    /// The tour's steps at which a control was answered.
    static CLICKS: Vec<Step> = tour::steps(Channel::default())
        .into_iter()
        .filter(|step| step.click.is_some() && step.refused.is_none())
        .collect();
}

/// Each line is an id, with a menu's choice after a bar. They start from the state in which the
/// tour used the first line's control, and `$` stands for the first argument that it had there.
pub fn custom_id(data: &[u8]) -> Vec<Option<&'static str>> {
    let text = String::from_utf8_lossy(data);
    let name = control_name(text.split(['|', '\n']).next().unwrap_or_default());
    CLICKS.with(|steps| {
        let mut found = steps
            .iter()
            .filter(|step| control_name(&step.input) == name);
        let step = found.next_back().unwrap_or(&steps[0]);
        let (_, message) = step.click.as_ref().unwrap();
        let mut channel = step.before.clone();
        let lines = text.replace('$', step.input.split(' ').nth(1).unwrap_or_default());
        let click = |line: &str| {
            let (id, choice) = line
                .split_once('|')
                .map_or((line, None), |(id, choice)| (id, Some(choice.into())));
            let click = Click {
                id: id.into(),
                choice,
                ..Click::default()
            };
            assert_sendable(&channel.click(step.user, message, &click));
            channel.refused
        };
        lines.lines().take(8).map(click).collect()
    })
}
