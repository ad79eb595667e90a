//! The `lootwright` program: picks a command and reports how it ended.

mod corrections;
mod dice;
mod drop;
mod export;
mod game_files;
mod gamebook;
mod items;
mod odds;
mod output;
mod request;
mod sheet;
mod support;
mod table;
mod weights;
mod whitehack;

use anyhow::Result;
use clap::{Parser, Subcommand};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

/// Rolls fantasy loot and characters, with exact odds and seeds that always give the same result.
#[derive(Parser)]
#[command(name = "lootwright", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Rolls items
    Roll(items::Roll),
    /// Prints the link that gives the same items in the page
    Link(items::Link),
    /// Gives the exact odds under a preset, tables and filters
    Odds(odds::Arguments),
    /// Rolls items and coins that add up to a budget
    Hoard(items::Hoard),
    /// Rolls a shop's stock and its keeper
    Shop(items::Shop),
    /// Rolls a monster's or a chest's loot, or gives its exact odds
    Drop(drop::Arguments),
    /// Exports content, items or icons for another game engine
    Export(export::Arguments),
    /// Rolls dice, and gives their exact minimum, maximum and mean
    Dice(dice::Arguments),
    /// Shows how a roll table is read, or rolls on it
    Table(table::Arguments),
    /// Prints a section of the tables as CSV, or applies such a file to them
    Sheet(sheet::Arguments),
    /// Rolls characters for Whitehack, 2nd edition
    Whitehack(whitehack::Arguments),
    /// Rolls gamebook heroes, and keeps those near the average
    Gamebook(gamebook::Arguments),
}

fn run(command: Command, out: &mut support::Out) -> Result<()> {
    match command {
        Command::Roll(arguments) => items::roll(arguments, out),
        Command::Link(arguments) => items::link(arguments, out),
        Command::Odds(arguments) => odds::run(arguments, out),
        Command::Hoard(arguments) => items::hoard(arguments, out),
        Command::Shop(arguments) => items::shop(arguments, out),
        Command::Drop(arguments) => drop::run(arguments, out),
        Command::Export(arguments) => export::run(arguments, out),
        Command::Dice(arguments) => dice::run(arguments, out),
        Command::Table(arguments) => table::run(arguments, out),
        Command::Sheet(arguments) => sheet::run(arguments, out),
        Command::Whitehack(arguments) => whitehack::run(arguments, out),
        Command::Gamebook(arguments) => gamebook::run(arguments, out),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let from_json = error.downcast_ref::<serde_json::Error>().and_then(serde_json::Error::io_error_kind);
    from_json.or(error.root_cause().downcast_ref::<io::Error>().map(io::Error::kind)) == Some(ErrorKind::BrokenPipe)
}

fn main() -> ExitCode {
    let command = Arguments::parse().command;
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match run(command, &mut out).and_then(|()| Ok(out.flush()?)) {
        Err(error) if !is_closed_pipe(&error) => {
            // Messages quote links and files, which must not be able to drive the terminal.
            let message = format!("{error:#}").replace(|c: char| c.is_control() && c != '\n', " ");
            eprintln!("error: {message}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
