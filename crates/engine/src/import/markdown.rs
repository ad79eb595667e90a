//! Finds the pipe tables in a Markdown document, each under its heading.

use super::builder::TableBuilder;
use super::grid::{self, Grid, Record, is_odds};
use super::heading::{Role, marked, split_title};
use super::list::is_rule;
use super::markup::from_markdown;
use super::range::Range;
use super::{ImportError, Line, RollTable, check_size};

fn unquoted(line: &str) -> &str {
    line.trim_start_matches(['>', ' '])
}

fn is_divider(line: &str) -> bool {
    line.contains('|') && is_rule(unquoted(line))
}

fn is_fenced(line: &str) -> bool {
    unquoted(line).starts_with('|') && line.ends_with('|') && line.len() > 2
}

pub(super) fn has_table(lines: &[Line]) -> bool {
    lines.windows(2).any(is_table)
}

fn is_table(lines: &[Line]) -> bool {
    let has_divider = lines.iter().skip(1).any(|line| is_divider(line.text)) && lines[0].text.contains('|');
    has_divider || lines.iter().filter(|line| is_fenced(line.text)).count() > 1
}

pub(super) fn read(lines: &[Line]) -> Result<Vec<RollTable>, ImportError> {
    let lines = close_up(lines);
    let (mut tables, mut skipped) = (Vec::new(), Vec::new());
    let (mut builder, mut notes) = (TableBuilder::default(), Vec::new());
    let has_cells = |line: &Line| line.text.contains('|') && marked(line.text).is_none();
    for block in lines.chunk_by(|a, b| has_cells(a) && has_cells(b)) {
        if !is_table(block) {
            for line in block.iter().filter(|line| !line.text.is_empty()) {
                read_prose(&mut builder, &mut notes, *line);
            }
            continue;
        }
        match grid::read(std::mem::take(&mut builder), &to_grid(block)) {
            // A document may well have tables that are not for rolling on.
            Err(error @ ImportError::Layout { .. }) => skipped.push(error),
            read => tables.extend(read?),
        }
        check_size(&tables)?;
    }
    let Some(first) = tables.first_mut() else { return Err(skipped.into_iter().next().unwrap_or(ImportError::Empty)) };
    if let Some(error) = skipped.first() {
        first.warnings.push(format!("Left out {} of the tables. The first is at {error}.", skipped.len()));
    }
    if let Some(number) = notes.first() {
        let count = notes.len();
        first.warnings.push(format!(
            "Left out text that looks like rows but is in no table: {count} in all, from line {number}."
        ));
    }
    Ok(tables)
}

/// Drops drawn borders, and the blank lines that pasting leaves between the rows of one table.
fn close_up<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let is_gap = |line: &Line| line.text.is_empty() || (is_rule(line.text) && !is_divider(line.text));
    let filled: Vec<&Line> = lines.iter().filter(|line| !is_gap(line)).collect();
    let mut closed = Vec::new();
    for (at, line) in filled.iter().enumerate() {
        let opens_table = filled.get(at + 1).is_some_and(|next| is_divider(next.text));
        if opens_table && at > 0 && filled[at - 1].number + 1 < line.number {
            closed.push(Line { text: "", ..**line });
        }
        closed.push(**line);
    }
    closed
}

/// Takes the next table's name and dice from the text above it, and notes the lines that may have been meant as rows.
fn read_prose(builder: &mut TableBuilder, notes: &mut Vec<usize>, line: Line) {
    let text = unquoted(line.text);
    let is_caption = (text.starts_with("**") && text.ends_with("**")) || text.starts_with("Table:");
    if marked(text).is_some() || is_caption {
        *builder = TableBuilder::default();
        builder.take_title(&from_markdown(text.trim_start_matches("Table:")));
    } else if Range::starting(text).is_some() || text.starts_with('|') || text.starts_with("- ") {
        notes.push(line.number);
    } else if let (name, Some(dice)) = split_title(text) {
        // "Roll 2d6 at dawn" names the dice; "each holds 2d6 coins" does not.
        if name.is_empty() || name.to_lowercase().contains("roll") || text.ends_with(')') {
            builder.dice = Some(dice);
        }
    }
}

fn to_grid(block: &[Line]) -> Grid {
    let records = block
        .iter()
        .filter(|line| !is_divider(line.text))
        .map(|line| Record { line: line.number, cells: cells(line.text) });
    let mut body: Vec<Record> = records.filter(|record| record.filled().next().is_some()).collect();
    let is_header = body.first().is_some_and(|first| {
        let is_above_divider = first.line == block[0].number && is_divider(block[1].text);
        let is_named = first.filled().any(|cell| Role::of(cell) != Role::Unknown);
        Role::of(first.cell(0)) == Role::Range && is_above_divider
            || (!first.filled().any(is_odds) && (is_above_divider || is_named))
    });
    let header = is_header.then(|| body.remove(0));
    // A long table repeats its header on each page.
    body.retain(|record| header.as_ref().is_none_or(|header| header.cells != record.cells));
    Grid { header, body, separator: '|' }
}

fn cells(line: &str) -> Vec<String> {
    let line = unquoted(line);
    let mut is_escaped = false;
    let is_border = |letter| {
        let is_border = letter == '|' && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        is_border
    };
    line.strip_prefix('|').unwrap_or(line).split(is_border).map(from_markdown).collect()
}
