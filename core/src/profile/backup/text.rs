//! From a file's bytes to text that is safe to parse, however an editor has saved it.

use std::borrow::Cow;

use super::{Backup, BadBackup};

/// The file's text, unless it is too large, too deeply nested, empty or no text.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, BadBackup> {
    // JSON begins with an ASCII character, so UTF-16 shows in the first two bytes even without its mark.
    let text = match bytes {
        _ if bytes.len() > Backup::LARGEST => return Err(BadBackup::TooLarge),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [1..=0x7F, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0, 1..=0x7F, ..] => utf16(bytes, u16::from_be_bytes),
        _ => str::from_utf8(bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes)).ok().map(Cow::from),
    };
    match text.filter(|text| !text.contains('\0')).ok_or(BadBackup::NotText)? {
        text if text.trim().is_empty() => Err(BadBackup::Empty),
        text if is_too_deep(&text) => Err(BadBackup::TooDeep),
        text => Ok(text),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<Cow<'_, str>> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<String, _>>().ok().map(Cow::from)
}

/// Whether more arrays and objects lie within each other than a backup may have. Brackets in strings do not count.
fn is_too_deep(json: &str) -> bool {
    let mut depth = 0_usize;
    let mut is_quoted = false;
    let mut is_escaped = false;
    for byte in json.bytes() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = is_quoted,
            b'"' => is_quoted = !is_quoted,
            b'[' | b'{' if !is_quoted => depth += 1,
            b']' | b'}' if !is_quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > Backup::DEEPEST {
            return true;
        }
    }
    false
}
