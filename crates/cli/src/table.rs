//! The `table` command: shows how a file's tables are read, rolls on them, or fits them to a die.

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use lootwright_engine::die_table::{Die, DieTable};
use lootwright_engine::drops::SourceError;
use lootwright_engine::free_table::{Roller, Rolling};
use lootwright_engine::import::{self, Import, RollTable};
use serde::{Serialize, Serializer};
use std::borrow::Cow;
use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::corrections::{Corrections, print_grids};
use crate::support::{self, Out};

#[derive(Args)]
pub struct Arguments {
    /// A list, CSV, TSV, Markdown, dice ranges, or a Foundry VTT, Obsidian, Perchance or Roll20 file; - for standard input
    file: PathBuf,
    /// Roll this many times on each table
    #[arg(long, value_name = "N", value_parser = support::within::<u64, 100_000>, allow_negative_numbers = true)]
    roll: Option<u64>,
    /// Add this to each table's die; a total past either end gives the first or last row
    #[arg(long, value_name = "N", requires = "roll", allow_negative_numbers = true)]
    modifier: Option<i32>,
    /// Any text; the same seed gives the same rolls
    #[arg(long, requires = "roll")]
    seed: Option<String>,
    /// Print each table in Markdown for a die such as d20, or for "own": its own dice, or else the die that fits best
    #[arg(long, value_parser = die_name, conflicts_with_all = ["roll", "format"])]
    die: Option<DieName>,
    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Print the grids as they were read, with the role of each column
    #[arg(long, conflicts_with_all = ["roll", "format", "die"])]
    show_grid: bool,
    #[command(flatten)]
    corrections: Corrections,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(Clone, Copy)]
enum DieName {
    Own,
    Faces(u32),
}

fn die_name(typed: &str) -> Result<DieName, String> {
    let typed = typed.to_lowercase().replace('%', "100");
    // A d66 is two d6 read as digits, so it does not have 66 faces.
    let faces = typed.trim_start_matches("1d").trim_start_matches('d').parse().ok();
    match faces.filter(|faces| (2..=1_000_000).contains(faces) && ![66, 666].contains(faces)) {
        Some(faces) => Ok(DieName::Faces(faces)),
        None if typed == "own" => Ok(DieName::Own),
        None => {
            Err("choose one die from d2 to d1000000, such as d20 or d100, or own for dice such as 2d6 or d66"
                .to_owned())
        }
    }
}

fn failure(path: &Path) -> String {
    format!("cannot import {}", path.display())
}

/// How a file is read, and any warning about its encoding.
fn open(path: &Path, corrections: &Corrections) -> Result<(Import, Option<String>)> {
    let (text, warning) = import::decode_with_warning(&support::read_file(path)?).with_context(|| failure(path))?;
    Ok((corrections.read(&text).with_context(|| failure(path))?, warning))
}

/// The tables in a file, whose warnings go to standard error.
pub fn load(path: &Path, corrections: &Corrections) -> Result<Vec<RollTable>> {
    let (import, warning) = open(path, corrections)?;
    tables_of(path, import, warning)
}

fn tables_of(path: &Path, import: Import, warning: Option<String>) -> Result<Vec<RollTable>> {
    let mut tables = import.into_tables().with_context(|| failure(path))?;
    tables[0].warnings.extend(warning);
    // Tables from one grid share its warnings.
    let mut said = HashSet::new();
    for table in &tables {
        let name = if tables.len() > 1 { format!("{}: ", one_line(&table.name)) } else { String::new() };
        table
            .warnings
            .iter()
            .filter(|warning| said.insert(warning.to_string()))
            .for_each(|warning| eprintln!("warning: {name}{warning}"));
    }
    Ok(tables)
}

pub fn run(arguments: Arguments, out: &mut Out) -> Result<()> {
    let (import, warning) = open(&arguments.file, &arguments.corrections)?;
    arguments.corrections.warn_of_unused(&import);
    if arguments.show_grid {
        return print_grids(&import, out);
    }
    let tables = tables_of(&arguments.file, import, warning)?;
    let seed = arguments.roll.map(|_| support::seed(arguments.seed)).transpose()?;
    let to_roll: Vec<RollTable> = tables.iter().filter(|_| seed.is_some()).map(with_quantities).collect();
    let roller = Roller::new(&to_roll);
    let ready = (0..to_roll.len()).map(|at| checked(roller.table(at, arguments.modifier.unwrap_or(0))));
    let ready = ready.collect::<Result<Vec<_>>>()?;
    let rolled = tables.iter().enumerate().map(|(number, table)| {
        let rolls =
            seed.as_deref().zip(arguments.roll).map(|(seed, count)| Rolls { table: &ready[number], seed, count });
        (table, number, rolls)
    });
    if let Format::Json = arguments.format {
        let reports = rolled.map(|(table, _, rolls)| Report::new(table, rolls));
        serde_json::Serializer::pretty(&mut *out).collect_seq(reports).map_err(io::Error::from)?;
        return Ok(writeln!(out)?);
    }
    for (table, number, rolls) in rolled {
        if number > 0 {
            writeln!(out)?;
        }
        if let Some(die) = arguments.die {
            write!(out, "{}", to_die_table(table, die)?)?;
            continue;
        }
        if rolls.is_none() || tables.len() > 1 {
            writeln!(out, "{}", one_line(&table.name))?;
        }
        match rolls {
            Some(rolls) => rolls.texts().try_for_each(|text| writeln!(out, "{}", one_line(&text)))?,
            None => print_rows(table, out)?,
        }
    }
    Ok(())
}

fn with_quantities(table: &RollTable) -> RollTable {
    let mut written = table.clone();
    written.rows = table.rows_with_quantities();
    written
}

/// A missing table was among the warnings of reading the file, and keeps its name in the results.
fn checked(table: Rolling) -> Result<Rolling> {
    match table.fault() {
        None | Some(SourceError::Missing { .. }) => Ok(table),
        Some(fault) => Err(fault.clone().into()),
    }
}

/// Rolls that are made as they are written, so that memory holds only one.
struct Rolls<'a> {
    table: &'a Rolling<'a>,
    seed: &'a str,
    count: u64,
}

impl Rolls<'_> {
    fn texts(&self) -> impl Iterator<Item = Cow<'_, str>> {
        (0..self.count).filter_map(|number| self.table.roll(self.seed, number)).map(|outcome| outcome.text)
    }
}

impl Serialize for Rolls<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.texts())
    }
}

fn print_rows(table: &RollTable, out: &mut Out) -> Result<()> {
    for (row, chance) in table.rows_with_quantities().iter().zip(table.chances()) {
        let percent =
            if chance > 0.0 && chance < 1e-6 { "<0.0001".to_owned() } else { format!("{:.4}", chance * 100.0) };
        writeln!(out, "{percent:>8}%  {}", one_line(&row.text))?;
    }
    Ok(())
}

/// A table as JSON.
#[derive(Serialize)]
struct Report<'a> {
    name: &'a str,
    rows: Vec<RowReport<'a>>,
    warnings: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    dice: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    independent: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    rolls: Option<Rolls<'a>>,
}

#[derive(Serialize)]
struct RowReport<'a> {
    text: &'a str,
    probability: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    quantity: Option<&'a String>,
}

impl<'a> Report<'a> {
    fn new(table: &'a RollTable, rolls: Option<Rolls<'a>>) -> Self {
        let rows = table.rows.iter().zip(table.chances()).enumerate().map(|(at, (row, probability))| RowReport {
            text: &row.text,
            probability,
            quantity: table.quantities.get(at).filter(|it| !it.is_empty()),
        });
        let dice = table.numbering.as_ref().map(|numbering| numbering.dice.to_string());
        Self {
            name: &table.name,
            rows: rows.collect(),
            warnings: &table.warnings,
            dice,
            independent: table.is_independent,
            rolls,
        }
    }
}

fn to_die_table(table: &RollTable, die: DieName) -> Result<String> {
    ensure!(
        !table.is_independent,
        "{:?} has independent drops, which one die cannot give; add --odds shares",
        table.name
    );
    let rows = table.rows_with_quantities();
    let rows: Vec<(&str, f64)> = rows.iter().map(|row| (row.text.as_str(), row.weight.get())).collect();
    let fitted = match (die, &table.numbering) {
        (DieName::Own, Some(numbering)) => DieTable::numbered(numbering, &rows),
        (DieName::Own, None) => DieTable::new(Die::fitting(&table.probabilities())[0], &rows),
        (DieName::Faces(faces), _) => DieTable::new(Die::with_faces(faces), &rows),
    };
    Ok(fitted.to_markdown(&table.name))
}

/// Keeps a row to one line, and a file's control characters away from the terminal.
fn one_line(text: &str) -> String {
    text.replace('\n', " / ").replace(char::is_control, " ")
}
