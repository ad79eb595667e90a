//! The `table` command: shows how a file's tables are read, rolls on them, or fits them to a die.

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use lootwright_engine::die_table::{Die, DieTable};
use lootwright_engine::draw::Address;
use lootwright_engine::import::{self, RollTable};
use serde::{Serialize, Serializer};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::support::{self, Out};

#[derive(Args)]
pub struct Arguments {
    /// A list, CSV, TSV, Markdown, dice ranges or Foundry VTT JSON; - for standard input
    file: PathBuf,
    /// Roll this many times on each table
    #[arg(long, value_name = "N", value_parser = support::within::<u64, 100_000>, allow_negative_numbers = true)]
    roll: Option<u64>,
    /// Any text; the same seed gives the same rolls
    #[arg(long, requires = "roll")]
    seed: Option<String>,
    /// Print each table in Markdown for this die, with its rounding error
    #[arg(long, value_enum, conflicts_with_all = ["roll", "format"])]
    die: Option<DieName>,
    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(Clone, Copy, ValueEnum)]
enum DieName {
    D20,
    D100,
}

/// The tables in a file, whose warnings go to standard error.
pub fn load(path: &Path) -> Result<Vec<RollTable>> {
    let failure = || format!("cannot import {}", path.display());
    let (text, warning) = import::decode_with_warning(&support::read_file(path)?).with_context(failure)?;
    let mut tables = import::read(&text).with_context(failure)?;
    tables[0].warnings.extend(warning);
    for table in &tables {
        let name = if tables.len() > 1 { format!("{}: ", one_line(&table.name)) } else { String::new() };
        table.warnings.iter().for_each(|warning| eprintln!("warning: {name}{warning}"));
    }
    Ok(tables)
}

pub fn run(arguments: Arguments, out: &mut Out) -> Result<()> {
    let tables = load(&arguments.file)?;
    let seed = arguments.roll.map(|_| support::seed(arguments.seed)).transpose()?;
    let rolled = tables.iter().zip(0..).map(|(table, number)| {
        (table, number, seed.as_deref().zip(arguments.roll).map(|(seed, count)| roll(table, number, seed, count)))
    });
    if let Format::Json = arguments.format {
        // Each table is written before the next is rolled, so memory holds one table's rolls at most.
        let reports = rolled.map(|(table, _, rolls)| Report::new(table, rolls));
        serde_json::Serializer::pretty(&mut *out).collect_seq(reports).map_err(io::Error::from)?;
        return Ok(writeln!(out)?);
    }
    for (table, number, rolls) in rolled {
        if number > 0 {
            writeln!(out)?;
        }
        if let Some(die) = arguments.die {
            write!(out, "{}", to_die_table(table, die))?;
            continue;
        }
        if rolls.is_none() || tables.len() > 1 {
            writeln!(out, "{}", one_line(&table.name))?;
        }
        match rolls {
            Some(rolls) => rolls.into_iter().try_for_each(|text| writeln!(out, "{}", one_line(text)))?,
            None => print_rows(table, out)?,
        }
    }
    Ok(())
}

fn roll<'a>(table: &'a RollTable, number: u64, seed: &str, count: u64) -> Vec<&'a str> {
    let address = |index| Address::new(seed).index(index).path("table").index(number);
    (0..count).filter_map(|index| table.roll(&mut address(index).draws())).map(|row| row.text.as_str()).collect()
}

fn print_rows(table: &RollTable, out: &mut Out) -> Result<()> {
    for (row, chance) in table.rows.iter().zip(table.probabilities()) {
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
    rolls: Option<Vec<&'a str>>,
}

#[derive(Serialize)]
struct RowReport<'a> {
    text: &'a str,
    probability: f64,
}

impl<'a> Report<'a> {
    fn new(table: &'a RollTable, rolls: Option<Vec<&'a str>>) -> Self {
        let rows = table.rows.iter().zip(table.probabilities());
        let rows = rows.map(|(row, probability)| RowReport { text: &row.text, probability }).collect();
        Self { name: &table.name, rows, warnings: &table.warnings, rolls }
    }
}

fn to_die_table(table: &RollTable, die: DieName) -> String {
    let rows: Vec<(&str, f64)> = table.rows.iter().map(|row| (row.text.as_str(), row.weight.get())).collect();
    let die = match die {
        DieName::D20 => Die::D20,
        DieName::D100 => Die::D100,
    };
    DieTable::new(die, &rows).to_markdown(&table.name)
}

/// Keeps a row to one line, and a file's control characters away from the terminal.
fn one_line(text: &str) -> String {
    text.replace('\n', " / ").replace(char::is_control, " ")
}
