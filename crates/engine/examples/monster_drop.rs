//! Loads a tables file and rolls a monster's drop. From this crate's folder:
//!
//! `cargo run --example monster_drop -- examples/mine.json "Cave troll" "any seed"`

use lootwright_engine::content::TablesFile;
use lootwright_engine::drops::Kill;
use std::io::{self, Write};
use std::process::ExitCode;
use std::{env, error::Error, fs};

pub fn print_drop(path: &str, monster: &str, seed: &str, out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let text = fs::read_to_string(path).map_err(|error| format!("Cannot read {path}: {error}"))?;
    let tables = TablesFile::read(&text)?;
    for loot in Kill::new(monster).roll(&tables, seed)? {
        writeln!(out, "{} × {}", loot.quantity, loot.name)?;
        if let Some(item) = loot.item {
            writeln!(out, "    {}", item.description)?;
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    let done = match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [path, monster, seed] => print_drop(path, monster, seed, &mut io::stdout()),
        _ => Err("Give a tables file, a monster and a seed.".into()),
    };
    done.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
