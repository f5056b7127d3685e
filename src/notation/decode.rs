//! Bytes to text, as Windows and Korean editors save it.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Decoder, DecoderResult, EUC_KR, Encoding, UTF_8};

/// How much of a stream decides its encoding, and how much is read at a time.
const CHUNK_BYTES: usize = 64 << 10;

/// By the byte order mark, else as UTF-8, else as CP949. `None` if it is none of these.
pub(crate) fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (encoding, mark) = detect(bytes, true)?;
    encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..])
}

/// The encoding of a text that starts with `head`, and the length of its byte order mark. Unless
/// it `is_whole`, `head` may end in the middle of a character.
pub(super) fn detect(head: &[u8], is_whole: bool) -> Option<(&'static Encoding, usize)> {
    let is_utf8 = || match str::from_utf8(head) {
        Ok(_) => true,
        Err(error) => !is_whole && error.error_len().is_none(),
    };
    Encoding::for_bom(head)
        .or_else(|| is_utf8().then_some((UTF_8, 0)))
        .or_else(|| is_cp949(head, is_whole).then_some((EUC_KR, 0)))
}

fn is_cp949(mut bytes: &[u8], is_whole: bool) -> bool {
    let mut decoder = EUC_KR.new_decoder_without_bom_handling();
    let mut discarded = [0; 4096];
    loop {
        match decoder.decode_to_utf8_without_replacement(bytes, &mut discarded, is_whole) {
            (DecoderResult::InputEmpty, ..) => return true,
            (DecoderResult::Malformed(..), ..) => return false,
            (DecoderResult::OutputFull, read, _) => bytes = &bytes[read..],
        }
    }
}

/// Streams any accepted encoding as UTF-8, without its byte order mark. Bytes of no accepted
/// encoding pass through as they are.
pub(crate) fn utf8_reader<'a>(mut input: impl Read + 'a) -> io::Result<impl BufRead + 'a> {
    let mut head = Vec::new();
    input.by_ref().take(CHUNK_BYTES as u64).read_to_end(&mut head)?;
    let (encoding, mark) = detect(&head, head.len() < CHUNK_BYTES).unwrap_or((UTF_8, 0));
    head.drain(..mark);
    Ok(BufReader::with_capacity(CHUNK_BYTES, as_utf8(Cursor::new(head).chain(input), encoding)))
}

/// `input`, which has no byte order mark, as UTF-8.
pub(super) fn as_utf8<'a>(input: impl Read + 'a, from: &'static Encoding) -> Box<dyn Read + 'a> {
    if from == UTF_8 {
        return Box::new(input);
    }
    Box::new(Transcoder {
        input: BufReader::with_capacity(CHUNK_BYTES, input),
        decoder: Some(from.new_decoder_without_bom_handling()),
        decoded: Cursor::default(),
    })
}

struct Transcoder<R> {
    input: BufReader<R>,
    /// `None` once the input has ended.
    decoder: Option<Decoder>,
    decoded: Cursor<Vec<u8>>,
}

impl<R: Read> Read for Transcoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.fill_buf()?.is_empty()
            && let Some(decoder) = &mut self.decoder
        {
            let bytes = self.input.fill_buf()?;
            let has_ended = bytes.is_empty();
            let text = self.decoded.get_mut();
            text.resize(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(CHUNK_BYTES), 0);
            let (_, read, written, _) = decoder.decode_to_utf8(bytes, text, has_ended);
            text.truncate(written);
            self.decoded.set_position(0);
            self.input.consume(read);
            if has_ended {
                self.decoder = None;
            }
        }
        self.decoded.read(buffer)
    }
}
