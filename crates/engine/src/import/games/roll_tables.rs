//! Makes sources of roll tables: dice at the start of a row are its quantity, and `[[Name]]` is a nested source.

use rustc_hash::FxHashMap;

use super::sources::Found;
use crate::base::RollTable;
use crate::drops::row_text::{Piece, name_key, pieces};
use crate::drops::{Amount, Draw, Metal, Pool, Row, Source};

const GROUP: &str = "Roll tables";
const NOTHING: [&str; 7] = ["", "-", "–", "—", "nothing", "none", "no treasure"];
/// What stands between two things in one row, longest first.
const JOINS: [&str; 7] = [", and ", " and ", " plus ", " + ", " & ", ", ", "; "];
const REPEATS: &str = "A number before a table's name is how many times that table is rolled.";

/// From a name's key to the name of its source.
type Names = FxHashMap<String, String>;

pub(super) fn read(tables: &[&RollTable], found: &mut Found) {
    let (mut names, mut uses) = (Names::default(), FxHashMap::<String, usize>::default());
    let mut own_names = Vec::new();
    for table in tables {
        let name = Some(table.name.trim()).filter(|name| !name.is_empty()).unwrap_or("Table");
        let times = *uses.entry(name_key(name)).and_modify(|times| *times += 1).or_insert(1);
        names.entry(name_key(name)).or_insert_with(|| name.to_owned());
        own_names.push(if times == 1 { name.to_owned() } else { format!("{name} ({times})") });
    }
    for (table, name) in tables.iter().zip(own_names) {
        table.warnings.iter().for_each(|warning| found.warn(&name, warning));
        let (mut rows, mut parts, mut repeats) = (Vec::new(), Vec::new(), false);
        for (number, written) in (1..).zip(table.rows_with_quantities()) {
            let mut things = things_in(&written.text, &names);
            repeats |= things.iter().any(|row| row.source.is_some() && row.quantity != Amount::default());
            let row = if things.len() > 1 {
                let part = format!("{name}, row {number}");
                parts.push(Source::new(&part, vec![Pool::new(Draw::All, things)]));
                Row::source(&part)
            } else {
                things.pop().unwrap_or_default()
            };
            let weight = written.weight.get();
            rows.push(if table.is_independent {
                Row { chance: (weight / 100.0).min(1.0), ..row }
            } else {
                Row { weight, ..row }
            });
        }
        let assumes = repeats.then(|| REPEATS.to_owned()).into_iter().collect();
        let draw = if table.is_independent { Draw::All } else { Draw::Repeats };
        let source = Source::new(&name, vec![Pool::new(draw, rows)]);
        found.add(Source { group: GROUP.to_owned(), assumes, ..source }, parts);
    }
}

/// All that a row gives. It is split only beside dice or a table's name, so "bow and arrows" stays one thing.
fn things_in(text: &str, names: &Names) -> Vec<Row> {
    if NOTHING.contains(&text.trim().trim_end_matches('.').to_lowercase().as_str()) {
        return Vec::new();
    }
    let mut pieces = pieces(text.trim(), &|name| names.contains_key(&name_key(name))).into_iter().peekable();
    let (mut things, mut phrase) = (Vec::new(), Vec::new());
    while let Some(piece) = pieces.next() {
        let Piece::Words(mut words) = piece else {
            phrase.push(piece);
            continue;
        };
        if matches!(phrase.last(), Some(Piece::Table(_)))
            && let Some(rest) = JOINS.iter().find_map(|join| words.strip_prefix(join))
        {
            things.extend(rows_of(&std::mem::take(&mut phrase), names));
            words = rest;
        }
        let before_join = JOINS.iter().find_map(|join| words.strip_suffix(join));
        let before_join = before_join.filter(|_| matches!(pieces.peek(), Some(Piece::Dice(..) | Piece::Table(_))));
        phrase.extend(Some(before_join.unwrap_or(words)).filter(|words| !words.is_empty()).map(Piece::Words));
        if before_join.is_some() {
            things.extend(rows_of(&std::mem::take(&mut phrase), names));
        }
    }
    things.extend(rows_of(&phrase, names));
    things
}

/// A row for the phrase's own words, if it has any, and one for each table that it names.
fn rows_of(phrase: &[Piece], names: &Names) -> Vec<Row> {
    let (dice, rest) = match phrase {
        [Piece::Dice(dice, _), rest @ ..] if !rest.is_empty() => (Some(Amount::from(dice.clone())), rest),
        _ => (None, phrase),
    };
    let shown = rest.iter().map(|piece| match piece {
        Piece::Words(text) | Piece::Dice(_, text) => *text,
        Piece::Table(_) => "…",
    });
    let shown: String = shown.collect();
    let (quantity, words) = match dice {
        Some(dice) if shown.starts_with(|letter: char| letter.is_alphabetic() || " ×…".contains(letter)) => {
            (dice, after_times(&shown).unwrap_or(shown.trim()).to_owned())
        }
        // Such as "1d6-foot pole".
        Some(dice) => (Amount::default(), format!("{dice}{shown}")),
        None => counted(&shown).unwrap_or((Amount::default(), shown)),
    };
    let tables = rest.iter().filter_map(|piece| match piece {
        Piece::Table(name) => Some(names.get(&name_key(name)).cloned().unwrap_or_else(|| format!("[[{name}]]"))),
        _ => None,
    });
    let tables: Vec<Row> = tables.map(|name| Row::source(&name)).collect();
    if words.trim().is_empty() || !tables.is_empty() && !words.contains(char::is_alphanumeric) {
        return tables.into_iter().map(|row| Row { quantity: quantity.clone(), ..row }).collect();
    }
    let own = Row { quantity, worth: worth_of(&words).unwrap_or_default(), ..Row::text(&words) };
    [own].into_iter().chain(tables).collect()
}

/// What follows the sign in `× Arrow`.
fn after_times(text: &str) -> Option<&str> {
    ["×", "x ", "X ", "* "].iter().find_map(|sign| text.trim_start().strip_prefix(sign)).map(str::trim)
}

/// A plain number is a quantity only before a sign, coins or a table: "10 foot pole" is one thing.
fn counted(text: &str) -> Option<(Amount, String)> {
    let (number, rest) = text.split_at(text.find(|letter: char| !letter.is_ascii_digit() && letter != ',')?);
    let rest = after_times(rest).or(Some(rest.trim()).filter(|rest| *rest == "…" || worth_of(rest).is_some()))?;
    Some((Amount::exactly(number.replace(',', "").parse().ok()?), rest.to_owned())).filter(|_| !rest.is_empty())
}

/// The worth in gold of one coin that is called `gold`, `gp`, `silver pieces` or the like.
fn worth_of(words: &str) -> Option<f64> {
    let words = words.to_lowercase();
    let called = words.trim_end_matches('.').trim_end_matches(" coins").trim_end_matches(" pieces");
    let is_meant = |metal: &Metal| called == metal.name() || called.strip_suffix('p') == metal.name().get(..1);
    Metal::ALL.into_iter().find(is_meant).map(|metal| metal.in_copper() as f64 / 100.0)
}
