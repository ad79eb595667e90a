//! Reads JSON, and the object literals of a JavaScript file, without running anything.
//!
//! Gamebook games and Whitehack configurations both come this way: with comments, bare keys, any quotes and trailing
//! commas, alone or declared among other code.

mod reader;
pub(crate) mod value;

use serde_json::Value;

use reader::Reader;

/// The most bytes of text that are read.
pub const MAX_SCRIPT_BYTES: usize = 1_000_000;

/// Why a text cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScriptError {
    /// It is past [`MAX_SCRIPT_BYTES`].
    #[error("The text is larger than the limit of 1 MB. Bring it in as several smaller parts.")]
    TooLarge,
    /// There is no object in it.
    #[error(
        "The text holds nothing to read. It should be an object in braces, {{ … }}, or declare one: var name = {{ … }}."
    )]
    NoObject,
    /// It breaks off, or holds something other than plain values.
    #[error("Line {line}, column {column}: {problem}.")]
    Syntax {
        /// The line, from 1.
        line: usize,
        /// The character within the line, from 1.
        column: usize,
        /// What is wrong there.
        problem: String,
    },
}

/// The objects of a text.
pub(crate) struct Script {
    /// The object that the caller named, or else the first.
    pub main: Value,
    /// The object declared as `options`, if it is not the main one.
    pub options: Option<Value>,
    /// The first line of other code, which is skipped.
    pub skipped_line: Option<usize>,
}

/// Reads a bare object, its members without the braces, or a script that declares it as `name`.
pub(crate) fn read(text: &str, name: &str) -> Result<Script, ScriptError> {
    if text.len() > MAX_SCRIPT_BYTES {
        return Err(ScriptError::TooLarge);
    }
    let mut reader = Reader::new(text);
    if let Some(main) = reader.bare_members()? {
        return Ok(Script { main, options: None, skipped_line: None });
    }
    let is_declared = Reader::new(text).declares(name);
    let (mut main, mut options, mut skipped_line) = (None, None, None);
    while let Some(declared) = reader.next_object(&mut skipped_line)? {
        let is_main = if is_declared { declared == name } else { main.is_none() && declared != "options" };
        let slot = match declared {
            _ if is_main => &mut main,
            "options" => &mut options,
            "" => return Err(reader.error("there is a second object; put everything in one pair of braces")),
            _ => {
                reader.skip_token(&mut skipped_line);
                continue;
            }
        };
        if slot.is_some() {
            return Err(reader.error(&format!("\"{declared}\" is set a second time; keep one")));
        }
        *slot = Some(reader.value(0)?);
    }
    let main = main.or_else(|| options.take()).ok_or(ScriptError::NoObject)?;
    Ok(Script { main, options, skipped_line })
}
