//! Text as a search compares it, so that what is easy to type finds what is printed.

/// In lower case, without accents, and with plain apostrophes, quotes and dashes.
pub fn searchable(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in with_accents_apart(text).chars().flat_map(char::to_lowercase) {
        match letter {
            '\u{300}'..='\u{36f}' => {}
            '‘' | '’' | 'ʼ' | '`' | '´' | '′' => plain.push('\''),
            '“' | '”' | '„' => plain.push('"'),
            '‐'..='—' | '−' => plain.push('-'),
            // These have no accent to take off.
            'æ' => plain.push_str("ae"),
            'œ' => plain.push_str("oe"),
            'ß' => plain.push_str("ss"),
            'þ' => plain.push_str("th"),
            'ð' | 'đ' => plain.push('d'),
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            other => plain.push(other),
        }
    }
    plain
}

/// The browser has Unicode's tables, which would weigh more than this whole view.
fn with_accents_apart(text: &str) -> String {
    if text.is_ascii() || cfg!(not(target_arch = "wasm32")) {
        return text.to_owned();
    }
    js_sys::JsString::from(text).normalize("NFD").into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_printed_matches_what_a_keyboard_gives() {
        assert_eq!(searchable("Poacher’s d6−2 “Æthel” E\u{301}owyn"), "poacher's d6-2 \"aethel\" eowyn");
    }
}
