//! Joins pieces of text, settling spaces, articles and capitals where they meet.

use super::article::takes_an;

/// Raises the letter that starts at byte `at`.
pub(super) fn capitalize(text: &mut String, at: usize) {
    if let Some(ascii) = text.get_mut(at..=at) {
        ascii.make_ascii_uppercase();
    } else if let Some(first) = text.get(at..).and_then(|rest| rest.chars().next()) {
        text.replace_range(at..at + first.len_utf8(), &first.to_uppercase().to_string());
    }
}

pub(super) fn join(text: &mut String, piece: &str) {
    let spaces = piece.bytes().take_while(|&byte| byte == b' ').count();
    if spaces > 0 && text.as_bytes().last().is_some_and(|&last| last != b' ') {
        text.push(' ');
    }
    let words = &piece[spaces..];
    let Some(first) = words.bytes().next() else { return };
    let start = text.len();
    match text.as_bytes() {
        [] | [.., b'.' | b'!' | b'?', b' '] => {
            text.push_str(words);
            return capitalize(text, start);
        }
        [.., b' '] if matches!(first, b',' | b'.' | b';' | b':') => text.truncate(start - 1),
        [b'A', b' '] | [.., b' ', b'a' | b'A', b' '] if takes_an(words) => text.insert(start - 1, 'n'),
        [b'A', b'n', b' '] | [.., b' ', b'a' | b'A', b'n', b' '] if !takes_an(words) => {
            text.remove(start - 2);
        }
        _ => {}
    }
    text.push_str(words);
}
