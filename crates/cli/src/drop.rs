//! The `drop` command: rolls a source, or answers a question about it exactly.

use anyhow::{Result, bail, ensure};
use clap::Args;
use lootwright_engine::content::{Entry, Overlay, Section};
use lootwright_engine::drops::{Kill, Source, in_money};
use lootwright_engine::{Edition, Encounter, Facet, Generator, Request, Tables, answers, grouped, one_in, percent};
use std::collections::HashSet;
use std::io::Write;
use std::path::PathBuf;

use crate::game_files;
use crate::output::{FormatName, Output};
use crate::support::{self, Out, as_id, within};

#[derive(Args)]
#[command(after_help = "Examples:
  lootwright drop --source bandit --count 5 --level 3 --party 4
  lootwright drop --source dragon-hoard --level 6 --odds
  lootwright drop TreasureClassEx.txt --source \"Countess (H)\" --collect r07,r08,r09
  lootwright drop my-pack --source minecraft:chests/simple_dungeon --count 1000 --format jsonl")]
pub struct Arguments {
    /// Minecraft loot tables, Diablo II's TreasureClassEx.txt or roll tables [default: the built-in sources]
    #[arg(value_name = "FILE-OR-FOLDER")]
    files: Vec<PathBuf>,
    /// A source's id or name. Without it, the sources are listed
    #[arg(long, value_name = "NAME")]
    source: Option<String>,
    /// The party's level [default: 1]
    #[arg(long, value_parser = within::<u32, 1000>, allow_negative_numbers = true)]
    level: Option<u32>,
    /// How many are in the party: they share the loot, and in Diablo II make NoDrop rarer [default: 1]
    #[arg(long, value_name = "N", value_parser = within::<u32, { Kill::MAX_PARTY as u64 }>, allow_negative_numbers = true)]
    party: Option<u32>,
    /// A theme for its magic items, such as frost
    #[arg(long, value_name = "ID")]
    theme: Option<String>,
    /// Tables exported from the page's Tables view
    #[arg(long, value_name = "EXPORTED-FILE")]
    tables: Option<PathBuf>,
    /// The edition of the content, so that a script's seeds keep their drops [default: the newest, or that of --tables]
    #[arg(long, value_name = "N")]
    edition: Option<u32>,
    /// Any text; the same seed gives the same drops [default: a new one]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
    /// How many kills [default: 1]
    #[arg(long, value_name = "N", value_parser = within::<u64, { Request::MAX_INDEX }>, allow_negative_numbers = true)]
    count: Option<u64>,
    /// Gives each drop's exact chance and mean quantity
    #[arg(long, conflicts_with = "collect")]
    odds: bool,
    /// Gives the kills that it takes to get all of these drops, or every piece of an item set
    #[arg(long, value_name = "A,B,C", value_delimiter = ',')]
    collect: Vec<String>,
    #[command(flatten)]
    output: Output,
}

pub fn run(arguments: Arguments, out: &mut Out) -> Result<()> {
    let mut generator = Generator::new(arguments.tables()?);
    let Some(source) = arguments.source(generator.tables())? else {
        ensure!(
            !arguments.odds && arguments.collect.is_empty(),
            "say which source with --source; leave out the rest to list them"
        );
        return list(generator.tables(), out);
    };
    let mut kill = Kill::new(&source);
    (kill.level, kill.party, kill.theme) =
        (arguments.level, arguments.party.unwrap_or(1), arguments.theme.as_deref().map(as_id));
    for assumption in generator.assumptions(&kill)? {
        eprintln!("assumed: {assumption}");
    }
    let format = arguments.output.format;
    if arguments.odds {
        return odds(&mut generator, &kill, format, out);
    }
    if !arguments.collect.is_empty() {
        return collect(&mut generator, &kill, &arguments.collect, format, out);
    }
    let (seed, count) = (support::seed(arguments.seed)?, arguments.count.unwrap_or(1));
    if matches!(format, FormatName::Json | FormatName::Jsonl) {
        return kills(&mut generator, &kill, &seed, count, &arguments.output, out);
    }
    let most = Encounter::MAX_COUNT;
    ensure!(count <= most.into(), "this format takes {most} kills at most; use --format jsonl for more");
    let mut encounter = Encounter::of(&source, count as u32);
    encounter.party = kill.party;
    let mut request = Request::encounter(&seed, encounter);
    request.recipe.level = kill.level;
    request.recipe.filter.set(Facet::Theme, kill.theme.as_deref());
    arguments.output.print(&request, &mut generator, out)
}

impl Arguments {
    fn tables(&self) -> Result<Tables> {
        let file = self.tables.as_deref().map(support::read_tables).transpose()?;
        let edition = self.edition.or(file.as_ref().map(|file| file.edition)).unwrap_or(Edition::NEWEST);
        let overlay: Overlay = file.map(|file| file.overlay).unwrap_or_default();
        game_files::add(&self.files, Tables::new(&Edition::get(edition)?, &overlay)?)
    }

    /// The one that was named, or the only one of the files.
    fn source(&self, tables: &Tables) -> Result<Option<String>> {
        match (&self.source, &own_sources(tables)[..]) {
            (Some(name), _) => Ok(Some(tables.source_id(name)?)),
            (None, [only]) if !self.files.is_empty() => Ok(Some((*only).to_owned())),
            (None, _) => Ok(None),
        }
    }
}

/// Without those that are only parts of the others.
fn own_sources(tables: &Tables) -> Vec<&str> {
    let own = tables.overlay().changes().filter(|change| change.0 == Section::Source);
    let entries: Vec<_> = own.filter_map(|(section, id, _)| tables.entry(section, id)).collect();
    let sources: Vec<Source> = entries.iter().filter_map(|entry| Source::of(entry).ok()).collect();
    let nested: HashSet<&str> = sources.iter().flat_map(Source::rows).filter_map(|row| row.source.as_deref()).collect();
    let is_part = |entry: &Entry| entry.text("group").is_empty() && nested.contains(&*entry.id);
    entries.into_iter().filter(|entry| !is_part(entry)).map(|entry| &*entry.id).collect()
}

/// The user's own sources, or else those that an encounter offers.
fn list(tables: &Tables, out: &mut Out) -> Result<()> {
    let own = own_sources(tables);
    for entry in own.iter().filter_map(|id| tables.entry(Section::Source, id)) {
        writeln!(out, "{}", entry.text("name"))?;
    }
    for source in tables.sources_offered().iter().filter(|_| own.is_empty()) {
        writeln!(out, "{:<22}{:<12}{}", source.id, source.group, source.note)?;
    }
    Ok(())
}

fn is_json(format: FormatName) -> Result<bool> {
    match format {
        FormatName::Text => Ok(false),
        FormatName::Json | FormatName::Jsonl => Ok(true),
        _ => bail!("--odds and --collect print as text or json"),
    }
}

fn odds(generator: &mut Generator, kill: &Kill, format: FormatName, out: &mut Out) -> Result<()> {
    let (is_json, odds) = (is_json(format)?, generator.drop_odds(kill)?);
    if is_json {
        return Ok(writeln!(out, "{}", answers::drop_odds(&odds))?);
    }
    let width = odds.drops.iter().map(|drop| drop.name.chars().count()).max().unwrap_or(0).clamp(4, 60);
    writeln!(out, "{:<width$}  {:>12}  {:>16}  {:>12}", "drop", "at least one", "", "mean")?;
    for drop in &odds.drops {
        let mean = if drop.mean < 0.001 { format!("{:.3e}", drop.mean) } else { format!("{:.4}", drop.mean) };
        writeln!(out, "{:<width$}  {:>12}  {:>16}  {mean:>12}", drop.name, percent(drop.chance), one_in(drop.chance))?;
    }
    let basis = if odds.is_gold_exact { "" } else { ", with items at their list price" };
    if odds.gold > 0.0 {
        writeln!(out, "\nA kill is worth {} on average{basis}.", in_money(odds.gold))?;
    }
    Ok(())
}

fn collect(generator: &mut Generator, kill: &Kill, names: &[String], format: FormatName, out: &mut Out) -> Result<()> {
    let (is_json, hunt) = (is_json(format)?, generator.hunt(kill, names)?);
    let (mean, half, most) = (hunt.mean(), hunt.kills_for(0.5), hunt.kills_for(0.9));
    if is_json {
        return Ok(writeln!(out, "{}", answers::hunt(&hunt))?);
    }
    let mean = if mean < 1000.0 { format!("{mean:.2}") } else { grouped(mean.round() as u64) };
    writeln!(out, "To collect {}: {mean} kills on average.", hunt.wanted().join(", "))?;
    Ok(writeln!(out, "Half of players are done by kill {}, and nine in ten by kill {}.", grouped(half), grouped(most))?)
}

/// A line for each kill, in constant memory. As JSON, the lines are a list.
fn kills(generator: &mut Generator, kill: &Kill, seed: &str, count: u64, output: &Output, out: &mut Out) -> Result<()> {
    let (opening, between, closing) =
        if output.format == FormatName::Json { ("[\n", ",\n", "\n]\n") } else { ("", "\n", "\n") };
    let seen: &dyn Fn(_) -> _ = &|card| output.audience.card(card);
    for (index, drops) in
        (0..count).zip(generator.kills_seen(kill, seed, output.audience.for_players.then_some(seen))?)
    {
        write!(out, "{}{{\"index\":{index},\"drops\":", if index == 0 { opening } else { between })?;
        serde_json::to_writer(&mut *out, &drops)?;
        out.write_all(b"}")?;
    }
    Ok(out.write_all(closing.as_bytes())?)
}
