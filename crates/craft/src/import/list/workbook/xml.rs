//! An archive of XML parts, each read as a stream.

use std::borrow::Cow;
use std::io::{BufReader, Cursor, Read};

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use tablewright_text::{Limits, msg, work};
use zip::ZipArchive;

use crate::import::error::FileError;
use crate::import::list::record::MOST_WORKBOOK_MIB;
use crate::import::unpack::Archive;

const STEPS_FOR_TAG: usize = 20;

pub(super) struct Package<'a> {
    archive: Archive<'a>,
    most_mib: usize,
    /// How much more may be unpacked. A part that is read twice counts twice.
    room: u64,
}

/// A piece of a part. Elements go by their names without a prefix.
#[derive(Clone, Copy)]
pub(super) enum Piece<'a> {
    Open(&'a str, Attributes<'a>),
    Close(&'a str),
    Text(&'a str),
}

#[derive(Clone, Copy)]
pub(super) struct Attributes<'a>(&'a BytesStart<'a>);

impl<'a> Attributes<'a> {
    pub(super) fn get(self, name: &str) -> Option<Cow<'a, str>> {
        let mut all = self.0.attributes();
        // Looking for repeated names takes quadratic time.
        let found = all
            .with_checks(false)
            .map_while(Result::ok)
            .find(|attribute| attribute.key.local_name().as_ref() == name)?;
        found.normalized_value(XmlVersion::Implicit1_0).ok()
    }

    pub(super) fn number(self, name: &str) -> Option<usize> {
        self.get(name)?.parse().ok()
    }
}

pub(super) fn unreadable() -> FileError {
    FileError::Unreadable(msg!("file-bad-workbook"))
}

impl<'a> Package<'a> {
    pub(super) fn open(file: &'a [u8], limits: &Limits) -> Result<Self, FileError> {
        let most_mib = MOST_WORKBOOK_MIB.min(limits.unpacked_mib);
        Ok(Self {
            archive: ZipArchive::new(Cursor::new(file)).map_err(|_| FileError::damaged())?,
            most_mib,
            room: (most_mib as u64) << 20,
        })
    }

    pub(super) fn has(&self, path: &str) -> bool {
        self.index_of(path).is_some()
    }

    fn index_of(&self, path: &str) -> Option<usize> {
        work::spend(self.archive.len());
        let is_it = |name: &str| name.replace('\\', "/").eq_ignore_ascii_case(path);
        self.archive.index_for_name(path).or_else(|| {
            self.archive
                .file_names()
                .position(|name| name.is_ok_and(|name| is_it(&name)))
        })
    }

    pub(super) fn read(
        &mut self,
        path: &str,
        mut visit: impl FnMut(Piece) -> Result<(), FileError>,
    ) -> Result<(), FileError> {
        let index = self.index_of(path).ok_or_else(unreadable)?;
        let part = self.archive.by_index(index).map_err(|_| unreadable())?;
        let mut reader = Reader::from_reader(BufReader::new(part.take(self.room)));
        reader.config_mut().expand_empty_elements = true;
        let mut buffer = Vec::new();
        let is_whole = loop {
            match reader.read_event_into(&mut buffer) {
                Ok(Event::Start(tag)) => {
                    visit(Piece::Open(tag.local_name().as_ref(), Attributes(&tag)))?
                }
                Ok(Event::End(tag)) => visit(Piece::Close(tag.local_name().as_ref()))?,
                Ok(Event::Text(text)) => visit(Piece::Text(&text))?,
                Ok(Event::CData(text)) => visit(Piece::Text(&text))?,
                Ok(Event::GeneralRef(name)) => match name.resolve_char_ref() {
                    Ok(Some(c)) => visit(Piece::Text(c.encode_utf8(&mut [0; 4])))?,
                    _ => visit(Piece::Text(resolve_xml_entity(&name).unwrap_or_default()))?,
                },
                Ok(Event::Eof) => break true,
                Ok(_) => {}
                Err(_) => break false,
            }
            work::check(STEPS_FOR_TAG + buffer.len())?;
            buffer.clear();
        };
        self.room = reader.into_inner().into_inner().limit();
        if self.room == 0 {
            return Err(FileError::Limit(msg!(
                "file-workbook-too-large",
                mib = self.most_mib
            )));
        }
        is_whole.then_some(()).ok_or_else(unreadable)
    }
}
