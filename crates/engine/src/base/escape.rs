//! Keeps users' text as text in each language that it is written into.

/// It shows nothing, and breaks up markup that has no escape.
pub(crate) const JOINER: char = '\u{2060}';

/// `text` for a paragraph, heading, list item or table cell of Markdown. Line breaks become `<br>`.
pub(crate) fn markdown(text: &str) -> String {
    let text = text.trim();
    // A list or a heading's underline can start only at the start of a line.
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let ends_number = digits > 0 && matches!(text.as_bytes().get(digits + 1), None | Some(b' ' | b'\t'));
    let mut escaped = String::with_capacity(text.len());
    for (at, letter) in text.char_indices() {
        let is_marker = (at == 0 && "-+=".contains(letter)) || (at == digits && ends_number && ".)".contains(letter));
        // Pairs of these are markup in Obsidian or Homebrewery.
        let is_paired = "%=:".contains(letter) && (text[..at].ends_with(letter) || text[at + 1..].starts_with(letter));
        if is_marker || is_paired || "\\`*_[]{}|~#$^".contains(letter) {
            escaped.push('\\');
        }
        // Markdown gets pasted into chat, where this would ping.
        if letter == '@' && ["everyone", "here"].iter().any(|all| text[at + 1..].starts_with(all)) {
            escaped.push_str("&#64;");
        } else {
            push(&mut escaped, letter, &text[at..]);
        }
    }
    escaped
}

/// `text` for the content of an HTML element. Line breaks become `<br>`.
pub(crate) fn html(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (at, letter) in text.char_indices() {
        match letter {
            '"' => escaped.push_str("&quot;"),
            '\'' => escaped.push_str("&#39;"),
            _ => push(&mut escaped, letter, &text[at..]),
        }
    }
    escaped
}

/// `text` with a [`JOINER`] between each two characters that `is_markup` accepts.
fn broken(text: &str, is_markup: fn(char, char) -> bool) -> String {
    let mut escaped = String::with_capacity(text.len());
    for letter in text.chars() {
        if escaped.chars().next_back().is_some_and(|before| is_markup(before, letter)) {
            escaped.push(JOINER);
        }
        escaped.push(letter);
    }
    escaped
}

/// `text` in which `[[/r 1d6]]`, `@UUID[…]` and `&Reference[…]` are neither rolls nor links.
pub(crate) fn unlinked(text: &str) -> String {
    broken(text, |before, letter| letter == '[' && (before == '[' || before.is_alphanumeric()))
}

/// `text` for HTML in Foundry VTT, which looks for its markup after entities have been decoded.
pub(crate) fn foundry(text: &str) -> String {
    html(&unlinked(text)).replace('@', "&#64;")
}

/// `text` for 5etools, which takes `{@item …}`, `{=…}` and HTML as markup, and can pass text on to Foundry VTT.
pub(crate) fn homebrew(text: &str) -> String {
    broken(&unlinked(text), |before, letter| "{<&".contains(before) && !letter.is_whitespace() && letter != JOINER)
}

/// `text` on one line for Discord. It formats nothing, hides nothing and pings nobody.
pub(crate) fn discord(text: &str) -> String {
    let text = broken(&text.trim().replace(char::is_control, " "), |before, _| before == '@');
    let mut escaped = String::with_capacity(text.len());
    for (at, letter) in text.char_indices() {
        let opens_list = (letter == '-' && at == 0) || (letter == '.' && text[..at].parse::<u32>().is_ok());
        if opens_list || "\\`*_[]|~#<>".contains(letter) {
            escaped.push('\\');
        }
        escaped.push(letter);
    }
    escaped
}

/// `text` as a quoted YAML string, which Obsidian takes for no link and a template for no tag.
pub(crate) fn yaml(text: &str) -> String {
    let letter = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_control() || "%={|@<\u{2028}\u{2029}\u{fffe}\u{ffff}".contains(letter) => {
            format!("\\u{:04x}", u32::from(letter))
        }
        _ => letter.to_string(),
    };
    format!("\"{}\"", unlinked(text).chars().map(letter).collect::<String>())
}

/// Whether a spreadsheet would run `text` as a formula, once any apostrophes before it are gone.
fn is_formula(text: &str) -> bool {
    text.trim_start_matches('\'').trim_start().starts_with(['=', '+', '-', '@'])
}

/// `text` for a cell of a spreadsheet: after an apostrophe, if it would be run as a formula.
pub(crate) fn cell(text: &str) -> String {
    format!("{}{text}", if is_formula(text) || text.starts_with(['\t', '\r']) { "'" } else { "" })
}

/// Takes back what [`cell`] put before a formula.
pub(crate) fn from_cell(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| is_formula(text)).unwrap_or(cell)
}

/// Escapes what is markup in both languages. `rest` is the text from `letter` on.
fn push(escaped: &mut String, letter: char, rest: &str) {
    match letter {
        '&' => escaped.push_str("&amp;"),
        '<' => escaped.push_str("&lt;"),
        '>' => escaped.push_str("&gt;"),
        '\r' if rest.starts_with("\r\n") => {}
        '\r' | '\n' => escaped.push_str("<br>"),
        _ => escaped.push(letter),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markdown_cannot_open_a_tag_link_cell_or_list() {
        assert_eq!(markdown("<b>[a](b)|*c*\r\n# d"), r"&lt;b&gt;\[a\](b)\|\*c\*<br>\# d");
        assert_eq!(["- a", "1. a", "1.5 lb", "a-b"].map(markdown), [r"\- a", r"1\. a", "1.5 lb", "a-b"]);
    }

    #[test]
    fn html_cannot_open_a_tag_or_close_a_quote() {
        assert_eq!(html("<a b=\"c\">'&\n"), "&lt;a b=&quot;c&quot;&gt;&#39;&amp;<br>");
    }
}
