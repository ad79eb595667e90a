//! Brings a grid with columns into the usual shape: one table, with a row for each result.

use crate::import::builder::TableBuilder;
use crate::import::cell::heading::{Meaning, several_dice, split_title};
use crate::import::cell::range::Range;
use crate::import::cell::{is_blank, is_odds};
use crate::import::grid::{Grid, Record};

/// A sideways table has a row for each column, and one read by two dice has a row for each face.
const MOST_ROWS_TO_TURN: usize = 40;

pub(super) fn straighten(mut grid: Grid) -> Vec<Grid> {
    if grid.body.len() <= MOST_ROWS_TO_TURN {
        turn_sideways(&mut grid);
        unfold_square(&mut grid);
    }
    join_digits(&mut grid);
    split(grid)
}

/// The ranges in `cells`, if there are several, and each starts where the one before it ends.
fn run<'a>(cells: impl Iterator<Item = &'a str>) -> Option<Vec<Range>> {
    let ranges: Vec<Range> = cells.map(Range::whole).collect::<Option<_>>()?;
    (ranges.len() > 1 && ranges.windows(2).all(|pair| pair[1].follows(pair[0]))).then_some(ranges)
}

/// Turns a table whose rolls or weights run along a row. It may go on in further bands of rows below.
fn turn_sideways(grid: &mut Grid) {
    let records: Vec<&Record> = grid.header.iter().chain(&grid.body).collect();
    let has_labels = !records.iter().any(|record| is_odds(record.cell(0)));
    let labels = usize::from(has_labels);
    let cells = |record: &&Record| -> Vec<String> {
        (labels..record.cells.len()).map(|at| record.cell(at).to_owned()).filter(|cell| !cell.is_empty()).collect()
    };
    let is_named = |record: &&Record| has_labels && Meaning::of(record.cell(0)).gives_odds();
    let is_run = |record: &&Record| run(cells(record).iter().map(String::as_str)).is_some();
    let is_key = |record: &&Record| {
        is_run(record) || (is_named(record) && cells(record).len() > 1 && cells(record).iter().all(|it| is_odds(it)))
    };
    let is_wordy = |record: &&Record| cells(record).iter().filter(|it| !is_odds(it) && !is_blank(it)).count() > 1;
    let is_sideways = match &records[..] {
        [first, second, ..] if is_key(first) => {
            (is_wordy(second) && (has_labels || !is_odds(second.cell(0)))) || (is_named(first) && records.len() == 2)
        }
        [first, second] => {
            is_wordy(first) && is_key(second) && (is_named(second) || (!has_labels && cells(first).len() > 2))
        }
        _ => false,
    };
    if !is_sideways {
        return;
    }
    let next_band = records
        .iter()
        .skip(2)
        .position(|record| is_run(record) && record.cell(0) == records[0].cell(0) || !has_labels && is_run(record));
    let height = next_band.map_or(records.len(), |at| at + 2);
    let column = |band: &[&Record], at: usize| Record {
        line: band[0].line,
        cells: band.iter().map(|record| record.cell(at).to_owned()).collect(),
    };
    let columns = records.chunks(height).flat_map(|band| {
        let width = band.iter().map(|record| record.cells.len()).max().unwrap_or(0);
        (labels..width).map(move |at| column(band, at))
    });
    let body = columns.filter(|record| record.filled().next().is_some()).collect();
    (grid.header, grid.body) = (has_labels.then(|| column(&records[..height], 0)), body);
}

/// Makes a row of each cell in a table that has one die's faces down its side and another's along its top.
fn unfold_square(grid: &mut Grid) {
    let mut records = grid.header.iter().chain(&grid.body);
    let Some(top) = records.next() else { return };
    let records: Vec<&Record> = records.collect();
    let across = run((1..grid.width()).map(|at| top.cell(at)));
    let Some((across, down)) = across.zip(run(records.iter().map(|record| record.cell(0)))) else { return };
    if across[0].low != 1 || down[0].low != 1 || is_odds(top.cell(0)) {
        return;
    }
    let dice = format!("d{};d{}", down[down.len() - 1].high, across[across.len() - 1].high);
    let cells = records.iter().zip(&down).flat_map(|(record, row)| {
        (1..)
            .zip(&across)
            .map(move |(at, column)| Record::new(record.line, &[&format!("{row};{column}"), record.cell(at)]))
    });
    let (header, body) = (Record::new(top.line, &[&dice, ""]), cells.collect());
    grid.about.warn(format!(
        "Read the numbers on line {} as a second die, which picks the column. \
         If each column is a table of its own, give the columns names in place of numbers.",
        header.line
    ));
    (grid.header, grid.body) = (Some(header), body);
}

/// Joins the columns of two dice that are rolled one after the other, where the second starts over for each face of
/// the first. The cells then read `1;4-6`.
fn join_digits(grid: &mut Grid) {
    let Some(header) = &mut grid.header else { return };
    let is_die =
        |at: usize| Meaning::of(header.cell(at)) == Meaning::Range || header.cell(at).to_lowercase().contains("die");
    if !is_die(0) || !(is_die(1) || header.cell(1).is_empty()) || several_dice(header.cell(0)).is_some() && is_die(1) {
        return;
    }
    let mut first = None;
    let pairs = grid.body.iter().map(|record| {
        first = if record.cell(0).is_empty() { first } else { Range::whole(record.cell(0)) };
        first.zip(Range::whole(record.cell(1)))
    });
    let Some(pairs) = pairs.collect::<Option<Vec<(Range, Range)>>>() else { return };
    let repeats = pairs.windows(2).any(|two| two[0].0 == two[1].0 && two[1].1.follows(two[0].1));
    if !repeats || pairs.iter().filter(|(_, second)| second.low == 1).count() < 2 {
        return;
    }
    let highest = pairs.iter().fold([1, 1], |[a, b], (first, second)| [first.high.max(a), second.high.max(b)]);
    let sides = |at: usize| split_title(header.cell(at)).1.and_then(|dice| dice.single_die()).unwrap_or(highest[at]);
    let dice = format!("d{};d{}", sides(0), sides(1));
    header.cells.splice(..header.cells.len().min(2), [dice]);
    for (record, (first, second)) in grid.body.iter_mut().zip(pairs) {
        record.cells.splice(..2, [format!("{first};{second}")]);
    }
}

/// Parts a grid where a row without odds is followed by another table: under other dice, or with rolls that start over.
fn split(mut grid: Grid) -> Vec<Grid> {
    let body = std::mem::take(&mut grid.body);
    let first_roll = |record: &Record| Range::whole(record.cell(0));
    let is_rolled =
        Meaning::of(grid.name_of(0)) == Meaning::Range || body.iter().filter_map(first_roll).any(Range::is_span);
    let is_break = |at: usize, last_roll: Option<Range>| {
        let (record, next) = (&body[at], body.get(at + 1)?);
        let starts_over = is_rolled && first_roll(next).zip(last_roll).is_some_and(|(next, last)| next.low <= last.low);
        let names_odds = |column| Meaning::of(record.cell(column)).gives_odds() && is_odds(next.cell(column));
        let is_header = record.is_header() && (0..record.cells.len()).any(names_odds);
        (!record.filled().any(is_odds) && (starts_over || is_header)).then_some(starts_over)
    };
    let mut last_roll = None;
    let breaks: Vec<Option<bool>> = (0..body.len())
        .map(|at| {
            last_roll = first_roll(&body[at]).or(last_roll);
            is_break(at, last_roll).filter(|_| at > 0)
        })
        .collect();
    let has_parts = breaks.contains(&Some(true));
    let (title, mut grids) = (grid.about.name.clone(), vec![grid]);
    for (record, starts_over) in body.into_iter().zip(breaks) {
        let last = grids.len() - 1;
        let grid = &mut grids[last];
        let is_repeated = grid.header.as_ref().is_some_and(|header| header.filled().eq(record.filled()));
        let is_title = record.filled().count() == 1 && !record.filled().any(is_odds);
        match starts_over {
            // A long table repeats its header on each page.
            None | Some(false) if is_repeated => {}
            None if has_parts && is_title && grid.body.is_empty() => grid.about = subtitled(&grid.about, &record),
            None => grid.body.push(record),
            Some(_) if is_title => {
                let (about, header) = (subtitled(&grid.about, &record), grid.header.clone());
                let next = Grid { about, header, layout: grid.layout, ..Grid::default() };
                grids.push(next);
            }
            Some(_) => {
                let name = record.filled().find(|cell| !Meaning::of(cell).gives_odds()).unwrap_or(&title);
                let about = TableBuilder::named(name);
                let next = Grid { about, header: Some(record), layout: grid.layout, ..Grid::default() };
                grids.push(next);
            }
        }
    }
    grids
}

fn subtitled(above: &TableBuilder, title: &Record) -> TableBuilder {
    let mut about = TableBuilder::default();
    about.dice.clone_from(&above.dice);
    about.take_title(title.filled().next().unwrap_or_default());
    about
}
