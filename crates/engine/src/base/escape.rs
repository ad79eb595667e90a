//! Keeps users' text as text inside Markdown and HTML.

/// `text` for a paragraph, heading, list item or table cell of Markdown. Line breaks become `<br>`.
pub(crate) fn markdown(text: &str) -> String {
    let text = text.trim();
    // A list or a heading's underline can start only at the start of a line.
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let ends_number = digits > 0 && matches!(text.as_bytes().get(digits + 1), None | Some(b' ' | b'\t'));
    let mut escaped = String::with_capacity(text.len());
    for (at, letter) in text.char_indices() {
        let is_marker = (at == 0 && "-+=".contains(letter)) || (at == digits && ends_number && ".)".contains(letter));
        if is_marker || "\\`*_[]|~#$".contains(letter) {
            escaped.push('\\');
        }
        push(&mut escaped, letter, &text[at..]);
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
