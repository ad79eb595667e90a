//! What an Obsidian note has besides Markdown: front matter, comments, block ids, wikilinks and the Dice Roller's code.

use super::list::{has_carets, unbulleted};
use super::{Line, in_lines, lines_of, markdown};
use crate::import::cell::markup::replace_links;
use crate::import::cell::number::is_number;
use crate::import::grid::Grid;
use crate::import::links::held;

/// More rolls than this in one cell are left as they were typed.
const MOST_REPEATS: usize = 10;

/// A text without Obsidian's own syntax, apart from ids on lines of their own. Lines keep their numbers.
pub(super) struct Note {
    pub text: String,
    /// The title in its front matter, or else empty.
    pub title: String,
}

impl Note {
    pub fn new(text: &str) -> Self {
        let lines = lines_of(text);
        let front = front_matter(&lines);
        let title = front.iter().find_map(|line| line.text.strip_prefix("title:")).unwrap_or_default();
        let is_note = !front.is_empty() || lines.iter().any(|line| block_id(line.text).is_some());
        let is_weighted = has_carets(&lines);
        let mut plain = "\n".repeat(front.len());
        for (source, line) in text.split_inclusive('\n').zip(&lines).skip(front.len()) {
            let is_item = is_item(line.text);
            let is_markdown = is_note || is_item || line.text.starts_with('|');
            let mut kept = source.trim_end_matches('\n');
            if let Some(at) =
                kept.rfind(" ^").filter(|at| is_item && !is_weighted && block_id(kept[*at..].trim()).is_some())
            {
                kept = &kept[..at];
            }
            let wikilink = |link: &str| {
                let (target, label) = link.split_once('|').unwrap_or((link, ""));
                (is_markdown || link.contains(['|', '^'])).then(|| held(target.trim_end_matches('\\'), label))
            };
            let kept = if is_markdown { without_comments(kept).replace("![[", "[[") } else { kept.to_owned() };
            plain.extend([&without_rollers(&replace_links(&kept, wikilink)), "\n"]);
        }
        Self { text: plain, title: title.trim_matches([' ', '"', '\'']).to_owned() }
    }
}

/// Whether a line is an item of a Markdown list.
pub(super) fn is_item(line: &str) -> bool {
    let after_number = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    unbulleted(line) != line || (after_number != line && after_number.starts_with(". "))
}

/// The lines from the top of the text to the end of its front matter.
fn front_matter<'a>(lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    let start = lines.iter().take_while(|line| line.text.is_empty()).count();
    let [fence, key, ..] = &lines[start..] else { return &[] };
    let is_key = key.text.split_once([':', '=']).is_some_and(|(key, _)| !key.trim().contains([' ', '|']));
    let opens = matches!(fence.text, "---" | "+++") && (is_key || key.text == fence.text);
    let end = lines[start + 1..].iter().position(|line| line.text == fence.text || line.text == "...");
    end.filter(|_| opens).map_or(&[], |end| &lines[..start + end + 2])
}

fn block_id(text: &str) -> Option<&str> {
    let is_id = |id: &&str| id.chars().all(|it| it.is_ascii_alphanumeric() || it == '-' || it == '_') && !is_number(id);
    text.strip_prefix('^').filter(is_id).filter(|id| id.starts_with(char::is_alphanumeric))
}

fn without_comments(line: &str) -> String {
    let parts: Vec<&str> = line.split("%%").collect();
    if parts.len() % 2 == 1 { parts.into_iter().step_by(2).collect() } else { line.to_owned() }
}

fn without_rollers(line: &str) -> String {
    let mut parts = line.split('`');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    while let Some(code) = parts.next() {
        match (parts.next(), roller(code)) {
            (Some(after), Some(roll)) => plain.extend([&roll, after]),
            (Some(after), None) => plain.extend(["`", code, "`", after]),
            (None, _) => plain.extend(["`", code]),
        }
    }
    plain
}

/// What `dice: 2d6` or `dice: [[Note^id]]` rolls: dice, or links to a table.
pub(super) fn roller(code: &str) -> Option<String> {
    let (command, roll) = code.split_once(':')?;
    if !matches!(command.trim(), "dice" | "dice+" | "dice-" | "dice-mod") {
        return None;
    }
    // After a bar come options for showing the result.
    let roll = roll.split('|').next()?.trim_end_matches('\\').trim();
    let Some((count, link)) = roll.split_once('[') else { return Some(roll.to_owned()) };
    let target = link.split_once("](").map_or(link, |(_, address)| address);
    let target = target.trim_matches(['[', ']', ')', '¦']).replace("%20", " ");
    let link = held(&if target.contains('^') { target } else { format!("^{target}") }, "");
    Some(match count.trim().trim_end_matches('d').parse() {
        Ok(count @ 1..=MOST_REPEATS) => vec![link; count].join(", "),
        _ => format!("{count} {link}").trim_start().to_owned(),
    })
}

/// The grids of a note in which ids stand below tables and lists. `None` if it has no ids.
pub(super) fn find_by_ids(lines: &[Line]) -> Option<Vec<Grid>> {
    lines.iter().find_map(|line| block_id(line.text))?;
    let mut grids: Vec<Grid> = Vec::new();
    for block in lines.split_inclusive(|line| block_id(line.text).is_some()) {
        let id = block.last().and_then(|line| block_id(line.text));
        let block = &block[..block.len() - usize::from(id.is_some())];
        let last_row = block.iter().rposition(|line| line.text.contains('|')).filter(|_| markdown::has_table(block));
        let (tables, rest) = block.split_at(last_row.map_or(0, |last| last + 1));
        let mut found = markdown::find(tables);
        if rest.iter().any(|line| is_item(line.text)) || (id.is_some() && tables.is_empty()) {
            found.extend(in_lines(rest));
        } else if let Some((grid, line)) = grids.last_mut().zip(rest.iter().find(|line| !line.text.is_empty())) {
            grid.about.leave_out(*line, "is in no table or list");
        }
        if let Some((grid, id)) = found.last_mut().zip(id) {
            id.clone_into(&mut grid.id);
            grid.about.or_name(id);
        }
        grids.extend(found);
    }
    Some(grids)
}
