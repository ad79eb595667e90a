//! Tries edits on the tables, and traces each of the validator's problems to the cell that caused it.

use super::edits::Edit;
use super::{Fault, Faults, Sheet};
use crate::compile::Tables;
use crate::compile::moving::first_to_cause;
use crate::content::Problem;

/// The validator stops at a problem, so each fault costs a run of it.
const MOST_FAULTS: usize = 20;

fn revise(sheet: Sheet, edits: &[Edit]) -> Result<Tables, Problem> {
    let overlay = edits.iter().fold(sheet.tables.overlay().clone(), |overlay, edit| edit.apply(sheet, overlay));
    sheet.tables.revise(&overlay)
}

/// The tables with all the edits made, unless there are `faults` already or the edits have some.
pub(super) fn run(sheet: Sheet, mut edits: Vec<Edit>, mut faults: Vec<Fault>) -> Result<Tables, Faults> {
    while faults.len() < MOST_FAULTS {
        let problem = match revise(sheet, &edits) {
            Ok(tables) if faults.is_empty() => return Ok(tables),
            Ok(_) => break,
            Err(problem) => problem,
        };
        let (key, part) = problem.field.split_once('/').unwrap_or((&problem.field, ""));
        let is_blamed = |edit: &Edit| {
            let is_new = sheet.tables.entry(sheet.section, &edit.id).is_none();
            (problem.section, &problem.id) == (sheet.section, &edit.id)
                && (is_new || edit.values.iter().any(|value| value.0 == key))
        };
        if let Some(at) = edits.iter().position(is_blamed) {
            let place = if part.is_empty() { String::new() } else { format!("in part \"{part:.40}\", ") };
            let edit = edits.remove(at);
            faults.push(Fault::new(edit.row, &edit.id, key, format!("{place}{}", problem.message)));
            continue;
        }
        // Once edits have been set aside, a problem elsewhere may come only from their absence.
        if faults.is_empty() {
            let edit = &edits[first_to_cause(&problem, edits.len(), &|count| revise(sheet, &edits[..count]))];
            let column = if let [(key, _)] = edit.values[..] { key } else { "" };
            let message = format!("this breaks something else. {}", problem.to_string().trim_end_matches('.'));
            faults.push(Fault::new(edit.row, &edit.id, column, message));
        }
        break;
    }
    faults.sort_by_key(|fault| fault.row);
    faults.truncate(MOST_FAULTS);
    Err(Faults(faults))
}
