//! Foundry VTT's RollTable JSON, versions 9 to 13.

use serde_json::{Deserializer, Value};

use super::builder::{RawRow, TableBuilder};
use super::error::excerpt;
use super::markup::from_html;
use super::odds::{self, Roll};
use super::range::Range;
use super::{ImportError, Location, RollTable, check_size, number};

/// Past this, JSON numbers are no longer exact.
const LARGEST_END: f64 = 9e15;

/// Whether a text opens as JSON does, unlike a list that starts with `{x}` or `[rare]`.
pub(super) fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|letter| !letter.is_whitespace());
    match (marks.next(), marks.next()) {
        (Some('{'), Some('"' | '}') | None) | (Some('['), Some('{' | '"' | ']') | None) => true,
        (Some('{' | '/'), _) => text.contains("\"results\""),
        _ => false,
    }
}

/// Reads one table, a list of tables, one table on each line as in a compendium, or a list of strings.
pub(super) fn read(text: &str) -> Result<Vec<RollTable>, ImportError> {
    let mut tables = Vec::new();
    for value in Deserializer::from_str(text).into_iter::<Value>() {
        let value = value.map_err(|error| ImportError::Json(error.to_string()))?;
        let list = value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice);
        if value.is_array() && list.iter().all(Value::is_string) {
            let entry =
                |(word, number)| RawRow { at: Location::Result(number), text: string(word).to_owned(), odds: "1" };
            tables.push(number::weigh(TableBuilder::default(), list.iter().zip(1..).map(entry).collect(), false)?);
            check_size(&tables)?;
            continue;
        }
        for table in list {
            tables.push(read_table(table)?);
            check_size(&tables)?;
        }
    }
    Ok(tables)
}

fn string(value: &Value) -> &str {
    value.as_str().unwrap_or("").trim()
}

fn read_table(table: &Value) -> Result<RollTable, ImportError> {
    let results = table["results"].as_array().ok_or(ImportError::NotFoundry)?;
    let mut builder = TableBuilder::default();
    builder.or_name(string(&table["name"]));
    if results.iter().any(|result| !string(&result["name"]).is_empty() && !string(&result["description"]).is_empty()) {
        builder.warn("Results are listed by name; their descriptions were left out.".to_owned());
    }
    if table["replacement"] == false {
        builder.warn("Foundry draws each of these results only once; here they can come up again.".to_owned());
    }
    let mut entries = Vec::new();
    for (result, number) in results.iter().zip(1..) {
        let (at, text) = (Location::Result(number), label(result));
        let target = ["collection", "documentCollection", "documentUuid"].map(|key| string(&result[key]));
        if target.iter().any(|target| target.contains("RollTable")) {
            builder
                .warn(format!("Only the name of {at} (\"{}\") was kept; it points to another table.", excerpt(&text)));
        }
        entries.push(RawRow { at, text, odds: result });
    }
    if results.iter().all(|result| result["range"].is_null()) {
        let written =
            |result: &Value| result.get("weight").map_or("1".to_owned(), |it| it.to_string().replace('"', ""));
        let weights: Vec<String> = results.iter().map(written).collect();
        let entries = entries.into_iter().zip(&weights).map(|(RawRow { at, text, .. }, it)| RawRow {
            at,
            text,
            odds: it.as_str(),
        });
        return number::weigh(builder, entries.collect(), false);
    }
    let ranged = |RawRow { at, text, odds }: RawRow<&Value>| match range(&odds["range"]) {
        None => Err(ImportError::Range { at, found: excerpt(&odds["range"].to_string()) }),
        odds => Ok(RawRow { at, text, odds }),
    };
    let entries = entries.into_iter().map(ranged).collect::<Result<_, _>>()?;
    let formula = string(&table["formula"]);
    // Foundry has no dice that are read as digits: its d66 has 66 sides.
    let sides = formula.strip_prefix("1d").or(formula.strip_prefix('d')).and_then(|sides| sides.parse().ok());
    if let Some(sides) = sides.filter(|sides| *sides > 0) {
        return odds::weigh_by(builder, entries, &Roll::Flat(1, sides));
    }
    if !formula.is_empty() {
        builder.dice = Some(formula.parse().map_err(|cause| ImportError::Formula { found: excerpt(formula), cause })?);
    }
    odds::weigh(builder, entries)
}

fn label(result: &Value) -> String {
    let labels = [
        string(&result["name"]).to_owned(),
        from_html(string(&result["text"])),
        from_html(string(&result["description"])),
    ];
    labels.into_iter().find(|label| !label.is_empty()).unwrap_or_default()
}

fn range(ends: &Value) -> Option<Range> {
    let end = |end: &Value| {
        let number = end.as_f64().or_else(|| string(end).parse().ok())?;
        (number.fract() == 0.0 && number.abs() < LARGEST_END).then_some(number as i64)
    };
    let [low, high] = ends.as_array()?.as_slice() else { return None };
    Some(Range::new(end(low)?, end(high)?))
}
