//! Chooses between "a" and "an" by sound.

/// How words begin, with whether that takes "an". The longest match wins, so exceptions can have exceptions.
const BEGINNINGS: &[(&str, bool)] = &[
    ("eu", false),
    ("ew", false),
    ("heir", true),
    ("honest", true),
    ("honor", true),
    ("honour", true),
    ("hour", true),
    ("once", false),
    ("one", false),
    ("onei", true),
    ("oner", true),
    ("oui", false),
    ("ukr", false),
    ("unanim", false),
    ("unary", false),
    ("uni", false),
    ("unid", true),
    ("unidir", false),
    ("unig", true),
    ("unim", true),
    ("unin", true),
    ("unir", true),
    ("uniss", true),
    ("ytt", true),
    ("ygg", true),
];

/// Letters whose names begin with a vowel.
const AN_LETTERS: &[u8] = b"aefhilmnorsx";

fn is_vowel(letter: u8) -> bool {
    b"aeiou".contains(&letter)
}

pub(super) fn takes_an(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric() || "“‘«".contains(c));
    let bytes = text.as_bytes();
    let Some(first) = bytes.first().map(u8::to_ascii_lowercase) else { return false };
    if first.is_ascii_digit() {
        // Eleven and eighteen, alone or leading their thousands.
        let digits = bytes.iter().take_while(|byte| byte.is_ascii_digit()).count();
        return first == b'8' || (digits % 3 == 2 && (text.starts_with("11") || text.starts_with("18")));
    }
    if !first.is_ascii() {
        return text.starts_with(|c| "àáâäåæèéêëìíîïòóôöøœÀÁÂÄÅÆÈÉÊËÌÍÎÏÒÓÔÖØŒúüÚÜ".contains(c));
    }
    let word = &bytes[..bytes.iter().take_while(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii()).count()];
    let is_initials = word.iter().all(u8::is_ascii_uppercase)
        && (word.len() <= 3 || !word.iter().any(|letter| is_vowel(letter.to_ascii_lowercase())));
    if word.len() == 1 || is_initials {
        return AN_LETTERS.contains(&first);
    }
    if !b"ehouy".contains(&first) {
        return is_vowel(first);
    }
    let begins = |start: &str| word.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start.as_bytes()));
    if let Some(&(_, an)) = BEGINNINGS.iter().rfind(|beginning| begins(beginning.0)) {
        return an;
    }
    // A "u" before one consonant and a vowel says its name (useful, utopian), unless it is "un-" or "up-".
    let says_you =
        matches!(word, [b'u' | b'U', next, after, ..] if !b"np".contains(next) && !is_vowel(*next) && is_vowel(*after));
    is_vowel(first) && !says_you
}

#[cfg(test)]
mod tests {
    use super::takes_an;

    #[test]
    fn articles_follow_sound_not_spelling() {
        let an = "heirloom hour honest onyx ash unadorned unimpressive uninked umber urn upended ugly 8-pound 11th 18 \
                  X-shaped NPC ébène onerous Iron \"old\" usher utter";
        let a = "unicorn one-handed once-fine ewe euphonic useful uniform unique usurer's utility horn hickory yew \
                 7-pound 110 U-shaped xiphos Ukrainian unanimous";
        for word in an.split(' ') {
            assert!(takes_an(word), "an {word}");
        }
        for word in a.split(' ') {
            assert!(!takes_an(word), "a {word}");
        }
    }
}
