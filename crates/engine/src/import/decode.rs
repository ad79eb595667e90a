//! From a file's bytes to clean text, whichever program saved it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::error::excerpt;
use super::{ImportError, Location, MAX_BYTES};

/// How the files start that people most often take for a table, so that the refusal can name them.
const SIGNATURES: [(&[u8], &str); 7] = [
    (b"PK\x03\x04", "a workbook or document (such as .xlsx, .ods or .docx) or a zip archive"),
    (b"\xd0\xcf\x11\xe0", "an older Office file (such as .xls or .doc)"),
    (b"%PDF-", "a PDF"),
    (b"\x89PNG", "an image"),
    (b"\xff\xd8\xff", "an image"),
    (b"\x1f\x8b", "a compressed archive"),
    (b"SQLite format 3\0", "a database"),
];

/// Where a short file could be in several code pages, the detector leans to those of this top-level domain.
const WESTERN: &[u8] = b"uk";

/// Turns a file into text: UTF-8, UTF-16, or the likeliest of the older code pages.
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

/// As [`decode`], with a warning if letters had to be guessed.
pub fn decode_with_warning(bytes: &[u8]) -> Result<(String, Option<String>), ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportError::TooLarge("8 MB"));
    }
    if let Some((_, kind)) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        return Err(ImportError::Binary(kind));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // Not told that this is the end, it knows UTF-8 that was cut short inside a letter.
    detector.feed(bytes, false);
    let guess = unmarked_utf16(bytes).unwrap_or_else(|| detector.guess(Some(WESTERN), Utf8Detection::Allow));
    let (text, encoding, is_damaged) = guess.decode(bytes);
    if is_binary(&text) {
        return Err(ImportError::Binary("a binary file (or UTF-32)"));
    }
    if is_damaged {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(ImportError::Encoding(Location::Line(before.split('\n').count())));
    }
    let warning = guessed_letters(&text, encoding);
    Ok((text.trim_start_matches('\u{feff}').to_owned(), warning))
}

/// Release 1 read UTF-16 that has no byte-order mark, and the detector never guesses it. Its high bytes are mostly zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |first: usize| bytes.iter().skip(first).step_by(2).filter(|byte| **byte == 0).count();
    let is_wide = |high: usize| zeros(high) > bytes.len() / 8 + 1 && zeros(high) > 8 * zeros(1 - high);
    [UTF_16BE, UTF_16LE].into_iter().enumerate().find(|&(high, _)| is_wide(high)).map(|(_, encoding)| encoding)
}

/// Dashes and quotes are the same in all of Windows's code pages, so they need no warning.
fn guessed_letters(text: &str, encoding: &'static Encoding) -> Option<String> {
    if [UTF_8, UTF_16LE, UTF_16BE].contains(&encoding) {
        return None;
    }
    let is_guessed = |letter: char| !letter.is_ascii() && !"–—‘’“”„•…€°\u{a0}".contains(letter);
    let (line, number) = text.lines().zip(1..).find(|(line, _)| line.contains(is_guessed))?;
    Some(format!(
        "The file is not UTF-8, so it was read as {}. If line {number} (\"{}\") has wrong letters, save the file as UTF-8.",
        encoding.name(),
        excerpt(line)
    ))
}

fn is_binary(text: &str) -> bool {
    text.bytes().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count() > 2 + text.len() / 50
}

/// Evens out line ends, and drops invisible characters, terminal colors and code fences. Lines keep their numbers.
pub(crate) fn tidy(text: &str) -> String {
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
