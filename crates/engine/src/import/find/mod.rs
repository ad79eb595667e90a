//! The first step: finds the layout of a text, and brings each of its tables into a grid.

pub(super) mod delimited;
mod foundry;
mod list;
mod markdown;
mod numbered;
mod obsidian;
mod perchance;
mod roll20;
mod shape;
mod titles;

use super::grid::Grid;
use super::{ImportError, Location, MAX_COLUMNS, MAX_ROWS, check_size};
use delimited::Evidence;

const MAX_LINE_BYTES: usize = 100_000;

/// A line, or a spreadsheet's row, with its number in the text.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// How many spaces came before the text.
    indent: usize,
}

impl<'a> Line<'a> {
    fn new(number: usize, text: &'a str) -> Self {
        let spaces = text.chars().take_while(|letter| letter.is_whitespace());
        Self { number, text: text.trim(), indent: spaces.map(|space| if space == '\t' { 4 } else { 1 }).sum() }
    }
}

/// There is at least one, though it may be unreadable.
pub(super) fn grids(text: &str) -> Result<Vec<Grid>, ImportError> {
    let mut grids = if foundry::is_json(text) { foundry::find(text) } else { in_text(text)? };
    grids.retain(|grid| !grid.body.is_empty() || grid.fault.is_some());
    check_size(grids.len(), 0)?;
    if grids.iter().any(|grid| grid.width() > MAX_COLUMNS) {
        return Err(ImportError::TooLarge("100 columns"));
    }
    if grids.is_empty() { Err(ImportError::Empty) } else { Ok(grids) }
}

fn in_text(text: &str) -> Result<Vec<Grid>, ImportError> {
    if text.lines().nth(4 * MAX_ROWS).is_some() {
        return Err(ImportError::TooLarge("400,000 lines"));
    }
    if text.lines().any(|line| line.len() > MAX_LINE_BYTES) {
        return Err(ImportError::TooLarge("100,000 bytes on one line"));
    }
    if roll20::is_script(text) {
        return Ok(roll20::find(&lines_of(text)));
    }
    let unguarded = delimited::own_download(text);
    let note = obsidian::Note::new(unguarded.as_deref().unwrap_or(text));
    let lines = lines_of(&note.text);
    refuse_other_formats(&lines)?;
    let mut grids = obsidian::find_by_ids(&lines).unwrap_or_else(|| by_layout(&note.text, &lines));
    if let [only] = &mut grids[..] {
        only.about.or_name(&note.title);
    }
    Ok(grids)
}

fn lines_of(text: &str) -> Vec<Line<'_>> {
    text.lines().zip(1..).map(|(text, number)| Line::new(number, text)).collect()
}

/// Tries the layouts from the most distinctive to the least.
fn by_layout(text: &str, lines: &[Line]) -> Vec<Grid> {
    if markdown::has_table(lines) {
        return markdown::find(lines);
    }
    if let Some(grids) = perchance::find(lines) {
        return grids;
    }
    let (separator, evidence) = delimited::sniff(text);
    if evidence == Evidence::Certain {
        return delimited::find(text, separator);
    }
    if is_numbered(lines) {
        return numbered::find(lines);
    }
    if evidence == Evidence::Likely && !list::has_carets(lines) {
        return delimited::find(text, separator);
    }
    let cells = delimited::single_column(list::mark_outline(text).as_deref().unwrap_or(text), separator);
    let indent = |number: usize| lines.get(number - 1).map_or(0, |line| line.indent);
    let lines: Vec<Line> =
        cells.iter().map(|(number, text)| Line { number: *number, text, indent: indent(*number) }).collect();
    in_lines(&lines)
}

fn is_numbered(lines: &[Line]) -> bool {
    !list::has_carets(lines) && !list::opens_with_fractions(lines) && numbered::is_table(lines)
}

/// The grids in lines that have no columns.
fn in_lines(lines: &[Line]) -> Vec<Grid> {
    if is_numbered(lines) { numbered::find(lines) } else { list::find(lines) }
}

/// These would otherwise pass for lists, with their markup as rows.
fn refuse_other_formats(lines: &[Line]) -> Result<(), ImportError> {
    const OPENINGS: [(&str, &str); 8] = [
        ("<!doctype", "HTML"),
        ("<html", "HTML"),
        ("<table", "HTML"),
        ("<?xml", "XML"),
        ("{\\rtf", "rich text (RTF)"),
        ("{|", "wiki markup"),
        ("[table", "BBCode"),
        ("\\begin{tab", "LaTeX"),
    ];
    for line in lines {
        let opens = |opening: &str| line.text.get(..opening.len()).is_some_and(|it| it.eq_ignore_ascii_case(opening));
        let format = OPENINGS.iter().find(|(opening, _)| opens(opening)).map(|(_, format)| *format);
        if let Some(format) = format.or((line.text == "results:").then_some("YAML")) {
            return Err(ImportError::OtherFormat { at: Location::Line(line.number), format });
        }
    }
    Ok(())
}
