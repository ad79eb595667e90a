//! Moves a user's changes to another edition, and says which of them cannot go.

use serde_json::{Value, json};

use super::Tables;
use crate::content::{Edition, Entry, FieldKind, Overlay, Problem, Section};

/// Each change that the validator refuses costs a run of it, or several.
const MOST_REFUSED: usize = 100;
/// Other entries name these, so they are tried first.
const NAMED_BY_OTHERS: [Section; 9] = {
    use Section::*;
    [Bank, Kind, Rarity, Stat, Material, Part, Base, Theme, Set]
};

/// A set of tables on another edition.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Move {
    /// The changes that moved. They are valid on that edition.
    pub overlay: Overlay,
    /// The changes that did not.
    pub left: Vec<LeftBehind>,
    /// The user's own entries that take the place of one which that edition has under the same id.
    pub replacing: Vec<(Section, String)>,
}

/// A change that cannot move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LeftBehind {
    /// The section of its entry.
    pub section: Section,
    /// The id of its entry.
    pub id: String,
    /// The field, then `/` and the row if it has rows. Empty if nothing of the entry's change moves.
    pub field: String,
    /// A sentence that says why.
    pub reason: String,
}

/// The least that can move or stay by itself: a new entry, a changed field, or a row of a changed field.
struct Piece<'a> {
    entry: &'a Entry,
    /// The field and the row, as far as it has them.
    path: Vec<&'a str>,
    value: Value,
}

impl Piece<'_> {
    fn is_blamed_by(&self, problem: &Problem) -> bool {
        let mut blamed = problem.field.split('/');
        (self.entry.section, &self.entry.id) == (problem.section, &problem.id)
            && self.path.iter().all(|step| blamed.next() == Some(*step))
    }
}

fn left_behind(entry: &Entry, field: String, reason: String) -> LeftBehind {
    LeftBehind { section: entry.section, id: entry.id.clone(), field, reason }
}

/// The position of the change that brings `problem` about. `with_first` tries so many of the `count` changes.
pub(crate) fn first_to_cause(
    problem: &Problem,
    count: usize,
    with_first: &dyn Fn(usize) -> Result<Tables, Problem>,
) -> usize {
    let is_same = |other: Problem| (other.section, &other.id) == (problem.section, &problem.id);
    (1..count).collect::<Vec<_>>().partition_point(|&first| !with_first(first).is_err_and(is_same))
}

fn assemble(pieces: &[Piece]) -> Overlay {
    let mut changes = json!({});
    for Piece { entry, path, value } in pieces {
        let change = &mut changes[entry.section.key()][&entry.id];
        *path.iter().fold(change, |holder, step| &mut holder[*step]) = value.clone();
    }
    Overlay::from_value(changes).unwrap_or_default()
}

/// A list that the user changed, with what the other edition adds to it and without what that takes away.
fn merged(own: &[Value], old: &[Value], new: &[Value]) -> Value {
    let kept = own.iter().filter(|item| new.contains(item) || !old.contains(item));
    kept.chain(new.iter().filter(|item| !old.contains(item) && !own.contains(item))).cloned().collect()
}

impl Tables {
    /// These tables' changes on another edition, without those that it cannot take.
    ///
    /// It fails only if the validator refuses more than 100 of them, and then gives the next.
    pub fn moved_to(&self, edition: &Edition) -> Result<Move, Problem> {
        let target = Self::built_in(edition)?;
        if self.overlay().is_blank() {
            // They take nothing from either edition.
            return Ok(Move { overlay: self.overlay().clone(), left: Vec::new(), replacing: Vec::new() });
        }
        let (mut pieces, mut left) = self.pieces_for(&target);
        let most_left = left.len() + MOST_REFUSED;
        while let Err(problem) = target.revise(&assemble(&pieces)) {
            if left.len() == most_left || pieces.is_empty() {
                return Err(problem);
            }
            let at = pieces.iter().position(|piece| piece.is_blamed_by(&problem)).unwrap_or_else(|| {
                first_to_cause(&problem, pieces.len(), &|count| target.revise(&assemble(&pieces[..count])))
            });
            let piece = pieces.remove(at);
            left.push(left_behind(piece.entry, piece.path.join("/"), problem.to_string()));
        }
        let added = pieces.iter().filter(|piece| piece.path.is_empty()).map(|piece| piece.entry);
        let replacing = added.filter(|entry| target.entry(entry.section, &entry.id).is_some());
        let replacing = replacing.map(|entry| (entry.section, entry.id.clone())).collect();
        Ok(Move { overlay: assemble(&pieces), left, replacing })
    }

    /// The changes in pieces, new entries first, and those whose entry or word bank `target` no longer has.
    fn pieces_for(&self, target: &Self) -> (Vec<Piece<'_>>, Vec<LeftBehind>) {
        let (mut pieces, mut left, number) = (Vec::new(), Vec::new(), target.edition().number());
        let is_added = |section, id: &str| self.overlay().change(section, id).is_some_and(|it| it.contains_key("new"));
        for (section, id, change) in self.overlay().changes() {
            let Some(entry) = self.entry(section, id) else { continue };
            let mut leave = |reason: String| left.push(left_behind(entry, String::new(), reason));
            let bank = id.split_once('/').map(|(bank, _)| bank);
            let lost_bank =
                bank.filter(|bank| target.entry(Section::Bank, bank).is_none() && !is_added(Section::Bank, bank));
            match (lost_bank, self.edition().shelves().find(section, id).zip(target.entry(section, id))) {
                (Some(bank), _) => leave(format!("Edition {number} has no word bank \"{bank}\".")),
                _ if is_added(section, id) => pieces.push(Piece { entry, path: Vec::new(), value: json!(change) }),
                (None, None) => leave(format!("Edition {number} no longer has it.")),
                (None, Some((old, new))) => {
                    pieces.extend(change.iter().flat_map(|(key, value)| field_pieces(entry, key, value, [old, new])));
                }
            }
        }
        let rank = |section| NAMED_BY_OTHERS.iter().position(|&named| named == section).unwrap_or(usize::MAX);
        pieces.sort_by_key(|piece| (!piece.path.is_empty(), rank(piece.entry.section)));
        (pieces, left)
    }
}

/// The pieces of a change to one field. `old` and `new` are the entry as each edition has it.
fn field_pieces<'a>(entry: &'a Entry, key: &'a str, value: &'a Value, [old, new]: [&Entry; 2]) -> Vec<Piece<'a>> {
    let kind = entry.section.fields().iter().find(|field| field.key == key).map(|field| field.kind);
    let piece = |path, value| Piece { entry, path, value };
    match (value, kind) {
        (Value::Object(rows), _) => rows.iter().map(|(row, value)| piece(vec![key, row], value.clone())).collect(),
        (Value::Array(own), Some(FieldKind::Tags | FieldKind::Ids(_))) => {
            vec![piece(vec![key], merged(own, old.list(key), new.list(key)))]
        }
        _ => vec![piece(vec![key], value.clone())],
    }
}
