//! What every command needs: a seed, flags' values, a file's bytes, and somewhere to write.

use anyhow::{Context, Result, ensure};
use lootwright_engine::content::TablesFile;
use lootwright_engine::draw::{MAX_SEED_CHARS, mint_seed};
use lootwright_engine::import;
use rand::TryRng;
use rand::rngs::SysRng;
use std::fs::File;
use std::io::{self, BufWriter, Read, StdoutLock};
use std::path::Path;

pub use lootwright_engine::as_id;

const MAX_FILE_BYTES: u64 = 8_000_000;

/// Buffered standard output.
pub type Out = BufWriter<StdoutLock<'static>>;

/// The seed that was given, or a new one, which is reported so that the run can be repeated.
pub fn seed(given: Option<String>) -> Result<String> {
    if let Some(seed) = given {
        ensure!(seed.chars().count() <= MAX_SEED_CHARS, "the seed is longer than {MAX_SEED_CHARS} characters");
        if seed.starts_with("--") {
            eprintln!("warning: {seed:?} was taken as the seed, and not as a flag");
        }
        return Ok(seed);
    }
    let seed = mint_seed(SysRng.try_next_u64().context("the system gave no random bits; pass --seed")?);
    eprintln!("seed: {seed}");
    Ok(seed)
}

/// Parses a flag's number. The default parser would name the limits of the number's type, not those of the flag.
pub fn within<T: TryFrom<u64>, const MOST: u64>(text: &str) -> Result<T, String> {
    let number = text.parse().ok().filter(|number| (1..=MOST).contains(number));
    number.and_then(|number| T::try_from(number).ok()).ok_or_else(|| format!("choose a whole number from 1 to {MOST}"))
}

/// The bytes of a file, or of standard input if the path is `-`.
pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    let cannot = || format!("cannot read {}", path.display());
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path).with_context(cannot)?) };
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).with_context(cannot)?;
    ensure!(bytes.len() as u64 <= MAX_FILE_BYTES, "{} is larger than the limit of 8 MB", path.display());
    Ok(bytes)
}

/// A set of tables as the page exports it.
pub fn read_tables(path: &Path) -> Result<TablesFile> {
    let read = || anyhow::Ok(TablesFile::read(&import::decode(&read_file(path)?)?)?);
    read().with_context(|| format!("cannot use {}", path.display()))
}
