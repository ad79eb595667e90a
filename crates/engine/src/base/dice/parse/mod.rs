//! Reads dice notation, and refuses whatever would be slow before any of it is counted.

mod rules;

use super::error::{DiceError, Place};
use super::expression::Sum;
use super::pool::{Die, Pool};
use super::wording::without_units;

const MAX_CHARS: usize = 1000;
const MAX_OPERANDS: u32 = 50;
const MAX_DEPTH: u32 = 10;
const MAX_COUNT: i64 = 1000;
const MAX_SIDES: i64 = 1_000_000;
/// With these two, the number of ways for a pool to fall (1000^100) still fits an `f64`.
const MAX_SORTED_COUNT: u32 = 100;
const MAX_SORTED_FACES: u32 = 1000;
const MAX_REACH: i64 = 1_000_000_000_000;
/// In the steps that `Size` counts: about a tenth of a second.
const MAX_WORK: u64 = 30_000_000;

/// Notation and nothing else.
pub(super) fn notation(text: &str) -> Result<Sum, DiceError> {
    let mut parser = Parser::new(text)?;
    let sum = parser.sum(0)?;
    parser.end(sum)
}

/// Notation that may have its average beside it and units after it, as in `7 (2d6) fire damage` or `2d6 (7)`.
pub(super) fn as_printed(text: &str) -> Result<Sum, DiceError> {
    let mut parser = Parser::new(text)?;
    parser.letters = without_units(&String::from_iter(&parser.letters)).chars().collect();
    let outside = parser.sum(0)?;
    let at = parser.mark();
    if !parser.take("(") {
        return parser.end(outside);
    }
    let inside = parser.group(at, 1)?;
    let (average, dice) = if outside.pools().is_empty() { (outside, inside) } else { (inside, outside) };
    if !average.pools().is_empty() || (average.mean().value() - dice.mean().value()).abs() >= 1.0 {
        parser.at = at;
        return Err(parser.expected("+, - or x, since the number is not the average of the dice,"));
    }
    parser.end(dice)
}

/// One spelling for each sign, whatever a word processor or phone made of it.
fn plain(letter: char) -> char {
    match letter {
        '−' | '‐'..='―' | '﹣' | '➖' => '-',
        '×' | '✕' | '✖' | '·' | '⋅' | '∗' | '*' | '＊' => 'x',
        '➕' => '+',
        '\u{200b}' | '\u{feff}' | '\u{fe0f}' => ' ',
        '！'..='～' => char::from_u32(letter as u32 - 0xfee0).unwrap_or(letter).to_ascii_lowercase(),
        _ => letter.to_ascii_lowercase(),
    }
}

struct Parser<'a> {
    text: &'a str,
    letters: Vec<char>,
    at: usize,
    operands: u32,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Result<Self, DiceError> {
        let letters = text.chars().take(MAX_CHARS + 1).map(plain).collect();
        let mut parser = Self { text, letters, at: 0, operands: 0 };
        if parser.letters.len() > MAX_CHARS {
            return Err(parser.too_large(MAX_CHARS, "an expression may have 1,000 characters"));
        }
        if parser.peek().is_none() { Err(DiceError::Empty) } else { Ok(parser) }
    }

    fn end(&mut self, sum: Sum) -> Result<Sum, DiceError> {
        match self.peek() {
            None => Ok(sum),
            Some('/' | '÷') => Err(self.impossible(self.at, "there is no division; for half a d6, write d3")),
            Some(_) => Err(self.expected("+, - or x")),
        }
    }

    fn expected(&self, expected: &'static str) -> DiceError {
        DiceError::Unexpected { expected, place: Place::new(self.text, self.at) }
    }

    fn impossible(&self, at: usize, reason: &'static str) -> DiceError {
        DiceError::Impossible { reason, place: Place::new(self.text, at) }
    }

    fn too_large(&self, at: usize, limit: &'static str) -> DiceError {
        DiceError::TooLarge { limit, place: Place::new(self.text, at) }
    }

    /// Skips spaces, and gives the next character.
    fn peek(&mut self) -> Option<char> {
        while self.letters.get(self.at).is_some_and(|letter| letter.is_whitespace()) {
            self.at += 1;
        }
        self.letters.get(self.at).copied()
    }

    /// Skips spaces, and gives the position of the next character.
    fn mark(&mut self) -> usize {
        self.peek();
        self.at
    }

    fn take(&mut self, word: &str) -> bool {
        let start = self.mark();
        let is_here = word.chars().zip(start..).all(|(letter, at)| self.letters.get(at) == Some(&letter));
        self.at += if is_here { word.chars().count() } else { 0 };
        is_here
    }

    fn take_any(&mut self, words: &[&str]) -> bool {
        words.iter().any(|word| self.take(word))
    }

    /// Takes a sign if there is one.
    fn takes_minus(&mut self) -> bool {
        !self.take("+") && self.take("-")
    }

    fn digit(&self, at: usize) -> Option<u32> {
        self.letters.get(at)?.to_digit(10)
    }

    fn number(&mut self) -> Option<i64> {
        self.peek()?.to_digit(10)?;
        let mut number = 0_i64;
        while let Some(digit) = self.digit(self.at) {
            number = number.saturating_mul(10).saturating_add(digit.into());
            self.at += 1;
            let digits_after = (1..=4).take_while(|ahead| self.digit(self.at + ahead).is_some()).count();
            if self.letters.get(self.at) == Some(&',') && digits_after == 3 {
                self.at += 1;
            }
        }
        Some(number)
    }

    fn within_limits(&self, at: usize, sum: Sum) -> Result<Sum, DiceError> {
        if sum.reach() > MAX_REACH {
            Err(self.too_large(at, "numbers and totals may reach a trillion"))
        } else if sum.size().work > MAX_WORK {
            Err(self.too_large(at, "there are too many outcomes to count exactly; use fewer or smaller dice"))
        } else {
            Ok(sum)
        }
    }

    fn sum(&mut self, depth: u32) -> Result<Sum, DiceError> {
        let mut sum = self.product(depth)?;
        while matches!(self.peek(), Some('+' | '-')) {
            let at = self.at;
            let is_subtracted = self.takes_minus();
            let term = self.product(depth)?;
            sum = self.within_limits(at, sum.plus(if is_subtracted { term.negated() } else { term }))?;
        }
        Ok(sum)
    }

    fn product(&mut self, depth: u32) -> Result<Sum, DiceError> {
        let is_negative = self.takes_minus();
        let mut product = self.operand(depth)?;
        while self.take("x") {
            let at = self.mark();
            let factor = self.operand(depth)?;
            product = self.within_limits(at, product.times(factor))?;
        }
        Ok(if is_negative { product.negated() } else { product })
    }

    fn operand(&mut self, depth: u32) -> Result<Sum, DiceError> {
        let is_negative = self.takes_minus();
        let at = self.mark();
        let operand = if self.take("(") { self.group(at, depth + 1)? } else { self.number_or_dice(at)? };
        self.within_limits(at, if is_negative { operand.negated() } else { operand })
    }

    fn group(&mut self, at: usize, depth: u32) -> Result<Sum, DiceError> {
        if depth > MAX_DEPTH {
            return Err(self.too_large(at, "parentheses may be 10 deep"));
        }
        let sum = self.sum(depth)?;
        if self.take(")") { Ok(sum) } else { Err(self.expected("a closing parenthesis")) }
    }

    fn number_or_dice(&mut self, at: usize) -> Result<Sum, DiceError> {
        self.operands += 1;
        if self.operands > MAX_OPERANDS {
            return Err(self.too_large(at, "an expression may have 50 numbers and groups of dice"));
        }
        let number = self.number();
        // Dice are W in German, T in Swedish and K in Polish and Czech.
        let is_foreign = matches!(self.peek(), Some('w' | 't' | 'k')) && self.digit(self.at + 1).is_some();
        if !self.take_any(if is_foreign { &["w", "t", "k"] } else { &["d"] }) {
            return number.map(Sum::number).ok_or_else(|| self.expected("a number or dice such as 2d6"));
        }
        let count = match number.unwrap_or(1) {
            0 => return Err(self.impossible(at, "roll at least one die")),
            count @ 1..=MAX_COUNT => count as u32,
            _ => return Err(self.too_large(at, "roll at most 1,000 dice at once")),
        };
        let die = self.die()?;
        let pool = self.with_rules(Pool { die, count, kept: count, keeps_lowest: false })?;
        if !pool.is_simple() && (count > MAX_SORTED_COUNT || die.faces() > MAX_SORTED_FACES) {
            return Err(self
                .too_large(at, "keep, drop, rerolls, explosions and d66 work on up to 100 dice of up to 1,000 sides"));
        }
        Ok(Sum::pool(pool))
    }

    fn die(&mut self) -> Result<Die, DiceError> {
        let at = self.mark();
        if self.take("%") {
            return Ok(Die::Plain(100));
        }
        if self.take("f") {
            return Ok(Die::Fate);
        }
        match self.number() {
            None => Err(self.expected("the number of sides, as in d6 or d%,")),
            Some(0) if self.at == at + 2 => Ok(Die::Plain(100)),
            Some(0) => Err(self.impossible(at, "a die needs at least one side")),
            Some(66) => Ok(Die::Digits(2)),
            Some(666) => Ok(Die::Digits(3)),
            Some(sides @ 1..=MAX_SIDES) => Ok(Die::Plain(sides as u32)),
            Some(_) => Err(self.too_large(at, "a die may have 1,000,000 sides")),
        }
    }
}
