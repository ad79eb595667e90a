//! The `dice` command: one roll, with the exact figures of the expression.

use anyhow::Result;
use clap::{Args, ValueEnum};
use lootwright_engine::dice::{Dice, Face, Total, range_hint};
use lootwright_engine::draw::Address;
use serde_json::json;
use std::io::Write;

use crate::support::{self, Out};

#[derive(Args)]
pub struct Arguments {
    /// Dice such as 2d6+3, 4d6dl1, 2d20kh1, 3d6x10, d6!, 2d6r1, d% or d66
    #[arg(value_name = "EXPR", allow_hyphen_values = true)]
    expression: String,
    /// Any text; the same seed gives the same roll
    #[arg(long)]
    seed: Option<String>,
    /// Also print the exact chance of every total, and of at least and at most that
    #[arg(long)]
    distribution: bool,
    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

pub fn run(arguments: Arguments, out: &mut Out) -> Result<()> {
    let dice: Dice = arguments.expression.parse()?;
    if let Some(hint) = range_hint(&arguments.expression) {
        eprintln!("warning: {hint}");
    }
    let (roll, faces) = dice.throw(&mut Address::new(&support::seed(arguments.seed)?).path("dice").draws());
    let (min, max, mean) = (dice.min(), dice.max(), dice.mean());
    let totals = if arguments.distribution { dice.totals() } else { Vec::new() };
    match arguments.format {
        Format::Text => {
            writeln!(out, "{roll}\n{dice}: {min} to {max}, mean {}", (mean * 1e4).round() / 1e4)?;
            if !faces.is_empty() {
                writeln!(out, "dice: {}", faces.iter().map(Face::to_string).collect::<Vec<_>>().join(" "))?;
            }
            dice.notes().iter().try_for_each(|note| writeln!(out, "{note}"))?;
            let width = min.to_string().len().max(max.to_string().len());
            for Total { total, chance, at_least, at_most, .. } in totals {
                let [chance, at_least, at_most] = [chance, at_least, at_most].map(|chance| chance * 100.0);
                writeln!(out, "{total:>width$}  {chance:>8.4}%  at least {at_least:>8.4}%  at most {at_most:>8.4}%")?;
            }
        }
        Format::Json => {
            let mut result = json!({ "roll": roll, "min": min, "max": max, "mean": mean });
            result["dice"] =
                faces.iter().map(|face| json!({ "face": face.value, "counted": face.is_counted })).collect();
            result["notes"] = dice.notes().into();
            if arguments.distribution {
                let entry = |Total { total, chance, at_least, at_most, .. }| json!({ "total": total, "probability": chance, "at_least": at_least, "at_most": at_most });
                result["distribution"] = totals.into_iter().map(entry).collect();
            }
            writeln!(out, "{result}")?;
        }
    }
    Ok(())
}
