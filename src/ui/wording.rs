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

/// Says by how much `text` is too long, if it is.
pub fn over_limit(text: &str, most_chars: usize) -> Option<String> {
    let over = text.chars().count().checked_sub(most_chars).filter(|over| *over > 0)?;
    Some(format!("This is {} over the limit of {}.", counted(over, "character"), grouped(most_chars as u64)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_at_its_limit_is_not_over_it() {
        assert_eq!(over_limit("éé", 2), None);
        assert_eq!(over_limit("ééé", 2).unwrap(), "This is 1 character over the limit of 2.");
    }

    #[test]
    fn only_one_is_singular() {
        assert_eq!([0, 1, 2000].map(|count| counted(count, "row")), ["0 rows", "1 row", "2,000 rows"]);
    }

    #[test]
    fn only_the_first_letter_becomes_a_capital() {
        assert_eq!(["", "élan vital"].map(capital), ["", "Élan vital"]);
    }
}
