//! Turns bytes into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The text in whichever encoding an editor saved it, with plain line ends.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(1 << 20)], false);
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches(['\u{1a}', '\0']);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The same for an upload, which may be no text at all.
pub fn decode_upload(file: &[u8]) -> Option<String> {
    let is_binary = |c: char| c.is_control() && !c.is_whitespace();
    Some(decode(file)).filter(|text| !text.contains(is_binary))
}
