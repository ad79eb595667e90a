//! How a value of the tables is written in a box, and read back from it.

use lootwright_engine::content::FieldKind;
use lootwright_engine::read_chance;
use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notation {
    Text,
    /// One line, in a box that grows.
    Prose,
    /// A list, one to a line.
    Lines,
    Tags,
    Color,
    Weight,
    Whole,
    /// Any number, which may be negative.
    Amount,
    /// A chance from 0 to 1, written from 0 to 100.
    Percent,
    /// A number, a range or dice.
    Count,
    /// The least and the most, such as `5-10`.
    Range,
    /// For a kind of field that has no control of its own.
    Json,
}

impl Notation {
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
            _ => Self::Json,
        }
    }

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
            Value::Array(tags) if self == Self::Tags => each(tags).join(" "),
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
            Self::Json => serde_json::from_str(text).unwrap_or_else(|_| text.into()),
        }
    }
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
    use serde_json::json;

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
