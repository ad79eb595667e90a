//! Reads the roll tables that people already have: lists, spreadsheets, Markdown, dice ranges and Foundry VTT files.
//!
//! A table is read rightly, or the error names the cause and the line. Whatever had to be assumed or left out is among
//! the table's warnings.
//!
//! ```
//! use lootwright_engine::import;
//!
//! let tables = import::read(&import::decode(b"01-99 Copper\r\n00 Crown\r\n")?)?;
//! assert_eq!(tables[0].rows[1].text, "Crown");
//! assert_eq!(tables[0].probabilities(), [0.99, 0.01]);
//! # Ok::<(), import::ImportError>(())
//! ```

mod builder;
mod columns;
mod decode;
mod delimited;
mod error;
mod foundry;
mod grid;
mod heading;
mod list;
mod markdown;
mod markup;
mod number;
mod numbered;
mod odds;
mod range;

pub use crate::base::{Numbering, RollTable, Row};
pub use crate::present::export::foundry::write_foundry;
pub use decode::{decode, decode_with_warning};
use delimited::Evidence;
pub use error::{ImportError, Location};

/// The most bytes that [`decode`] and [`read`] take.
pub const MAX_BYTES: usize = 8_000_000;
/// The most rows that one text may hold, over all its tables.
pub const MAX_ROWS: usize = 100_000;
const MAX_TABLES: usize = 1000;
const MAX_LINE_BYTES: usize = 100_000;

/// Finds the layout of `text` and reads every table in it. There is always at least one.
pub fn read(text: &str) -> Result<Vec<RollTable>, ImportError> {
    if text.len() > MAX_BYTES {
        return Err(ImportError::TooLarge("8 MB"));
    }
    let text = decode::tidy(text);
    let tables = if foundry::is_json(&text) { foundry::read(&text)? } else { read_text(&text)? };
    if tables.is_empty() {
        return Err(ImportError::Empty);
    }
    check_size(&tables)?;
    Ok(tables)
}

fn check_size(tables: &[RollTable]) -> Result<(), ImportError> {
    if tables.len() > MAX_TABLES {
        Err(ImportError::TooLarge("1,000 tables"))
    } else if tables.iter().map(|table| table.rows.len()).sum::<usize>() > MAX_ROWS {
        Err(ImportError::TooLarge("100,000 rows"))
    } else {
        Ok(())
    }
}

/// A line, or a spreadsheet's row, with its number in the text.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
    /// How many spaces came before the text.
    indent: usize,
}

impl<'a> Line<'a> {
    fn new(number: usize, text: &'a str) -> Self {
        let spaces = text.chars().take_while(|letter| letter.is_whitespace());
        Self { number, text: text.trim(), indent: spaces.map(|space| if space == '\t' { 4 } else { 1 }).sum() }
    }
}

/// Tries the layouts from the most distinctive to the least.
fn read_text(text: &str) -> Result<Vec<RollTable>, ImportError> {
    let numbered = text.lines().zip(1..).map(|(text, number)| Line::new(number, text));
    let lines: Vec<Line> = numbered.take(4 * MAX_ROWS + 1).collect();
    if lines.len() > 4 * MAX_ROWS {
        return Err(ImportError::TooLarge("400,000 lines"));
    }
    if text.lines().any(|line| line.len() > MAX_LINE_BYTES) {
        return Err(ImportError::TooLarge("100,000 bytes on one line"));
    }
    refuse_other_formats(&lines)?;
    if markdown::has_table(&lines) {
        return markdown::read(&lines);
    }
    let (separator, evidence) = delimited::sniff(text);
    if evidence == Evidence::Certain {
        return delimited::read(text, separator);
    }
    if !list::has_carets(&lines) {
        if numbered::is_table(&lines) {
            return numbered::read(&lines);
        }
        if evidence == Evidence::Likely {
            return delimited::read(text, separator);
        }
    }
    let cells = delimited::single_column(list::mark_outline(text).as_deref().unwrap_or(text), separator);
    let indent = |number: usize| lines.get(number - 1).map_or(0, |line| line.indent);
    let lines: Vec<Line> =
        cells.iter().map(|(number, text)| Line { number: *number, text, indent: indent(*number) }).collect();
    if !list::has_carets(&lines) && numbered::is_table(&lines) { numbered::read(&lines) } else { list::read(&lines) }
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
