//! What titles and column names mean.

use crate::base::dice::Dice;

const LONGEST_TITLE_BYTES: usize = 300;
const LONGEST_DICE_WORDS: usize = 7;
/// What parts several dice in a header, and their faces in a cell.
pub const BETWEEN_DICE: [char; 3] = [';', ',', '/'];

/// What a column's name says that it holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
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
    Quantity,
    Group,
    /// Prices, levels and other numbers that are not odds.
    Measure,
    Unknown,
}

const PRICES: &str = "price cost value worth preis prix precio";
const MEASURES: &str = "cp sp ep gp pp gold coin credit level lvl cr xp hp ac damage age year size length height";
const UNITS_OF_WEIGHT: &str = "lb pound kg g oz stone";

const WORDS: [(Meaning, &str); 10] = [
    (Meaning::Quantity, "quantity qty amount appearing menge"),
    (Meaning::Group, "group table list pool gruppe"),
    (Meaning::Weight, "weight weighting wt gewicht gewichtung poids peso"),
    (Meaning::Chance, "chance probability prob odd percent percentage pct % frequency freq rate likelihood"),
    (Meaning::Range, "roll range dice die wurf würfel dé dado"),
    (Meaning::Low, "min minimum low from"),
    (Meaning::High, "max maximum high to"),
    (Meaning::Index, "# id no number index key"),
    (Meaning::Note, "note comment remark source page"),
    (
        Meaning::Text,
        "text result name item entry word label outcome rarity material quality kind base affix loot type \
                  creature monster encounter treasure description effect",
    ),
];

impl Meaning {
    pub fn of(name: &str) -> Self {
        if name.len() > LONGEST_TITLE_BYTES / 5 {
            return Self::Unknown;
        }
        if several_dice(name).is_some() {
            return Self::Range;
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
        let measures = if roles.contains(&Self::Weight) { &[UNITS_OF_WEIGHT][..] } else { &[PRICES, MEASURES] };
        if measures.iter().any(|words| has_word(name, words)) && !roles.contains(&Self::Chance) {
            return Self::Measure;
        }
        if roles.contains(&Self::Unknown) {
            return Self::Unknown;
        }
        let by_precedence =
            [Self::Weight, Self::Chance, Self::Quantity, Self::Low, Self::High, Self::Range, Self::Group];
        by_precedence
            .into_iter()
            .chain([Self::Note, Self::Index, Self::Text])
            .find(|role| roles.contains(role))
            .unwrap_or(Self::Unknown)
    }

    fn of_word(word: &str) -> Self {
        WORDS.iter().find(|(_, words)| is_among(word, words)).map_or(Self::Unknown, |(role, _)| *role)
    }

    pub fn gives_odds(self) -> bool {
        matches!(self, Self::Weight | Self::Chance | Self::Range | Self::Low)
    }
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| word == known || word.strip_suffix('s') == Some(known))
}

/// Whether a name has one of `words`, or its plural.
pub fn has_word(name: &str, words: &str) -> bool {
    name.to_lowercase().split(|letter: char| !letter.is_alphanumeric()).any(|word| is_among(word, words))
}

pub fn is_about_prices(title: &str) -> bool {
    has_word(title, PRICES)
}

/// Whether the words around a table say that each of its columns is rolled for.
pub fn says_each_column(text: &str) -> bool {
    let text = text.to_lowercase();
    let is_per_column = has_word(&text, "column") && has_word(&text, "each every per both");
    let repeats = has_word(&text, "roll") && has_word(&text, "twice thrice time separately combine");
    is_per_column || repeats || text.contains("mix and match")
}

/// The sides of dice that are rolled one after the other and not added, as in `d6;d6` or `d4, d8`.
pub fn several_dice(name: &str) -> Option<Vec<i64>> {
    let name = name.split_once(':').map_or(name, |(_, dice)| dice);
    let sides = |die: &str| Dice::from_notation(die).ok()?.single_die();
    name.contains(BETWEEN_DICE).then(|| name.split(BETWEEN_DICE).map(sides).collect())?
}

/// The text of a Markdown heading.
pub fn marked(line: &str) -> Option<&str> {
    line.strip_prefix('#')?.trim_start_matches('#').strip_prefix(' ').map(str::trim)
}

/// Whether a word has a die in it. The sides must be given: "DF" is more likely to be initials than dice.
fn has_die(word: &str) -> bool {
    let word = word.to_ascii_lowercase();
    word.as_bytes().windows(2).any(|pair| matches!(pair, [b'd' | b'w', b'0'..=b'9'] | b"d%"))
        || word
            .as_bytes()
            .windows(3)
            .any(|three| matches!(three, [b'0'..=b'9', b'd', b'f'] | [b'0'..=b'9', b't' | b'k', b'0'..=b'9']))
}

/// A title without the name that is added to its dice, as in "2d6 + CHA", and that name.
pub fn without_modifier(title: &str) -> (String, Option<&str>) {
    let split = title.match_indices(['+', '-']).take(3).find_map(|(at, sign)| {
        let (before, after) = (title[..at].trim_end(), title[at + 1..].trim_start());
        let rest = after.trim_start_matches(|letter: char| letter.is_alphabetic() || letter == '@');
        let name = &after[..after.len() - rest.len()];
        let is_name = !name.is_empty() && !rest.starts_with(|next: char| next.is_ascii_digit() || next == '%');
        // After a dash comes the table's name, unless it is a stat such as STR.
        let is_name =
            is_name && (sign == "+" || (name.len() == 3 && !name.contains(char::is_lowercase) && rest.len() < 2));
        let rest = [" modifier", " mod", " bonus"].iter().find_map(|word| rest.strip_prefix(word)).unwrap_or(rest);
        (is_name && before.rsplit(' ').next().is_some_and(has_die)).then(|| (format!("{before}{rest}"), Some(name)))
    });
    split.unwrap_or_else(|| (title.to_owned(), None))
}

/// Splits a title such as "Weather (2d6 + 1)" into its name and its dice. Dice inside a phrase stay in the name.
pub fn split_title(title: &str) -> (String, Option<Dice>) {
    let title = marked(title).unwrap_or(title).trim_matches(['*', '=', ':', ' ']);
    if title.len() > LONGEST_TITLE_BYTES || !has_die(title) {
        return (title.to_owned(), None);
    }
    let spaced = without_modifier(title).0.replace(':', ": ").replace('(', " (");
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let bare = |text: &str| Dice::from_notation(text.trim_matches(['(', ')', '[', ']', ':', ',', '.', '*', '!', '…']));
    for start in (0..words.len()).filter(|at| has_die(words[*at])).take(2) {
        for end in (start + 1..=words.len().min(start + LONGEST_DICE_WORDS)).rev() {
            let written = words[start..end].join(" ");
            // In "2d6 - Low tide" and "d10 Exploding barrels" the words are no rules for the dice.
            let is_word = |word: &&str| word.chars().all(char::is_alphabetic) && !word.eq_ignore_ascii_case("x");
            if words[start..end].iter().any(is_word) && !has_word(&written, "lowest highest") {
                continue;
            }
            if let Ok(dice) = bare(&written).or_else(|_| Dice::from_notation(&written)) {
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
