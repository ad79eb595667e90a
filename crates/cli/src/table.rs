//! The `table` command: shows how a file's tables are read, rolls on them, or fits them to a die.

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use lootwright_engine::die_table::{Die, DieTable};
use lootwright_engine::draw::Address;
use lootwright_engine::import::{self, RollTable};
use serde_json::{Value, json};
use std::io::Write;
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
    let mut reports = Vec::new();
    for (table, number) in tables.iter().zip(0..) {
        let rolls = seed.as_deref().zip(arguments.roll).map(|(seed, count)| roll(table, number, seed, count));
        if let Format::Json = arguments.format {
            reports.push(to_json(table, rolls));
            continue;
        }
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
    if let Format::Json = arguments.format {
        writeln!(out, "{:#}", Value::from(reports))?;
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

fn to_json(table: &RollTable, rolls: Option<Vec<&str>>) -> Value {
    let rows = table.rows.iter().zip(table.probabilities());
    let rows: Value = rows.map(|(row, chance)| json!({ "text": row.text, "probability": chance })).collect();
    let mut report = json!({ "name": table.name, "rows": rows, "warnings": table.warnings });
    if let Some(rolls) = rolls {
        report["rolls"] = rolls.into();
    }
    report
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
