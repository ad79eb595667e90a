//! The syntax shared by every link: `#view?key=value&…&c=check`.
//!
//! The check covers the decoded keys and values, so a link that was cut short or mangled is refused, while one that a
//! browser or chat program merely escaped differently still opens.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::fmt;
use std::str::FromStr;

use crate::base::draw::{hash, mix, spell};

/// The most bytes that a link may have.
pub const MAX_LINK_BYTES: usize = 2_000_000;
/// The most bytes that a packed value may unpack to.
pub const MAX_UNPACKED_BYTES: usize = 4_000_000;
/// Chat programs cut links that are longer than this.
pub const CHAT_SAFE_CHARS: usize = 2000;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');
const CHECK_KEY: &str = "c";

/// Why a link cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// The check is missing or wrong.
    #[error("This link is damaged or was cut short. Ask the sender to copy the whole link again.")]
    Damaged,
    /// It is past [`MAX_LINK_BYTES`].
    #[error("This link is longer than the limit of 2 MB. Share the tables as a file instead.")]
    TooLong,
    /// A packed value is past [`MAX_UNPACKED_BYTES`].
    #[error("This link unpacks to more than the limit of 4 MB, so it was not opened.")]
    TooLarge,
    /// It is sound, but asks for more of something than is allowed.
    #[error("This link is over the limit of {} {what}, so it was not opened.", super::grouped(*most as u64))]
    OverLimit {
        /// Such as `rerolls of one item`.
        what: &'static str,
        /// The most allowed.
        most: usize,
    },
    /// A key is missing, or its value makes no sense.
    #[error("This link is damaged: its \"{0}\" part is missing or cannot be read. Ask the sender for a new one.")]
    BadPart(String),
    /// A key comes from a later release.
    #[error("This link has a \"{0}\" part that this release does not know. Update Lootwright and open it again.")]
    UnknownPart(String),
    /// It is a sound link to something else.
    #[error("This link leads to \"{0}\", not to items. Open it in the page, or with the command for it.")]
    OtherView(String),
}

/// A link's view and its values, in order.
///
/// ```
/// use lootwright_engine::fragment::Fragment;
///
/// let link = Fragment::new("items").with("s", "old mill").to_string();
/// let read: Fragment = format!("https://example.org/loot/{link}").parse()?;
/// assert_eq!(read.get("s"), Some("old mill"));
/// assert!(link[..link.len() - 1].parse::<Fragment>().is_err());
/// # Ok::<(), lootwright_engine::fragment::LinkError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fragment {
    view: String,
    pairs: Vec<(String, String)>,
}

impl Fragment {
    /// A link to `view` with no values.
    pub fn new(view: &str) -> Self {
        Self { view: view.to_owned(), pairs: Vec::new() }
    }

    /// Adds a value. The key `c` is taken by the check.
    #[must_use]
    pub fn with(mut self, key: &str, value: impl fmt::Display) -> Self {
        self.pairs.push((key.to_owned(), value.to_string()));
        self
    }

    /// Adds a value, if there is one.
    #[must_use]
    pub fn with_some(self, key: &str, value: Option<impl fmt::Display>) -> Self {
        match value {
            Some(value) => self.with(key, value),
            None => self,
        }
    }

    /// Adds a long value, compressed. [`unpack`](Self::unpack) reads it.
    #[must_use]
    pub fn with_packed(self, key: &str, text: &str) -> Self {
        let packed = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 6);
        self.with(key, URL_SAFE_NO_PAD.encode(packed))
    }

    /// The part before the `?`.
    pub fn view(&self) -> &str {
        &self.view
    }

    /// Whether the link names only a view.
    pub fn is_bare(&self) -> bool {
        self.pairs.is_empty()
    }

    /// Every key with its value.
    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.pairs.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// The value of `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.pairs().find(|pair| pair.0 == key).map(|pair| pair.1)
    }

    /// The value of `key`, parsed, if the link has it.
    pub fn optional<T: FromStr>(&self, key: &str) -> Result<Option<T>, LinkError> {
        let parsed = self.get(key).map(str::parse).transpose();
        parsed.map_err(|_| LinkError::BadPart(key.to_owned()))
    }

    /// The value of `key`, parsed.
    pub fn required<T: FromStr>(&self, key: &str) -> Result<T, LinkError> {
        self.optional(key)?.ok_or_else(|| LinkError::BadPart(key.to_owned()))
    }

    /// The text that [`with_packed`](Self::with_packed) put under `key`, if the link has it.
    pub fn unpack(&self, key: &str) -> Result<Option<String>, LinkError> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let bad = || LinkError::BadPart(key.to_owned());
        let packed = URL_SAFE_NO_PAD.decode(value).map_err(|_| bad())?;
        let bytes = decompress_to_vec_with_limit(&packed, MAX_UNPACKED_BYTES).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => LinkError::TooLarge,
            _ => bad(),
        })?;
        String::from_utf8(bytes).map(Some).map_err(|_| bad())
    }

    /// Refuses keys outside `known`: ignoring one would show something other than what the sender saw.
    pub fn only(&self, known: &[&str]) -> Result<(), LinkError> {
        match self.pairs().find(|(key, _)| !known.contains(key)) {
            Some((key, _)) => Err(LinkError::UnknownPart(key.chars().take(40).collect())),
            None => Ok(()),
        }
    }

    fn check(&self) -> String {
        let words = self.pairs().flat_map(|(key, value)| [key, value]);
        let sum = words.fold(hash(self.view.as_bytes()), |sum, word| mix(sum) ^ hash(word.as_bytes()));
        spell(mix(sum), 4)
    }
}

impl fmt::Display for Fragment {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#{}", self.view)?;
        if self.is_bare() {
            return Ok(());
        }
        out.write_str("?")?;
        for (key, value) in self.pairs() {
            write!(out, "{key}={}&", utf8_percent_encode(value, ESCAPED))?;
        }
        write!(out, "{CHECK_KEY}={}", self.check())
    }
}

impl FromStr for Fragment {
    type Err = LinkError;

    /// Reads a whole address, or its fragment with or without the `#`.
    fn from_str(link: &str) -> Result<Self, LinkError> {
        if link.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLong);
        }
        let link = link.trim();
        let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
        let Some((view, query)) = fragment.split_once('?') else {
            return Ok(Self::new(fragment));
        };
        // A link at the end of a sentence often takes the punctuation with it.
        let query = query.trim_end_matches(['.', ',', ')', '>', '!']);
        let mut read = Self::new(view);
        for pair in query.split('&') {
            let (key, value) = pair.split_once('=').ok_or(LinkError::Damaged)?;
            let value = percent_decode_str(value).decode_utf8().map_err(|_| LinkError::Damaged)?;
            read = read.with(key, value);
        }
        match read.pairs.pop() {
            Some((key, check)) if key == CHECK_KEY && check == read.check() && !read.is_bare() => Ok(read),
            _ => Err(LinkError::Damaged),
        }
    }
}
