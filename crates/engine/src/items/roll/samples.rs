//! Items that are sure to show one theme, power or curse, for whoever is writing it.

use crate::base::draw::Address;
use crate::compile::Recipe;
use crate::compile::grammar::Redo;
use crate::compile::magic::{Enchantment, Magic};
use crate::content::Section;
use crate::items::{Card, Error, Generator};

/// Each theme and signature under which an item can have the entry at `wanted` in `section`.
fn ways(magic: &Magic, section: Section, wanted: usize) -> Vec<(usize, usize)> {
    let signatures = |&theme| magic.offer(theme).signatures.iter().map(move |&power| (theme, power));
    let shows = |&(theme, power): &(usize, usize)| match section {
        Section::Theme => theme == wanted,
        Section::Power => power == wanted,
        _ => magic.offer(theme).curses.contains(&wanted),
    };
    magic.offers.keys().flat_map(signatures).filter(shows).collect()
}

impl Generator {
    /// `count` cards that have this theme, signature power or curse; none if nothing can. They have no link.
    pub fn sample_with(&mut self, section: Section, id: &str, seed: &str, count: u64) -> Result<Vec<Card>, Error> {
        let compiled = self.tables().compiled.clone();
        let (rules, seed) = (&compiled.rules, Address::new(seed));
        let is_magic = matches!(section, Section::Theme | Section::Power | Section::Curse);
        let Some(wanted) = compiled.shelves.position(section, id).filter(|_| is_magic) else { return Ok(Vec::new()) };
        // A preset with curses shows the most of magic.
        let mut presets: Vec<_> = rules.presets.iter().collect();
        presets.sort_by_key(|preset| preset.magic.cursed.is_none());
        for preset in presets {
            let pool = self.pool(&Recipe::new(&preset.id))?;
            let rows = pool.rows().filter(|row| !ways(pool.drops.magic(row), section, wanted).is_empty());
            let rows: Vec<_> = rows.collect();
            let card = |index: u64| {
                let mut draws = seed.index(index).path("sample").draws();
                let row = draws.pick(&rows)?;
                let &(theme, power) = draws.pick(&ways(pool.drops.magic(row), section, wanted))?;
                self.rolled.roll(rules, &mut self.writer, &pool, row, seed, index);
                self.rolled.enchant(rules, Enchantment { theme, is_cursed: section == Section::Curse }, power);
                self.rolled.magic.curse = (section == Section::Curse).then_some(wanted);
                self.rolled.write_all(rules, &mut self.writer, Redo::All);
                Some(self.rolled.card(rules))
            };
            if !rows.is_empty() {
                return Ok((0..count).filter_map(card).collect());
            }
        }
        Ok(Vec::new())
    }
}
