//! CSV and TSV: finds the separator, splits the cells, and parts the tables from their titles.
//!
//! Quotes are read more leniently than a CSV library would, because the same text may turn out to be a plain list in
//! which `"Halt!" he cries` has to stay as typed.

use super::{Line, shape};
use crate::base::escape;
use crate::import::builder::TableBuilder;
use crate::import::cell::heading::{Meaning, says_each_column, split_title};
use crate::import::cell::is_odds;
use crate::import::cell::number::is_number;
use crate::import::cell::range::Range;
use crate::import::grid::{Grid, Layout, Record};
use crate::import::{ImportError, Location};

/// In order of preference: a semicolon file may have commas in every number.
pub(crate) const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
const SAMPLED_RECORDS: usize = 200;

/// How sure it is that a text has columns.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Evidence {
    None,
    Likely,
    Certain,
}

/// Our own download of a roll table, without the apostrophes that keep a spreadsheet from running its rows. In anyone
/// else's file, an apostrophe is part of the text.
pub(super) fn own_download(text: &str) -> Option<String> {
    let mut lines = text.lines();
    let is_own = lines.next()?.ends_with("\",") && lines.next()? == "text,weight";
    let records = text.strip_prefix('"').filter(|_| is_own)?.split("\n\"").map(escape::from_cell);
    Some(format!("\"{}", records.collect::<Vec<_>>().join("\n\"")))
}

/// The cell that `text` starts with if it is properly quoted, and what follows.
fn quoted(text: &str, separator: char) -> Option<(String, &str)> {
    let inside = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut end = inside.find('"')?;
    while inside[end + 1..].starts_with('"') {
        end += 2 + inside[end + 2..].find('"')?;
    }
    let rest = inside[end + 1..].trim_start_matches(' ');
    (rest.is_empty() || rest.starts_with([separator, '\n'])).then(|| (inside[..end].replace("\"\"", "\""), rest))
}

/// Each row with its source text. Cells keep the spaces around them, and empty cells at the end are dropped.
fn records(mut text: &str, separator: char) -> impl Iterator<Item = (Record, &str)> {
    let mut next_line = 1;
    std::iter::from_fn(move || {
        let (start, mut cells) = (Some(text).filter(|text| !text.is_empty())?, Vec::new());
        loop {
            let (cell, rest) = quoted(text, separator).unwrap_or_else(|| {
                let (cell, rest) = text.split_at(text.find([separator, '\n']).unwrap_or(text.len()));
                (cell.to_owned(), rest)
            });
            cells.push(cell);
            text = rest.get(1..).unwrap_or("");
            if !rest.starts_with(separator) {
                break;
            }
        }
        cells.truncate(cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1));
        let (line, source) = (next_line, &start[..start.len() - text.len()]);
        next_line += source.matches('\n').count();
        Some((Record { line, cells }, source))
    })
}

/// The cells of each row, empty rows included.
pub(crate) fn split_rows(text: &str, separator: char) -> impl Iterator<Item = Vec<String>> {
    records(text, separator).map(|(record, _)| record.cells)
}

/// The separator that a first line such as `sep=;` declares to Excel.
fn declared(text: &str) -> Option<char> {
    let named = text.lines().next()?.trim_matches('"').strip_prefix("sep=")?;
    named.chars().next().filter(|separator| named.len() == 1 && *separator != '"')
}

pub(super) fn sniff(text: &str) -> (char, Evidence) {
    if let Some(separator) = declared(text) {
        return (separator, Evidence::Certain);
    }
    // The last of equals is the one that `max_by_key` gives.
    let best = SEPARATORS.into_iter().rev().map(|it| (it, judge(text, it))).max_by_key(|(_, verdict)| *verdict);
    best.map_or((',', Evidence::None), |(separator, (evidence, ..))| (separator, evidence))
}

/// The evidence for a separator, then the counts that break ties: rows with odds, and rows that start or end with it.
fn judge(text: &str, separator: char) -> (Evidence, usize, usize) {
    let sample = records(text, separator).filter(|(record, _)| !record.cells.is_empty()).take(SAMPLED_RECORDS);
    let (sample, sources): (Vec<Record>, Vec<&str>) = sample.unzip();
    let split: Vec<&Record> = sample.iter().filter(|record| record.filled().count() > 1).collect();
    let with_odds = split.iter().filter(|record| record.filled().any(is_odds)).count();
    let is_regular = split.len() > 1 && split.len() * 3 >= sample.len() * 2;
    // Prose has a space after its commas.
    let is_tight = split.iter().all(|record| !record.cells[1].starts_with(' '));
    let names_text =
        |record: &Record| record.filled().count() > 1 && record.filled().any(|it| Meaning::of(it) == Meaning::Text);
    let has_header = split.iter().take(10).any(|record| record.is_header());
    let is_all_names = |record: &Record| {
        record.is_header() && (is_tight || record.filled().all(|it| Meaning::of(it) != Meaning::Unknown))
    };
    let evidence = if sample.first().is_some_and(is_all_names)
        || (has_header && with_odds > 0 && (is_regular || with_odds * 2 >= split.len()))
        || (separator == '\t' && with_odds > 0 && is_regular)
    {
        Evidence::Certain
    } else if (with_odds > 0 && with_odds * 2 >= sample.len())
        || (is_regular && (is_tight || with_odds * 3 >= split.len() || names_text(&sample[0])) && !text.contains('{'))
    {
        Evidence::Likely
    } else {
        Evidence::None
    };
    (
        evidence,
        with_odds,
        sources
            .iter()
            .filter(|source| source.trim_end_matches([' ', '\n']).ends_with(separator) || source.starts_with(separator))
            .count(),
    )
}

/// The numbered lines of a list, without the quotes and empty cells that a spreadsheet saves around one column.
pub(super) fn single_column(text: &str, separator: char) -> Vec<(usize, String)> {
    let lines = records(text, separator).map(|(record, source)| {
        let is_whole_line = record.filled().count() > 1;
        let cell = if is_whole_line { source.trim() } else { record.filled().next().unwrap_or("") };
        (record.line, if cell.trim_matches(SEPARATORS).is_empty() { String::new() } else { cell.to_owned() })
    });
    lines.collect()
}

pub(super) fn find(text: &str, separator: char) -> Vec<Grid> {
    let rows = records(text, separator).map(|(record, _)| record).skip(usize::from(declared(text).is_some()));
    let mut rows: Vec<Record> = rows.filter(|record| !record.cells.is_empty()).collect();
    // From the bottom up, each header takes the rows below it and the titles just above it.
    let mut sections = Vec::new();
    while let Some(at) = rows.iter().rposition(Record::is_header) {
        let body = rows.split_off(at + 1);
        let header = rows.pop();
        let is_first = !rows.iter().rev().any(Record::is_header);
        let titles = rows.iter().rev().take_while(|record| is_first || record.filled().count() == 1).count();
        sections.push((rows.split_off(rows.len() - titles), header, body));
    }
    if !rows.is_empty() {
        sections.push(without_known_header(rows));
    }
    let grids = |(titles, header, mut body): (Vec<Record>, Option<Record>, Vec<Record>)| {
        let about = read_titles(&titles, header.is_some());
        let fault = mend_unquoted(&mut body, header.as_ref(), separator).err();
        shape::straighten(Grid { about, layout: Layout::Sheet(separator), header, body, fault, ..Grid::default() })
    };
    sections.into_iter().rev().flat_map(grids).collect()
}

/// Splits rows into titles, a header in words that say nothing of odds, and the rest.
fn without_known_header(mut rows: Vec<Record>) -> (Vec<Record>, Option<Record>, Vec<Record>) {
    let titles = rows.iter().position(|record| record.filled().count() > 1).unwrap_or(0);
    let mut body = rows.split_off(titles);
    let has_ranges = body.iter().any(|record| record.filled().filter_map(Range::whole).any(Range::is_span));
    let first = &body[0];
    // Without a word that we know or capitals, a first row such as "crude,lots" is a mistake to report, not a header to skip.
    let is_title_case =
        |cell: &str| cell.len() > 3 && cell.starts_with(char::is_uppercase) && cell.ends_with(char::is_lowercase);
    let is_named = first.filled().any(|cell| Meaning::of(cell) != Meaning::Unknown)
        || (first.filled().all(is_title_case) && body.get(1).is_some_and(|second| second.filled().any(is_odds)));
    let is_header =
        !first.filled().any(is_odds) && (is_named || (has_ranges && !first.cell(0).contains(char::is_numeric)));
    // Nor is "crude," a title when weights follow it directly: it has lost its own.
    let has_dice = rows.iter().any(|title| title.filled().any(|cell| split_title(cell).1.is_some()));
    if !is_header && !has_ranges && !has_dice && rows.last().is_some_and(|title| title.line + 1 == body[0].line) {
        body.splice(..0, rows.pop());
    }
    (rows, is_header.then(|| body.remove(0)), body)
}

fn read_titles(titles: &[Record], has_header: bool) -> TableBuilder {
    let mut builder = TableBuilder::default();
    for record in titles {
        let text = record.filled().collect::<Vec<_>>().join(", ");
        builder.is_by_column |= says_each_column(&text);
        if record.filled().count() > 1 || !builder.take_title(&text) {
            builder.leave_out(Line::new(record.line, &text), "is above the table");
        } else if !has_header && builder.dice.is_none() {
            builder.warn(format!("Read line {} as the title, since it has no weight.", record.line));
        }
    }
    builder
}

/// Puts back together the text of `Dwarf, hill,5` in a table of two columns, and refuses other rows that run over.
fn mend_unquoted(body: &mut [Record], header: Option<&Record>, separator: char) -> Result<(), ImportError> {
    let narrowest = body.iter().filter(|record| record.filled().count() > 1).min_by_key(|record| record.cells.len());
    let Some(width) = header.or(narrowest).map(|record| record.cells.len()) else { return Ok(()) };
    if separator != ',' {
        return Ok(());
    }
    let odds_lead = narrowest.is_some_and(|record| is_odds(record.cell(0)));
    // The second half of a table that is printed side by side may have no header.
    let has_second_half =
        |record: &Record| odds_lead && is_odds(record.cell(width)) && !record.cell(width + 1).is_empty();
    for record in body.iter_mut().filter(|record| record.cells.len() > width && !has_second_half(record)) {
        let last = record.cells.len() - 1;
        // In "crude,12,5" and "12,5,crude" the stray comma may be a decimal one.
        let text = if odds_lead { 1..last + 1 } else { 0..last };
        let (odds, beside) = if odds_lead { (0, 1) } else { (last, last - 1) };
        if width == 2 && is_odds(record.cell(odds)) && !is_number(record.cell(beside)) {
            let joined = record.cells[text.clone()].join(",");
            record.cells.splice(text, [joined]);
        } else if header.is_some() || is_number(record.cell(width)) {
            let advice = "there are more cells than the table has columns; put quotes around a cell with a comma in it";
            return Err(ImportError::Layout { at: Location::Line(record.line), advice });
        }
    }
    Ok(())
}
