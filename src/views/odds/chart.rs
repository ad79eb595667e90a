//! Bar charts that are also tables.

use leptos::prelude::*;
use lootwright_engine::content::Section;
use lootwright_engine::{Share, Tables, drops_needed, grouped, one_in, percent};

use crate::ui::kit::{
    IntoNode, Node, Pager, block, capital, derive, each, element, headings, link, live, memo, row_head, table, text,
    words,
};
use crate::views::tables::place;

const PAGE: usize = 12;
const RARITIES: [&str; 6] = ["crude", "common", "uncommon", "rare", "legendary", "mythical"];
const QUALITIES: [&str; 6] = ["normal", "superior", "magic", "rare", "unique", "set"];

#[derive(Clone, PartialEq)]
pub struct Bar {
    pub id: String,
    pub name: String,
    pub chance: f64,
    /// A CSS color; empty for the usual one.
    pub tint: String,
}

impl Bar {
    pub fn new(id: &str, name: &str, chance: f64) -> Self {
        Self { id: id.to_owned(), name: name.to_owned(), chance, tint: String::new() }
    }
}

impl From<&Share> for Bar {
    fn from(share: &Share) -> Self {
        Self::new(&share.id, &capital(&share.name), share.chance)
    }
}

pub fn tier_tint(tier: usize) -> String {
    format!("var(--rarity-{})", RARITIES[tier.clamp(1, 6) - 1])
}

/// The color that cards give an entry, if they give it one.
pub fn tint(tables: &Tables, section: Section, id: &str) -> String {
    let Some(entry) = tables.entry(section, id) else { return String::new() };
    match section {
        Section::Rarity => tier_tint(entry.fields.get("tier").and_then(|tier| tier.as_f64()).unwrap_or(1.0) as usize),
        Section::Quality if QUALITIES.contains(&id) => format!("var(--quality-{id})"),
        _ => entry.text("color").to_owned(),
    }
}

/// A bar filled to `share`, from 0 to 1. Its figure stands beside it, so screen readers skip it.
pub fn bar(share: Signal<f64>, tint: String) -> Node {
    let width = move || match share.get() {
        share if share > 0.0 => format!("max(2px, {:.1}%)", share * 100.0),
        _ => "0".to_owned(),
    };
    view! { <span class="gauge"><span style:width=width style:background-color=tint /></span> }.node()
}

/// What a chart's rows are.
#[derive(Clone, Copy, PartialEq)]
pub enum Rows {
    /// Results of a roll table.
    Results,
    /// Drops, for which it also says how many are needed. They link to their entries, if they are of a section.
    Drops(Option<Section>),
}

/// A chart, a page at a time.
pub fn chart(what: &str, bars: Signal<Vec<Bar>>, rows: Rows) -> Node {
    let pager = Pager::new(PAGE, derive(move || bars.with(Vec::len)));
    let top = memo(move || bars.with(|bars| bars.iter().map(|bar| bar.chance).fold(0.0, f64::max)));
    let row = move |key: String| {
        let at: usize = key.split('\n').next().and_then(|at| at.parse().ok()).unwrap_or_default();
        let Some(Bar { id, name, tint, .. }) = bars.with(|bars| bars.get(at).cloned()) else { return words("") };
        let chance = memo(move || bars.with(|bars| bars.get(at).map_or(0.0, |bar| bar.chance)));
        let name = match rows {
            Rows::Drops(Some(section)) => link("", &name, &place(section, &id)),
            _ => text("span", "", &name),
        };
        let figure = |class, write: fn(f64) -> String| {
            element("td", class, vec![element("span", "", vec![live(move || words(&write(chance.get())))])])
        };
        let mut cells = vec![
            row_head(vec![name, bar(derive(move || chance.get() / top.get()), tint)]),
            figure("number", percent),
            figure("number muted", one_in),
        ];
        if rows != Rows::Results {
            cells.push(figure("number muted", |chance| drops_needed(chance, 0.5).map_or("—".to_owned(), grouped)));
            cells.push(figure("number muted", |chance| drops_needed(chance, 0.9).map_or("—".to_owned(), grouped)));
        }
        element("tr", "", cells)
    };
    let keys = move || {
        let key = |(at, bar): (usize, &Bar)| format!("{at}\n{}\n{}\n{}", bar.id, bar.name, bar.tint);
        bars.with(|bars| bars.iter().enumerate().take(pager.range().end).skip(pager.range().start).map(key).collect())
    };
    let head = [what, "Chance", "Odds", "Drops for\u{a0}50%", "Drops for\u{a0}90%"];
    let table = table("chart", headings(&head[..if rows == Rows::Results { 3 } else { 5 }]), vec![each(keys, row)]);
    block("stack", vec![table, pager.view()])
}
