//! From a file's bytes to clean text, whichever program saved it.

use super::error::excerpt;
use super::{ImportError, Location, MAX_BYTES};

const SIGNATURES: [(&[u8], &str); 7] = [
    (b"PK\x03\x04", "a workbook or document (such as .xlsx, .ods or .docx) or a zip archive"),
    (b"\xd0\xcf\x11\xe0", "an older Office file (such as .xls or .doc)"),
    (b"%PDF-", "a PDF"),
    (b"\x89PNG", "an image"),
    (b"\xff\xd8\xff", "an image"),
    (b"\x1f\x8b", "a compressed archive"),
    (b"SQLite format 3\0", "a database"),
];

/// Windows-1252 from 0x80 to 0x9f, with NUL where it has no character. The rest is Latin-1.
const WINDOWS_1252: &str = "€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ";

/// Turns a file into text: UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252.
///
/// ```
/// use lootwright_engine::import::decode;
///
/// assert_eq!(decode(b"\xc9p\xe9e").as_deref(), Ok("Épée"));
/// assert!(decode(b"PK\x03\x04").unwrap_err().to_string().contains("save it as CSV"));
/// ```
pub fn decode(bytes: &[u8]) -> Result<String, ImportError> {
    decode_with_warning(bytes).map(|(text, _)| text)
}

/// As [`decode`], with a warning if letters had to be guessed: other Latin code pages pass for Windows-1252.
pub fn decode_with_warning(bytes: &[u8]) -> Result<(String, Option<String>), ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportError::TooLarge("8 MB"));
    }
    if let Some((_, kind)) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        return Err(ImportError::Binary(kind));
    }
    let zeros = |first: usize| bytes.iter().skip(first).step_by(2).filter(|byte| **byte == 0).count();
    let is_wide = |high: usize| zeros(high) > bytes.len() / 8 + 1 && zeros(high) > 8 * zeros(1 - high);
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => return Err(ImportError::Encoding(Location::Line(1))),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        _ if is_wide(1) => utf16(bytes, u16::from_le_bytes)?,
        _ if is_wide(0) => utf16(bytes, u16::from_be_bytes)?,
        _ if is_binary(bytes) => return Err(ImportError::Binary("a binary file")),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(error) => {
                let text = windows_1252(bytes, error.valid_up_to())?;
                let warning = guessed_letters(&text);
                return Ok((text, warning));
            }
        },
    };
    Ok((text.trim_start_matches('\u{feff}').to_owned(), None))
}

/// Dashes and quotes are the same in all of Windows's code pages, so they need no warning.
fn guessed_letters(text: &str) -> Option<String> {
    let is_guessed = |letter: char| !letter.is_ascii() && !"–—‘’“”„•…€°\u{a0}".contains(letter);
    let (line, number) = text.lines().zip(1..).find(|(line, _)| line.contains(is_guessed))?;
    Some(format!(
        "The file is not UTF-8, so it was read as Western European. If line {number} (\"{}\") has wrong letters, save the file as UTF-8.",
        excerpt(line)
    ))
}

fn unreadable(before: &[u8]) -> ImportError {
    ImportError::Encoding(Location::Line(before.split(|byte| *byte == b'\n').count()))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ImportError> {
    let mut text = String::new();
    // An odd byte at the end stands in as half a surrogate pair, which is refused like any other.
    for letter in char::decode_utf16(bytes.chunks(2).map(|pair| pair.try_into().map_or(0xd800, unit))) {
        text.push(letter.map_err(|_| unreadable(text.as_bytes()))?);
    }
    Ok(text)
}

fn is_binary(bytes: &[u8]) -> bool {
    bytes.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count() > 2 + bytes.len() / 50
}

/// `first_bad` is where the bytes stop being UTF-8.
fn windows_1252(bytes: &[u8], first_bad: usize) -> Result<String, ImportError> {
    // Damaged UTF-8 has sound characters too, and code pages for other scripts have long runs of high bytes.
    // Either would come out as nonsense.
    let sound: usize = bytes.utf8_chunks().map(|chunk| chunk.valid().bytes().filter(|byte| *byte > 127).count()).sum();
    let high = bytes.iter().filter(|byte| **byte > 127).count();
    if sound * 2 >= high {
        return Err(unreadable(&bytes[..first_bad]));
    }
    if let Some(at) = bytes.windows(4).position(|run| run.iter().all(|byte| *byte > 0xa0)) {
        return Err(unreadable(&bytes[..at]));
    }
    let letter = |(at, &byte): (usize, &u8)| match byte {
        0x80..=0x9f => {
            let letter = WINDOWS_1252.chars().nth(usize::from(byte - 0x80));
            letter.filter(|letter| *letter != '\0').ok_or_else(|| unreadable(&bytes[..at]))
        }
        _ => Ok(char::from(byte)),
    };
    bytes.iter().enumerate().map(letter).collect()
}

/// Evens out line ends, and drops invisible characters, terminal colors and code fences. Lines keep their numbers.
pub(super) fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            '\r' if letters.peek() == Some(&'\n') => {}
            '\r' | '\n' => tidied.push('\n'),
            '\t' => tidied.push('\t'),
            '\u{b}' | '\u{c}' => tidied.push(' '),
            '\u{1b}' if letters.next_if_eq(&'[').is_some() => {
                while letters.next_if(|next| next.is_ascii_digit() || *next == ';').is_some() {}
                letters.next_if_eq(&'m');
            }
            '\u{feff}' | '\u{200b}' => {}
            _ if letter.is_control() => {}
            _ => tidied.push(letter),
        }
    }
    let is_fence = |line: &str| line.trim().strip_prefix("```").is_some_and(|it| it.chars().all(char::is_alphanumeric));
    tidied.split_inclusive('\n').map(|line| if is_fence(line) { "\n" } else { line }).collect()
}
