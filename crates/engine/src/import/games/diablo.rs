//! Reads Diablo II's `TreasureClassEx.txt`: a class on each line, with up to ten things to pick from.

use rustc_hash::FxHashMap;

use super::sources::{Found, MAX_SOURCES};
use crate::drops::{Amount, Draw, Pool, Row, Source};

const GROUP: &str = "Diablo II";
const NAME: &str = "Treasure Class";
const MOST_ITEMS: u32 = 6;
const ITEM_COLUMNS: u32 = 10;
const MAX_NUMBER: f64 = 1e6;
/// The game writes tabs, and a spreadsheet may save either of the others.
const SEPARATORS: [char; 3] = ['\t', ',', ';'];
/// Columns of Diablo II: Resurrected that switch a class off.
const CONDITIONS: [&str; 5] = ["ladder", "firstLadderSeason", "lastLadderSeason", "ConditionCalc", "QuestFlag"];

/// Without the quotes that a spreadsheet adds, on each save, around a cell with a comma.
fn cells(line: &str, separator: char) -> Vec<&str> {
    let mut is_quoted = false;
    let cells = line.split(|letter| {
        is_quoted ^= letter == '"';
        letter == separator && (!is_quoted || separator == '\t')
    });
    cells.map(|cell| cell.trim().trim_matches('"').trim()).collect()
}

fn key(title: &str) -> String {
    title.to_lowercase().replace(' ', "")
}

/// The lines with their numbers, without blank ones or Excel's note of the separator.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let end = if text.contains('\n') { '\n' } else { '\r' };
    (1..).zip(text.split(end)).filter(|(_, line)| !line.trim().is_empty() && !line.starts_with("sep="))
}

struct Header {
    separator: char,
    /// From a title's key to its position.
    columns: FxHashMap<String, usize>,
}

impl Header {
    fn of(text: &str) -> Option<Self> {
        let (_, line) = lines(text).next()?;
        SEPARATORS.into_iter().find_map(|separator| {
            let columns: FxHashMap<_, _> = cells(line, separator).into_iter().map(key).zip(0..).collect();
            (columns.len() > 1 && columns.contains_key(&key(NAME))).then_some(Self { separator, columns })
        })
    }

    fn has(&self, title: &str) -> bool {
        self.columns.contains_key(&key(title))
    }
}

/// One line of the file.
struct Class<'a> {
    header: &'a Header,
    line: usize,
    cells: Vec<&'a str>,
}

/// From each class's name in lower case, which is how the game looks it up, to its name as written.
type Names<'a> = FxHashMap<String, &'a str>;

impl<'a> Class<'a> {
    fn text(&self, title: &str) -> &'a str {
        self.header.columns.get(&key(title)).and_then(|&at| self.cells.get(at)).copied().unwrap_or_default()
    }

    /// A blank cell is 0.
    fn number(&self, title: &str) -> Result<i64, String> {
        let text = self.text(title);
        let number = if text.is_empty() { Some(0.0) } else { text.replace('−', "-").parse::<f64>().ok() };
        let number = number.filter(|number| number.fract() == 0.0 && number.abs() <= MAX_NUMBER);
        let fault =
            || format!("line {} has \"{text:.40}\" under {title}; write a whole number up to a million", self.line);
        number.map(|number| number as i64).ok_or_else(fault)
    }

    fn weight(&self, title: &str) -> Result<u32, String> {
        let fault = |_| format!("line {} has a number below zero under {title}", self.line);
        self.number(title)?.try_into().map_err(fault)
    }

    /// Each thing that can be picked, with its Prob.
    fn choices(&self, names: &Names) -> Result<Vec<(Row, u32)>, String> {
        let mut choices = Vec::new();
        for column in 1..=ITEM_COLUMNS {
            // What follows a comma, as in `gld,mul=1280`, changes the item and not its odds.
            let cell = self.text(&format!("Item{column}"));
            let name = cell.split(',').next().unwrap_or_default().trim();
            let prob = if name.is_empty() { 0 } else { self.weight(&format!("Prob{column}"))? };
            if prob > 0 {
                let class = [cell, name].into_iter().find_map(|name| names.get(&name.to_lowercase()));
                choices.push((class.map_or_else(|| Row::text(name), |class| Row::source(class)), prob));
            }
        }
        Ok(choices)
    }

    fn source(&self, names: &Names) -> Result<Source, String> {
        let (choices, picks) = (self.choices(names)?, self.number("Picks")?);
        let count = picks.unsigned_abs().max(1) as u32;
        let pool = if picks < 0 { in_order(choices, count) } else { drawn(choices, count, self.weight("NoDrop")?) };
        let assumes = self.assumptions(&pool);
        Ok(Source {
            group: GROUP.to_owned(),
            cap: Some(MOST_ITEMS),
            assumes,
            ..Source::new(self.text(NAME), vec![pool])
        })
    }

    fn assumptions(&self, pool: &Pool) -> Vec<String> {
        let is_set = |title: &str| !matches!(self.text(title), "" | "0");
        let mut items = pool.rows.iter().filter_map(|row| row.text.as_deref());
        let is_by_level = |item: &str| {
            let family = item.trim_end_matches(|letter: char| letter.is_ascii_digit());
            family != item && ["weap", "armo", "bow", "mele"].contains(&family)
        };
        let assumptions = [
            (pool.nothing_shrinks, "Every player in the game is in the party and nearby."),
            (is_set("group"), "A class is used as named. The game may swap it for a higher one of its group."),
            (items.clone().any(|item| item == "gld"), "\"gld\" is one pile of gold, whose size needs a level."),
            (items.any(is_by_level), "A name such as \"weap3\" is one item. The game picks its base from other files."),
            (
                ["Unique", "Set", "Rare", "Magic"].into_iter().any(is_set),
                "Quality, such as unique or rare, is not worked out: it needs a level and magic find.",
            ),
            (
                CONDITIONS.into_iter().any(is_set),
                "A class that depends on the ladder, a quest or a condition is taken to be in force.",
            ),
        ];
        assumptions.into_iter().filter(|it| it.0).map(|it| it.1.to_owned()).collect()
    }
}

fn drawn(choices: Vec<(Row, u32)>, picks: u32, no_drop: u32) -> Pool {
    let choices = choices.into_iter().chain((no_drop > 0).then(|| (Row::default(), no_drop)));
    let rows = choices.map(|(row, prob)| Row { weight: prob.into(), ..row }).collect();
    Pool { rolls: Amount::exactly(picks), nothing_shrinks: no_drop > 0, ..Pool::new(Draw::Repeats, rows) }
}

/// Takes each thing as often as its Prob, until the picks run out.
fn in_order(choices: Vec<(Row, u32)>, mut picks: u32) -> Pool {
    let mut rows = Vec::new();
    for (row, prob) in choices {
        let times = prob.min(picks);
        picks -= times;
        if row.text.is_some() {
            // A stack would take only one place under the cap.
            rows.extend(std::iter::repeat_n(row, times.min(MOST_ITEMS) as usize));
        } else if times > 0 {
            rows.push(Row { quantity: Amount::exactly(times), ..row });
        }
    }
    Pool::new(Draw::All, rows)
}

pub(super) fn is_classes(text: &str) -> bool {
    Header::of(text).is_some_and(|header| ["Picks", "NoDrop", "Item1", "Prob1"].iter().any(|title| header.has(title)))
}

pub(super) fn read(text: &str, found: &mut Found) -> Result<(), String> {
    let header = Header::of(text).ok_or("it has no line of titles")?;
    if let Some(title) = ["Item1", "Prob1"].into_iter().find(|title| !header.has(title)) {
        return Err(format!("it has treasure classes, but no column {title}"));
    }
    let classes =
        lines(text).skip(1).map(|(line, text)| Class { header: &header, line, cells: cells(text, header.separator) });
    // A line that says only "Expansion" divides the game's files.
    let is_divider = |class: &Class| class.text(NAME) == "Expansion" && class.text("Item1").is_empty();
    let classes = classes.filter(|class| !class.text(NAME).is_empty() && !is_divider(class));
    let classes: Vec<Class> = classes.take(MAX_SOURCES + 1).collect();
    if classes.len() > MAX_SOURCES {
        return Err("it is past the limit of 4,500 classes".to_owned());
    }
    let names: Names = classes.iter().rev().map(|class| (class.text(NAME).to_lowercase(), class.text(NAME))).collect();
    for class in &classes {
        match class.source(&names) {
            Ok(source) => found.add(source, Vec::new()),
            Err(why) => found.leave_out(class.text(NAME), &why),
        }
    }
    Ok(())
}
