//! From HTML and inline Markdown back to the text that they show.

use html_escape::decode_html_entities;
use pulldown_cmark::{Event, LinkType, Parser, Tag, TagEnd};

/// How far to look for the end of a tag or link, which keeps the time in step with the length.
const LOOKAHEAD: usize = 500;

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
            let first = letter.len_utf8();
            let (words, rest) = html.split_at(html[first..].find(['<', '@']).map_or(html.len(), |at| first + at));
            text.push_str(&decode_html_entities(words));
            rest
        };
    }
    shown(&text)
}

/// Drops emphasis, links and escapes. Tags other than `<br>` stay as typed, and so do the stars of `2*3*4`.
pub(super) fn from_markdown(source: &str) -> String {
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

/// An entity can spell a control character, which shows nothing.
fn shown(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && !letter.is_whitespace(), "").trim().to_owned()
}
