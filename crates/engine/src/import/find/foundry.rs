//! Foundry VTT's RollTable JSON, versions 9 to 13, and the simpler JSON that people write for it.

use serde_json::{Deserializer, Value};

use crate::base::escape::JOINER;
use crate::import::builder::TableBuilder;
use crate::import::cell::markup::from_html;
use crate::import::cell::range::Range;
use crate::import::error::excerpt;
use crate::import::grid::{Grid, Layout, Record};
use crate::import::links::held;
use crate::import::{ImportError, Location, MAX_TABLES, Role};

/// Past this, JSON numbers are no longer exact.
const LARGEST_END: f64 = 9e15;
const LISTS: [&str; 4] = ["results", "entries", "rows", "items"];

/// Whether a text opens as JSON does, unlike a list that starts with `{x}` or `[rare]`.
pub(super) fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|letter| !letter.is_whitespace());
    match (marks.next(), marks.next()) {
        (Some('{'), Some('"' | '}') | None) | (Some('['), Some('{' | '"' | ']') | None) => true,
        (Some('{' | '/'), _) => text.contains("\"results\""),
        _ => false,
    }
}

/// Finds one table, a list of tables, one table on each line as in a compendium, or a list of results.
pub(super) fn find(text: &str) -> Vec<Grid> {
    let mut grids = Vec::new();
    for value in Deserializer::from_str(text).into_iter::<Value>().take(MAX_TABLES + 1) {
        match value {
            Err(error) => grids.push(Grid::unreadable(TableBuilder::default(), ImportError::Json(error.to_string()))),
            Ok(Value::Array(list)) if list.iter().all(is_result) => grids.push(grid(&Value::Null, &list)),
            Ok(Value::Array(list)) => grids.extend(list.iter().take(MAX_TABLES + 1).map(table)),
            Ok(value) => grids.push(table(&value)),
        }
    }
    grids
}

fn string(value: &Value) -> &str {
    value.as_str().unwrap_or("").trim()
}

fn results(table: &Value) -> Option<&Vec<Value>> {
    let list = |key: &&str| table[key].as_array().filter(|list| *key == "results" || list.iter().all(is_result));
    LISTS.iter().find_map(list)
}

fn is_result(value: &Value) -> bool {
    value.is_string()
        || (value["results"].is_null() && ["text", "weight", "range"].iter().any(|key| !value[key].is_null()))
}

fn table(table: &Value) -> Grid {
    match results(table) {
        Some(results) => grid(table, results),
        None => Grid::unreadable(TableBuilder::named(string(&table["name"])), ImportError::NotFoundry),
    }
}

fn grid(table: &Value, results: &[Value]) -> Grid {
    let mut about = TableBuilder::named(&string(&table["name"]).replace(JOINER, ""));
    if results.iter().any(|result| !string(&result["name"]).is_empty() && !string(&result["description"]).is_empty()) {
        about.warn("Results are listed by name; their descriptions were left out.".to_owned());
    }
    if table["replacement"] == false {
        about.warn("Foundry draws each of these results only once; here they can come up again.".to_owned());
    }
    let is_ranged = results.iter().any(|result| !result["range"].is_null());
    let mut fault = results.is_empty().then_some(ImportError::Empty);
    if is_ranged {
        fault = take_formula(&mut about, string(&table["formula"])).err();
    }
    let record = |(result, number): (&Value, usize)| {
        if !is_ranged {
            let weight = result.get("weight").map_or("1".to_owned(), |it| it.to_string().replace('"', ""));
            return Record::new(number, &[&weight, &label(result)]);
        }
        let rolls = range(&result["range"]).map_or_else(
            || {
                let found = excerpt(&result["range"].to_string());
                fault.get_or_insert(ImportError::Range { at: Location::Result(number), found: found.clone() });
                found
            },
            |range| range.to_string(),
        );
        Record::new(number, &[&rolls, &label(result)])
    };
    let body = results.iter().zip(1..).map(record).collect();
    let roles = [if is_ranged { Role::Range } else { Role::Weight }, Role::Text];
    let source = string(&table["flags"]["core"]["sourceId"]).rsplit('.').next().unwrap_or_default();
    let id = Some(string(&table["_id"])).filter(|id| !id.is_empty()).unwrap_or(source).to_owned();
    Grid { id, fault, ..Grid::with_roles(about, Layout::Json, &roles, body) }
}

fn take_formula(about: &mut TableBuilder, formula: &str) -> Result<(), ImportError> {
    // Foundry has no dice that are read as digits: its d66 has 66 sides.
    let sides = formula.strip_prefix("1d").or(formula.strip_prefix('d')).and_then(|sides| sides.parse().ok());
    about.sides = sides.filter(|sides| *sides > 0);
    if about.sides.is_none() && !formula.is_empty() {
        // Its `r` rerolls once.
        let dice = if formula.contains("rr") { formula.parse() } else { formula.replace('r', "ro").parse() };
        about.dice = Some(dice.map_err(|cause| ImportError::Formula { found: excerpt(formula), cause })?);
    }
    Ok(())
}

fn label(result: &Value) -> String {
    let labels = [
        if result.is_number() { result.to_string() } else { string(result).to_owned() },
        string(&result["name"]).to_owned(),
        from_html(string(&result["text"])),
        from_html(string(&result["description"])),
    ];
    let label = labels.into_iter().find(|label| !label.is_empty()).unwrap_or_default();
    let kinds = ["collection", "documentCollection", "documentUuid"].map(|key| string(&result[key]));
    let is_table = kinds.iter().any(|kind| kind.contains("RollTable") || kind.ends_with("tables"));
    if !is_table || label.contains(['[', ']']) {
        return label;
    }
    let id =
        ["documentUuid", "documentId", "resultId"].iter().map(|key| string(&result[key])).find(|id| !id.is_empty());
    held(&format!("^{}", id.and_then(|id| id.rsplit('.').next()).unwrap_or_default()), &label)
}

fn range(ends: &Value) -> Option<Range> {
    if ends.is_string() || ends.is_u64() {
        return Range::whole(ends.to_string().trim_matches('"'));
    }
    let end = |end: &Value| {
        let number = end.as_f64().or_else(|| string(end).parse().ok())?;
        (number.fract() == 0.0 && number.abs() < LARGEST_END).then_some(number as i64)
    };
    let [low, high] = ends.as_array()?.as_slice() else { return None };
    Some(Range::new(end(low)?, end(high)?))
}
