//! The README's pictures are the program's own.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use png::{Decoder, Transformations};

use super::pages::is_updating;
use crate::support::Sandbox;

const PICTURES: [(&str, &str); 3] = [
    ("odds.png", "/odds 8d6 target:30"),
    ("plan.png", "/craft lectern 2\n2"),
    (
        "progress.png",
        "as 1 Ann
        /project new Library items:bookshelf 15, glass 64
        /project give 64 sand
        as 2 Bo
        /project give 90 sugar cane, 20 leather
        as 3 Cy
        /project give 12 oak logs
        /project show",
    ),
];

/// Processors may round the edges of shapes differently, by less than this.
const TOLERANCE: u8 = 16;

fn pixels(path: &Path) -> Vec<u8> {
    let mut decoder = Decoder::new(Cursor::new(fs::read(path).unwrap()));
    decoder.set_transformations(Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

#[test]
fn every_picture_is_what_the_program_draws() {
    for (name, lines) in PICTURES {
        let sandbox = Sandbox::new();
        sandbox.run(&["--out", "."], lines);
        let stored = Path::new("docs/pictures").join(name);
        if is_updating() {
            fs::copy(sandbox.path(name), &stored).unwrap();
        }
        let (drawn, shown) = (pixels(&sandbox.path(name)), pixels(&stored));
        let is_close = |(a, b): (&u8, &u8)| a.abs_diff(*b) < TOLERANCE;
        assert!(
            drawn.len() == shown.len() && drawn.iter().zip(&shown).all(is_close),
            "{name} is stale"
        );
    }
}
