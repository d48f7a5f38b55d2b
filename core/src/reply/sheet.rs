//! CSV that opens cleanly in a spreadsheet.

use tablewright_text::fold;
use tablewright_text::i18n::{Language, Text};
use tablewright_text::markdown::{END_ISOLATE, ISOLATE, printable};

/// Writes rows as UTF-8 with a byte order mark, which Excel needs to read it as such.
pub(crate) fn csv<const N: usize>(
    language: Language,
    header: [Text; N],
    rows: impl IntoIterator<Item = [Text; N]>,
) -> Result<Vec<u8>, csv::Error> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{feff}".as_bytes().to_vec());
    for row in [header].into_iter().chain(rows) {
        writer.write_record(row.map(|cell| harmless(&language.plain(&cell))))?;
    }
    writer
        .into_inner()
        .map_err(|error| error.into_error().into())
}

/// A number as a spreadsheet reads it in any language, with nothing between thousands.
pub(crate) fn number(number: u64) -> Text {
    number.to_string().into()
}

pub(crate) fn blank() -> Text {
    "".into()
}

/// Marks as text a cell that a spreadsheet would run as a formula.
fn harmless(cell: &str) -> String {
    // Where the list separator is a semicolon, a spreadsheet starts a new cell at each one.
    let cell: String = printable(cell)
        .filter(|&c| c != ISOLATE && c != END_ISOLATE)
        .map(|c| if c == ';' { ',' } else { c })
        .collect();
    let formula = fold(&cell).trim_start().starts_with(['=', '+', '-', '@']);
    if formula && cell.parse::<i64>().is_err() {
        format!("'{cell}")
    } else {
        cell
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_can_run() {
        let cells = ["=1+1", "\t@SUM(A1)", "-5", "a;=b"].map(Text::from);
        let written = csv(
            Language::ENGLISH,
            ["a", "b", "c", "d"].map(Text::from),
            [cells],
        )
        .unwrap();
        assert_eq!(
            String::from_utf8(written).unwrap(),
            "\u{feff}a,b,c,d\r\n'=1+1,' @SUM(A1),-5,\"a,=b\"\r\n"
        );
    }
}
