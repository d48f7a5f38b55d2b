//! No input takes more work than its run is allowed.

use tablewright_core::command::{Call, CommandError, Effort, Value, ValueKind, table};
use tablewright_harness::channel::{Channel, result};
use tablewright_harness::fixtures::{gzip, xlsx, zip};
use tablewright_harness::tour;
use tablewright_text::work;

/// An ordinary run's allowance, and as much again for the loop that notices that it is used up.
const ORDINARY: u64 = 10_000_000;

fn counted<T>(run: impl FnOnce() -> T) -> (T, u64) {
    let before = work::spent();
    (run(), work::spent() - before)
}

#[test]
fn long_and_expanding_text_in_any_option_takes_bounded_work() {
    let texts = ["\u{fdfa}", "한", "a ", "1 ", "book 2, ", "1d6+", "x, "]
        .map(|piece| piece.chars().cycle().take(6_000).collect::<String>());
    let steps = tour::steps(Channel::default());
    let mut tried = 0;
    for command in table() {
        let step = steps
            .iter()
            .rfind(|step| {
                step.refused.is_none()
                    && step
                        .call
                        .as_ref()
                        .is_ok_and(|call| call.name() == command.name)
            })
            .unwrap();
        let usual = step.call.as_ref().unwrap();
        for option in command
            .options
            .iter()
            .filter(|option| option.kind == ValueKind::Text)
        {
            for text in &texts {
                let others = command
                    .options
                    .iter()
                    .filter(|other| other.name != option.name && other.required);
                let others = others.filter_map(|other| {
                    Some((other.name.to_owned(), usual.value(other.name)?.clone()))
                });
                let options = others
                    .chain([(option.name.to_owned(), Value::Text(text.clone()))])
                    .collect();
                let place = format!(
                    "/{} {}:{}",
                    command.name,
                    option.name,
                    text.chars().take(8).collect::<String>()
                );
                let (_, suggesting) = counted(|| {
                    step.before
                        .suggest(step.user, command.name, option.name, text)
                });
                assert!(suggesting < ORDINARY, "{place}: {suggesting}");
                let Ok(call) = Call::from_options(command.name, options) else {
                    continue;
                };
                assert!(!text.contains('\u{fdfa}'), "{place}");
                let attempt =
                    |effort| counted(|| step.before.attempt(step.user, &call, None, effort));
                assert!(
                    matches!(attempt(Effort::Brief), (Err(CommandError::Needs(_)), 0)),
                    "{place}"
                );
                let (_, running) = attempt(Effort::Ordinary);
                assert!(running < ORDINARY, "{place}: {running}");
                tried += 1;
            }
        }
    }
    assert!(tried > 400, "{tried}");
}

#[test]
fn a_small_file_that_takes_much_work_is_given_up_as_heavy() {
    let row = format!("<row>{}</row>", "<c/>".repeat(200_000));
    let compounds = [
        b"\x0a\0\0\x09\0\x01a\x0a\0\x10\0\0".as_slice(),
        &vec![0; (1 << 20) + 1],
    ]
    .concat();
    let call = Call::from_line("/materials a").unwrap();
    for file in [xlsx(&[&row]), gzip(&compounds)] {
        let attempt = |effort| Channel::default().attempt(1, &call, Some(&file), effort);
        let (outcome, spent) = counted(|| attempt(Effort::Ordinary));
        assert!(
            matches!(outcome, Err(CommandError::Needs(Effort::Heavy)))
                && (1_000_000..ORDINARY).contains(&spent),
            "{spent}"
        );
    }
}

#[test]
fn a_workbooks_fonts_are_not_loaded_for_each_style() {
    let link = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="x/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let styles = format!(
        r#"<styleSheet><fonts><font><name val="{}"/></font></fonts><cellXfs>{}</cellXfs></styleSheet>"#,
        "a".repeat(1 << 20),
        r#"<xf fontId="0"/>"#.repeat(20_000)
    );
    let file = zip(&[
        ("[Content_Types].xml", "<Types/>"),
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "a.xml")),
        (
            "xl/workbook.xml",
            r#"<workbook><sheet name="S" r:id="a"/></workbook>"#,
        ),
        (
            "xl/a.xml",
            r#"<worksheet><row><c t="str"><v>glass 7</v></c></row></worksheet>"#,
        ),
        ("xl/styles.xml", &styles),
    ]);
    let reply = Channel::default().run(1, Call::from_line("/materials a.xlsx"), Some(&file));
    assert_eq!(result(&reply)["raw"]["sand"], 7);
}
