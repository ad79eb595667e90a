//! Opens the files and folders that `drop` is given, and adds their sources to the tables.

use anyhow::{Context, Result, ensure};
use lootwright_engine::Tables;
use lootwright_engine::import::games::{self, GameFile};
use std::path::{self, Path, PathBuf};
use walkdir::WalkDir;

use crate::support;

/// Files and folders to look at, so that a wrong folder such as `/` is soon refused.
const MAX_ENTRIES: usize = 200_000;

/// Warnings go to standard error.
pub fn add(paths: &[PathBuf], tables: Tables) -> Result<Tables> {
    if paths.is_empty() {
        return Ok(tables);
    }
    let (mut files, mut size) = (Vec::new(), 0);
    for path in paths {
        for path in if path.is_dir() { wanted_in(path)? } else { vec![path.clone()] } {
            let bytes = support::read_file(&path)?;
            size += bytes.len() as u64;
            games::check_size(files.len() + 1, size)?;
            files.push(GameFile::new(&whole(&path), bytes));
        }
    }
    let read = games::read(&files)?;
    read.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    Ok(Tables::new(tables.edition(), &read.added_to(&tables))?)
}

/// The folders above the one that was given may be part of a Minecraft table's name.
fn whole(path: &Path) -> String {
    path::absolute(path).as_deref().unwrap_or(path).to_string_lossy().into_owned()
}

fn wanted_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(|it| it.depth() == 0 || !it.file_name().to_string_lossy().starts_with('.'));
    let mut paths = Vec::new();
    for (count, entry) in entries.enumerate() {
        ensure!(count < MAX_ENTRIES, "{} has over 200,000 files; choose the pack's own folder", folder.display());
        match entry {
            Ok(entry) => paths.extend(entry.file_type().is_file().then(|| entry.into_path())),
            Err(error) if error.depth() > 0 => eprintln!("warning: {error}; it is left out"),
            Err(error) => return Err(error).with_context(|| format!("cannot read {}", folder.display())),
        }
    }
    games::keep_wanted(&mut paths, |path| whole(path));
    Ok(paths)
}
