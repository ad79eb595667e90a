//! Small decisions of the Items view that need no browser.

use lootwright_engine::draw::MAX_SEED_CHARS;
use lootwright_engine::{Error, Purpose, Request, grouped};

pub fn seed_fault(seed: &str) -> Option<String> {
    let limit = grouped(MAX_SEED_CHARS as u64);
    (seed.chars().count() > MAX_SEED_CHARS).then(|| format!("A seed has {limit} characters at most."))
}

/// Whether `next` is `last` after one step of the spinner for the budget or the level, which loses nothing.
pub fn is_one_step(last: &Request, next: &Request) -> bool {
    let budget = |request: &Request| if let Purpose::Hoard(budget) = request.purpose { Some(budget) } else { None };
    let is_step = |one: Option<u64>, other: Option<u64>| one.zip(other).is_some_and(|it| it.0.abs_diff(it.1) == 1);
    let mut stepped = last.recipe.clone();
    stepped.level = next.recipe.level;
    let is_budget = is_step(budget(last), budget(next)) && last.recipe == next.recipe;
    let is_level = is_step(last.recipe.level.map(u64::from), next.recipe.level.map(u64::from))
        && (&stepped, &last.purpose) == (&next.recipe, &next.purpose);
    let is_same_source = (&last.seed, last.edition, &last.overlay) == (&next.seed, next.edition, &next.overlay);
    (is_budget || is_level) && is_same_source && last.rerolls.is_empty()
}

/// What a filter is called on the page, and its id as words.
pub fn filter_in_words(facet: &str, id: &str) -> String {
    format!("{} “{}”", if facet == "base" { "type" } else { facet }, id.replace('-', " "))
}

/// The engine's message, but without the list of ids that only the terminal has a use for.
pub fn in_words(error: &Error) -> String {
    match error {
        Error::NotInPreset { what, id, .. } => {
            format!("These tables have no {} in this preset. Choose another under Options.", filter_in_words(what, id))
        }
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hoard(seed: &str, budget: u64) -> Request {
        let mut request = Request::new(seed);
        request.purpose = Purpose::Hoard(budget);
        request
    }

    #[test]
    fn only_a_neighboring_number_is_a_step() {
        assert!(is_one_step(&hoard("a", 500), &hoard("a", 499)));
        assert!(!is_one_step(&hoard("a", 500), &hoard("a", 600)));
        assert!(!is_one_step(&hoard("a", 500), &hoard("b", 501)));
        assert!(!is_one_step(&Request::new("a"), &Request::new("a")));
    }

    #[test]
    fn a_missing_filter_is_named_without_a_list_of_ids() {
        let (id, preset, choices) = ("moon-blade".into(), "classic".into(), "dagger, dirk".into());
        assert_eq!(
            in_words(&Error::NotInPreset { what: "base", id, preset, choices }),
            "These tables have no type “moon blade” in this preset. Choose another under Options."
        );
    }
}
