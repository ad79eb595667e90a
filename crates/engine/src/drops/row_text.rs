//! Finds the dice and the names of tables in a roll table's row, as in `2d6 gold and [[Gems]]`.

use crate::base::dice::Dice;

/// What may stand right after dice, as in `2d6gp`.
const COINS: [&str; 5] = ["pp", "gp", "ep", "sp", "cp"];
const MAX_OPERANDS: usize = 50;

/// A stretch of a row's text.
#[derive(Clone, Debug)]
pub(crate) enum Piece<'a> {
    Words(&'a str),
    /// With the way that they were written.
    Dice(Dice, &'a str),
    /// What stood between `[[` and `]]`.
    Table(&'a str),
}

/// What two names of one table have in common.
pub(crate) fn name_key(name: &str) -> String {
    name.trim().to_lowercase()
}

/// A backslash before dice or `[[` leaves them as text. `[[1d6]]` is dice, unless a table has that name.
pub(crate) fn pieces<'a>(text: &'a str, is_table: &dyn Fn(&str) -> bool) -> Vec<Piece<'a>> {
    let (mut pieces, mut words_from, mut at) = (Vec::new(), 0, 0);
    while let Some(letter) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        let found = match name_at(rest) {
            Some(name) => {
                let dice = Dice::from_notation(name).ok().filter(|dice| dice.min() < dice.max() && !is_table(name));
                Some((name.len() + 4, Some(dice.map_or(Piece::Table(name.trim()), |dice| Piece::Dice(dice, name)))))
            }
            None if before.ends_with(|letter: char| letter.is_ascii_alphanumeric() || letter == '_') => None,
            None => sum_at(rest).map(|sum| {
                let dice = sum.contains(['d', 'D', 'w', 'W']).then(|| Dice::from_notation(sum).ok()).flatten();
                (sum.len(), dice.map(|dice| Piece::Dice(dice, sum)))
            }),
        };
        let (length, piece) = found.unwrap_or((letter.len_utf8(), None));
        if let Some(piece) = piece {
            let words = &text[words_from..at];
            if let Some(words) = words.strip_suffix('\\') {
                pieces.push(Piece::Words(words));
                words_from = at;
            } else {
                pieces.extend([Piece::Words(words), piece]);
                words_from = at + length;
            }
        }
        at += length;
    }
    pieces.push(Piece::Words(&text[words_from..]));
    pieces.retain(|piece| !matches!(piece, Piece::Words("")));
    pieces
}

/// The name, if `text` starts with `[[Name]]`. A name may have a pair of brackets of its own.
fn name_at(text: &str) -> Option<&str> {
    let inside = text.strip_prefix("[[").filter(|inside| !inside.starts_with('['))?;
    let mut is_open = false;
    for (at, letter) in inside.char_indices() {
        match letter {
            '[' | ']' if is_open == (letter == ']') => is_open = !is_open,
            ']' if inside[at..].starts_with("]]") => return Some(&inside[..at]).filter(|name| !name.trim().is_empty()),
            '[' | ']' | '\n' => break,
            _ => {}
        }
    }
    None
}

fn after_digits(text: &str) -> Option<&str> {
    Some(text.trim_start_matches(|letter: char| letter.is_ascii_digit())).filter(|rest| rest.len() < text.len())
}

/// What follows a number such as `1,000`. A decimal is no part of dice.
fn after_number(text: &str) -> Option<&str> {
    let mut rest = after_digits(text)?;
    while let Some(next) = rest.strip_prefix(',').and_then(after_digits).filter(|next| rest.len() - next.len() == 4) {
        rest = next;
    }
    rest.strip_prefix('.').and_then(after_digits).is_none().then_some(rest)
}

/// What follows dice such as `d%`, `2d6` or `4d6kh3`. A bare `D4` is more often a room or a note.
fn after_dice(text: &str) -> Option<&str> {
    let sides = after_digits(text).map_or(text.strip_prefix('d'), |rest| rest.strip_prefix(['d', 'D', 'w', 'W']))?;
    let rest = sides.strip_prefix('%').or_else(|| after_digits(sides))?;
    let kept = ["kh", "kl", "dh", "dl", "k", "ro", "r"].iter().find_map(|word| after_digits(rest.strip_prefix(word)?));
    let dropped = ["kh", "kl", "dh", "dl", "-L", "-H"].iter().find_map(|word| rest.strip_prefix(word));
    // At the end of a sentence it is only an exclamation.
    let goes_on = |rest: &&str| rest.trim_start().starts_with(|next: char| next.is_lowercase() || "+×".contains(next));
    let exploding = rest.strip_prefix('!').filter(goes_on);
    Some(kept.or(dropped.filter(|rest| is_word_end(rest))).or(exploding).unwrap_or(rest))
}

fn is_word_end(rest: &str) -> bool {
    let rest = COINS.iter().find_map(|coins| rest.strip_prefix(coins)).unwrap_or(rest);
    !rest.starts_with(|letter: char| letter.is_ascii_alphanumeric())
}

/// The longest sum of dice and numbers at the start of `text` that ends where a word does.
fn sum_at(text: &str) -> Option<&str> {
    let mut has_dice = after_dice(text).is_some();
    let (mut rest, mut longest) = (after_dice(text).or_else(|| after_number(text))?, None);
    for _ in 0..MAX_OPERANDS {
        // In "1d4x Arrow" the sign is left over.
        if is_word_end(rest.strip_prefix('x').filter(|after| after.starts_with(' ')).unwrap_or(rest)) {
            longest = Some(&text[..text.len() - rest.len()]);
        }
        let signed = rest.trim_start_matches(' ');
        let Some(operand) = signed.strip_prefix(['+', '-', '−', '–', '×', 'x', '*']) else { break };
        let (is_spaced, operand) = (signed.len() < rest.len(), operand.trim_start_matches(' '));
        let dice = after_dice(operand);
        // "Level 3 - 1d6 goblins" is no sum, and nor is "Mark 2 +1d6 fire".
        let is_dash = signed.starts_with(['-', '–']) && is_spaced && (!has_dice || dice.is_some());
        let is_bonus = signed.starts_with('+') && is_spaced && !signed.starts_with("+ ") && !has_dice;
        match dice.or_else(|| after_number(operand)) {
            Some(next) if !is_dash && !is_bonus => (rest, has_dice) = (next, has_dice || dice.is_some()),
            _ => break,
        }
    }
    longest
}
