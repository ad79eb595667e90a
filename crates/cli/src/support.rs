//! What every command needs: a seed, a file's bytes, and somewhere to write.

use anyhow::{Context, Result, ensure};
use lootwright_engine::draw::{MAX_SEED_CHARS, mint_seed};
use rand::TryRng;
use rand::rngs::SysRng;
use std::fs::File;
use std::io::{self, BufWriter, Read, StdoutLock};
use std::path::Path;

const MAX_FILE_BYTES: u64 = 8_000_000;

/// Buffered standard output.
pub type Out = BufWriter<StdoutLock<'static>>;

/// The seed that was given, or a new one, which is reported so that the run can be repeated.
pub fn seed(given: Option<String>) -> Result<String> {
    if let Some(seed) = given {
        ensure!(seed.chars().count() <= MAX_SEED_CHARS, "the seed is longer than {MAX_SEED_CHARS} characters");
        return Ok(seed);
    }
    let seed = mint_seed(SysRng.try_next_u64().context("the system gave no random bits; pass --seed")?);
    eprintln!("seed: {seed}");
    Ok(seed)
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
