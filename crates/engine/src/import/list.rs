//! Lists with one result on each line, with or without weights such as `text ^3` or `text: 3`.

use super::builder::{RawRow, TableBuilder};
use super::error::excerpt;
use super::grid::is_odds;
use super::heading::{Role, marked};
use super::number::{self, is_number};
use super::range::Range;
use super::{ImportError, Line, Location, RollTable, check_size, odds};

/// A line without its list marker.
pub(super) fn unbulleted(line: &str) -> &str {
    let spaced = line.strip_prefix(['-', '*', '+', '–']).filter(|rest| rest.starts_with([' ', '\t']));
    spaced.or(line.strip_prefix(['•', '◦', '▪', '●'])).map_or(line, str::trim_start)
}

/// Whether a line is only drawn, such as `-----` or `+---+---+`.
pub(super) fn is_rule(line: &str) -> bool {
    line.len() >= 3 && line.contains(['-', '=']) && line.chars().all(|letter| "-=+|: \t".contains(letter))
}

/// Turns the names of lists whose rows are indented below them into headings, if the whole text is laid out so.
pub(super) fn mark_outline(text: &str) -> Option<String> {
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with("//")).collect();
    let is_row = |line: &str| line.starts_with('\t') || line.starts_with("  ");
    let is_name =
        |line: &str| !line.trim().is_empty() && line.trim_end().chars().all(|it| it.is_alphanumeric() || it == '_');
    let is_list = |list: &[&str]| list.len() > 1 && is_name(list[0]);
    let mark = |line: &str| format!("{}{line}\n", if is_name(line) && !is_row(line) { "# " } else { "" });
    lines.chunk_by(|_, next| is_row(next)).all(is_list).then(|| text.lines().map(mark).collect())
}

/// Whether any line ends in a `^weight`.
pub(super) fn has_carets(lines: &[Line]) -> bool {
    // In "x^2,5" the comma more likely parts two cells.
    let is_weight =
        |(text, weight): (&str, &str)| is_number(weight.trim()) && (text.ends_with(' ') || !weight.contains(','));
    lines.iter().filter_map(|line| line.text.rsplit_once('^')).any(is_weight)
}

fn is_skipped(line: &Line) -> bool {
    line.text.is_empty() || line.text.starts_with("//") || is_rule(line.text)
}

/// The lines that count, without their bullets. An indented line in lower case carries on the bullet straight above.
fn items<'a>(lines: &[Line<'a>]) -> Vec<(Line<'a>, String)> {
    let mut items: Vec<(Line, String)> = Vec::new();
    // The indent of a bullet that the next line may carry on.
    let mut open = None;
    for line in lines {
        let is_wrapped = line.text.starts_with(char::is_lowercase) && open.is_some_and(|indent| line.indent > indent);
        let is_weighted = line.text.contains('^');
        match items.last_mut() {
            _ if is_skipped(line) => open = None,
            Some((_, text)) if is_wrapped => {
                text.extend([" ", line.text]);
                open = open.filter(|_| !is_weighted);
            }
            _ => {
                let text = unbulleted(line.text);
                open = (text != line.text && !is_weighted).then_some(line.indent);
                items.push((*line, text.to_owned()));
            }
        }
    }
    items
}

/// Reads a list, or several under headings.
pub(super) fn read(all: &[Line]) -> Result<Vec<RollTable>, ImportError> {
    let items = items(all);
    let lines: Vec<Line> = items.iter().map(|(line, text)| Line { text, ..*line }).collect();
    let titled_by_colons = has_colon_titles(&lines);
    let is_title = |line: &Line| marked(line.text).is_some() || (titled_by_colons && line.text.ends_with(':'));
    let is_after_blank = |line: &Line| {
        all.binary_search_by_key(&line.number, |above| above.number + 1).is_ok_and(|at| is_skipped(&all[at]))
    };
    let mut tables = Vec::new();
    for mut section in lines.chunk_by(|_, next| !is_title(next)) {
        let mut builder = TableBuilder::default();
        if is_title(&section[0]) {
            if !tables.is_empty() && marked(section[0].text).is_none() && !is_after_blank(&section[0]) {
                builder.warn(format!(
                    "Read line {} as the title of a new table, since it ends in a colon.",
                    section[0].number
                ));
            }
            builder.take_title(section[0].text);
            section = &section[1..];
        }
        let stands_apart =
            matches!(section, [_, second, third, ..] if is_after_blank(second) && !is_after_blank(third));
        if stands_apart && (is_column_name(section[1].text) || section[0].text.ends_with(':')) {
            builder.take_title(section[0].text);
            section = &section[1..];
        } else if stands_apart || may_open_with_title(section) {
            warn_of_title(&mut builder, &section[0]);
        }
        // In a list of several paragraphs, each may open with a title.
        let mut openings = section.windows(3).filter(|three| is_after_blank(&three[1]) && !is_after_blank(&three[2]));
        if let Some(three) = openings.find(|three| three[0].number != section[0].number && !has_carets(&three[1..2])) {
            warn_of_title(&mut builder, &three[1]);
        }
        if let Some(pair) = section.windows(2).find(|pair| pair[1].indent > pair[0].indent + 1) {
            let (number, text) = (pair[1].number, excerpt(pair[1].text));
            builder.warn(format!("Line {number} (\"{text}\") is indented, but was read as a row like any other."));
        }
        if let [name, rows @ ..] = section
            && Role::of(name.text).gives_odds()
            && !rows.is_empty()
            && rows.iter().all(|row| is_odds(row.text))
        {
            return Err(ImportError::NoText(Location::Line(rows[0].number)));
        }
        if section.first().is_some_and(|first| is_column_name(first.text)) {
            builder.leave_out(section[0], "looks like the name of the column");
            section = &section[1..];
        }
        if !section.is_empty() {
            tables.push(read_section(builder, section)?);
            check_size(&tables)?;
        }
    }
    Ok(tables)
}

fn warn_of_title(builder: &mut TableBuilder, line: &Line) {
    let (number, text) = (line.number, excerpt(line.text));
    builder.warn(format!("Kept line {number} (\"{text}\") as a row. If it is a title, start it with \"# \"."));
}

/// Whether the first line ends in a colon, and each that does has rows below it.
fn has_colon_titles(lines: &[Line]) -> bool {
    let has_colon = |line: &Line| line.text.ends_with(':');
    lines.chunk_by(|_, next| !has_colon(next)).all(|list| has_colon(&list[0]) && list.len() > 1)
}

/// Whether the first line differs from all the others in a way that titles do.
fn may_open_with_title(lines: &[Line]) -> bool {
    let [first, rows @ ..] = lines else { return false };
    let signs: [fn(&str) -> bool; 6] = [
        |text| text.starts_with(char::is_uppercase),
        |text| !text.ends_with(['.', '!', '?', '"', '”']),
        |text| !["a ", "an ", "the ", "some "].iter().any(|article| text.to_lowercase().starts_with(article)),
        |text| text.contains(char::is_uppercase) && !text.contains(char::is_lowercase),
        |text| text.starts_with("**") && text.ends_with("**"),
        |text| text.rsplit(' ').next().is_some_and(|last| Role::of(last) == Role::Text || is_list_word(last)),
    ];
    let is_alone_in = |sign: &fn(&str) -> bool| sign(first.text) && !rows.iter().any(|row| sign(row.text));
    let is_weighted_row = first.text.contains('^') || split_number(first.text).is_some();
    // Two rows are too few to show what a row looks like.
    rows.len() > 2 && !is_column_name(first.text) && !is_weighted_row && signs.iter().any(is_alone_in)
}

fn is_list_word(word: &str) -> bool {
    matches!(&*word.to_lowercase(), "list" | "table" | "drops" | "finds" | "trinkets" | "rumors" | "rumours")
}

fn is_column_name(line: &str) -> bool {
    let words = || line.split([' ', ',', ';', ':', '\t']).filter(|word| !word.is_empty());
    let is_lone = matches!(&*line.to_lowercase(), "text" | "name" | "names" | "word" | "words" | "result" | "item");
    is_lone
        || (words().count() == 2 && words().all(|word| Role::of(word) != Role::Unknown) && Role::of(line).gives_odds())
}

fn entry<T>(line: &Line, text: &str, odds: T) -> RawRow<T> {
    RawRow { at: Location::Line(line.number), text: text.trim().to_owned(), odds }
}

fn read_section(mut builder: TableBuilder, lines: &[Line]) -> Result<RollTable, ImportError> {
    let is_weighted = has_carets(lines);
    if !is_weighted {
        let split: Vec<(&str, &str)> = lines.iter().map_while(|line| split_number(line.text)).collect();
        if split.len() == lines.len() && lines.len() > 1 && !counts_up(lines, &split) {
            return read_split(builder, lines, &split);
        }
        warn_of_numbers(&mut builder, lines);
    }
    let entries = lines.iter().map(|line| match line.text.rsplit_once('^') {
        Some((text, weight)) if !weight.is_empty() && (is_weighted || text.ends_with(' ')) => {
            entry(line, text, weight.trim())
        }
        _ => entry(line, line.text, "1"),
    });
    number::weigh(builder, entries.collect(), false)
}

/// The text and the number of "crude 50", "crude: 50", "crude (50%)", "50% crude" or "Copper 01-99".
fn split_number(line: &str) -> Option<(&str, &str)> {
    if let Some((percent, text)) = line.split_once(' ').filter(|(first, _)| first.ends_with('%') && is_number(first)) {
        return (!percent.starts_with(['+', '-', '−'])).then_some((unbulleted(text.trim_start()), percent));
    }
    let bare = line.strip_suffix(')').unwrap_or(line);
    let (text, last) = bare.rsplit_once([' ', '\t', ':', '=', '('])?;
    // "Gem (worth 50)" and "1 in 200" end in numbers that are not their weights.
    if (bare.len() < line.len() && !line[text.len()..].starts_with('(')) || text.ends_with(" in") {
        return None;
    }
    let is_bonus = last.starts_with(['+', '-', '−']) && !line.contains([':', '=']);
    ((is_number(last) || Range::whole(last).is_some()) && !is_bonus)
        .then_some((text.trim_end_matches([' ', '\t', ':', '=', '-', '–', '—']), last))
}

/// Whether the numbers only count the rows, as in "Room 1" and "Room 2".
fn counts_up(lines: &[Line], split: &[(&str, &str)]) -> bool {
    let same_text = split.iter().all(|(text, _)| *text == split[0].0);
    same_text
        || (split.iter().zip(1..).all(|((_, it), at)| it.parse() == Ok(at)) && !lines[0].text.contains([':', '=']))
}

fn read_split(mut builder: TableBuilder, lines: &[Line], split: &[(&str, &str)]) -> Result<RollTable, ImportError> {
    let rows = lines.iter().zip(split);
    if split.iter().all(|(_, odds)| Range::whole(odds).is_some()) && split.iter().any(|(_, odds)| !is_number(odds)) {
        builder.warn("Read the range at the end of each line as its roll.".to_owned());
        return odds::weigh(builder, rows.map(|(line, (text, odds))| entry(line, text, Range::whole(odds))).collect());
    }
    if !lines[0].text.replacen(split[0].0, "", 1).contains([':', '=', '%']) {
        builder.warn(
            "Read the number that ends each line as its weight. To keep it as text, add ^1 to a line.".to_owned(),
        );
    }
    number::weigh(builder, rows.map(|(line, (text, odds))| entry(line, text, *odds)).collect(), false)
}

/// Every row gets the same chance here, which may not be what a list with many numbers or commas meant.
fn warn_of_numbers(builder: &mut TableBuilder, lines: &[Line]) {
    let is_figure = |word: &str| !word.starts_with(['+', '-']) && is_odds(word.trim_matches(['x', '×', '(', ')', ':']));
    let has_number = |line: &&Line| line.text.split(' ').take(1).chain(line.text.rsplit(' ').take(1)).any(is_figure);
    let ends_in_cell =
        |line: &&Line| line.text.rsplit_once([',', ';', '|']).is_some_and(|(_, last)| is_number(last.trim()));
    let is_common = lines.iter().filter(has_number).count() * 2 >= lines.len();
    if let Some(line) = lines.iter().find(ends_in_cell).or(lines.iter().find(has_number).filter(|_| is_common)) {
        let (number, text) = (line.number, excerpt(line.text));
        builder.warn(format!(
            "Numbers such as the one on line {number} (\"{text}\") were kept as text, and every row has the same chance. \
             For other odds, write \"text ^3\", or name the dice on a line above the rows."
        ));
    }
    let is_crowded =
        |text: &str| text.matches([',', ';']).count() > 1 || text.split(' ').filter_map(Range::whole).count() > 2;
    if matches!(lines, [only] if is_crowded(only.text)) {
        builder.warn("All the text is on one line, so it is one row. Put each result on a line of its own.".to_owned());
    }
}
