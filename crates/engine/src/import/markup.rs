//! From HTML and inline Markdown back to the text that they show.

/// How far to look for the end of an entity, tag or link, which keeps the time in step with the length.
const LOOKAHEAD: usize = 500;

const ENTITIES: &str = "amp& lt< gt> quot\" apos' nbsp\u{a0} ndash– mdash— hellip… lsquo‘ rsquo’ ldquo“ rdquo” times× \
                        minus− deg° frac12½ frac14¼ eacuteé egraveè agraveà aacuteá iacuteí oacuteó uacuteú ntildeñ \
                        ccedilç aumlä oumlö uumlü AumlÄ OumlÖ UumlÜ szligß";

/// The text before the next `end`, and the text after it.
fn until(text: &str, end: u8) -> Option<(&str, &str)> {
    let is_near = text.as_bytes()[..text.len().min(LOOKAHEAD)].contains(&end);
    if is_near { text.split_once(char::from(end)) } else { None }
}

/// The character of the entity that `text` starts with, and what follows.
fn entity(text: &str) -> Option<(char, &str)> {
    let (name, rest) = until(text.strip_prefix('&')?, b';')?;
    let letter = match name.strip_prefix('#') {
        Some(code) => {
            let code = code.strip_prefix(['x', 'X']).map_or(code.parse(), |hex| u32::from_str_radix(hex, 16));
            char::from_u32(code.ok()?).filter(|letter| !letter.is_control() || letter.is_whitespace())?
        }
        None => ENTITIES.split(' ').find_map(|known| known.strip_prefix(name)?.parse().ok())?,
    };
    Some((letter, rest))
}

/// The lower-case name of the tag that `text` starts with, and what follows.
fn tag(text: &str) -> Option<(String, &str)> {
    let (inside, rest) = until(text.strip_prefix('<')?, b'>')?;
    let name: String = inside.trim_start_matches('/').chars().take_while(char::is_ascii_alphanumeric).collect();
    name.starts_with(char::is_alphabetic).then(|| (name.to_ascii_lowercase(), rest))
}

/// What follows the target of a Foundry link such as `@UUID[…]{Label}`: its label, and the rest.
fn foundry_link(text: &str) -> Option<(&str, &str)> {
    let (kind, rest) = until(text.strip_prefix('@')?, b'[')?;
    let label = until(rest, b']')?.1.strip_prefix('{')?;
    until(label, b'}').filter(|_| kind.chars().all(char::is_alphabetic))
}

pub(super) fn from_html(mut html: &str) -> String {
    let mut text = String::new();
    while let Some(letter) = html.chars().next() {
        html = if let Some((name, rest)) = tag(html) {
            let is_block = matches!(&*name, "p" | "div" | "li" | "tr" | "h1" | "h2" | "h3" | "h4" | "hr");
            if name == "br" || (is_block && !text.ends_with('\n')) {
                text.push('\n');
            } else if name == "td" && !text.ends_with(char::is_whitespace) {
                text.push(' ');
            }
            rest
        } else if let Some((label, rest)) = foundry_link(html) {
            // A label has no closing brace, so it holds no further link.
            text.push_str(&from_html(label));
            rest
        } else {
            let (letter, rest) = entity(html).unwrap_or((letter, &html[letter.len_utf8()..]));
            text.push(letter);
            rest
        };
    }
    text.trim().to_owned()
}

/// The label of the link that `text` starts with, and what follows.
fn markdown_link(text: &str) -> Option<(&str, &str)> {
    let (label, rest) = until(text.strip_prefix('[')?, b']')?;
    Some((label, until(rest.strip_prefix('(')?, b')')?.1))
}

/// The inside of the emphasis or code span that `text` starts with, and what follows.
fn emphasis(text: &str) -> Option<(&str, &str)> {
    let mark = text.bytes().next().filter(|mark| b"*_`".contains(mark))?;
    let marks = &text[..text.bytes().take(3).take_while(|byte| *byte == mark).count()];
    let (inside, _) = until(&text[marks.len()..], mark)?;
    let rest = text[marks.len() + inside.len()..].strip_prefix(marks)?;
    (!inside.is_empty() && inside.trim() == inside && !inside.ends_with('\\')).then_some((inside, rest))
}

/// Drops emphasis, links and escapes. Tags other than `<br>` stay as typed.
pub(super) fn from_markdown(mut source: &str) -> String {
    let mut text = String::new();
    while let Some(letter) = source.chars().next() {
        let after = &source[letter.len_utf8()..];
        let is_mid_word = text.ends_with(char::is_alphanumeric);
        // Neither a label nor a span holds its own closing mark, so they nest only a few deep.
        source =
            if let Some((inside, rest)) = markdown_link(source).or_else(|| emphasis(source).filter(|_| !is_mid_word)) {
                text.push_str(&from_markdown(inside));
                rest
            } else {
                let escaped = after.chars().next().filter(|next| letter == '\\' && next.is_ascii_punctuation());
                let line_break = || tag(source).filter(|(name, _)| name == "br").map(|(_, rest)| ('\n', rest));
                let special = escaped.map(|next| (next, &after[1..])).or_else(line_break).or_else(|| entity(source));
                let (letter, rest) = special.unwrap_or((letter, after));
                text.push(letter);
                rest
            };
    }
    text.trim().to_owned()
}
