//! Stored records, the backup file that holds them, and the rule that merges one into another.
//!
//! A record is text under a key such as `item/k3x9`. A backup carries that text unchanged, so it also preserves records
//! that this release cannot read.

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt;

use crate::base::draw::{hash, mix, spell};

/// The most bytes that a backup may have, several times what a browser stores.
pub const MAX_BACKUP_BYTES: usize = 32_000_000;
/// The most records that a backup may have.
pub const MAX_BACKUP_RECORDS: usize = 100_000;

const FORMAT: &str = "lootwright-backup";
const ASIDE: char = '~';
const FILE_VERSION: u64 = 1;
const RECORD_VERSION: u64 = 1;

/// Why a stored record cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// It is not what any release writes.
    #[error("It is damaged. Import a backup to get it back.")]
    Damaged,
    /// Its version is past this release's.
    #[error("It comes from a newer release. Update Lootwright to open it.")]
    Newer,
}

/// Why a file cannot be imported.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BackupError {
    /// It is past [`MAX_BACKUP_BYTES`] or [`MAX_BACKUP_RECORDS`].
    #[error("This file is past the limit of 32 MB or 100,000 records. Choose a file that the Backup page made.")]
    TooLarge,
    /// It is some other kind of file.
    #[error("This file is not a Lootwright backup. Choose a file that the Backup page made.")]
    NotABackup,
    /// It does not parse.
    #[error("This backup is damaged or was cut short at line {0}. Try another copy of it.")]
    Damaged(usize),
    /// A record has no usable value, or repeats a key. Counts from 1.
    #[error("This backup is damaged: its record number {0} cannot be read. Try another copy of it.")]
    BadRecord(usize),
    /// Its version is past this release's.
    #[error("This backup comes from a newer release. Update Lootwright and import it again.")]
    Newer,
}

/// What every stored record is wrapped in: `{"v":1,"at":MILLISECONDS,"data":…}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Envelope<'a> {
    /// When it was written, in milliseconds since 1970.
    pub at: u64,
    /// The record itself, as JSON.
    pub data: &'a str,
}

impl<'a> Envelope<'a> {
    /// Reads what [`Display`](fmt::Display) writes.
    pub fn read(text: &'a str) -> Result<Self, RecordError> {
        let fields = fields(text).map_err(|_| RecordError::Damaged)?;
        let number = |name| fields.get(name).and_then(|value| value.get().parse::<u64>().ok());
        match (number("v"), number("at"), fields.get("data")) {
            (Some(version), ..) if version > RECORD_VERSION => Err(RecordError::Newer),
            (Some(RECORD_VERSION), Some(at), Some(data)) => Ok(Self { at, data: data.get() }),
            _ => Err(RecordError::Damaged),
        }
    }
}

impl fmt::Display for Envelope<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, r#"{{"v":{RECORD_VERSION},"at":{},"data":{}}}"#, self.at, self.data)
    }
}

/// Records by key. [`Display`](fmt::Display) writes the backup file.
///
/// ```
/// use lootwright_engine::backup::Backup;
///
/// let mut laptop = Backup::default();
/// laptop.insert("item/a", r#"{"v":1,"at":5,"data":"Sword"}"#);
/// let file = Backup::read(laptop.to_string().as_bytes())?;
///
/// assert_eq!(Backup::default().merge(&file).added, 1);
/// assert!(laptop.merge(&file).writes.is_empty());
/// # Ok::<(), lootwright_engine::backup::BackupError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    records: BTreeMap<String, String>,
}

/// What importing a backup would do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Merge {
    /// The keys and texts to store, in an order that loses nothing if it is interrupted.
    pub writes: Vec<(String, String)>,
    /// How many records were new.
    pub added: usize,
    /// How many were there already.
    pub known: usize,
    /// How many differed from the record under their key, so that both are kept.
    pub clashes: usize,
}

impl Backup {
    /// Sets the text under `key`.
    pub fn insert(&mut self, key: &str, text: &str) {
        self.records.insert(key.to_owned(), text.to_owned());
    }

    /// The text under `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.records.get(key).map(String::as_str)
    }

    /// Every key with its text, in order of key.
    pub fn records(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.records.iter().map(|(key, text)| (key.as_str(), text.as_str()))
    }

    /// Reads a backup file, whole or not at all.
    pub fn read(bytes: &[u8]) -> Result<Self, BackupError> {
        if bytes.len() > MAX_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        }
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let named = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]).contains(FORMAT);
        let damaged = |line| if named { BackupError::Damaged(line) } else { BackupError::NotABackup };
        let text = str::from_utf8(bytes)
            .map_err(|error| damaged(bytes[..error.valid_up_to()].split(|byte| *byte == b'\n').count()))?;
        let file = fields(text).map_err(|error| damaged(error.line()))?;
        if file.get("format").and_then(|format| string(format)).as_deref() != Some(FORMAT) {
            return Err(BackupError::NotABackup);
        }
        match file.get("v").and_then(|version| version.get().parse::<u64>().ok()) {
            Some(FILE_VERSION) => {}
            Some(version) if version > FILE_VERSION => return Err(BackupError::Newer),
            _ => return Err(BackupError::Damaged(1)),
        }
        let rows = file.get("records").and_then(|rows| parse::<Vec<&RawValue>>(rows.get()).ok());
        let rows = rows.ok_or(BackupError::Damaged(1))?;
        if rows.len() > MAX_BACKUP_RECORDS {
            return Err(BackupError::TooLarge);
        }
        let mut records = BTreeMap::new();
        for (row, number) in rows.into_iter().zip(1..) {
            let (key, text) = read_row(row).ok_or(BackupError::BadRecord(number))?;
            if records.insert(key, text).is_some() {
                return Err(BackupError::BadRecord(number));
            }
        }
        Ok(Self { records })
    }

    /// Plans the import of `incoming`, which never discards a record and does nothing the second time.
    ///
    /// When two different records share a key, the later keeps the key and the other moves to `KEY~SUFFIX`. An unreadable
    /// record that is already here stays where it is.
    pub fn merge(&self, incoming: &Self) -> Merge {
        let asked: HashSet<_> = incoming.records().map(|(key, _)| first_key(key)).collect();
        let related = self.records().filter(|(key, _)| asked.contains(first_key(key)));
        let held: HashSet<_> = related.map(|(key, text)| (first_key(key), content(text))).collect();
        let mut merge = Merge::default();
        let mut result = self.clone();
        for (key, theirs) in incoming.records() {
            match result.records.get(key).cloned() {
                _ if held.contains(&(first_key(key), content(theirs))) => merge.known += 1,
                Some(ours) if content(&ours) == content(theirs) => merge.known += 1,
                Some(ours) => {
                    let later =
                        matches!((Envelope::read(&ours), Envelope::read(theirs)), (Ok(a), Ok(b)) if b.at > a.at);
                    let aside = if later { &ours } else { theirs };
                    result.write(&result.key_beside(key, aside, incoming), aside, &mut merge);
                    if later {
                        result.write(key, theirs, &mut merge);
                    }
                    merge.clashes += 1;
                }
                None => {
                    result.write(key, theirs, &mut merge);
                    merge.added += 1;
                }
            }
        }
        merge
    }

    /// A free key for `text` beside `key`. It follows from the content, so two devices choose the same one.
    fn key_beside(&self, key: &str, text: &str, incoming: &Self) -> String {
        let wanted = content(text);
        let mut bits = hash(wanted.as_bytes());
        loop {
            bits = mix(bits.wrapping_add(1));
            let aside = format!("{}{ASIDE}{}", first_key(key), spell(bits, 8));
            let free = |backup: &Self| backup.records.get(&aside).is_none_or(|there| content(there) == wanted);
            if free(self) && free(incoming) {
                return aside;
            }
        }
    }

    fn write(&mut self, key: &str, text: &str, merge: &mut Merge) {
        self.insert(key, text);
        merge.writes.push((key.to_owned(), text.to_owned()));
    }
}

impl fmt::Display for Backup {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted = |text: &str| serde_json::to_string(text).map_err(|_| fmt::Error);
        write!(out, r#"{{"format":"{FORMAT}","v":{FILE_VERSION},"records":["#)?;
        for (index, (key, text)) in self.records().enumerate() {
            write!(out, "{}\n{{\"key\":{},", if index == 0 { "" } else { "," }, quoted(key)?)?;
            if Envelope::read(text).is_ok() && text == compact(text) {
                write!(out, r#""value":{text}}}"#)?;
            } else {
                write!(out, r#""text":{}}}"#, quoted(text)?)?;
            }
        }
        out.write_str("\n]}\n")
    }
}

/// The key that a record had before a clash moved it, or `key` itself.
pub fn first_key(key: &str) -> &str {
    key.split_once(ASIDE).map_or(key, |(first, _)| first)
}

/// What a record says, apart from when it was written and from how a formatter spells JSON.
fn content(text: &str) -> String {
    let Ok(Envelope { data, .. }) = Envelope::read(text) else { return text.to_owned() };
    let Ok(mut value) = parse::<Value>(data) else { return compact(data) };
    drop_zero_fractions(&mut value);
    value.to_string()
}

/// Some formatters write `2.0` as `2`.
fn drop_zero_fractions(value: &mut Value) {
    match value {
        Value::Array(list) => list.iter_mut().for_each(drop_zero_fractions),
        Value::Object(fields) => fields.values_mut().for_each(drop_zero_fractions),
        Value::Number(number) if number.is_f64() => {
            if let Some(whole) = number.as_f64().filter(|number| number.fract() == 0.0 && number.abs() < 1e15) {
                *value = (whole as i64).into();
            }
        }
        _ => {}
    }
}

/// JSON without the white space between its tokens, which would only take up storage.
fn compact(json: &str) -> String {
    let (mut in_string, mut is_escaped) = (false, false);
    let is_kept = |letter: &char| {
        in_string ^= *letter == '"' && !is_escaped;
        is_escaped = *letter == '\\' && !is_escaped;
        in_string || !letter.is_ascii_whitespace()
    };
    json.chars().filter(is_kept).collect()
}

fn read_row(row: &RawValue) -> Option<(String, String)> {
    let row = fields(row.get()).ok()?;
    let text = match (row.get("value"), row.get("text")) {
        (Some(value), None) if Envelope::read(value.get()).is_ok() => compact(value.get()),
        (None, Some(text)) => string(text)?,
        _ => return None,
    };
    Some((string(row.get("key")?)?, text))
}

/// Splits an object without building its values, so that depth costs no stack.
fn fields(text: &str) -> serde_json::Result<HashMap<String, &RawValue>> {
    parse(text)
}

fn string(value: &RawValue) -> Option<String> {
    parse(value.get()).ok()
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> serde_json::Result<T> {
    serde_json::from_str(text)
}
