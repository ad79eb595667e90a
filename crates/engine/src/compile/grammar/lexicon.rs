//! What the grammar knows about single words: which count as repeats, and which take a capital in a name.

use rustc_hash::FxHashSet;
use serde_json::Value;
use std::borrow::Cow;

use super::text::capitalize;
use crate::base::draw::{hash, mix};

#[derive(Debug)]
pub(crate) struct Lexicon {
    minor: Vec<String>,
    small: FxHashSet<String>,
}

/// Cuts `rusty`, `rusted` and `rusts` down to `rust`.
fn stem(word: &str) -> &str {
    let cut = |word: &'_ str, ending: &str| word.ends_with(ending) && word.len() >= ending.len() + 3;
    let ending = ["ing", "ed", "ly", "y", "s"].into_iter().find(|ending| cut(word, ending));
    let mut stem = &word[..word.len() - ending.map_or(0, str::len)];
    let doubled = matches!(stem.as_bytes(), [_, _, .., a, b] if a == b && a.is_ascii());
    if doubled || cut(stem, "e") {
        stem = &stem[..stem.len() - 1];
    }
    stem
}

/// All of ASCII but its letters, and typographic spaces, quotes and dashes.
fn parts_words(letter: char) -> bool {
    matches!(letter, '\0'..='\u{bf}' | '\u{2000}'..='\u{206f}') && !letter.is_ascii_alphabetic()
}

impl Lexicon {
    pub fn read(settings: &Value) -> Self {
        let words = |key: &str| {
            let list = settings[key].as_array().into_iter().flatten();
            list.filter_map(Value::as_str).map(str::to_owned)
        };
        Self { minor: words("minor").collect(), small: words("small").collect() }
    }

    /// A 16-bit mark for each word that may not be repeated. Two words that share a mark merely avoid each other.
    pub fn marks<'a>(&'a self, text: &'a str) -> impl Iterator<Item = u16> + 'a {
        // Only ASCII is folded: Unicode's tables grow with each Rust release, and links must not change with them.
        let words = text.split(parts_words).filter(|word| word.len() > 2);
        words.filter_map(|word| {
            let has_capital = word.bytes().any(|byte| byte.is_ascii_uppercase());
            let word = if has_capital { Cow::Owned(word.to_ascii_lowercase()) } else { Cow::Borrowed(word) };
            (!self.small.contains(&*word)).then(|| mix(hash(stem(&word).as_bytes())) as u16)
        })
    }

    pub fn topic_mark(topic: &str) -> Option<u16> {
        (!topic.is_empty()).then(|| mix(!hash(topic.as_bytes())) as u16)
    }

    /// Title case. Letters are only ever raised, so what a user typed in capitals stays so.
    pub fn title(&self, text: &mut String, starts_name: bool) {
        let mut start = 0;
        while let Some(&first) = text.as_bytes().get(start) {
            let rest = &text.as_bytes()[start..];
            let length = rest.iter().position(|byte| matches!(byte, b' ' | b'-')).unwrap_or(rest.len());
            let is_inner = (start > 0 || !starts_name) && length + 1 < rest.len();
            let is_minor =
                |minor: &String| minor.as_bytes().first() == Some(&first) && minor.as_bytes() == &rest[..length];
            let before = text.len();
            if !(is_inner && length <= 4 && self.minor.iter().any(is_minor)) {
                capitalize(text, start);
            }
            start = start + length + 1 + text.len() - before;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_the_same_beside_typographic_marks() {
        let lexicon = Lexicon::read(&Value::Null);
        let marks = |text| lexicon.marks(text).collect::<Vec<_>>();
        for text in ["“rusty blade”", "«rusted»\u{a0}blade…", "rust—blade’s"] {
            assert_eq!(marks(text), marks("rust blade"), "{text}");
        }
        assert_eq!(marks("épée").len(), 1);
    }
}
