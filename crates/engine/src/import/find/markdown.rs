//! Finds the pipe tables in a Markdown document, each under its heading.

use super::list::is_rule;
use super::obsidian::roller;
use super::{Line, shape};
use crate::import::builder::TableBuilder;
use crate::import::cell::heading::{Meaning, marked, says_each_column, split_title};
use crate::import::cell::is_odds;
use crate::import::cell::markup::from_markdown;
use crate::import::cell::range::Range;
use crate::import::grid::{Grid, Layout, Record};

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

pub(super) fn find(lines: &[Line]) -> Vec<Grid> {
    let lines = close_up(lines);
    let (mut grids, mut builder, mut notes) = (Vec::new(), TableBuilder::default(), Vec::new());
    let has_cells = |line: &Line| line.text.contains('|') && marked(line.text).is_none();
    for block in lines.chunk_by(|a, b| has_cells(a) && has_cells(b)) {
        if is_table(block) {
            grids.extend(shape::straighten(to_grid(std::mem::take(&mut builder), block)));
        } else {
            block
                .iter()
                .filter(|line| !line.text.is_empty())
                .for_each(|line| read_prose(&mut builder, &mut notes, *line));
        }
    }
    if let Some((first, number)) = grids.first_mut().zip(notes.first()) {
        let count = notes.len();
        first.about.warn(format!(
            "Left out text that looks like rows but is in no table: {count} in all, from line {number}."
        ));
    }
    grids
}

/// Drops drawn borders, and the blank lines that pasting leaves between the rows of one table.
fn close_up<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let is_gap = |line: &Line| line.text.is_empty() || (is_rule(line.text) && !is_divider(line.text));
    let filled: Vec<&Line> = lines.iter().filter(|line| !is_gap(line)).collect();
    let mut closed = Vec::new();
    for (at, line) in filled.iter().enumerate() {
        // Kramdown draws a rule above the header too.
        let divider = at + if is_divider(line.text) { 2 } else { 1 };
        let opens_table = filled.get(divider).is_some_and(|next| is_divider(next.text));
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
    } else if let (name, Some(_)) = split_title(text) {
        // "Roll 2d6 at dawn" names the dice; "each holds 2d6 coins" does not.
        if name.is_empty() || name.to_lowercase().contains("roll") || text.ends_with(')') {
            builder.take_dice(text);
        }
    }
    builder.is_by_column |= says_each_column(text);
}

fn to_grid(about: TableBuilder, block: &[Line]) -> Grid {
    let block = &block[block.iter().take_while(|line| is_divider(line.text)).count()..];
    let records = block
        .iter()
        .filter(|line| !is_divider(line.text))
        .map(|line| Record { line: line.number, cells: cells(line.text) });
    let mut body: Vec<Record> = records.filter(|record| record.filled().next().is_some()).collect();
    let is_header = body.first().is_some_and(|first| {
        let is_above_divider = first.line == block[0].number && block.get(1).is_some_and(|line| is_divider(line.text));
        let is_named = first.filled().any(|cell| Meaning::of(cell) != Meaning::Unknown);
        Meaning::of(first.cell(0)) == Meaning::Range && is_above_divider
            || (!first.filled().any(is_odds) && (is_above_divider || is_named))
    });
    let header = is_header.then(|| body.remove(0));
    Grid { about, layout: Layout::Markdown, header, body, ..Grid::default() }
}

fn cells(line: &str) -> Vec<String> {
    let line = unquoted(line);
    let mut is_escaped = false;
    let is_border = |letter| {
        let is_border = letter == '|' && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        is_border
    };
    let shown = |cell: &str| roller(cell).unwrap_or_else(|| from_markdown(cell));
    line.strip_prefix('|').unwrap_or(line).split(is_border).map(shown).collect()
}
