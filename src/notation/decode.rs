//! Bytes to text, as Windows and Korean editors save it.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding};

/// By the byte order mark, else as UTF-8, else as CP949. `None` if it is none of these.
pub(crate) fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        return encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
    }
    match str::from_utf8(bytes) {
        Ok(text) => Some(text.into()),
        Err(_) => EUC_KR.decode_without_bom_handling_and_without_replacement(bytes),
    }
}
