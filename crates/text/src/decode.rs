//! Turns an uploaded file into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The file's text, with plain line ends. `None` if it is not text.
pub fn decode(file: &[u8]) -> Option<String> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&file[..file.len().min(1 << 20)], false);
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(file);

    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches(['\u{1a}', '\0']);
    let is_binary = text.contains(|c: char| c.is_control() && !c.is_whitespace());
    (!is_binary).then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
}
