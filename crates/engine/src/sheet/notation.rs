//! How a value of the tables is written in a box or a cell, and read back from it.

use serde_json::{Value, json};

use crate::content::FieldKind;
use crate::items::read_chance;

/// A way of writing a value as text.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Notation {
    /// One short line.
    Text,
    /// One line, in a box that grows.
    Prose,
    /// A list, one to a line.
    Lines,
    /// Words with spaces between them.
    Tags,
    /// `#rrggbb`.
    Color,
    /// A number that stands for odds.
    Weight,
    /// A whole number.
    Whole,
    /// Any number, which may be negative.
    Amount,
    /// A chance from 0 to 1, written from 0 to 100.
    Percent,
    /// A number, a range or dice.
    Count,
    /// The least and the most, such as `5-10`.
    Range,
    /// `yes`, or nothing.
    Flag,
    /// An id, or one of a few words, in any case.
    Id,
    /// Ids with spaces between them, in any case.
    Ids,
    /// Such as `damage 1.2; speed 0.9`.
    Numbers,
    /// Such as `damage 5 to 10%; luck 2`.
    Modifiers,
    /// Such as `2: damage 15%`, where 2 is the number of pieces.
    Bonuses,
    /// For a kind of field that has no control of its own.
    Json,
}

impl Notation {
    /// The notation for a kind of field.
    pub fn of(kind: FieldKind) -> Self {
        match kind {
            FieldKind::Text | FieldKind::Condition => Self::Text,
            FieldKind::Prose => Self::Prose,
            FieldKind::Lines => Self::Lines,
            FieldKind::Tags => Self::Tags,
            FieldKind::Color => Self::Color,
            FieldKind::Weight => Self::Weight,
            FieldKind::Whole(..) => Self::Whole,
            FieldKind::Amount => Self::Amount,
            FieldKind::Flag => Self::Flag,
            FieldKind::Choice(_) | FieldKind::Id(_) | FieldKind::Made => Self::Id,
            FieldKind::Ids(_) => Self::Ids,
            FieldKind::Numbers(_) | FieldKind::Weights | FieldKind::Layouts => Self::Numbers,
            FieldKind::Modifiers => Self::Modifiers,
            FieldKind::Bonuses => Self::Bonuses,
            _ => Self::Json,
        }
    }

    /// Whether it holds one number.
    pub fn is_number(self) -> bool {
        matches!(self, Self::Weight | Self::Whole | Self::Amount)
    }

    /// The text for a value; empty for null.
    pub fn show(self, value: &Value) -> String {
        let each = |values: &[Value]| values.iter().map(|value| self.show(value)).collect::<Vec<_>>();
        match value {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            Value::Number(number) if self == Self::Percent => {
                shifted(number.as_f64().unwrap_or_default(), 2).to_string()
            }
            Value::Array(ends) if self == Self::Range => {
                let mut ends = each(ends);
                ends.dedup();
                ends.join("-")
            }
            Value::Number(number) => number.as_f64().unwrap_or_default().to_string(),
            Value::Array(lines) if self == Self::Lines => each(lines).join("\n"),
            Value::Array(tags) if matches!(self, Self::Tags | Self::Ids) => each(tags).join(" "),
            Value::Bool(is_set) if self == Self::Flag => if *is_set { "yes" } else { "" }.to_owned(),
            Value::Object(rows) if self == Self::Numbers => {
                rows.iter().map(|(id, number)| format!("{id} {}", self.show(number))).collect::<Vec<_>>().join("; ")
            }
            Value::Array(rows) if matches!(self, Self::Modifiers | Self::Bonuses) => {
                rows.iter().map(show_stat_row).collect::<Vec<_>>().join("; ")
            }
            other => other.to_string(),
        }
    }

    /// What cannot be read stays text, for the validator to explain.
    pub fn read(self, typed: &str) -> Value {
        let text = typed.trim();
        let one_line = |text: &str| text.replace(['\n', '\t'], " ");
        match self {
            Self::Text | Self::Prose | Self::Color => one_line(text).into(),
            Self::Lines => text.lines().map(str::trim).filter(|line| !line.is_empty()).map(one_line).collect(),
            Self::Tags => text.split([' ', ',']).filter(|tag| !tag.is_empty()).collect(),
            Self::Weight | Self::Whole | Self::Amount => match plain_number(text).parse::<f64>() {
                Ok(number) if number.fract() == 0.0 && number.abs() < 1e15 => (number as i64).into(),
                Ok(number) if number.is_finite() => number.into(),
                _ => text.into(),
            },
            Self::Percent => match Self::Amount.read(text.trim_end_matches('%')).as_f64() {
                Some(percent) => shifted(percent, -2).into(),
                None => read_chance(text).map_or(text.into(), Value::from),
            },
            Self::Count => text.parse::<u32>().map_or(text.into(), Value::from),
            Self::Range => {
                let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
                let ends = [least, most].map(|end| end.trim().parse::<u32>());
                ends.into_iter().collect::<Result<Value, _>>().unwrap_or_else(|_| text.into())
            }
            Self::Flag => match &*text.to_lowercase() {
                "yes" | "y" | "true" | "x" | "1" => true.into(),
                "no" | "n" | "false" | "0" | "" => Value::Null,
                _ => text.into(),
            },
            Self::Id => as_id(text).into(),
            Self::Ids => Self::Tags.read(&text.to_lowercase().replace([';', '\n'], " ")),
            Self::Numbers => {
                let rows = rows_of(text).map(split_id);
                Value::Object(rows.map(|(id, number)| (id, Self::Amount.read(number))).collect())
            }
            Self::Modifiers => rows_of(text).map(read_modifier).collect(),
            Self::Bonuses => rows_of(text).map(read_bonus).collect(),
            Self::Json => serde_json::from_str(text).unwrap_or_else(|_| text.into()),
        }
    }
}

/// Lets "Morning Star" stand for `morning-star`.
pub(super) fn as_id(typed: &str) -> String {
    typed.trim().to_lowercase().replace([' ', '_'], "-")
}

/// A comma parts rows only before a space, since it may be a decimal one.
fn rows_of(text: &str) -> impl Iterator<Item = &str> {
    text.split([';', '\n']).flat_map(|rows| rows.split(", ")).map(str::trim).filter(|row| !row.is_empty())
}

/// The first word of `damage 1.2` or `damage = 1.2`, and the rest.
fn split_id(row: &str) -> (String, &str) {
    const BETWEEN: [char; 3] = [' ', '=', ':'];
    let (id, rest) = row.split_once(BETWEEN).unwrap_or((row, ""));
    (id.to_lowercase(), rest.trim_start_matches(BETWEEN))
}

fn show_stat_row(row: &Value) -> String {
    let [pieces, stat, min, max, amount] =
        ["pieces", "stat", "min", "max", "amount"].map(|key| Notation::Amount.show(&row[key]));
    let unit = if row["percent"] == true { "%" } else { "" };
    if row.get("pieces").is_some() {
        format!("{pieces}: {stat} {amount}{unit}")
    } else if min == max {
        format!("{stat} {min}{unit}")
    } else {
        format!("{stat} {min} to {max}{unit}")
    }
}

fn read_stat_amount(text: &str) -> Value {
    Notation::Amount.read(&text.replace('%', ""))
}

fn with_unit(mut row: Value, amounts: &str) -> Value {
    if amounts.contains('%') {
        row["percent"] = true.into();
    }
    row
}

fn read_modifier(row: &str) -> Value {
    let (stat, amounts) = split_id(row);
    let (min, max) = amounts.split_once(" to ").unwrap_or((amounts, amounts));
    with_unit(json!({ "stat": stat, "min": read_stat_amount(min), "max": read_stat_amount(max) }), amounts)
}

fn read_bonus(row: &str) -> Value {
    let (pieces, rest) = split_id(row);
    let (stat, amount) = split_id(rest);
    with_unit(
        json!({ "pieces": Notation::Whole.read(&pieces), "stat": stat, "amount": read_stat_amount(amount) }),
        amount,
    )
}

/// Moves the decimal point, where multiplying would turn 0.07 into 7.000000000000001.
fn shifted(number: f64, places: i32) -> f64 {
    format!("{number}e{places}").parse().unwrap_or(number)
}

/// Many phones offer only a decimal comma. One that may part thousands is left, to be refused.
fn plain_number(text: &str) -> String {
    let is_decimal = text.split_once(',').is_some_and(|(whole, decimals)| decimals.len() != 3 || whole == "0");
    text.replace('−', "-").replace(',', if is_decimal { "." } else { "," })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comma_is_a_decimal_point_unless_it_may_part_thousands() {
        let read = ["12,5", "0,125", "1,000", "−3", "2.0", "inf"].map(|text| Notation::Amount.read(text));
        assert_eq!(read, [json!(12.5), json!(0.125), json!("1,000"), json!(-3), json!(2), json!("inf")]);
    }

    #[test]
    fn a_chance_is_typed_in_percent_and_kept_as_a_share() {
        let read = ["7", "12,5 %", "1 in 200", "often"].map(|text| Notation::Percent.read(text));
        assert_eq!(read, [json!(0.07), json!(0.125), json!(0.005), json!("often")]);
        assert_eq!(Notation::Percent.show(&json!(0.07)), "7");
    }

    #[test]
    fn a_range_has_two_ends_and_one_number_is_both() {
        let read = ["5 – 10", "3", "5-"].map(|text| Notation::Range.read(text));
        assert_eq!(read, [json!([5, 10]), json!([3, 3]), json!("5-")]);
        assert_eq!(read.map(|value| Notation::Range.show(&value)), ["5-10", "3", "5-"]);
    }

    #[test]
    fn a_list_is_one_to_a_line_and_blank_lines_are_nothing() {
        let lines = Notation::Lines.read(" Rimewake \r\n\n[bow] Hail, and Farewell\n");
        assert_eq!(lines, json!(["Rimewake", "[bow] Hail, and Farewell"]));
        assert_eq!(Notation::Lines.show(&lines), "Rimewake\n[bow] Hail, and Farewell");
    }

    #[test]
    fn a_value_of_any_shape_survives_being_shown_as_json() {
        let value = json!([{ "level": 3 }, "x"]);
        assert_eq!(Notation::Json.read(&Notation::Json.show(&value)), value);
    }
}
