//! The cursor that turns JavaScript literals into JSON values.

use serde_json::{Map, Value};

use super::ScriptError;
use super::value::excerpt;

const MAX_DEPTH: usize = 16;
/// Words that lead up to a declared object, and so are not other code.
const KEYWORDS: [&str; 6] = ["var", "let", "const", "export", "default", "module.exports"];

#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

/// The marks that can close a string. Blogs and word processors curl quotes, and not always the right way.
fn closers(opener: char) -> Option<&'static str> {
    match opener {
        '"' => Some("\""),
        '\'' => Some("'"),
        '`' => Some("`"),
        '“' | '”' | '„' => Some("“”"),
        '‘' | '’' => Some("‘’"),
        _ => None,
    }
}

fn is_line_end(letter: char) -> bool {
    matches!(letter, '\n' | '\r')
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text }
    }

    fn place(&self) -> (usize, usize) {
        let before = self.text[..self.text.len() - self.rest.len()].replace("\r\n", "\n");
        let line = before.rsplit(is_line_end).next().unwrap_or_default();
        (before.matches(is_line_end).count() + 1, line.chars().count() + 1)
    }

    pub fn error(&self, problem: &str) -> ScriptError {
        let (line, column) = self.place();
        ScriptError::Syntax { line, column, problem: problem.to_owned() }
    }

    fn expected(&self, what: &str) -> ScriptError {
        match self.rest.split(is_line_end).next().unwrap_or_default() {
            "" => self.error(&format!("expected {what}, but the text ends")),
            found => self.error(&format!("expected {what}, but found {}", excerpt(found))),
        }
    }

    fn bump(&mut self) -> Option<char> {
        let mut letters = self.rest.chars();
        let letter = letters.next();
        self.rest = letters.as_str();
        letter
    }

    /// Skips spaces and comments, and gives the character after them.
    fn peek(&mut self) -> Option<char> {
        let is_blank = |letter: char| letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}');
        loop {
            self.rest = self.rest.trim_start_matches(is_blank);
            // Text that is copied from a chat or a README often comes with its code fence.
            if self.rest.starts_with("//") || self.rest.starts_with("```") {
                self.rest = self.rest.trim_start_matches(|letter| !is_line_end(letter));
            } else if let Some(comment) = self.rest.strip_prefix("/*") {
                self.rest = comment.split_once("*/").map_or("", |(_, after)| after);
            } else {
                return self.rest.chars().next();
            }
        }
    }

    fn eat(&mut self, letter: char) -> bool {
        self.peek() == Some(letter) && self.bump().is_some()
    }

    /// A name or a number; empty if something else comes next.
    fn word(&mut self) -> &'a str {
        let is_part = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '$' | '.' | '+' | '-');
        let (word, rest) = self.rest.split_at(self.rest.find(|letter| !is_part(letter)).unwrap_or(self.rest.len()));
        self.rest = rest;
        word
    }

    /// Moves to the brace of the next object that is declared or stands alone, and gives its name, if any.
    pub fn next_object(&mut self, skipped_line: &mut Option<usize>) -> Result<Option<&'a str>, ScriptError> {
        while let Some(next) = self.peek() {
            if next == '{' && skipped_line.is_none() {
                return Ok(Some(""));
            }
            let mut ahead = *self;
            let word = ahead.word();
            if KEYWORDS.contains(&word) || (word.is_empty() && (ahead.eat(';') || ahead.eat(',') || ahead.eat('='))) {
                *self = ahead;
            } else if !word.is_empty() && ahead.eat('=') && ahead.peek() == Some('{') {
                *self = ahead;
                return Ok(word.rsplit('.').next());
            } else if skipped_line.is_none() && (matches!(next, '}' | ']') || self.is_at_member()) {
                // A brace too many closed the object early, and skipping the rest would lose entries.
                return Err(self.error("this is outside the object; check the braces before it"));
            } else {
                self.skip_token(skipped_line);
            }
        }
        Ok(None)
    }

    /// Passes over one word, string or sign of other code.
    pub fn skip_token(&mut self, skipped_line: &mut Option<usize>) {
        skipped_line.get_or_insert_with(|| self.place().0);
        if self.word().is_empty()
            && let Some(quote @ ('"' | '\'')) = self.bump()
        {
            self.rest = self.rest.trim_start_matches(|letter| letter != quote && !is_line_end(letter));
            self.bump();
        }
    }

    /// Whether the text declares an object called `name`.
    pub fn declares(mut self, name: &str) -> bool {
        let mut skipped_line = Some(0);
        while let Ok(Some(declared)) = self.next_object(&mut skipped_line) {
            if declared == name {
                return true;
            }
        }
        false
    }

    fn is_at_member(mut self) -> bool {
        self.key().is_ok() && self.eat(':')
    }

    /// The whole text as an object, if it is members with no braces around them.
    pub fn bare_members(&mut self) -> Result<Option<Value>, ScriptError> {
        self.is_at_member().then(|| self.members(None, 0)).transpose()
    }

    pub fn value(&mut self, depth: usize) -> Result<Value, ScriptError> {
        if depth > MAX_DEPTH {
            return Err(self.error("brackets are nested more than 16 deep"));
        }
        if self.eat('{') {
            return self.members(Some('}'), depth);
        }
        if self.eat('[') {
            let mut list = Vec::new();
            while !self.eat(']') {
                list.push(self.value(depth + 1)?);
                if !self.eat(',') && self.peek() != Some(']') {
                    return Err(self.expected("a comma or ]"));
                }
            }
            return Ok(Value::Array(list));
        }
        if let Some(closers) = self.peek().and_then(closers) {
            return self.string(closers).map(Value::String);
        }
        let start = *self;
        match self.word() {
            "true" => Ok(Value::Bool(true)),
            "false" => Ok(Value::Bool(false)),
            "null" | "undefined" => Ok(Value::Null),
            word => match (word.parse::<i64>(), word.parse::<f64>()) {
                (Ok(whole), _) => Ok(whole.into()),
                (_, Ok(number)) if number.is_finite() => Ok(number.into()),
                _ => Err(start.expected("text in quotes, a number, a list or an object")),
            },
        }
    }

    fn key(&mut self) -> Result<String, ScriptError> {
        match self.peek().and_then(closers) {
            Some(closers) => self.string(closers),
            None => match self.word() {
                "" => Err(self.expected("a name")),
                word => Ok(word.to_owned()),
            },
        }
    }

    fn members(&mut self, end: Option<char>, depth: usize) -> Result<Value, ScriptError> {
        let mut members = Map::new();
        while self.peek() != end {
            let start = *self;
            let key = self.key()?;
            if !self.eat(':') {
                return Err(self.expected("a colon (a name with spaces needs quotes)"));
            }
            let value = self.value(depth + 1)?;
            if members.get(&key).is_some_and(|earlier| *earlier != value) {
                return Err(start.error(&format!("{} is here twice; remove or rename one", excerpt(&key))));
            }
            members.insert(key, value);
            let is_separated = self.eat(',') || (end.is_none() && self.eat(';'));
            if !is_separated && self.peek() != end {
                return Err(self.expected("a comma or }"));
            }
        }
        self.bump();
        Ok(Value::Object(members))
    }

    fn string(&mut self, closers: &str) -> Result<String, ScriptError> {
        let start = *self;
        self.bump();
        let mut text = String::new();
        loop {
            match self.bump() {
                // A curled apostrophe inside a word is not the end of the text.
                Some('’') if self.rest.starts_with(char::is_alphabetic) => text.push('’'),
                Some(letter) if closers.contains(letter) => return Ok(text),
                Some('\\') => text.extend(self.escape()?),
                Some(letter) if !is_line_end(letter) || closers == "`" => text.push(letter),
                _ => return Err(start.error("this quote is never closed")),
            }
        }
    }

    fn escape(&mut self) -> Result<Option<char>, ScriptError> {
        let start = *self;
        let code = match self.bump() {
            Some('n') => return Ok(Some('\n')),
            Some('t' | 'r' | 'b' | 'f' | 'v' | '0') => return Ok(Some(' ')),
            Some('\r' | '\n') => {
                self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
                return Ok(None);
            }
            Some('x') => self.hex(2),
            Some('u') => self.code_point(),
            other => return Ok(other),
        };
        code.and_then(char::from_u32).map(Some).ok_or_else(|| start.error("this escape is not a character"))
    }

    fn code_point(&mut self) -> Option<u32> {
        if let Some(braced) = self.rest.strip_prefix('{') {
            self.rest = braced;
            let code = self.hex(braced.find('}')?);
            self.bump();
            return code;
        }
        let high = self.hex(4)?;
        if !(0xd800..0xdc00).contains(&high) {
            return Some(high);
        }
        self.rest = self.rest.strip_prefix("\\u")?;
        let low = self.hex(4).filter(|low| (0xdc00..0xe000).contains(low))?;
        Some(0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00))
    }

    fn hex(&mut self, digits: usize) -> Option<u32> {
        let (code, rest) = self.rest.split_at_checked(digits)?;
        self.rest = rest;
        u32::from_str_radix(code, 16).ok()
    }
}
