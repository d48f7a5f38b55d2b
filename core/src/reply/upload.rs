//! Brings attachments within the size that Discord takes.

use std::io::{Cursor, Write};

use tablewright_text::i18n::{Text, msg};
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::message::{File, Reply};

const MIB: usize = 1 << 20;
/// A request's 25 MiB, less room for the message itself.
const ALL_FILES: usize = 24 * MIB;
/// Three times as fast as the default, and nearly as small.
const COMPRESSION: i64 = 3;

impl Reply {
    /// Whether no attachment is larger than `largest` bytes, and one request can hold them all.
    pub fn files_fit(&self, largest: usize) -> bool {
        let sizes = || self.files.iter().map(|file| file.bytes.len());
        sizes().all(|size| size <= largest) && sizes().sum::<usize>() <= ALL_FILES
    }

    /// Zips each attachment that is too large. One that is still too large is left out, and the
    /// reply says so.
    pub fn fit_files(&mut self, largest: usize) {
        let mut room = ALL_FILES;
        for file in std::mem::take(&mut self.files) {
            let most = largest.min(room);
            let name = file.name.clone();
            let file = if file.bytes.len() <= most {
                Some(file)
            } else {
                zipped(&file).ok()
            };
            match file {
                Some(file) if file.bytes.len() <= most => {
                    room -= file.bytes.len();
                    self.files.push(file);
                }
                _ => self.line(msg!(
                    "reply-file-too-large",
                    name = name,
                    mib = Text::decimal(most as f64 / MIB as f64, 1)
                )),
            }
        }
    }
}

fn zipped(file: &File) -> ZipResult<File> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(
        &file.name,
        SimpleFileOptions::default().compression_level(Some(COMPRESSION)),
    )?;
    archive.write_all(&file.bytes)?;
    Ok(File {
        name: format!("{}.zip", file.name),
        bytes: archive.finish()?.into_inner(),
    })
}
