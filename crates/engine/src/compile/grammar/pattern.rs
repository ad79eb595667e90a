//! Reads a pattern such as `the {part} {is|are} {wear}` into pieces.

use super::lines::{List, Owner};
use super::store::{Span, Store};
use crate::compile::Side;
use crate::content::{Section, Shelves};

/// What a bank's phrase is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum About {
    Same,
    NextPart,
    Second,
    Item,
}

/// Something that the item itself supplies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slot {
    Item,
    Part,
    Material,
    Second,
    Stuff,
    One,
    Side(Side),
    Affix(Span),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Piece {
    Text(Span),
    /// The singular and the plural.
    Agree([Span; 2]),
    Bank(u32, About),
    Slot(Slot),
    /// One of the lines of the item's theme or signature power.
    Line(Owner, List),
}

impl Piece {
    pub fn bank(&self) -> Option<usize> {
        match self {
            Self::Bank(bank, _) => Some(*bank as usize),
            _ => None,
        }
    }

    pub fn texts(&self) -> &[Span] {
        match self {
            Self::Text(text) => std::slice::from_ref(text),
            Self::Agree(forms) => forms,
            _ => &[],
        }
    }
}

/// Adds a word that is taken as it is.
pub(super) fn plain(text: &str, store: &mut Store) {
    let piece = Piece::Text(store.add_text(text));
    store.pieces.push(piece);
}

/// Adds a pattern's pieces.
pub(super) fn parse(pattern: &str, shelves: &Shelves, store: &mut Store) -> Result<(), String> {
    let mut text = String::new();
    let mut rest = pattern;
    while let Some(at) = rest.find(['{', '}']) {
        text.push_str(&rest[..at]);
        rest = &rest[at..];
        if rest.starts_with("{{") || rest.starts_with("}}") {
            text.push_str(&rest[..1]);
            rest = &rest[2..];
            continue;
        }
        let braced = rest.strip_prefix('{').and_then(|rest| rest.split_once('}'));
        let (inside, after) = braced.ok_or("a brace has no partner; write {{ or }} for a plain one")?;
        flush(&mut text, store);
        let piece = placeholder(inside, shelves, store)?;
        store.pieces.push(piece);
        rest = after;
    }
    text.push_str(rest);
    flush(&mut text, store);
    Ok(())
}

/// Gives each sentence a piece of its own, since capitals are settled where pieces meet.
fn flush(text: &mut String, store: &mut Store) {
    text.split_inclusive(". ").for_each(|sentence| plain(sentence, store));
    text.clear();
}

fn placeholder(inside: &str, shelves: &Shelves, store: &mut Store) -> Result<Piece, String> {
    if let Some((singular, plural)) = inside.split_once('|') {
        if plural.contains('|') || inside.contains('{') {
            return Err(format!("{{{inside}}} must be just a singular and a plural, such as {{is|are}}"));
        }
        return Ok(Piece::Agree([store.add_text(singular), store.add_text(plural)]));
    }
    if let Some(group) = inside.strip_prefix("affix:") {
        return Ok(Piece::Slot(Slot::Affix(store.add_text(group))));
    }
    if let Some((owner, list)) =
        inside.split_once(':').and_then(|(owner, list)| Owner::named(owner).zip(List::named(list)))
    {
        return Ok(Piece::Line(owner, list));
    }
    slot(inside).map_or_else(|| bank(inside, shelves), |slot| Ok(Piece::Slot(slot)))
}

/// Whether the item itself fills in this word in braces.
pub(crate) fn is_slot(word: &str) -> bool {
    slot(word).is_some()
}

fn slot(word: &str) -> Option<Slot> {
    Some(match word {
        "item" => Slot::Item,
        "part" => Slot::Part,
        "material" => Slot::Material,
        "second" => Slot::Second,
        "stuff" => Slot::Stuff,
        "one" => Slot::One,
        "prefix" => Slot::Side(Side::Prefix),
        "suffix" => Slot::Side(Side::Suffix),
        _ => return None,
    })
}

fn bank(inside: &str, shelves: &Shelves) -> Result<Piece, String> {
    let (id, about) = match inside.split_once('@') {
        None => (inside, About::Same),
        Some((id, "part")) => (id, About::NextPart),
        Some((id, "second")) => (id, About::Second),
        Some((id, "item")) => (id, About::Item),
        Some((_, other)) => return Err(format!("@{other} means nothing; use @part, @second or @item")),
    };
    let unknown = || format!("there is no bank \"{id}\"; add it first, or write {{{{{id}}}}} to show the braces");
    Ok(Piece::Bank(shelves.position(Section::Bank, id).ok_or_else(unknown)? as u32, about))
}
