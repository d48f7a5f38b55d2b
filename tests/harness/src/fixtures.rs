//! Players' files, made from nothing.

use std::collections::HashMap;
use std::io::{Cursor, Write};

use fastnbt::{LongArray, Value, nbt};

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn gzipped_nbt(root: &Value) -> Vec<u8> {
    gzip(&fastnbt::to_bytes(root).unwrap())
}

/// Block states written as `oak_slab type=double`.
pub fn palette(states: &[&str]) -> Vec<Value> {
    let state = |state: &&str| {
        let mut words = state.split(' ');
        let name = words.next().unwrap();
        let properties: HashMap<&str, &str> =
            words.filter_map(|pair| pair.split_once('=')).collect();
        nbt!({ "Name": if name.contains(':') { name.into() } else { format!("minecraft:{name}") }, "Properties": properties })
    };
    states.iter().map(state).collect()
}

/// One region, which holds the states in turn until it is full.
pub fn litematic(states: &[&str], size: [i32; 3]) -> Vec<u8> {
    let (bits, volume) = (
        states.len().next_power_of_two().ilog2().max(2) as usize,
        size.iter().product::<i32>().unsigned_abs() as usize,
    );
    let mut longs = vec![0i64; (volume * bits).div_ceil(64)];
    for (block, bit) in (0..volume).flat_map(|block| (0..bits).map(move |bit| (block, bit))) {
        let at = block * bits + bit;
        longs[at / 64] |= (((block % states.len()) >> bit & 1) as i64) << (at % 64);
    }
    let region = nbt!({ "Size": { "x": size[0], "y": size[1], "z": size[2] }, "BlockStatePalette": palette(states), "BlockStates": LongArray::new(longs) });
    gzipped_nbt(&nbt!({ "Version": 6, "Regions": { "Main": region } }))
}

pub fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in files {
        archive
            .start_file(*path, zip::write::SimpleFileOptions::default())
            .unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A workbook with a sheet for each string of `<row>` elements.
pub fn xlsx(sheets: &[&str]) -> Vec<u8> {
    let each = |write: fn(usize) -> String| (1..=sheets.len()).map(write).collect::<String>();
    let listed = each(|n| format!(r#"<sheet name="S{n}" sheetId="{n}" r:id="r{n}"/>"#));
    let related = each(|n| {
        format!(
            r#"<Relationship Id="r{n}" Type="{OFFICE}/worksheet" Target="worksheets/sheet{n}.xml"/>"#
        )
    });
    let main = format!(
        r#"<Relationship Id="r" Type="{OFFICE}/officeDocument" Target="xl/workbook.xml"/>"#
    );
    let mut files = vec![
        ("[Content_Types].xml".to_owned(), "<Types/>".to_owned()),
        (
            "_rels/.rels".into(),
            format!("<Relationships>{main}</Relationships>"),
        ),
        (
            "xl/workbook.xml".into(),
            format!(r#"<workbook xmlns:r="{OFFICE}"><sheets>{listed}</sheets></workbook>"#),
        ),
        (
            "xl/_rels/workbook.xml.rels".into(),
            format!("<Relationships>{related}</Relationships>"),
        ),
    ];
    for (rows, n) in sheets.iter().zip(1..) {
        files.push((
            format!("xl/worksheets/sheet{n}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    zip(&files
        .iter()
        .map(|(path, content)| (path.as_str(), content.as_str()))
        .collect::<Vec<_>>())
}

const OFFICE: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// A spreadsheet of these `<table:table-row>` elements.
pub fn ods(rows: &str) -> Vec<u8> {
    zip(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        (
            "content.xml",
            &format!(
                r#"<office:spreadsheet><table:table table:name="S">{rows}</table:table></office:spreadsheet>"#
            ),
        ),
    ])
}
