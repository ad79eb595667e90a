//! Cards as CSV that a spreadsheet opens rightly.

use super::Export;
use crate::base::{RollTable, escape};
use crate::items::{Card, Item};

const BEFORE_STATS: [&str; 11] =
    ["name", "kind", "base", "class", "rarity", "quality", "material", "secondary", "tier", "level", "value"];
const AFTER_STATS: [&str; 6] = ["affixes", "set", "parts", "description", "lore", "note"];
const MAGIC: [&str; 7] = ["theme", "powers", "quirk", "hook", "curse", "attunement", "bonus"];

/// Text that a spreadsheet would run as a formula gets an apostrophe first. Numbers do not pass through here.
pub(crate) fn text(text: &str) -> String {
    let text = escape::cell(text);
    // Semicolons and tabs separate cells in some locales.
    if text.contains([',', '"', '\r', '\n', ';', '\t']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

pub(crate) fn line(cells: &[String]) -> String {
    cells.join(",") + "\r\n"
}

impl RollTable {
    /// The table as CSV, in which a spreadsheet runs nothing as a formula and which the importer reads back unchanged.
    pub fn to_csv(&self) -> String {
        let quoted = |text: &str| format!("\"{}\"", escape::cell(text).replace('"', "\"\""));
        let rows = self.rows.iter().map(|row| format!("{},{}\n", quoted(&row.text), row.weight));
        format!("{},\ntext,weight\n{}", quoted(&self.name), rows.collect::<String>())
    }
}

fn columns(export: &Export) -> impl Iterator<Item = &str> {
    let magic = MAGIC.into_iter().filter(|_| export.has_magic);
    BEFORE_STATS.into_iter().chain(export.stats.iter().map(|stat| &**stat)).chain(AFTER_STATS).chain(magic)
}

pub(super) fn header(export: &Export) -> String {
    format!("\u{feff}{}", line(&columns(export).map(text).collect::<Vec<_>>()))
}

fn magic(item: &Item) -> [String; MAGIC.len()] {
    let powers: Vec<_> = item.powers.iter().map(|power| format!("{}: {}", power.name, power.text)).collect();
    let curse = item.curse.as_ref().map(|it| format!("{}: {} {} Cure: {}", it.name, it.tell, it.effect, it.cure));
    let words = |cell: Option<&str>| text(cell.unwrap_or_default());
    [
        words(item.theme.as_deref()),
        text(&powers.join("\n")),
        words(item.quirk.as_deref()),
        words(item.hook.as_deref()),
        words(curse.as_deref()),
        item.attunement.map(|needed| needed.to_string()).unwrap_or_default(),
        item.bonus.map(|bonus| bonus.to_string()).unwrap_or_default(),
    ]
}

pub(super) fn row(card: &Card, export: &Export) -> String {
    let item = &card.item;
    let words = [&*item.name, &item.kind, &item.base, &item.class, &item.rarity, &item.quality, &item.material];
    let mut cells: Vec<String> = words.into_iter().chain([&*item.secondary]).map(text).collect();
    let tier = (!card.item.unidentified).then(|| item.tier.to_string());
    let value = card.shows_price().then(|| item.value.to_string());
    cells.extend([tier.unwrap_or_default(), item.level.to_string(), value.unwrap_or_default()]);
    cells.extend(
        export.stats.iter().map(|stat| item.stats.get(stat).map(|value| value.to_string()).unwrap_or_default()),
    );
    let affixes: Vec<_> = item.affixes.iter().map(|affix| format!("{} ({})", affix.name, affix.effect())).collect();
    let set = item.set.as_ref().map_or("", |set| &set.name);
    let lore = item.lore.as_deref().unwrap_or_default();
    cells.extend([&affixes.join("; "), set, &item.parts.join(", "), &item.description, lore, &card.note].map(text));
    if export.has_magic {
        cells.extend(magic(item));
    }
    line(&cells)
}

/// Last rows for plain things, staples and coins, so that the value column adds up to the worth of the whole.
pub(super) fn extras(export: &Export) -> String {
    let row = |name: &str, kind: &str, value: f64| {
        let mut cells = vec![String::new(); columns(export).count()];
        (cells[0], cells[1]) = (text(name), kind.to_owned());
        cells[BEFORE_STATS.len() - 1] = ((value * 100.0).round() / 100.0).to_string();
        line(&cells)
    };
    let things = export.haul.iter().flat_map(|haul| &haul.finds).flat_map(|find| &find.things);
    let things = things.map(|thing| row(&thing.to_string(), "thing", thing.total()));
    let staples = export.shop.iter().flat_map(|shop| &shop.staples);
    let staples =
        staples.map(|staple| row(&format!("{} ({} in stock)", staple.name, staple.left), "staple", staple.price));
    let coins =
        export.coins.iter().map(|coins| row(&format!("Coins: {coins}"), "coins", coins.in_copper() as f64 / 100.0));
    things.chain(staples).chain(coins).collect()
}
