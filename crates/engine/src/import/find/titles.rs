//! Tells the titles in a list from its rows.

use super::Line;
use super::list::split_number;
use crate::import::builder::TableBuilder;
use crate::import::cell::heading::{Meaning, marked, split_title};
use crate::import::error::excerpt;

fn opens_with_dice(text: &str) -> bool {
    text.split(' ').next().is_some_and(|word| split_title(word).1.is_some())
}

/// Whether a line that names dice is written as only a title would be: `d6 Omens`, `Omens (1d6)` or `1d6 omens:`.
pub(super) fn is_plainly_title(text: &str) -> bool {
    let (name, _) = split_title(text);
    let is_die_and_name =
        text.starts_with(['d', 'D']) && opens_with_dice(text) && !name.starts_with(char::is_lowercase);
    name.is_empty() || is_die_and_name || text.ends_with([':', '…', '?']) || text.ends_with("...")
}

/// The numbers of the lines that are titles by their dice. "1d4 goblins" is one only if four rows follow it.
pub(super) fn dice_titles(lines: &[Line], is_after_blank: &dyn Fn(&Line) -> bool) -> Vec<usize> {
    let mut titles = Vec::new();
    let mut expected = 0;
    for (at, line) in lines.iter().enumerate() {
        let may_open =
            at == expected || (at > expected && (is_after_blank(line) || marked(lines[at - 1].text).is_some()));
        // A weight, or a roll on another table, marks a row.
        let may_open = may_open && !line.text.contains('^') && !line.text.contains("[[");
        let Some((name, Some(dice))) = may_open.then(|| split_title(line.text)) else { continue };
        let below = &lines[at + 1..];
        let is_plain = is_plainly_title(line.text);
        let count = match &*dice.to_string() {
            "1d66" => 36,
            "1d666" => 216,
            _ => usize::try_from(dice.max() - dice.min() + 1).unwrap_or(usize::MAX),
        };
        let ends_list = |next: &Line| {
            marked(next.text).is_some() || is_after_blank(next) || (is_plain && split_title(next.text).1.is_some())
        };
        let fits = below.len() >= count && below.get(count).is_none_or(ends_list);
        let paragraph = || below.iter().take(1).chain(below.iter().skip(1).take_while(|row| !is_after_blank(row)));
        let has_like_rows = || paragraph().take(count.min(100)).any(|row| opens_with_dice(row.text));
        let is_set_off = name.len() < line.text.trim_end_matches(':').len() && marked(line.text).is_none();
        let opens_list =
            (at == 0 || !titles.is_empty()) && paragraph().nth(1).is_some() && (is_plain || line.text.ends_with(')'));
        if is_set_off && ((fits && is_plain) || ((fits || opens_list) && !has_like_rows())) {
            titles.push(line.number);
            expected = at + 1 + if fits { count } else { 1 };
        }
    }
    titles
}

pub(super) fn warn_of_title(builder: &mut TableBuilder, line: &Line) {
    let (number, text) = (line.number, excerpt(line.text));
    builder.warn(format!("Kept line {number} (\"{text}\") as a row. If it is a title, start it with \"# \"."));
}

/// Whether the first line ends in a colon, and each that does has rows below it.
pub(super) fn has_colon_titles(lines: &[Line]) -> bool {
    let has_colon = |line: &Line| line.text.ends_with(':');
    lines.chunk_by(|_, next| !has_colon(next)).all(|list| has_colon(&list[0]) && list.len() > 1)
}

/// Whether the first line differs from all the others in a way that titles do.
pub(super) fn may_open_with_title(lines: &[Line]) -> bool {
    let [first, rows @ ..] = lines else { return false };
    let signs: [fn(&str) -> bool; 6] = [
        |text| text.starts_with(char::is_uppercase),
        |text| !text.ends_with(['.', '!', '?', '"', '”']),
        |text| !["a ", "an ", "the ", "some "].iter().any(|article| text.to_lowercase().starts_with(article)),
        |text| text.contains(char::is_uppercase) && !text.contains(char::is_lowercase),
        |text| text.starts_with("**") && text.ends_with("**"),
        |text| text.rsplit(' ').next().is_some_and(|last| Meaning::of(last) == Meaning::Text || is_list_word(last)),
    ];
    let is_alone_in = |sign: &fn(&str) -> bool| sign(first.text) && !rows.iter().any(|row| sign(row.text));
    let is_weighted_row = first.text.contains('^') || split_number(first.text).is_some();
    // Two rows are too few to show what a row looks like.
    rows.len() > 2 && !is_column_name(first.text) && !is_weighted_row && signs.iter().any(is_alone_in)
}

fn is_list_word(word: &str) -> bool {
    matches!(&*word.to_lowercase(), "list" | "table" | "drops" | "finds" | "trinkets" | "rumors" | "rumours")
}

pub(super) fn is_column_name(line: &str) -> bool {
    let words = || line.split([' ', ',', ';', ':', '\t']).filter(|word| !word.is_empty());
    let is_lone = matches!(&*line.to_lowercase(), "text" | "name" | "names" | "word" | "words" | "result" | "item");
    is_lone
        || (words().count() == 2
            && words().all(|word| Meaning::of(word) != Meaning::Unknown)
            && Meaning::of(line).gives_odds())
}
