//! Text whose rows start with dice ranges, as typed or as copied out of a book, with its lines wrapped anywhere.

use super::Line;
use super::list::{is_rule, unbulleted};
use super::obsidian::is_item;
use crate::import::builder::TableBuilder;
use crate::import::cell::heading::{marked, split_title};
use crate::import::cell::markup::from_item;
use crate::import::cell::range::{Range, is_date};
use crate::import::error::excerpt;
use crate::import::grid::{Grid, Layout, Record};
use crate::import::{ImportError, Location, Role};

const MOST_LINES_ABOVE: usize = 10;
const MOST_LINES_A_ROW: usize = 12;
const MOST_LOOSE_LINES: usize = 300;
/// What books print for no result.
const NOTHING: &str = "—";

fn start<'a>(line: &Line<'a>) -> Option<(Range, &'a str)> {
    let (range, text) = Range::starting(unbulleted(line.text))?;
    Some((range, if text.is_empty() && line.text.ends_with(['–', '—']) { NOTHING } else { text }))
}

/// The lines without drawn rules. Where rolls go below zero, `+1` is a roll too, and loses its sign.
fn plain<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let is_signed = lines.iter().filter_map(start).any(|(range, _)| range.low < 0);
    let plain = |line: &Line<'a>| match line.text.strip_prefix('+') {
        _ if is_rule(line.text) => Line { text: "", ..*line },
        Some(text) if is_signed && text.starts_with(char::is_numeric) => Line { text, ..*line },
        _ => *line,
    };
    lines.iter().map(plain).collect()
}

/// Whether the numbers that start these lines are rolls, rather than quantities in a list such as "10 arrows".
pub(super) fn is_table(lines: &[Line]) -> bool {
    let lines: Vec<Line> = plain(lines).into_iter().filter(|line| !line.text.is_empty()).collect();
    let Some(above) = lines.iter().position(|line| start(line).is_some()) else { return false };
    let starts: Vec<(Range, &str)> = lines.iter().filter_map(start).collect();
    let (count, below) = (starts.len(), lines.len() - above);
    let has_no_text = count == below && starts.iter().all(|(_, text)| text.is_empty());
    if has_no_text || count * MOST_LINES_A_ROW < below || above > MOST_LINES_ABOVE.max(2 * count) {
        return false;
    }
    let first = starts[0].0;
    let spans = starts.iter().filter(|(range, _)| range.is_span()).count();
    // Looking two back steps over a result that itself starts with a number.
    let is_step = |at: &usize| {
        let (range, before) = (starts[*at].0, starts[at - 1].0);
        range.follows(before) || before.follows(range) || (*at > 1 && range.follows(starts[at - 2].0))
    };
    let steps = (1..count).filter(is_step).count();
    let mut dice = lines[..above].iter().filter_map(|line| Some((split_title(line.text).1?, line.text)));
    dice.any(|(dice, title)| {
        let is_bare = split_title(title).0.is_empty();
        if spans + steps > 0 { is_bare || dice.min() == first.low } else { is_bare && dice.min() == first.low }
    }) || (steps > 0 && steps * 3 >= count && (first.low <= 1 || steps >= 3 || spans > 0))
        || (spans > 0 && first.low <= 1 && (count == below || spans > 1))
}

struct Row {
    line: usize,
    odds: Range,
    text: String,
}

/// The table being read, and the lines since its last range, whose part is known only once the next range is seen.
#[derive(Default)]
struct Reader<'a> {
    grids: Vec<Grid>,
    builder: TableBuilder,
    rows: Vec<Row>,
    fault: Option<ImportError>,
    loose: Vec<Line<'a>>,
}

pub(super) fn find(lines: &[Line]) -> Vec<Grid> {
    let (lines, nested) = without_nested(&plain(lines));
    let mut reader = Reader::default();
    let lines = reader.take_counted_title(&lines);
    let mut upcoming = lines.iter().filter_map(start).skip(1);
    for line in lines {
        if let Some(date) = line.text.split_whitespace().next().filter(|word| is_date(word)) {
            reader.fault.get_or_insert(ImportError::Date { at: Location::Line(line.number), found: excerpt(date) });
        }
        match start(line).map(|(range, text)| (range, text, upcoming.next())) {
            Some((range, text, next))
                if !reader.is_result(*line, range, next.map(|it| it.0))
                    && !reader.reads_on(*line, range, text, next) =>
            {
                if reader.rows.is_empty() || reader.starts_over(range) {
                    reader.begin_table();
                } else {
                    reader.extend_row(reader.loose.len());
                }
                let text = if is_item(line.text) { from_item(text) } else { text.to_owned() };
                reader.rows.push(Row { line: line.number, odds: range, text });
            }
            _ => reader.hold(*line),
        }
        if nested.binary_search(&(line.number + 1)).is_ok() {
            let advice = "a table is nested in a row here; move it below the other, under a title of its own";
            reader.fault.get_or_insert(ImportError::Layout { at: Location::Line(line.number + 1), advice });
        }
    }
    reader.extend_row(reader.end_of_row());
    for line in reader.loose.iter().filter(|line| !line.text.is_empty()) {
        reader.builder.leave_out(*line, "is below the table");
    }
    reader.end_table();
    reader.grids
}

impl<'a> Reader<'a> {
    /// Takes a first line such as "20 things in a sack" above rows 1 and 2 for the title. Gives the other lines.
    fn take_counted_title<'b>(&mut self, lines: &'b [Line<'a>]) -> &'b [Line<'a>] {
        let Some(first) = lines.iter().position(|line| !line.text.is_empty()) else { return lines };
        let (title, rest) = (lines[first], &lines[first + 1..]);
        let count = start(&title).map(|(range, _)| range).filter(|range| !range.is_span() && range.low > 3);
        let mut rolls = rest.iter().filter_map(start).map(|(range, _)| range);
        let counts_up =
            rolls.next().zip(rolls.next()).is_some_and(|(first, second)| first.low == 1 && second.follows(first));
        if count.is_none() || !counts_up {
            return lines;
        }
        self.builder.take_title(title.text);
        self.builder.warn(format!("Read line {} as the title, since the rows below it start from 1.", title.number));
        rest
    }

    fn hold(&mut self, line: Line<'a>) {
        if !line.text.is_empty() || self.loose.last().is_none_or(|last| !last.text.is_empty()) {
            self.loose.push(line);
        }
        if self.loose.len() > MOST_LOOSE_LINES {
            let advice = "hundreds of lines from here on have no range; copy the table without the text around it";
            self.fault.get_or_insert(ImportError::Layout { at: Location::Line(self.loose[0].number), advice });
            self.loose.clear();
        }
    }

    /// Whether a line carries on a sentence with a number that would fit as a roll, as "4 feet long" below row 3. The
    /// number must be one that another row has, or that the dice cannot roll.
    fn reads_on(&mut self, line: Line, range: Range, text: &str, next: Option<(Range, &str)>) -> bool {
        let Some(last) = self.rows.last().filter(|_| !range.is_span()) else { return false };
        let above = self.loose.last().map_or(&*last.text, |line| line.text);
        let is_mid_sentence = !above.is_empty() && !above.ends_with(['.', '!', '?']) && !is_item(line.text);
        let is_lower = |text: &str| text.starts_with(char::is_lowercase);
        let twin = next.filter(|(next, _)| next.low == range.low);
        let is_spare =
            range.low <= last.odds.high || self.builder.dice.as_ref().is_some_and(|dice| range.low > dice.max());
        let stands_out = twin.map_or(is_spare && !is_lower(&last.text), |(_, twin)| !is_lower(twin));
        let is_cut_short = above.ends_with(',') || self.rows[0].text.ends_with('.');
        let reads_on = is_mid_sentence && (is_lower(text) || (is_cut_short && twin.is_some())) && stands_out;
        if reads_on {
            let (number, text) = (line.number, excerpt(line.text));
            self.builder.warn(format!(
                "Read line {number} (\"{text}\") as more of the row above, and not as a row of its own."
            ));
        }
        reads_on
    }

    /// Whether a line that starts with a number is part of the last row's result, such as "50 gold" below "1-4".
    fn is_result(&mut self, line: Line, range: Range, next: Option<Range>) -> bool {
        let Some(last) = self.rows.last() else { return false };
        let next_follows = next.is_some_and(|next| next.follows(last.odds));
        if last.text.is_empty() && self.loose.iter().all(|line| line.text.is_empty()) {
            return next_follows || !range.follows(last.odds) || (next.is_none() && !range.is_span());
        }
        let is_past_dice = self.builder.dice.as_ref().is_some_and(|dice| range.low > dice.max());
        let opens_table = self.starts_over(range) && next.is_some_and(|next| next.follows(range));
        let is_wrapped =
            !range.is_span() && !range.follows(last.odds) && !opens_table && (next_follows || is_past_dice);
        if is_wrapped {
            let (number, text) = (line.number, excerpt(line.text));
            self.builder.warn(format!("Read line {number} (\"{text}\") as text, since its number is out of order."));
        }
        is_wrapped
    }

    fn starts_over(&self, range: Range) -> bool {
        let (Some(first), Some(last)) = (self.rows.first(), self.rows.last()) else { return false };
        let is_rising = last.odds.low > first.odds.low;
        let has_title = self.loose[self.end_of_row()..].iter().any(|line| !line.text.is_empty())
            || self.loose.last().is_some_and(|line| split_title(line.text).1.is_some());
        (is_rising && range.low == first.odds.low && last.odds.low > range.high)
            || (has_title && range.low < last.odds.high && (is_rising || range.low == first.odds.low))
    }

    /// How many loose lines come before a blank line or a heading ends the last row's text.
    fn end_of_row(&self) -> usize {
        let awaits_text = self.rows.last().is_some_and(|row| row.text.is_empty());
        let skipped = if awaits_text { self.loose.iter().take_while(|line| line.text.is_empty()).count() } else { 0 };
        skipped
            + self.loose[skipped..]
                .iter()
                .take_while(|line| !line.text.is_empty() && marked(line.text).is_none())
                .count()
    }

    fn extend_row(&mut self, count: usize) {
        let Some(row) = self.rows.last_mut() else { return };
        for line in self.loose.drain(..count).filter(|line| !line.text.is_empty()) {
            let (name, dice) = split_title(line.text);
            let is_repeated_title = dice.is_some() && dice == self.builder.dice && name == self.builder.name;
            if marked(line.text).is_some() || (is_repeated_title && !row.text.is_empty()) {
                self.builder.leave_out(line, "is a heading between rows");
            } else {
                let word = line.text.split(' ').next().unwrap_or("");
                if word.len() < 8
                    && word.contains(['-', '–'])
                    && word.contains(char::is_numeric)
                    && !row.text.is_empty()
                {
                    self.builder.warn(format!(
                        "Read line {} as more of the row above, since \"{word}\" is not a range.",
                        line.number
                    ));
                } else if !row.text.is_empty() && line.indent == 0 && stands_alone(line.text) {
                    let (number, text) = (line.number, excerpt(line.text));
                    self.builder.warn(format!(
                        "Read line {number} (\"{text}\") as more of the row above, since it has no range."
                    ));
                }
                if row.text == NOTHING && !stands_alone(line.text) {
                    row.text.clear();
                }
                row.text.push_str(if row.text.is_empty() { "" } else { " " });
                row.text.push_str(line.text);
            }
        }
    }

    fn begin_table(&mut self) {
        if let Some(last) = self.rows.last() {
            let mut count = self.end_of_row();
            // With no blank line between two tables, the line just above the second may be its title.
            let can_spare = count == self.loose.len() && count > usize::from(last.text.is_empty());
            let is_title = |text: &str| text.starts_with(char::is_uppercase) || split_title(text).1.is_some();
            count -= usize::from(can_spare && is_title(self.loose[count - 1].text));
            self.extend_row(count);
            self.end_table();
        }
        for line in self.loose.drain(..).filter(|line| !line.text.is_empty()) {
            if !self.builder.take_title(line.text) && marked(line.text).is_none() {
                self.builder.leave_out(line, "is above the table");
            }
        }
    }

    fn end_table(&mut self) {
        let fault = self.fault.take().or(refuse_side_by_side(&self.rows).err());
        let body = self.rows.drain(..).map(|row| Record::new(row.line, &[&row.odds.to_string(), &row.text])).collect();
        let about = std::mem::take(&mut self.builder);
        self.grids.push(Grid { fault, ..Grid::with_roles(about, Layout::Lines, &[Role::Range, Role::Text], body) });
    }
}

/// Whether a line starts as a heading, a footnote or a row of its own might.
fn stands_alone(text: &str) -> bool {
    text.starts_with(|first: char| first.is_uppercase() || "*†‡•".contains(first))
}

/// The lines without any table that is indented under a row of another, and the line on which each of those starts.
fn without_nested<'a>(lines: &[Line<'a>]) -> (Vec<Line<'a>>, Vec<usize>) {
    let is_nested = |three: &[Line]| {
        let [Some((_, text)), Some((first, _)), Some((second, _))] = [0, 1, 2].map(|at| start(&three[at])) else {
            return false;
        };
        let is_inset = three[1].indent > three[0].indent + 1 && three[2].indent == three[1].indent;
        is_inset && !text.is_empty() && first.low == 1 && second.follows(first)
    };
    let (mut kept, mut starts, mut at) = (Vec::new(), Vec::new(), 0);
    while let Some(line) = lines.get(at) {
        kept.push(*line);
        if lines.get(at..at + 3).is_some_and(is_nested) {
            starts.push(line.number + 1);
            at += lines[at + 1..].iter().take_while(|inner| inner.indent > line.indent + 1).count();
        }
        at += 1;
    }
    (kept, starts)
}

/// Finds a table whose numbering carries on inside its first rows, as in "1 Axe  4 Bow" above "2 Club  5 Dart".
fn refuse_side_by_side(rows: &[Row]) -> Result<(), ImportError> {
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return Ok(()) };
    let carry_on = |before: Range, row: &Row| {
        row.text.split_whitespace().skip(1).filter_map(Range::whole).find(|range| range.follows(before))
    };
    let second = rows.get(1).unwrap_or(first);
    let next = carry_on(last.odds, first);
    if next.is_some_and(|next| carry_on(next, second).is_some() || (rows.len() == 1 && next.is_span())) {
        let advice = "several rows seem to share this line; give each its own line, or put tabs between the columns";
        return Err(ImportError::Layout { at: Location::Line(first.line), advice });
    }
    Ok(())
}
