//! What titles and column names mean.

use crate::base::dice::Dice;

const LONGEST_TITLE_BYTES: usize = 300;
const LONGEST_DICE_WORDS: usize = 7;

/// What a column's name says that it holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Weight,
    /// A weight too, but the lesser choice if there are both.
    Chance,
    Range,
    Low,
    High,
    Text,
    /// Row numbers or ids: the text only if nothing else is.
    Index,
    Note,
    Unknown,
}

const WORDS: [(Role, &str); 8] = [
    (Role::Weight, "weight weighting wt gewicht gewichtung poids peso"),
    (Role::Chance, "chance probability prob odd percent percentage pct % frequency freq rate likelihood"),
    (Role::Range, "roll range dice die wurf würfel dé dado"),
    (Role::Low, "min minimum low from"),
    (Role::High, "max maximum high to"),
    (Role::Index, "# id no number index key"),
    (Role::Note, "note comment remark source page"),
    (
        Role::Text,
        "text result name item entry word label outcome rarity material quality kind base affix loot type \
                  creature monster encounter treasure description effect",
    ),
];

impl Role {
    pub fn of(name: &str) -> Self {
        if name.len() > LONGEST_TITLE_BYTES / 5 {
            return Self::Unknown;
        }
        let (rest, dice) = split_title(name);
        let rest = rest.to_lowercase().replace('%', " % ");
        let words = rest.split(|letter: char| !letter.is_alphanumeric() && !"%#".contains(letter));
        let words = words.filter(|word| !matches!(*word, "" | "drop" | "relative" | "spawn" | "of" | "in"));
        let roles: Vec<Self> = words.map(Self::of_word).collect();
        if dice.is_some() {
            // "d20 roll" names the dice; "2d6 goblins" is a result.
            let is_plain = roles.iter().all(|role| matches!(role, Self::Range | Self::Text));
            return if is_plain || name.contains('(') { Self::Range } else { Self::Unknown };
        }
        if roles.contains(&Self::Unknown) {
            return Self::Unknown;
        }
        let by_precedence = [Self::Weight, Self::Chance, Self::Low, Self::High, Self::Range, Self::Note, Self::Index];
        by_precedence.into_iter().chain([Self::Text]).find(|role| roles.contains(role)).unwrap_or(Self::Unknown)
    }

    fn of_word(word: &str) -> Self {
        let is_word = |known: &str| word == known || word.strip_suffix('s') == Some(known);
        WORDS.iter().find(|(_, words)| words.split(' ').any(is_word)).map_or(Self::Unknown, |(role, _)| *role)
    }

    pub fn gives_odds(self) -> bool {
        matches!(self, Self::Weight | Self::Chance | Self::Range | Self::Low)
    }
}

/// The text of a Markdown heading.
pub(super) fn marked(line: &str) -> Option<&str> {
    line.strip_prefix('#')?.trim_start_matches('#').strip_prefix(' ').map(str::trim)
}

/// Splits a title such as "Weather (2d6 + 1)" into its name and its dice. Dice inside a phrase stay in the name.
pub(super) fn split_title(title: &str) -> (String, Option<Dice>) {
    let title = marked(title).unwrap_or(title).trim_matches(['*', '=', ':', ' ']);
    if title.len() > LONGEST_TITLE_BYTES {
        return (title.to_owned(), None);
    }
    let words: Vec<&str> = title.split_whitespace().collect();
    let bare = |text: &str| Dice::from_notation(text.trim_matches(['(', ')', '[', ']', ':', ',', '.', '*']));
    // The sides must be given: "DF" is more likely to be initials than dice.
    let has_die = |word: &str| word.as_bytes().windows(2).any(|pair| matches!(pair, [b'd' | b'D', b'0'..=b'9' | b'%']));
    for start in (0..words.len()).filter(|at| has_die(words[*at])).take(2) {
        for end in (start + 1..=words.len().min(start + LONGEST_DICE_WORDS)).rev() {
            let written = words[start..end].join(" ");
            if let Ok(dice) = Dice::from_notation(&written).or_else(|_| bare(&written)) {
                let is_set_off = written.ends_with([')', ']', ':']) || end == words.len();
                if !is_set_off && start > 0 && !words[start - 1].eq_ignore_ascii_case("roll") {
                    return (title.to_owned(), Some(dice));
                }
                let name = [&words[..start], &words[end..]].concat().join(" ");
                return (name.trim_matches([' ', ':', '-', '–', '—', ',']).to_owned(), Some(dice));
            }
        }
    }
    (title.to_owned(), None)
}
