//! Reads the drops that a question names, and puts its answer into sentences.

use lootwright_engine::drops::Hunt;
use lootwright_engine::{DropChance, grouped, one_in, percent};

#[derive(Clone, PartialEq)]
pub struct Answer {
    pub sentences: String,
    pub hunt: Hunt,
    /// What is counted: a kill or an item.
    pub unit: &'static str,
}

/// A mean to three digits, or to the nearest whole if it has more: `0.0125`, `8.33`, `1,204`.
pub fn figure(number: f64) -> String {
    if number >= 100.0 {
        return grouped(number.round() as u64);
    }
    format!("{number:.2e}").parse().unwrap_or(number).to_string()
}

/// The names in a list with commas. One of the `known` names may have commas of its own.
pub fn split_names(typed: &str, known: &[String]) -> Vec<String> {
    let parts: Vec<&str> = typed.split(',').collect();
    let with_commas: Vec<_> = known.iter().filter(|name| name.contains(',')).collect();
    let (mut names, mut rest) = (Vec::new(), &parts[..]);
    while !rest.is_empty() {
        let length_if_next = |name: &&String| {
            let next = rest.get(..name.split(',').count())?;
            next.join(",").trim().eq_ignore_ascii_case(name).then_some(next.len())
        };
        let (name, later) = rest.split_at(with_commas.iter().filter_map(length_if_next).max().unwrap_or(1));
        names.push(name.join(",").trim().to_owned());
        rest = later;
    }
    names.retain(|name| !name.is_empty());
    names
}

/// How long a hunt takes.
fn wait(hunt: &Hunt, unit: &str) -> String {
    let (mean, half, most) = (figure(hunt.mean()), grouped(hunt.kills_for(0.5)), grouped(hunt.kills_for(0.9)));
    let span = format!("{mean} {unit}{} on average", if mean == "1" { "" } else { "s" });
    match hunt.wanted() {
        [_] if hunt.chance_within(1) == 1.0 => String::new(),
        [_] => format!("It takes {span}: half of players have one within {half}, and nine in ten within {most}."),
        names => format!(
            "Collecting all {} ({}) takes {span}: half of players are done within {half}, and nine in ten within {most}.",
            names.len(),
            names.join(", "),
        ),
    }
}

impl Answer {
    fn new(opening: Option<String>, hunt: Hunt, unit: &'static str) -> Self {
        let sentences = format!("{} {}", opening.unwrap_or_default(), wait(&hunt, unit)).trim().to_owned();
        Self { sentences, hunt, unit }
    }

    /// `only` is the chance of the one drop, if the hunt is for no more.
    pub fn of_kills(source: &str, hunt: Hunt, only: Option<&DropChance>) -> Self {
        let opening = only.map(|DropChance { name, chance, mean, .. }| {
            let often = match *chance {
                1.0 => "every time".to_owned(),
                chance => format!("in {} of kills ({})", percent(chance), one_in(chance)),
            };
            format!("{source} drops {name} {often}, and {} a kill on average.", figure(*mean))
        });
        Self::new(opening, hunt, "kill")
    }

    pub fn of_items(preset: &str, hunt: Hunt) -> Self {
        // With one item to a drop, the mean wait is the inverse of the chance.
        let chance = 1.0 / hunt.mean();
        let opening = match hunt.wanted() {
            [name] => Some(format!(
                "Among {preset} items, {name} drops {} of the time ({}).",
                percent(chance),
                one_in(chance)
            )),
            _ => None,
        };
        Self::new(opening, hunt, "item")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_has_three_digits_or_is_whole() {
        assert_eq!([25.0 / 3.0, 0.012_54, 3.0, 1204.4, 0.0].map(figure), ["8.33", "0.0125", "3", "1,204", "0"]);
    }

    #[test]
    fn commas_part_names_unless_a_known_name_has_them() {
        let known = ["rope, 50 feet".to_owned(), "rope".to_owned()];
        assert_eq!(split_names("helm, Rope, 50 feet,rope,, ", &known), ["helm", "Rope, 50 feet", "rope"]);
        assert!(split_names(" ", &known).is_empty());
    }
}
