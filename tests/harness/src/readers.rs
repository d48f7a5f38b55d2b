//! Any text to each reader by itself. With no reply to draw, a fuzzer gets more tries.

use std::sync::LazyLock;

use tablewright_core::{Language, Limits};
use tablewright_craft::Pack;
use tablewright_dice::parse::{Grammar, Macros, Reader};
use tablewright_table::scores::{ScoreSheet, Who};
use tablewright_table::sheet::{self, Character, Rules};
use tablewright_table::strike::{SaveWords, Strike};
use tablewright_table::words::Word;
use tablewright_table::{creature, names, options, phrasing, random_table, scores};
use tablewright_yacht::spoken::{Wanted, read_roll};

static PACK: LazyLock<Pack> = LazyLock::new(|| Pack::compile(&crate::BUILT_IN_PACK).unwrap());

static MACROS: LazyLock<Macros> = LazyLock::new(|| {
    [
        ("dex", "+3"),
        ("axe", "attack +7 1d12+4 slashing"),
        ("gun", "coc 45, 1d10"),
        ("spot", "coc 55"),
        ("fire", "8d6"),
    ]
    .map(|(name, dice)| (name.into(), dice.into()))
    .into()
});

/// The first byte picks the language, whose words then win, and anything else that a reader takes.
pub(crate) fn choice_and_text(data: &[u8]) -> (usize, Language, String) {
    let (&first, text) = data.split_first().unwrap_or((&0, &[]));
    let languages = Language::all().count();
    let language = Language::all().nth(usize::from(first) % languages).unwrap();
    (
        usize::from(first) / languages,
        language,
        String::from_utf8_lossy(text).into(),
    )
}

/// What is read has a normal form that reads as itself, and an error points between characters.
pub(crate) fn notation(data: &[u8]) {
    let (choice, language, text) = choice_and_text(data);
    let grammars = [
        Grammar::Whole,
        Grammar::Question,
        Grammar::Template,
        Grammar::Amount,
        Grammar::Sums,
    ];
    let grammar = grammars[choice % grammars.len()];
    let limits = Limits::default();
    let reader = Reader::new(&limits, grammar)
        .in_language(language)
        .with_macros(&MACROS);
    reader.asks_for_secrecy(&text);
    SaveWords::typed(&text, &reader);
    drop(reader.read_title(&text, &reader.read("1d20").unwrap().parts[0]));
    match reader.read(&text) {
        Ok(notation) => {
            let mut roomy = Limits::default();
            (roomy.expression_length, roomy.expression_depth) = (20_000, 64);
            let normal = notation.to_string();
            if grammar == Grammar::Whole {
                let again = Reader::new(&roomy, grammar).read(&normal);
                assert_eq!(again.map(|again| again.to_string()), Ok(normal), "{text}");
            }
            drop(Strike::of(notation));
        }
        Err(error) => assert!(
            error.span.is_none_or(|span| text.get(span).is_some()),
            "{text}"
        ),
    }
}

pub(crate) fn table_lines(data: &[u8]) {
    let (choice, language, text) = choice_and_text(data);
    drop(creature::read_list(&text, language));
    let me = Who {
        name: "Ann".into(),
        user: Some(1),
    };
    scores::read(&text, &ScoreSheet::default(), &me, language);
    let rules = Rules::all().get(choice);
    let mut character = Character {
        game: rules.map(|rules| rules.id().into()),
        ..Character::default()
    };
    for line in ["hp 20, rage 2/3", &text] {
        for entry in sheet::read_entries(line, rules, language).unwrap_or_default() {
            drop(character.enter(entry));
        }
    }
    character.derived(&text);
    for entry in sheet::at_ands(&text, &character) {
        sheet::read_change(entry, &character);
    }
    options::read(&phrasing::only_options(&text), Word::Or);
    phrasing::leading_count(&text);
    phrasing::trailing_teams(&text);
    phrasing::repeated(&text, language);
    phrasing::with_rounds(&text, language);
    drop(names::find_all(
        &text,
        &["Goblin 1", "Goblin 2", "Mira"],
        Some(2),
    ));
    drop(random_table::read_text(&text));
}

pub(crate) fn yacht_lines(data: &[u8]) {
    let (choice, language, text) = choice_and_text(data);
    let rules = tablewright_yacht::Rules::ALL[choice % tablewright_yacht::Rules::ALL.len()];
    for wanted in [Wanted::DiceAndBox, Wanted::Dice] {
        drop(read_roll(&text, rules, wanted, language));
    }
    drop(tablewright_yacht::input::read_open(&text, rules));
    tablewright_yacht::input::read_points(&text, rules);
    tablewright_yacht::input::split_boxes(&text);
}

pub(crate) fn item_lines(data: &[u8]) {
    let reader = tablewright_craft::read::Reader {
        takes_options: true,
        ..tablewright_craft::read::Reader::new(&PACK)
    };
    drop(reader.read_list(&String::from_utf8_lossy(data), &Limits::default()));
}

pub(crate) fn sheet_file(data: &[u8]) {
    if let Ok(imported) = sheet::import::read(data) {
        imported.character.derived("");
    }
}
