//! From HTML, Foundry's code and inline Markdown back to the text that they show.

use html_escape::decode_html_entities;
use pulldown_cmark::{Event, LinkType, Parser, Tag, TagEnd};

use crate::base::escape::JOINER;
use crate::import::links::held;

/// How far to look for the end of a tag or link, which keeps the time in step with the length.
const LOOKAHEAD: usize = 500;
const MOST_BRACKETS: usize = 3;

/// The text before the next `end`, and the text after it.
fn until(text: &str, end: u8) -> Option<(&str, &str)> {
    let is_near = text.as_bytes()[..text.len().min(LOOKAHEAD)].contains(&end);
    if is_near { text.split_once(char::from(end)) } else { None }
}

/// The lower-case name of the tag that `text` starts with, and what follows.
fn tag(text: &str) -> Option<(String, &str)> {
    let (inside, rest) = until(text.strip_prefix('<')?, b'>')?;
    let name: String = inside.trim_start_matches('/').chars().take_while(char::is_ascii_alphanumeric).collect();
    name.starts_with(char::is_alphabetic).then(|| (name.to_ascii_lowercase(), rest))
}

/// What is inside the bracket that `text` starts with, and what follows its match.
fn bracketed(text: &str) -> Option<(&str, &str)> {
    let mut depth = 0;
    for (at, byte) in text.strip_prefix('[')?.bytes().enumerate().take(LOOKAHEAD) {
        match byte {
            b']' if depth == 0 => return Some((&text[1..=at], &text[at + 2..])),
            b']' => depth -= 1,
            b'[' if depth == MOST_BRACKETS => return None,
            b'[' => depth += 1,
            _ => {}
        }
    }
    None
}

/// What is inside the `[[…]]` that `text` starts with, and what follows.
fn link(text: &str) -> Option<(&str, &str)> {
    let (inside, rest) = bracketed(text.strip_prefix('[')?)?;
    Some((inside, rest.strip_prefix(']')?)).filter(|_| !inside.trim().is_empty())
}

/// `text` with each `[[…]]` replaced by what `replace` makes of its inside, if anything.
pub fn replace_links(mut text: &str, mut replace: impl FnMut(&str) -> Option<String>) -> String {
    let mut replaced = String::new();
    while let Some(at) = text.find("[[") {
        let new = link(&text[at..]).and_then(|(inside, rest)| Some((replace(inside)?, rest)));
        let (new, rest) = new.unwrap_or_else(|| ("[".to_owned(), &text[at + 1..]));
        replaced.extend([&text[..at], &new]);
        text = rest;
    }
    replaced + text
}

/// The words for the Foundry code that `text` starts with, and what follows: a link such as `@UUID[…]{Label}`,
/// a rule such as `&Reference[prone]`, or a roll such as `[[/r 2d4]]`.
fn foundry_code(text: &str) -> Option<(String, &str)> {
    let named = text.strip_prefix('@').or(text.strip_prefix("&amp;")).or(text.strip_prefix('&'));
    let (kind, (inside, rest)) = match named {
        Some(named) => {
            let (kind, rest) = named.split_at(named.bytes().take(20).take_while(u8::is_ascii_alphabetic).count());
            let is_code = if text.starts_with('@') { !kind.is_empty() } else { kind.eq_ignore_ascii_case("reference") };
            (is_code.then_some(kind)?, bracketed(rest)?)
        }
        None => ("", link(text)?),
    };
    let labeled = rest.strip_prefix('{').and_then(|label| until(label, b'}'));
    // A label has no closing brace, so it holds no further label.
    let (label, rest) =
        labeled.map_or((String::new(), rest), |(label, rest)| (from_html(&label.replace('[', "&#91;")), rest));
    let last = inside.split([' ', '#']).next()?.rsplit('.').next()?;
    let is_id = last.len() == 16 && last.chars().all(|letter| letter.is_ascii_alphanumeric());
    let words = match kind {
        _ if kind == "RollTable" || inside.contains("RollTable.") => {
            held(&format!("^{}", if is_id { last } else { inside.rsplit('.').next()? }), &label)
        }
        "" => inline_roll(inside, &label)?,
        _ if !label.is_empty() => label,
        _ if is_id && text.starts_with('@') => {
            held(&format!("^{last}"), &format!("{} {last}", inside.rsplit('.').nth(1).unwrap_or(kind)))
        }
        "UUID" | "Compendium" => inside.rsplit('.').next()?.to_owned(),
        _ => without_options(inside),
    };
    Some((words, rest))
}

/// The dice or the check in `/r 2d4 # flavor` or `/save dex 15`. `None` for a nested roll such as `[[Gems]]`.
fn inline_roll(inside: &str, label: &str) -> Option<String> {
    let command = inside.strip_prefix('/').map(|code| code.split_once(' ').unwrap_or((code, "")));
    let formula = without_options(command.map_or(inside, |(_, formula)| formula).split('#').next()?);
    match command.map(|(command, _)| command) {
        _ if !label.is_empty() => Some(label.to_owned()),
        Some(test @ ("save" | "check" | "skill")) => Some(format!("{formula} {test}")),
        Some(command) if formula.is_empty() => Some(command.to_owned()),
        Some(_) => Some(formula),
        None => inside.strip_prefix("lookup @").map(str::to_owned),
    }
}

/// `prone` for `condition=prone apply=false`, and `2d6 fire` for `2d6[fire]`.
fn without_options(code: &str) -> String {
    let words = code.split([' ', '[', ']', '|']).filter_map(|word| match word.split_once(['=', ':']) {
        Some(("dc", value)) => Some(format!("DC {value}")),
        Some((_, "true" | "false") | ("format", _)) => None,
        Some((_, value)) => Some(value.to_owned()),
        None => Some(word.to_owned()).filter(|word| !matches!(&**word, "" | "average")),
    });
    words.collect::<Vec<_>>().join(" ")
}

pub fn from_html(mut html: &str) -> String {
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
        } else if let Some((words, rest)) = foundry_code(html) {
            text.push_str(&words);
            rest
        } else {
            let first = letter.len_utf8();
            let (words, rest) =
                html.split_at(html[first..].find(['<', '@', '&', '[']).map_or(html.len(), |at| first + at));
            text.push_str(&decode_html_entities(words));
            rest
        };
    }
    shown(&text.replace(JOINER, ""))
}

/// Drops emphasis, links and escapes. Tags other than `<br>` stay as typed, and so do the stars of `2*3*4`.
pub fn from_markdown(source: &str) -> String {
    // After a no-break space, `1.` or `#` opens no list or heading: a cell has inline syntax only.
    let source = format!("\u{a0}{source}");
    let mut text = String::new();
    for (event, span) in Parser::new(&source).into_offset_iter() {
        let is_mid_word = source[..span.start].ends_with(char::is_alphanumeric);
        match event {
            Event::Text(words) => text.push_str(&words),
            // A table needs its bars escaped even in code.
            Event::Code(code) => text.push_str(&code.replace("\\|", "|")),
            Event::InlineHtml(html) if tag(&html).is_some_and(|(name, _)| name == "br") => text.push('\n'),
            Event::InlineHtml(html) => text.push_str(&html),
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) if is_mid_word => text.push('*'),
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) if is_mid_word => text.push_str("**"),
            Event::Start(Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. }) => text.push('<'),
            Event::End(TagEnd::Link) if source[span].starts_with('<') => text.push('>'),
            _ => {}
        }
    }
    shown(&text)
}

/// A list item's text without its checkbox, and without its markup if it plainly has some.
pub fn from_item(text: &str) -> String {
    let text = ["[ ] ", "[x] "].iter().find_map(|checkbox| text.strip_prefix(checkbox)).unwrap_or(text);
    if ["**", "](", "`"].iter().any(|markup| text.contains(markup)) { from_markdown(text) } else { text.to_owned() }
}

/// An entity can spell a control character, which shows nothing.
fn shown(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && !letter.is_whitespace(), "").trim().to_owned()
}
