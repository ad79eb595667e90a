//! Joins pieces of text, settling spaces, articles and capitals where they meet.

use super::article::takes_an;

pub(super) fn push_capitalized(text: &mut String, word: &str) {
    let mut letters = word.chars();
    match letters.next() {
        Some(first) if first.is_ascii() => text.push(first.to_ascii_uppercase()),
        Some(first) => text.extend(first.to_uppercase()),
        None => {}
    }
    text.push_str(letters.as_str());
}

pub(super) fn join(text: &mut String, piece: &str) {
    let words = piece.trim_start_matches(' ');
    if words.len() < piece.len() && !text.is_empty() && !text.ends_with(' ') {
        text.push(' ');
    }
    let Some(first) = words.bytes().next() else { return };
    match text.as_bytes() {
        [] | [.., b'.' | b'!' | b'?', b' '] => return push_capitalized(text, words),
        [.., b' '] if matches!(first, b',' | b'.' | b';' | b':') => drop(text.pop()),
        [b'A', b' '] | [.., b' ', b'a' | b'A', b' '] if takes_an(words) => text.insert(text.len() - 1, 'n'),
        [b'A', b'n', b' '] | [.., b' ', b'a' | b'A', b'n', b' '] if !takes_an(words) => {
            text.remove(text.len() - 2);
        }
        _ => {}
    }
    text.push_str(words);
}
