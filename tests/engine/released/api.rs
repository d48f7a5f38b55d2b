//! Names every item of the core's released API, with its type. Most of this is checked by
//! compiling.

use std::error::Error as StdError;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Range as Span;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tablewright_core::Limits;
use tablewright_core::command::{
    Answered, Call, Caller, Click, Command, Effort, Engine, Host, Kind, Opt, Refusal, Stop, Value,
    table,
};
use tablewright_core::craft::{
    self, Item, Order, Pack, PackError, PackSource, Plan, Station, Step,
};
use tablewright_core::dice::{
    self, Chance, ErrorKind, Notation, Odds, Range, Reading, Roll, Roller, Term,
};
use tablewright_core::reply::{
    Button, Choice, Field, File, Form, Menu, Notice, Picture, Question, Reply, Row, Style,
};
use tablewright_core::store::{Content, Documents, Query, Stored, Unavailable, Write, folder};
use tablewright_core::yacht::{Category, Dice, Rules};

/// `implements!(A, B: X + Y)` compiles if both types have both traits, and can cross threads.
macro_rules! implements {
    ($($name:ty),+ : $($bounds:tt)+) => {{
        fn check<T: Send + Sync + $($bounds)+>() {}
        $(check::<$name>();)+
    }};
}

/// `fields!(A { x: u8 })` compiles if `A` has a public field `x` of that type.
macro_rules! fields {
    ($name:ty { $($field:ident: $kind:ty),+ $(,)? }) => {
        let _ = |value: &$name| { $(let _: &$kind = &value.$field;)+ };
    };
}

type Amounts = Vec<(Item, u64)>;

const SOURCE: PackSource<'static> = PackSource {
    items: "glass\t64\tGlass\nsand\t64\tSand",
    grid: "",
    rules: "recipes.furnace = ['glass = sand']",
};

#[test]
fn limits() {
    implements!(Limits: Debug + Clone + Eq + Default + DeserializeOwned);
    fields!(Limits {
        expression_length: usize,
        expression_depth: usize,
        expression_number: i64,
        roll_dice: i64,
        roll_sides: i64,
        roll_repeats: i64,
        odds_steps: u64,
        odds_mib: u64,
        plan_items: usize,
        plan_amount: u64,
        macros: usize,
        upload_mib: usize,
        unpacked_mib: usize,
        archive_entry_mib: usize,
        file_depth: usize,
        packs: usize,
        pack_recipes: usize,
        projects: usize,
        pictured_items: usize,
    });
    assert_eq!(Limits::default().check(), Ok::<(), String>(()));
}

#[test]
fn declarations() {
    implements!(Command, Opt: Debug);
    implements!(Kind: Debug + Copy + Eq);
    fields!(Command {
        name: &'static str,
        summary: &'static str,
        details: &'static str,
        options: &'static [Opt],
        examples: &'static [&'static str],
    });
    fields!(Opt { name: &'static str, about: &'static str, kind: Kind, required: bool });
    let _ = |kind: Kind| match kind {
        Kind::Text | Kind::Boolean | Kind::User | Kind::File => {}
        Kind::Integer(least, most) => drop::<Vec<i64>>(vec![least, most]),
        Kind::Choice(choices) => drop::<Vec<(&'static str, &'static str)>>(choices.into()),
    };
    let range: &'static Command = table().next().unwrap();
    assert_eq!(range.usage(), "/range expression");
    assert_eq!(
        range.summary,
        "The lowest, highest and average total of some dice"
    );
    assert!(range.options[0].has_suggestions());
}

#[test]
fn calls() {
    implements!(Call: Debug + Clone);
    implements!(Click, Caller: Debug + Clone + Default);
    implements!(Value: Debug + Clone + Eq);
    fields!(Caller { user: u64, name: String, server: Option<u64>, channel: u64, manages_server: bool });
    let _: fn(&str) -> Result<Call, Refusal> = Call::from_line;
    let _: fn(&Call, &[u8]) -> Result<Call, Refusal> = Call::with_arguments_from;
    let _: fn(&Call) -> &'static str = Call::name;
    let _ = [
        Value::Integer(1_i64),
        Value::Boolean(true),
        Value::User(1_u64),
        Value::Text(String::new()),
    ];

    let click = Click {
        id: "roll.again@".into(),
        choice: None::<String>,
        answers: Vec::<(String, String)>::new(),
        footer: String::new(),
        files: vec![("request.txt".into(), "there".into())],
    };
    assert_eq!(Call::from_click(&click).unwrap().file(), Some("there"));
    let file = Value::File {
        name: "a.csv".into(),
        source: "here".into(),
    };
    let call = Call::from_options("materials", vec![("file".to_owned(), file)]).unwrap();
    assert!(!call.is_private() && !call.depends_on_own_writes());
}

#[test]
fn engine() {
    implements!(Engine, Answered: Sized);
    implements!(Effort: Debug + Copy + Ord);
    fields!(Answered { reply: Reply, writes: Vec<Write> });
    fields!(Host {
        caller: &Caller,
        seed: [u8; 32],
        effort: Effort,
        file: Option<&[u8]>,
        now: i64,
        documents: &dyn Documents,
    });
    let _: fn(&Engine, &Call, &Host) -> Result<Answered, Stop> = Engine::run;
    let _ = |effort: Effort| match effort {
        Effort::Brief | Effort::Ordinary | Effort::Heavy => {}
    };
    assert!(Effort::Brief < Effort::Ordinary && Effort::Ordinary < Effort::Heavy);

    let engine = Engine::new(SOURCE, Limits::default());
    let caller = Caller::default();
    let host = Host::new(&caller, [0; 32]);
    let typed = [("item".to_owned(), Value::Text("gla".into()))];
    let choices: Vec<Choice> = engine.suggest("craft", &typed, "item", &host);
    assert_eq!(choices[0].value, "Glass");
    assert_eq!(
        engine.complete("/ran", &host),
        (1_usize, vec!["range ".to_owned()])
    );
}

#[test]
fn refusals() {
    implements!(Refusal: Clone + StdError);
    implements!(Stop: Debug + From<Refusal> + From<serde_json::Error> + From<dice::Error> + From<craft::Error>);
    implements!(Stop: From<csv::Error>);
    let _ = [Stop::Fault(String::new()), Stop::Needs(Effort::Heavy)];
    let refusal = Refusal::new("own_code", "Not *now*.");
    let code: &'static str = refusal.code();
    assert_eq!(
        (code, refusal.to_string().as_str()),
        ("own_code", "Not *now*.")
    );
    assert_eq!(refusal.to_reply().description, r"Not \*now\*.");
    assert!(matches!(refusal.into(), Stop::Refused(_)));
}

#[test]
fn replies() {
    implements!(Picture: Sized);
    implements!(Reply: Default);
    implements!(Field, Notice, File, Row, Button, Menu, Choice, Form, Question: Debug + Clone);
    implements!(Style: Debug + Copy + Eq);
    fields!(Reply {
        title: String,
        description: String,
        fields: Vec<Field>,
        footer: String,
        colour: u32,
        rows: Vec<Row>,
        files: Vec<File>,
        picture: Option<Picture>,
        private: bool,
        replaces_message: bool,
        form: Option<Form>,
        notice: Option<Notice>,
    });
    fields!(Field {
        name: String,
        value: String,
        inline: bool
    });
    fields!(Notice { text: String, mentions: Option<u64> });
    fields!(File { name: String, bytes: Vec<u8> });
    fields!(Button {
        id: String,
        label: String,
        style: Style,
        disabled: bool
    });
    fields!(Menu { id: String, placeholder: String, choices: Vec<Choice> });
    fields!(Choice {
        label: String,
        value: String,
        detail: String
    });
    fields!(Form { id: String, title: String, questions: Vec<Question> });
    fields!(Question {
        name: &'static str,
        label: &'static str,
        example: &'static str,
        required: bool,
        multiline: bool,
    });
    fields!(Picture { name: &'static str, description: String });
    let _ = |row: Row| match row {
        Row::Buttons(buttons) => drop::<Vec<Button>>(buttons),
        Row::Menu(menu) => drop::<Menu>(menu),
    };
    let _ = |style: Style| match style {
        Style::Primary | Style::Plain | Style::Selected => {}
    };
    let _: fn(Form) -> Reply = Reply::from;
    let _: fn(&mut Reply) = Reply::attach_picture;
    let _: fn(&Picture) -> Option<Vec<u8>> = Picture::png;
    let _: fn(&Picture) -> Vec<String> = Picture::lines;
    let json: serde_json::Result<String> = Reply::default().result_json();
    assert_eq!(json.unwrap(), "{}");
}

#[test]
fn store() {
    struct One;
    impl Documents for One {
        fn read(&self, query: Query) -> Result<Vec<Stored>, Unavailable> {
            let content = Content {
                format: 1_i64,
                body: String::new(),
                expires: None::<i64>,
            };
            match query {
                Query::Key(key) | Query::Folder(key) => Ok(vec![Stored {
                    key: key.into(),
                    revision: 1_i64,
                    content,
                }]),
                Query::Mentioning(user) => Err(Unavailable(u64::to_string(&user))),
            }
        }
    }
    implements!(Unavailable: Clone + StdError);
    implements!(Query: Debug + Copy);
    implements!(Stored, Content, Write: Debug + Clone);
    fields!(Write {
        key: String,
        revision: Option<i64>,
        content: Option<Content>,
        now_mentions: Vec<u64>,
        no_longer_mentions: Vec<u64>,
    });
    assert_eq!(
        folder(&One.read(Query::Key("a/b/c")).unwrap()[0].key),
        "a/b"
    );
}

#[test]
fn dice_and_their_errors() {
    implements!(Notation: Debug + Clone + Eq + Display);
    implements!(Range, Term, Reading: Debug + Clone + Eq);
    implements!(dice::Error: Clone + Eq + StdError);
    implements!(ErrorKind: Debug + Copy + Eq);
    implements!(Roll: Debug + Clone + Display);
    implements!(Roller: Sized);
    fields!(Range { expression: String, min: i64, max: i64, terms: Vec<Term> });
    fields!(Term {
        expression: String,
        min: i64,
        max: i64
    });
    fields!(Roll { total: i64, success: Option<bool>, result: Option<&'static str> });
    fields!(dice::Error { kind: ErrorKind, message: String, span: Option<Span<usize>>, readings: Vec<Reading> });
    fields!(Reading {
        meaning: String,
        expression: String
    });
    let _ = [
        ErrorKind::Invalid,
        ErrorKind::UnknownName,
        ErrorKind::Ambiguous,
        ErrorKind::NotAdditive,
        ErrorKind::Limit,
        ErrorKind::TooMuchWork,
    ];

    let limits = Limits::default();
    assert_eq!(Range::of("3d6+2", &limits).unwrap().mean(), 12.5_f64);
    let notation = Notation::parse("pbta +20 # act", &limits).unwrap();
    let rolls: Vec<Roll> = Roller::from_seed([0; 32]).roll(&notation, &limits).unwrap();
    assert_eq!(
        (rolls[0].result, rolls[0].label()),
        (Some("Strong hit"), Some("act"))
    );
    let error: dice::Error = Notation::parse("4d6r1", &limits).unwrap_err();
    assert!(error.message.contains("r1") && error.to_string() == error.message);
    assert_eq!(error.readings[0].meaning, "Reroll once");
}

#[test]
fn odds() {
    type Fraction = Result<Option<(u128, u128)>, dice::Error>;
    implements!(Odds: Debug + Clone);
    implements!(Chance: Debug + Copy + PartialEq + Display);
    fields!(Chance {
        value: f64,
        possible: bool,
        certain: bool
    });
    let _: [fn(&Odds) -> Option<i64>; 2] = [Odds::min, Odds::max];
    let _: [fn(&Odds) -> f64; 2] = [Odds::mean, Odds::standard_deviation];
    let _: fn(&Odds) -> &[(i64, f64)] = Odds::distribution;
    let _: fn(&Odds, f64) -> i64 = Odds::quantile;
    let _: fn(&Odds, i64) -> Chance = Odds::at_least;
    let _: fn(&Odds, i64, &Limits) -> Fraction = Odds::fraction_at_least;
    let _: fn(&Odds, &Odds) -> [Chance; 3] = Odds::versus;

    let limits = Limits::default();
    let odds = Odds::of(&Notation::parse("pbta", &limits).unwrap(), &limits).unwrap();
    let results: &[(&'static str, Chance)] = odds.results();
    assert_eq!(
        format!("{} {:>7}", results[1].0, results[1].1),
        "Weak hit  41.67%"
    );
}

#[test]
fn yacht() {
    use Category::*;
    implements!(Category: Debug + Copy + Ord + Serialize + DeserializeOwned);
    implements!(Dice: Debug + Copy + Eq + Serialize + DeserializeOwned + TryFrom<[u8; 5], Error = &'static str>);
    implements!(Rules: Debug);
    const GAMES: [&Rules; 5] = [
        Rules::YACHT,
        Rules::YACHT_DICE,
        Rules::YAHTZEE,
        Rules::YATZY,
        Rules::GENERALA,
    ];
    const ALL: &[&Rules] = Rules::ALL;
    let names: [&'static str; 5] = GAMES.map(|rules| rules.name);
    assert_eq!(
        names,
        ["Yacht", "Yacht Dice", "Yahtzee", "Yatzy", "Generala"]
    );
    assert_eq!(
        GAMES.map(|rules| rules.id),
        ["yacht", "yacht_dice", "yahtzee", "yatzy", "generala"]
    );

    let upper = [Ones, Twos, Threes, Fours, Fives, Sixes];
    let lower = [
        OnePair,
        TwoPairs,
        ThreeOfAKind,
        FourOfAKind,
        FullHouse,
        LittleStraight,
        BigStraight,
        Choice,
        Yacht,
    ];
    let ids: Vec<&'static str> = upper.into_iter().chain(lower).map(Category::id).collect();
    assert_eq!(
        ids.join(" "),
        "ones twos threes fours fives sixes one_pair two_pairs three_of_a_kind four_of_a_kind full_house \
         little_straight big_straight choice yacht"
    );
    let dice = Dice::new([4, 4, 4, 4, 6]).unwrap();
    assert_eq!(dice.faces(), [4_u8, 4, 4, 4, 6]);
    assert_eq!(
        Rules::with_id(ALL[0].id).unwrap().score(Fours, dice),
        Some(16_u32)
    );
}

#[test]
fn crafting() {
    use Station::*;
    implements!(Item: Debug + Copy + Ord + Hash);
    implements!(Pack, Order, Plan: Debug + Clone + Default);
    implements!(Step: Debug + Clone);
    implements!(PackSource: Debug + Copy);
    implements!(PackError: StdError);
    implements!(craft::Error: Clone + Eq + StdError);
    implements!(Station: Debug + Copy + Ord + Serialize + DeserializeOwned);
    fields!(Order {
        targets: Amounts,
        stock: Amounts,
        stonecutter: bool
    });
    fields!(Plan { raw: Amounts, steps: Vec<Step>, leftovers: Amounts, stock_used: Amounts, returned: Amounts });
    fields!(Step {
        item: Item,
        station: Station,
        needed: u64,
        crafts: u64,
        produced: u64,
        inputs: Amounts
    });
    let _: fn(&PackSource) -> Result<Pack, PackError> = Pack::compile;
    let _: fn(&Pack, &Order) -> Result<Plan, craft::Error> = Pack::plan;
    let _: [fn(String) -> craft::Error; 3] = [
        craft::Error::Item,
        craft::Error::Amount,
        craft::Error::Recipe,
    ];
    assert!(
        craft::Error::Loop(vec!["A".into(), "B".into()])
            .to_string()
            .contains("A needs B")
    );
    assert!(craft::Error::Overflow.to_string().contains("fewer"));

    let blocks = [
        Furnace,
        SmithingTable,
        CraftingTable,
        BlastFurnace,
        Smoker,
        Campfire,
        Stonecutter,
    ];
    assert_eq!(
        serde_json::to_string(&(blocks, [Axe, Shovel, Hoe, Shears, Water, Air]))
            .unwrap()
            .replace('"', ""),
        "[[furnace,smithing_table,crafting_table,blast_furnace,smoker,campfire,stonecutter],\
         [axe,shovel,hoe,shears,water,air]]"
    );
    // A caller's own pack knows of furnaces and coal without saying anything about them.
    let pack = Pack::compile(&SOURCE).unwrap();
    let glass: Item = pack.item("glass").unwrap();
    assert_eq!(
        (pack.id(glass), pack.name(glass), pack.items().count()),
        ("glass", "Glass", 2)
    );
    let plan = pack.plan(&Order::of([(glass, 9)])).unwrap();
    assert_eq!(
        [plan.smelts(), plan.coal(), plan.smelting_seconds()],
        [9_u64, 2, 90]
    );
}
