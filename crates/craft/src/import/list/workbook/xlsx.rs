//! Excel's workbooks.

use std::collections::HashMap;
use std::mem;
use std::sync::LazyLock;

use regex::Regex;

use super::cells::{Cells, DATE, append, number, require_room, unit_in};
use super::xml::{Attributes, Package, Piece, unreadable};
use crate::import::error::FileError;

/// The parts of a number format that are not its codes: quoted or escaped text, padding and colours.
static LITERALS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#""[^"]*"|[\\_*].|\[[^\]]*\]"#).expect("the pattern is valid"));

/// A link from one part to another.
struct Link {
    kind: String,
    path: String,
}

/// What a sheet's cells refer to by number.
#[derive(Default)]
struct Shared {
    strings: Vec<String>,
    styles: Vec<Shown>,
}

/// How a style shows a number.
#[derive(Clone)]
enum Shown {
    Plain,
    /// As a date or a time.
    Date,
    InUnit(String),
}

pub(super) fn read(package: &mut Package, cells: &mut Cells) -> Result<(), FileError> {
    let book = path_of(&links(package, "")?, "officeDocument").ok_or_else(unreadable)?;
    let links = links(package, &book)?;
    let part =
        |kind: &str| path_of(&links, kind).unwrap_or_else(|| beside(&book, &format!("{kind}.xml")));
    let mut shared = Shared::default();
    if package.has(&part("sharedStrings")) {
        shared.strings = strings(package, &part("sharedStrings"))?;
    }
    if package.has(&part("styles")) {
        shared.styles = styles(package, &part("styles"))?;
    }
    for (name, id) in visible_sheets(package, &book)? {
        let link = links.get(&id).ok_or_else(unreadable)?;
        if link.kind == "worksheet" {
            cells.start_sheet(&name)?;
            sheet(package, &link.path, &shared, cells)?;
        }
    }
    Ok(())
}

fn beside(part: &str, name: &str) -> String {
    match (name.strip_prefix('/'), part.rsplit_once('/')) {
        (Some(from_root), _) => from_root.into(),
        (None, Some((folder, _))) => format!("{folder}/{name}"),
        (None, None) => name.into(),
    }
}

/// A part's links, by their ids.
fn links(package: &mut Package, part: &str) -> Result<HashMap<String, Link>, FileError> {
    let name = part.rsplit('/').next().unwrap_or_default();
    let mut links = HashMap::new();
    package.read(&beside(part, &format!("_rels/{name}.rels")), |piece| {
        if let Piece::Open("Relationship", attributes) = piece {
            let [id, kind, target] =
                ["Id", "Type", "Target"].map(|name| attributes.get(name).unwrap_or_default());
            let kind = kind.rsplit('/').next().unwrap_or_default().into();
            links.insert(
                id.into(),
                Link {
                    kind,
                    path: beside(part, &target),
                },
            );
        }
        require_room(links.len())
    })?;
    Ok(links)
}

fn path_of(links: &HashMap<String, Link>, kind: &str) -> Option<String> {
    let of_kind = links.values().filter(|link| link.kind == kind);
    of_kind.map(|link| link.path.clone()).min()
}

/// Each one's name, and the id of its link.
fn visible_sheets(package: &mut Package, book: &str) -> Result<Vec<(String, String)>, FileError> {
    let mut sheets = Vec::new();
    package.read(book, |piece| {
        if let Piece::Open("sheet", attributes) = piece
            && attributes
                .get("state")
                .is_none_or(|state| state == "visible")
        {
            let [name, id] =
                ["name", "id"].map(|name| attributes.get(name).unwrap_or_default().into());
            sheets.push((name, id));
        }
        require_room(sheets.len())
    })?;
    Ok(sheets)
}

/// The text of a string or a cell, which comes in runs.
#[derive(Default)]
struct Runs {
    text: String,
    is_in_run: bool,
    /// Japanese text carries its pronunciation.
    is_in_reading: bool,
}

impl Runs {
    fn visit(&mut self, piece: Piece) {
        match piece {
            Piece::Open("t" | "v", _) => self.is_in_run = true,
            Piece::Close("t" | "v") => self.is_in_run = false,
            Piece::Open("rPh", _) => self.is_in_reading = true,
            Piece::Close("rPh") => self.is_in_reading = false,
            Piece::Text(text) if self.is_in_run && !self.is_in_reading => {
                append(&mut self.text, text)
            }
            _ => {}
        }
    }

    fn take(&mut self) -> String {
        mem::take(&mut self.text).replace("_x000D_", "")
    }
}

fn strings(package: &mut Package, path: &str) -> Result<Vec<String>, FileError> {
    let mut strings = Vec::new();
    let mut runs = Runs::default();
    package.read(path, |piece| {
        match piece {
            Piece::Close("si") => strings.push(runs.take()),
            _ => runs.visit(piece),
        }
        require_room(strings.len())
    })?;
    Ok(strings)
}

fn styles(package: &mut Package, path: &str) -> Result<Vec<Shown>, FileError> {
    let mut formats = HashMap::new();
    let mut styles = Vec::new();
    let mut is_of_cells = false;
    package.read(path, |piece| {
        match piece {
            Piece::Open("numFmt", attributes) => {
                let code = attributes
                    .get("formatCode")
                    .unwrap_or_default()
                    .to_ascii_lowercase();
                let is_date = LITERALS
                    .replace_all(&code, "")
                    .contains(['d', 'm', 'y', 'h', 's']);
                let unit = unit_in(
                    code.split(';')
                        .next()
                        .unwrap_or_default()
                        .trim_start_matches("general"),
                );
                formats
                    .entry(attributes.number("numFmtId"))
                    .or_insert(if is_date {
                        Shown::Date
                    } else {
                        unit.map_or(Shown::Plain, Shown::InUnit)
                    });
            }
            Piece::Open("cellXfs", _) => is_of_cells = true,
            Piece::Close("cellXfs") => is_of_cells = false,
            Piece::Open("xf", attributes) if is_of_cells => {
                let format = attributes.number("numFmtId");
                let is_built_in_date =
                    matches!(format, Some(14..=22 | 27..=36 | 45..=47 | 50..=58));
                styles.push(
                    formats
                        .get(&format)
                        .cloned()
                        .unwrap_or(if is_built_in_date {
                            Shown::Date
                        } else {
                            Shown::Plain
                        }),
                );
            }
            _ => {}
        }
        require_room(styles.len() + formats.len())
    })?;
    Ok(styles)
}

/// The cell that is being read.
#[derive(Default)]
struct Cell {
    column: usize,
    kind: String,
    style: usize,
    formula: Option<String>,
}

impl Cell {
    /// A cell that does not say where it is follows the one before.
    fn new(attributes: Attributes, next_column: usize) -> Self {
        let column = |place: &str| {
            let letters = place.bytes().take_while(u8::is_ascii_alphabetic).take(4);
            letters
                .fold(0, |sum, letter| sum * 26 + usize::from(letter & 0x1f))
                .checked_sub(1)
        };
        Self {
            column: attributes
                .get("r")
                .and_then(|place| column(&place))
                .unwrap_or(next_column),
            kind: attributes.get("t").unwrap_or_default().into(),
            style: attributes.number("s").unwrap_or(0),
            formula: None,
        }
    }

    fn text(&self, stored: String, shared: &Shared) -> Result<String, FileError> {
        Ok(match self.kind.as_str() {
            // A program that writes a formula may leave it to the spreadsheet to work out.
            "" | "n" if stored.is_empty() => self
                .formula
                .as_ref()
                .map_or(stored, |formula| format!("={formula}")),
            _ if stored.is_empty() => stored,
            "s" => {
                let index = stored.trim().parse::<usize>().ok();
                index
                    .and_then(|index| shared.strings.get(index))
                    .ok_or_else(unreadable)?
                    .clone()
            }
            "b" => (stored != "0").to_string(),
            "d" => DATE.into(),
            "" | "n" => match shared.styles.get(self.style) {
                Some(Shown::Date) => DATE.into(),
                Some(Shown::InUnit(unit)) => format!("{} {unit}", number(&stored)),
                _ => number(&stored),
            },
            _ => stored,
        })
    }
}

fn sheet(
    package: &mut Package,
    path: &str,
    shared: &Shared,
    cells: &mut Cells,
) -> Result<(), FileError> {
    let (mut line, mut next_column) = (0usize, 0);
    let (mut cell, mut is_in_formula) = (Cell::default(), false);
    let mut runs = Runs::default();
    package.read(path, |piece| {
        match piece {
            Piece::Open("row", attributes) => {
                line = attributes.number("r").unwrap_or(line.saturating_add(1));
                next_column = 0;
            }
            Piece::Open("c", attributes) => cell = Cell::new(attributes, next_column),
            Piece::Close("c") => {
                cells.add(
                    line.saturating_sub(1),
                    cell.column,
                    &cell.text(runs.take(), shared)?,
                )?;
                next_column = cell.column + 1;
            }
            Piece::Open("f", _) => (cell.formula, is_in_formula) = (Some(String::new()), true),
            Piece::Close("f") => is_in_formula = false,
            Piece::Text(text) if is_in_formula => {
                append(cell.formula.get_or_insert_default(), text)
            }
            _ => runs.visit(piece),
        }
        Ok(())
    })
}
