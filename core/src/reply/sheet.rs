//! CSV that opens cleanly in a spreadsheet.

/// Writes rows as UTF-8 with a byte order mark, which Excel needs to read it as such.
pub fn csv<R: IntoIterator<Item = String>>(
    header: &[&str],
    rows: impl IntoIterator<Item = R>,
) -> Result<Vec<u8>, csv::Error> {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer("\u{feff}".as_bytes().to_vec());
    writer.write_record(header)?;
    for row in rows {
        writer.write_record(row.into_iter().map(harmless))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

/// Marks as text a cell that a spreadsheet would run as a formula.
fn harmless(cell: String) -> String {
    // Where the list separator is a semicolon, a spreadsheet starts a new cell at each one.
    let cell: String = crate::text::markdown::printable(&cell).map(|c| if c == ';' { ',' } else { c }).collect();
    let formula = crate::text::fold(&cell).trim_start().starts_with(['=', '+', '-', '@']);
    if formula && cell.parse::<i64>().is_err() { format!("'{cell}") } else { cell }
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_cell_can_run() {
        let cells = ["=1+1", "\t@SUM(A1)", "-5", "a;=b"].map(String::from);
        let written = super::csv(&["a", "b", "c", "d"], [cells]).unwrap();
        assert_eq!(String::from_utf8(written).unwrap(), "\u{feff}a,b,c,d\r\n'=1+1,' @SUM(A1),-5,\"a,=b\"\r\n");
    }
}
