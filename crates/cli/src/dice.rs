//! The `dice` command: one roll, with the exact figures of the expression.

use anyhow::Result;
use clap::{Args, ValueEnum};
use lootwright_engine::dice::Dice;
use lootwright_engine::draw::Address;
use serde_json::json;
use std::io::Write;

use crate::support::{self, Out};

#[derive(Args)]
pub struct Arguments {
    /// Dice such as 2d6+3, 4d6dl1, 2d20kh1, 3d6x10, d% or d66
    #[arg(value_name = "EXPR", allow_hyphen_values = true)]
    expression: String,
    /// Any text; the same seed gives the same roll
    #[arg(long)]
    seed: Option<String>,
    /// Also print the exact chance of every total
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
    let roll = dice.roll(&mut Address::new(&support::seed(arguments.seed)?).path("dice").draws());
    let (min, max, mean) = (dice.min(), dice.max(), dice.mean());
    let distribution = if arguments.distribution { dice.distribution() } else { Vec::new() };
    match arguments.format {
        Format::Text => {
            writeln!(out, "{roll}\n{dice}: {min} to {max}, mean {}", (mean * 1e4).round() / 1e4)?;
            let width = min.to_string().len().max(max.to_string().len());
            for (total, chance) in distribution {
                writeln!(out, "{total:>width$}  {:>8.4}%", chance * 100.0)?;
            }
        }
        Format::Json => {
            let mut result = json!({ "roll": roll, "min": min, "max": max, "mean": mean });
            if arguments.distribution {
                let totals =
                    distribution.iter().map(|(total, chance)| json!({ "total": total, "probability": chance }));
                result["distribution"] = totals.collect();
            }
            writeln!(out, "{result}")?;
        }
    }
    Ok(())
}
