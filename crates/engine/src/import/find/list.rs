//! Lists with one result on each line, with or without weights such as `text ^3` or `text: 3`.

use super::Line;
use super::titles::{
    dice_titles, has_colon_titles, is_column_name, is_plainly_title, may_open_with_title, warn_of_title,
};
use crate::import::builder::TableBuilder;
use crate::import::cell::heading::{Meaning, is_about_prices, marked};
use crate::import::cell::is_odds;
use crate::import::cell::markup::from_item;
use crate::import::cell::number::{bare_fraction, is_number, look_like_weights};
use crate::import::cell::range::Range;
use crate::import::error::excerpt;
use crate::import::grid::{Grid, Layout, Record};
use crate::import::{ImportError, Location, Role};

/// No fraction is longer than this, with its spaces.
const FRACTION_BYTES: usize = 30;
/// What stands between a row's text and its number.
const BETWEEN: [char; 7] = [' ', '\t', ':', '=', '-', '–', '—'];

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
    let is_weight = |(text, weight): (&str, &str)| {
        (is_number(weight.trim()) || weight.contains('/') && bare_fraction(weight).is_some())
            && (text.ends_with(' ') || !weight.contains(','))
    };
    lines.iter().filter_map(|line| line.text.rsplit_once('^')).any(is_weight)
}

/// Whether the lines start with chances such as `1 in 4`, which would pass for rolls.
pub(super) fn opens_with_fractions(lines: &[Line]) -> bool {
    let mut rows = lines.iter().filter(|line| !is_skipped(line) && marked(line.text).is_none());
    // "1/2 Imp" above "3/4 Rat" lists faces.
    let lists_faces = |line: &Line| Range::starting(line.text).is_some_and(|(range, _)| range.is_span());
    rows.clone().all(|line| leading_fraction(unbulleted(line.text)).is_some()) && !rows.all(lists_faces)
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
                // A comment may follow a weight.
                let uncommented = text.split_once("//").map(|(text, _)| text.trim_end());
                let text = uncommented.filter(|text| has_carets(&[Line { text, ..*line }])).unwrap_or(text);
                items.push((*line, if is_bulleted(line) { from_item(text) } else { text.to_owned() }));
            }
        }
    }
    items
}

fn is_bulleted(line: &Line) -> bool {
    unbulleted(line.text) != line.text
}

/// Finds a list, or several under headings.
pub(super) fn find(all: &[Line]) -> Vec<Grid> {
    let items = items(all);
    let lines: Vec<Line> = items.iter().map(|(line, text)| Line { text, ..*line }).collect();
    let titled_by_colons = has_colon_titles(&lines);
    let is_after_blank = |line: &Line| {
        all.binary_search_by_key(&line.number, |above| above.number + 1).is_ok_and(|at| is_skipped(&all[at]))
    };
    let has_bullet =
        |line: &Line| all.binary_search_by_key(&line.number, |it| it.number).is_ok_and(|at| is_bulleted(&all[at]));
    let mut by_dice = dice_titles(&lines, &is_after_blank);
    by_dice.retain(|number| !has_bullet(&Line::new(*number, "")));
    let is_by_dice = |line: &Line| by_dice.binary_search(&line.number).is_ok();
    let is_title =
        |line: &Line| marked(line.text).is_some() || (titled_by_colons && line.text.ends_with(':')) || is_by_dice(line);
    let mut grids = Vec::new();
    for mut section in lines.chunk_by(|_, next| !is_title(next)) {
        let mut builder = TableBuilder::default();
        if is_title(&section[0]) {
            if is_by_dice(&section[0]) {
                if !is_plainly_title(section[0].text) {
                    let (number, text) = (section[0].number, excerpt(section[0].text));
                    builder.warn(format!(
                        "Read line {number} (\"{text}\") as a title. If it is a row, start it with \"- \"."
                    ));
                }
            } else if !grids.is_empty() && marked(section[0].text).is_none() && !is_after_blank(&section[0]) {
                builder.warn(format!(
                    "Read line {} as the title of a new table, since it ends in a colon.",
                    section[0].number
                ));
            }
            builder.take_title(section[0].text);
            section = &section[1..];
        }
        let bullets = without_prose(&mut builder, section, &has_bullet);
        section = &bullets;
        let stands_apart =
            matches!(section, [_, second, third, ..] if is_after_blank(second) && !is_after_blank(third));
        if stands_apart && (is_column_name(section[1].text) || section[0].text.ends_with(':')) {
            builder.take_title(section[0].text);
            section = &section[1..];
        } else if (stands_apart || may_open_with_title(section)) && !has_bullet(&section[0]) {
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
            && Meaning::of(name.text).gives_odds()
            && !rows.is_empty()
            && rows.iter().all(|row| is_odds(row.text))
        {
            grids.push(Grid::unreadable(builder, ImportError::NoText(Location::Line(rows[0].number))));
            continue;
        }
        if section.first().is_some_and(|first| is_column_name(first.text)) {
            builder.leave_out(section[0], "looks like the name of the column");
            section = &section[1..];
        }
        if !section.is_empty() {
            grids.push(to_grid(builder, section));
        }
    }
    grids
}

/// Where most lines have bullets, the others are a title or prose.
fn without_prose<'a>(
    builder: &mut TableBuilder,
    lines: &[Line<'a>],
    has_bullet: &dyn Fn(&Line) -> bool,
) -> Vec<Line<'a>> {
    let (rows, prose): (Vec<Line>, Vec<Line>) = lines.iter().partition(|line| has_bullet(line) || line.indent > 0);
    if rows.iter().filter(|line| has_bullet(line)).count() < prose.len().max(2) {
        return lines.to_vec();
    }
    for line in prose {
        if line.number == lines[0].number && builder.name.is_empty() {
            builder.take_title(line.text);
            builder.warn(format!("Read line {} as the title, since it has no bullet.", line.number));
        } else {
            builder.leave_out(line, "has no bullet");
        }
    }
    rows
}

/// The text and the weight of `Axe ^3`, or else of a row that has no weight.
pub(super) fn weighted_record(number: usize, text: &str) -> Record {
    match text.rsplit_once('^') {
        Some((text, weight)) if !weight.is_empty() && !weight.contains("]]") => Record::new(number, &[text, weight]),
        _ => Record::new(number, &[text, "1"]),
    }
}

fn to_grid(mut builder: TableBuilder, lines: &[Line]) -> Grid {
    let is_weighted = has_carets(lines);
    if !is_weighted {
        let split: Vec<(&str, &str)> = lines.iter().map_while(|line| split_number(line.text)).collect();
        if split.len() == lines.len() && lines.len() > 1 && !counts_up(lines, &split) {
            return split_grid(builder, lines, &split);
        }
        warn_of_numbers(&mut builder, lines);
    }
    let has_weight =
        |line: &Line| is_weighted || line.text.rsplit_once('^').is_some_and(|(text, _)| text.ends_with(' '));
    if !lines.iter().any(has_weight) {
        let body = lines.iter().map(|line| Record::new(line.number, &[line.text])).collect();
        return Grid::with_roles(builder, Layout::Lines, &[Role::Text], body);
    }
    let record = |line: &Line| {
        if has_weight(line) {
            weighted_record(line.number, line.text)
        } else {
            Record::new(line.number, &[line.text, "1"])
        }
    };
    Grid::with_roles(builder, Layout::WeightedLines, &[Role::Text, Role::Weight], lines.iter().map(record).collect())
}

/// The text and the chance of "1 in 4: Pelt".
fn leading_fraction(line: &str) -> Option<(&str, &str)> {
    let mut ends = line.match_indices([' ', '\t', ':']).map(|(at, _)| at).take_while(|at| *at < FRACTION_BYTES);
    let (chance, text) = line.split_at(ends.find(|at| bare_fraction(&line[..*at]).is_some())?);
    Some((text.trim_start_matches(BETWEEN), chance))
}

/// The text and the chance of "Pelt 3/4" or "Pelt (1 in 4)".
fn trailing_fraction(line: &str) -> Option<(&str, &str)> {
    let bare = line.strip_suffix(')').unwrap_or(line);
    let mut starts =
        bare.rmatch_indices([' ', '\t', ':', '=', '(']).take_while(|(at, _)| bare.len() - at < FRACTION_BYTES);
    let (at, _) =
        starts.find(|(at, sign)| (*sign == "(") == (bare != line) && bare_fraction(&bare[at + 1..]).is_some())?;
    Some((bare[..at].trim_end_matches(BETWEEN), &bare[at + 1..]))
}

/// The text and the number of "crude 50", "crude: 50", "crude (50%)", "50% crude" or "Copper 01-99".
pub(super) fn split_number(line: &str) -> Option<(&str, &str)> {
    if let Some(split) = trailing_fraction(line).or(leading_fraction(line)) {
        return Some(split);
    }
    if let Some((percent, text)) = line.split_once(' ').filter(|(first, _)| first.ends_with('%') && is_number(first)) {
        return (!percent.starts_with(['+', '-', '−'])).then_some((unbulleted(text.trim_start()), percent));
    }
    let bare = line.strip_suffix(')').unwrap_or(line);
    let (text, last) = bare.rsplit_once([' ', '\t', ':', '=', '('])?;
    // "Gem (worth 50)" and "Born in 1200" end in numbers that are not their weights.
    if (bare.len() < line.len() && !line[text.len()..].starts_with('(')) || text.ends_with(" in") {
        return None;
    }
    let is_bonus = last.starts_with(['+', '-', '−']) && !line.contains([':', '=']);
    ((is_number(last) || Range::whole(last).is_some()) && !is_bonus).then_some((text.trim_end_matches(BETWEEN), last))
}

/// Whether the numbers only count the rows, as in "Room 1" and "Room 2".
fn counts_up(lines: &[Line], split: &[(&str, &str)]) -> bool {
    let same_text = split.iter().all(|(text, _)| *text == split[0].0);
    same_text
        || (split.iter().zip(1..).all(|((_, it), at)| it.parse() == Ok(at)) && !lines[0].text.contains([':', '=']))
}

/// Whether the numbers are written as only odds are, or are set off from the text and look like weights.
fn are_plainly_odds(first_line: &str, split: &[(&str, &str)]) -> bool {
    let marks = first_line.replacen(split[0].0, "", 1);
    let is_set_off = marks.contains([':', '=']) && look_like_weights(split.iter().map(|(_, number)| *number));
    is_set_off || marks.contains('%') || trailing_fraction(first_line).is_some()
}

fn split_grid(mut builder: TableBuilder, lines: &[Line], split: &[(&str, &str)]) -> Grid {
    let mut role = Role::Weight;
    if split.iter().all(|(_, odds)| Range::whole(odds).is_some()) && split.iter().any(|(_, odds)| !is_number(odds)) {
        builder.warn("Read the range at the end of each line as its roll.".to_owned());
        role = Role::Range;
    } else if is_about_prices(&builder.name) {
        builder.warn("Kept the prices as text, so every row has the same chance. If they are odds, give them the role \"weight\".".to_owned());
        role = Role::Text;
    } else if !are_plainly_odds(lines[0].text, split) {
        builder.warn(
            "Read the number on each line as its weight, so a higher one comes up more often. To keep it as text, give it the role \"text\".".to_owned(),
        );
    }
    let body = lines.iter().zip(split).map(|(line, (text, odds))| Record::new(line.number, &[text, odds])).collect();
    Grid::with_roles(builder, Layout::Lines, &[Role::Text, role], body)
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
