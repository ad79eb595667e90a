//! Perchance's lists: a name with its rows indented below it, among settings and comments.

use rustc_hash::FxHashSet;

use super::Line;
use super::list::weighted_record;
use crate::import::Role;
use crate::import::builder::TableBuilder;
use crate::import::error::excerpt;
use crate::import::grid::{Grid, Layout};

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|letter| letter.is_alphanumeric() || "_$".contains(letter))
}

/// The name and value of a line such as `title = Berries`.
fn setting(text: &str) -> Option<(&str, &str)> {
    let (name, value) = text.split_once('=')?;
    is_name(name.split('(').next()?.trim_end()).then(|| (name.trim(), value.trim()))
}

fn without_comment(text: &str) -> &str {
    let comment = text.match_indices("//").find(|(at, _)| !text[..*at].ends_with([':', '\\']));
    comment.map_or(text, |(at, _)| text[..at].trim_end())
}

/// `None` unless the whole text is laid out so, and has something that only Perchance writes.
pub(super) fn find(all: &[Line]) -> Option<Vec<Grid>> {
    let lines = all.iter().map(|line| Line { text: without_comment(line.text), ..*line });
    let lines: Vec<Line> = lines.filter(|line| !line.text.is_empty()).collect();
    let is_outline = lines.first()?.indent == 0
        && lines.iter().all(|line| line.indent > 0 || is_name(line.text) || setting(line.text).is_some())
        && lines.windows(2).any(|pair| is_name(pair[0].text) && pair[1].indent > pair[0].indent);
    let is_marked =
        |line: &Line| line.text.contains(['^', '[']) || line.text.contains("//") || setting(line.text).is_some();
    let has_bare_name = |pair: &[Line]| pair[0].indent == 0 && pair[1].indent == 0 && is_name(pair[0].text);
    if !is_outline || !all.iter().any(is_marked) || lines.windows(2).any(has_bare_name) {
        return None;
    }
    let mut grids = lists(&lines);
    let names: FxHashSet<String> = grids.iter().map(|grid| grid.about.name.clone()).collect();
    grids.iter_mut().for_each(|grid| link_rows(grid, &names));
    Some(grids)
}

fn list(name: &str) -> Grid {
    Grid::with_roles(TableBuilder::named(name), Layout::WeightedLines, &[Role::Text, Role::Weight], Vec::new())
}

fn lists(lines: &[Line]) -> Vec<Grid> {
    let mut grids: Vec<Grid> = Vec::new();
    // The lines that the next may be indented under, each with its indent and its list, if it is one.
    let mut open: Vec<(usize, Option<usize>)> = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        open.truncate(open.partition_point(|(indent, _)| *indent < line.indent));
        let parent = open.last().map(|(_, list)| *list);
        let mut own = None;
        if parent == Some(None) || line.text.starts_with('$') {
            // It is part of a setting, such as `$meta`.
        } else if let Some((name, value)) = setting(line.text) {
            if let Some(Some(parent)) = parent {
                grids[parent].about.leave_out(*line, "is a setting");
            } else if let Some(choices) = short_list(value) {
                let body = choices.split('|').map(|choice| weighted_record(line.number, choice)).collect();
                grids.push(Grid { body, ..list(name) });
            }
        } else {
            let mut record = weighted_record(line.number, line.text);
            if lines.get(at + 1).is_some_and(|next| next.indent > line.indent + usize::from(parent.is_some())) {
                own = Some(grids.len());
                grids.push(list(record.cell(0)));
                record.cells[0] = format!("[{}]", record.cell(0));
            }
            if let Some(Some(parent)) = parent {
                grids[parent].body.push(record);
            }
        }
        open.push((line.indent, own));
    }
    grids
}

/// The inside of `{red|blue}`.
fn short_list(value: &str) -> Option<&str> {
    value.strip_prefix('{')?.strip_suffix('}').filter(|inside| inside.contains('|') && !inside.contains('{'))
}

/// Makes `[berry]` and `[berry.titleCase]` nested rolls, and warns of the code that is left.
fn link_rows(grid: &mut Grid, names: &FxHashSet<String>) {
    let mut code = None;
    for record in &mut grid.body {
        let mut parts = record.cells[0].split('[');
        let mut text = parts.next().unwrap_or_default().to_owned();
        let mut has_code = record.cells[0].contains('{');
        for part in parts {
            let link = part.split_once(']').and_then(|(path, after)| {
                let name = if names.contains(path) { path } else { path.rsplit('.').find(|it| names.contains(*it))? };
                has_code |= path.contains(['(', ',', '=']) && name != path;
                Some(format!("[[{name}]]{after}"))
            });
            has_code |= link.is_none();
            text += &link.unwrap_or_else(|| format!("[{part}"));
        }
        code = code.or_else(|| has_code.then(|| (record.line, excerpt(record.cell(0)))));
        record.cells[0] = text;
    }
    if let Some((line, text)) = code {
        grid.about.warn(format!("Perchance code, as on line {line} (\"{text}\"), is not run. Only lists are rolled."));
    }
}
