//! Cards as messages for Discord, which takes 2,000 characters at a time.

use super::{Export, prose};
use crate::base::escape::discord as escape;
use crate::items::Card;
use crate::present::blocks::Block;
use crate::present::listing::List;

/// In UTF-16 units, which is the strictest way to count them.
const MAX_LENGTH: usize = 2000;
/// Where a text is cut, by preference: between cards, between lines, between words.
const SEAMS: [&str; 3] = ["\n\n", "\n", " "];

fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

fn card(export: &Export, card: &Card) -> String {
    let blocks = export.compose(card);
    let labelled = |label: &str, text: &str| format!("**{}:** {}", escape(label), escape(text));
    let mut lines =
        vec![format!("### {}", escape(&blocks.title)), format!("*{}*", escape(&prose::summary(card, &blocks)))];
    for block in &blocks.body {
        let own = block.lines().into_iter().map(|line| labelled(&line.label, &line.text));
        match block {
            Block::Stats(_) | Block::Terms { .. } => lines.push(own.collect::<Vec<_>>().join(" · ")),
            Block::Powers(_) | Block::Affixes(_) => lines.extend(own),
            Block::Set(set) => lines.extend([labelled("Set", &set.name)].into_iter().chain(own)),
            Block::Curse(name, _) => lines.extend([labelled("Curse", name)].into_iter().chain(own)),
            Block::Prose(text) | Block::Lore(text) => lines.extend(text.lines().map(|it| format!("> {}", escape(it)))),
            Block::Quirk(quirk) => lines.push(labelled("Quirk", quirk)),
            Block::Hook(hook) => lines.push(labelled("Hook", hook)),
            Block::Note(note) => lines.push(labelled("Note", note)),
        }
    }
    lines.join("\n")
}

fn list(list: &List) -> String {
    let lines: String = list.lines().iter().map(|line| format!("\n- {}", escape(line))).collect();
    format!("**{}**{lines}", escape(&list.title()))
}

/// Cuts `text` at the first of `seams` that will do, into as few messages as that allows.
fn split(text: &str, seams: &[&str]) -> Vec<String> {
    let Some((seam, finer)) = seams.split_first() else { return split_word(text) };
    let mut messages: Vec<String> = Vec::new();
    for piece in text.split(seam) {
        match messages.last_mut() {
            Some(last) if length(last) + seam.len() + length(piece) <= MAX_LENGTH => *last += &format!("{seam}{piece}"),
            _ if length(piece) <= MAX_LENGTH => messages.push(piece.to_owned()),
            _ => messages.extend(split(piece, finer)),
        }
    }
    messages
}

/// A backslash stays with the character that it escapes.
fn split_word(word: &str) -> Vec<String> {
    let (mut messages, mut message, mut used) = (Vec::new(), String::new(), 0);
    let mut letters = word.chars();
    while let Some(letter) = letters.next() {
        let escaped = if letter == '\\' { letters.next() } else { None };
        let unit: String = [letter].into_iter().chain(escaped).collect();
        if used + length(&unit) > MAX_LENGTH {
            messages.push(std::mem::take(&mut message));
            used = 0;
        }
        used += length(&unit);
        message += &unit;
    }
    messages.push(message);
    messages
}

impl Export {
    /// Messages for Discord, of at most 2,000 characters each. A card is cut only if it is longer than that.
    pub fn to_messages(&self, cards: &[Card]) -> Vec<String> {
        let title = (!self.title.is_empty()).then(|| format!("## {}", escape(&self.title)));
        let opening = title.into_iter().chain(self.lead().map(|lead| escape(&lead))).collect::<Vec<_>>().join("\n");
        let mut sections = vec![opening];
        sections.extend(self.lists().iter().map(list));
        sections.extend(cards.iter().filter(|own| self.shows_card(own)).map(|own| card(self, own)));
        sections.retain(|section| !section.is_empty());
        split(&sections.join("\n\n"), &SEAMS).into_iter().filter(|message| !message.trim().is_empty()).collect()
    }
}

/// The messages, each after a line that numbers it if there are several.
pub(super) fn numbered(messages: &[String]) -> String {
    if let [message] = messages {
        return format!("{message}\n");
    }
    let part = |(at, message): (usize, &String)| format!("--- part {} of {} ---\n{message}\n", at + 1, messages.len());
    messages.iter().enumerate().map(part).collect()
}
