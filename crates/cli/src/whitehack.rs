//! The `whitehack` command: character sheets from a seed or a link.

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use lootwright_engine::Edition;
use lootwright_engine::import::decode;
use lootwright_engine::whitehack::{Character, Class, Config, Request};
use std::io::Write;
use std::path::PathBuf;

use crate::support::{self, Out};

#[derive(Args)]
pub struct Arguments {
    /// Any text; the same seed gives the same characters
    #[arg(long)]
    seed: Option<String>,
    /// How many characters to roll
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = support::within::<u64, { u64::MAX }>)]
    count: u64,
    /// deft, strong or wise; rolled if left out
    #[arg(long)]
    class: Option<Class>,
    /// From 1 to 10, or "any" to roll it
    #[arg(long, value_name = "L", default_value = "1", value_parser = level, allow_negative_numbers = true)]
    level: Level,
    /// A JSON file of options, such as your own vocations or names
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The edition of the content, so that a script's seeds keep their results [default: the newest]
    #[arg(long, value_name = "N", conflicts_with = "link")]
    edition: Option<u32>,
    /// Open a link from the page instead
    #[arg(long, value_name = "URL", conflicts_with_all = ["seed", "count", "class", "level", "config"])]
    link: Option<String>,
    /// How to print each character
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy)]
struct Level(Option<u32>);

fn level(text: &str) -> Result<Level, &'static str> {
    match text.trim().parse() {
        Ok(level @ 1..=10) => Ok(Level(Some(level))),
        _ if text == "any" => Ok(Level(None)),
        _ => Err("choose a level from 1 to 10, or \"any\""),
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Jsonl,
    /// The fragment that opens it in the page
    Link,
}

pub fn run(arguments: Arguments, out: &mut Out) -> Result<()> {
    if let Some(link) = &arguments.link {
        return print(&Character::from_link(&link.parse()?)?, arguments.format, out);
    }
    let mut config = Config::new(&Edition::get(arguments.edition.unwrap_or(Edition::NEWEST))?)?;
    if let Some(path) = &arguments.config {
        let text = decode(&support::read_file(path)?).with_context(|| format!("in {}", path.display()))?;
        config.import(&text).with_context(|| format!("in {}", path.display()))?;
    }
    let mut request = Request::new(&support::seed(arguments.seed)?).class(arguments.class).level(arguments.level.0);
    for index in 0..arguments.count {
        request.index = index;
        let character = request.roll(&config)?;
        if index > 0 && arguments.format == Format::Text {
            writeln!(out, "\n{}\n", "-".repeat(40))?;
        }
        print(&character, arguments.format, out)?;
    }
    Ok(())
}

fn print(character: &Character, format: Format, out: &mut Out) -> Result<()> {
    match format {
        Format::Text => write!(out, "{}", character.sheet())?,
        Format::Jsonl => writeln!(out, "{}", character.sheet().to_json())?,
        Format::Link => writeln!(out, "{}", character.link())?,
    }
    Ok(())
}
