//! The `gamebook` command: a sorted batch of heroes from a seed or a link.

use anyhow::{Context, Result, bail};
use clap::{Args, ValueEnum};
use lootwright_engine::Edition;
use lootwright_engine::gamebook::{Enemy, Library, Request, Shared};
use lootwright_engine::import::decode;
use std::io::Write;
use std::path::PathBuf;

use crate::support::{self, Out};

#[derive(Args)]
pub struct Arguments {
    /// Fighting Fantasy, Lone Wolf, Isle of Doctor Moreau, Entram, or a game of --games
    #[arg(long, value_name = "NAME", required_unless_present = "link")]
    game: Option<String>,
    /// Your own games: JSON, or a script with `var games = {…};` and perhaps `var options = {…};`
    #[arg(long, value_name = "FILE")]
    games: Option<PathBuf>,
    /// Any text; the same seed gives the same heroes
    #[arg(long)]
    seed: Option<String>,
    /// How many heroes to roll [default: 50]
    #[arg(long, value_name = "N", value_parser = support::within::<u32, 100_000>, allow_negative_numbers = true)]
    rolls: Option<u32>,
    /// Show every hero, not only those near the average total
    #[arg(long)]
    all: bool,
    /// How far from the average a total may be [default: 1]
    #[arg(long, value_name = "N", conflicts_with = "all")]
    tolerance: Option<u32>,
    /// Put the weakest hero first
    #[arg(long)]
    ascending: bool,
    /// Sort by the exact chance of beating this Fighting Fantasy enemy, such as 10/12
    #[arg(long, value_name = "SKILL/STAMINA")]
    enemy: Option<Enemy>,
    /// The edition of the content, so that a script's seeds keep their results [default: the newest]
    #[arg(long, value_name = "N", conflicts_with = "link")]
    edition: Option<u32>,
    /// Open a link from the page instead
    #[arg(long, value_name = "URL")]
    #[arg(conflicts_with_all = ["game", "games", "seed", "rolls", "all", "tolerance", "ascending", "enemy"])]
    link: Option<String>,
    /// How to print the heroes
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Jsonl,
    /// The fragment that opens them in the page
    Link,
}

pub fn run(arguments: Arguments, out: &mut Out) -> Result<()> {
    let format = arguments.format;
    let shared = match &arguments.link {
        Some(link) => Shared::from_link(&link.parse()?)?,
        None => Shared::Rolls(request(arguments)?),
    };
    match (shared, format) {
        (Shared::Rolls(request), _) => print_rolls(&request, format, out)?,
        (Shared::Hero(sheet), Format::Text) => write!(out, "{sheet}")?,
        (Shared::Hero(sheet), Format::Jsonl) => writeln!(out, "{}", sheet.to_json())?,
        (Shared::Hero(sheet), Format::Link) => writeln!(out, "{}", sheet.link())?,
        _ => bail!("this link opens only in the page"),
    }
    Ok(())
}

fn request(arguments: Arguments) -> Result<Request> {
    let edition = Edition::get(arguments.edition.unwrap_or(Edition::NEWEST))?;
    let mut library = Library::built_in(&edition)?;
    if let Some(path) = &arguments.games {
        let text = decode(&support::read_file(path)?).with_context(|| format!("in {}", path.display()))?;
        let mut own = Library::parse(&text).with_context(|| format!("in {}", path.display()))?;
        if let Some(line) = own.skipped_line {
            eprintln!("warning: {} holds other code, first on line {line}; it was skipped", path.display());
        }
        library.games.retain(|built_in| own.find(built_in.name()).is_err());
        own.games.append(&mut library.games);
        library = own;
    }
    let game = library.find(&arguments.game.unwrap_or_default())?.clone();
    let mut request = Request::new(&edition, game, &support::seed(arguments.seed)?)?;
    let options = &mut request.options;
    library.options.iter().try_for_each(|own| options.apply(own))?;
    options.total_rolls = arguments.rolls.unwrap_or(options.total_rolls);
    options.average_tolerance = arguments.tolerance.unwrap_or(options.average_tolerance);
    options.only_allow_average = !arguments.all && (options.only_allow_average || arguments.tolerance.is_some());
    options.ascending |= arguments.ascending;
    request.enemy = arguments.enemy;
    Ok(request)
}

fn print_rolls(request: &Request, format: Format, out: &mut Out) -> Result<()> {
    let batch = request.roll()?;
    if batch.heroes.is_empty() {
        eprintln!(
            "warning: no total is within a tolerance of {} around the average, {}; widen it with --tolerance {}, or pass --all",
            batch.options.average_tolerance, batch.average, batch.least_tolerance
        );
    }
    match format {
        Format::Text => write!(out, "{batch}")?,
        Format::Jsonl => batch.heroes.iter().try_for_each(|hero| writeln!(out, "{}", hero.to_json()))?,
        Format::Link => writeln!(out, "{}", request.link())?,
    }
    Ok(())
}
