//! Bar charts that are also tables.

use leptos::prelude::*;
use lootwright_engine::content::Section;
use lootwright_engine::{Share, Tables, drops_needed, grouped, one_in, percent};

use super::entries::entry_link;
use crate::ui::{Pager, PagerBar, capital};

const PAGE: usize = 12;
/// The colors that the style sheet has: one for each tier, and one for each built-in quality.
const TIERS: [&str; 6] = ["crude", "common", "uncommon", "rare", "legendary", "mythical"];
const QUALITIES: [&str; 6] = ["normal", "superior", "magic", "rare", "unique", "set"];

#[derive(Clone, Debug, PartialEq)]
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

/// The chance of the likeliest.
pub fn top_chance(bars: &[Bar]) -> f64 {
    bars.iter().map(|bar| bar.chance).fold(0.0, f64::max)
}

pub fn tier_tint(tier: usize) -> String {
    format!("var(--rarity-{})", TIERS[tier.clamp(1, TIERS.len()) - 1])
}

/// The color that cards give an entry, if they give it one.
pub fn tint(tables: &Tables, section: Section, id: &str) -> String {
    let Some(entry) = tables.entry(section, id) else { return String::new() };
    match section {
        Section::Rarity if id == "very-rare" => format!("var(--rarity-{id})"),
        Section::Rarity => tier_tint(entry.fields.get("tier").and_then(|tier| tier.as_f64()).unwrap_or(1.0) as usize),
        Section::Quality if QUALITIES.contains(&id) => format!("var(--quality-{id})"),
        _ => entry.text("color").to_owned(),
    }
}

/// A bar filled to `share`, from 0 to 1. Its figure stands beside it, so screen readers skip it.
#[component]
pub fn Gauge(share: Signal<f64>, tint: String) -> impl IntoView {
    let width = move || match share.get() {
        share if share > 0.0 => format!("max(2px, {:.1}%)", share * 100.0),
        _ => "0".to_owned(),
    };
    view! { <span class="gauge"><span style:width=width style:background-color=tint /></span> }
}

/// What a chart's rows are.
#[derive(Clone, Copy, PartialEq)]
pub enum Rows {
    /// Results of a roll table.
    Results,
    /// Drops, for which it also says how many are needed. They link to their entries, if they are of a section.
    Drops(Option<Section>),
}

/// A chart, a page at a time. `heading` stands over the names.
#[component]
pub fn Chart(#[prop(into)] heading: String, #[prop(into)] bars: Signal<Vec<Bar>>, rows: Rows) -> impl IntoView {
    let pager = Pager::new(PAGE, Signal::derive(move || bars.with(Vec::len)));
    let top = Memo::new(move |_| bars.with(|bars| top_chance(bars)));
    let shown = move || {
        let range = pager.range();
        bars.with(|bars| range.filter_map(|at| Some((at, bars.get(at)?.clone()))).collect::<Vec<_>>())
    };
    // The key leaves out the chance, so that a row stays and its bar slides.
    let key = |(at, bar): &(usize, Bar)| (*at, bar.id.clone(), bar.name.clone(), bar.tint.clone());
    let row = move |(at, bar): (usize, Bar)| {
        let chance = Memo::new(move |_| bars.with(|bars| bars.get(at).map_or(0.0, |bar| bar.chance)));
        view! { <ChartRow bar chance top rows /> }
    };
    view! {
        <div class="stack">
            <table class="chart">
                <thead>
                    <tr>
                        <th>{heading}</th>
                        <th class="number">"Chance"</th>
                        <th class="number">"Odds"</th>
                        <Show when=move || rows != Rows::Results>
                            <th class="number">"Drops for\u{a0}50%"</th>
                            <th class="number">"Drops for\u{a0}90%"</th>
                        </Show>
                    </tr>
                </thead>
                <tbody><For each=shown key=key children=row /></tbody>
            </table>
            <PagerBar pager />
        </div>
    }
}

#[component]
fn ChartRow(bar: Bar, chance: Memo<f64>, top: Memo<f64>, rows: Rows) -> impl IntoView {
    let Bar { id, name, tint, .. } = bar;
    let name = match rows {
        Rows::Drops(Some(section)) => view! { <a href=entry_link(section, &id).to_string()>{name}</a> }.into_any(),
        _ => view! { <span>{name}</span> }.into_any(),
    };
    let needed = move |confidence| {
        let drops = move || drops_needed(chance.get(), confidence).map_or("—".to_owned(), grouped);
        view! { <td class="number muted"><span>{drops}</span></td> }
    };
    view! {
        <tr>
            <th scope="row">{name}<Gauge share=Signal::derive(move || chance.get() / top.get()) tint /></th>
            <td class="number"><span>{move || percent(chance.get())}</span></td>
            <td class="number muted"><span>{move || one_in(chance.get())}</span></td>
            {(rows != Rows::Results).then(|| (needed(0.5), needed(0.9)))}
        </tr>
    }
}
