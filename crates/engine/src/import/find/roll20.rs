//! The chat commands that Roll20's TableExport script writes: `!import-table` and `!import-table-item`.

use indexmap::IndexMap;

use super::Line;
use crate::import::Role;
use crate::import::builder::TableBuilder;
use crate::import::cell::markup::replace_links;
use crate::import::grid::{Grid, Layout, Record};

pub(super) fn is_script(text: &str) -> bool {
    text.lines().any(|line| line.trim_start().starts_with("!import-table"))
}

pub(super) fn find(lines: &[Line]) -> Vec<Grid> {
    let mut grids: IndexMap<String, Grid> = IndexMap::new();
    let mut others = Vec::new();
    for line in lines.iter().filter(|line| !line.text.is_empty()) {
        let parts: Vec<String> = line.text.split(" --").map(unescaped).collect();
        let (command, name) = (parts[0].as_str(), parts.get(1).cloned().unwrap_or_default());
        if !matches!(command, "!import-table" | "!import-table-item") {
            others.push(*line);
            continue;
        }
        let grid = grids.entry(name).or_insert_with_key(|name| {
            Grid::with_roles(TableBuilder::named(name), Layout::WeightedLines, &[Role::Text, Role::Weight], Vec::new())
        });
        if command == "!import-table-item" {
            let text = replace_links(parts.get(2).map_or("", String::as_str), table_roll);
            let weight = parts.get(3).map(String::as_str).filter(|weight| !weight.is_empty());
            grid.body.push(Record::new(line.number, &[&text, weight.unwrap_or("1")]));
        }
    }
    if let Some(first) = grids.values_mut().find(|grid| !grid.body.is_empty()) {
        first.about.warn(
            "Read this as Roll20's table commands. Avatars, and whether a table is hidden, are not kept.".to_owned(),
        );
        others.into_iter().for_each(|line| first.about.leave_out(line, "is not a command for a table"));
    }
    grids.into_values().collect()
}

/// The script writes `[` as `<%%91%%>`, so that the chat does not act on it.
fn unescaped(text: &str) -> String {
    let mut parts = text.trim().split("<%%");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| {
        let letter = |code: &str| char::from_u32(code.parse().ok()?).filter(|letter| !letter.is_control());
        match part.split_once("%%>").and_then(|(code, after)| Some((letter(code)?, after))) {
            Some((letter, after)) => format!("{text}{letter}{after}"),
            None => format!("{text}<%%{part}"),
        }
    })
}

/// The nested roll for `1t[Gems]`.
fn table_roll(roll: &str) -> Option<String> {
    let (count, name) = roll.trim().strip_suffix(']')?.split_once("t[")?;
    Some(if matches!(count, "" | "1") { format!("[[{name}]]") } else { format!("{count} × [[{name}]]") })
}
