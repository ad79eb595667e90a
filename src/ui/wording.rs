//! Capitals and plurals for labels.

use lootwright_engine::grouped;

pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `1 row`, `2,000 rows`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as u64), if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_is_singular() {
        assert_eq!([0, 1, 2000].map(|count| counted(count, "row")), ["0 rows", "1 row", "2,000 rows"]);
    }

    #[test]
    fn only_the_first_letter_becomes_a_capital() {
        assert_eq!(["", "élan vital"].map(capital), ["", "Élan vital"]);
    }
}
