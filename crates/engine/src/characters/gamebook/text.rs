//! Batches and sheets as plain text.

use std::fmt;

use super::{Batch, Hero, Opponent, Options, Score, Sheet};

/// A chance from 0 to 1 as a percentage with two decimals, never rounded to a certainty that it is not.
pub fn percent(chance: f64) -> String {
    match (chance * 10_000.0).round() as u32 {
        0 if chance > 0.0 => "<0.01%".to_owned(),
        10_000 if chance < 1.0 => ">99.99%".to_owned(),
        parts => format!("{}.{:02}%", parts / 100, parts % 100),
    }
}

fn cells(hero: &Hero, options: &Options) -> Vec<String> {
    let pad = options.pad_places as usize;
    let cell = |name: &str, value: String| {
        if options.stat_names_first { format!("{name}: {value}") } else { format!("{value} {name}") }
    };
    let stats = hero.stats.iter().map(|(name, score)| match score {
        Score::Rolled(number) if options.show_max => cell(name, format!("{number:pad$}/{number:pad$}")),
        Score::Rolled(number) => cell(name, format!("{number:pad$}")),
        Score::Picked(entry) => cell(name, entry.to_string()),
    });
    let total = cell("Total", format!("{:pad$}", hero.total));
    stats.chain([total]).chain(hero.win_chance.map(|chance| cell("Win", format!("{:>7}", percent(chance))))).collect()
}

impl fmt::Display for Batch {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut widths = Vec::new();
        for hero in &self.heroes {
            let cells = cells(hero, &self.options);
            widths.resize(cells.len(), 0);
            widths.iter_mut().zip(cells).for_each(|(width, cell)| *width = cell.chars().count().max(*width));
        }
        for hero in &self.heroes {
            let padded =
                cells(hero, &self.options).into_iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}"));
            writeln!(out, "{}", padded.collect::<Vec<_>>().join("   ").trim_end())?;
        }
        Ok(())
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}", self.title())?;
        if !self.section.is_empty() {
            writeln!(out, "Section: {}", self.section)?;
        }
        let names = self.stats.iter().map(|stat| stat.name.chars().count()).fold(5, usize::max);
        let numbers = self.stats.iter().filter_map(|stat| stat.max.number());
        let digits = numbers.map(|number| number.to_string().len()).fold(3, usize::max);
        writeln!(out, "\n{:names$}  {:>digits$}  Current", "Stats", "Max")?;
        for stat in &self.stats {
            match &stat.max {
                Score::Rolled(max) => writeln!(out, "{:names$}  {max:digits$}  {:7}", stat.name, stat.current)?,
                Score::Picked(entry) => writeln!(out, "{:names$}  {entry}", stat.name)?,
            }
        }
        if !self.counters.is_empty() {
            writeln!(out, "\nCounters")?;
            self.counters.iter().try_for_each(|counter| writeln!(out, "  {}: {}", counter.name, counter.value))?;
        }
        if !self.fight.is_empty() {
            writeln!(out, "\nFight")?;
            for Opponent { name, skill, max_stamina, stamina } in &self.fight.opponents {
                writeln!(out, "  {name}: Skill {skill}, Stamina {stamina} of {max_stamina}")?;
            }
        }
        if !self.trail.is_empty() {
            writeln!(out, "\nTrail\n  {}", self.trail.join(", "))?;
        }
        for (heading, text) in [("Equipment", &self.equipment), ("Codewords", &self.codewords), ("Notes", &self.notes)]
        {
            writeln!(out, "\n{heading}")?;
            text.lines().try_for_each(|line| writeln!(out, "  {line}"))?;
        }
        Ok(())
    }
}
