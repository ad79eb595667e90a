//! The charts of the Odds view.

use leptos::prelude::*;
use lootwright_engine::content::Section;
use lootwright_engine::{Facet, Share, Tables, percent};

use super::aim::Aim;
use super::scene::Scene;
use super::spread::SpreadPanels;
use crate::state::editing::{EntryId, never_drops, settled};
use crate::state::workbench::with_generator;
use crate::ui::{Choice, SelectField, capital};
use crate::widgets::chart::{Bar, Chart, Rows, tier_tint, tint};
use crate::widgets::die_table::DieFold;
use crate::widgets::entries::{EntryLink, full_name, noun, some_of};

/// The base type whose affixes are shown first.
const FIRST_BASE: &str = "longsword";
/// Chances that add up to within this of 1 leave nothing out.
const ROUNDING: f64 = 1e-9;

#[component]
pub fn Panels(scene: Scene) -> impl IntoView {
    let settled = settled(scene.tables);
    let has_levels = move || scene.preset().is_some_and(|it| it.top_level.or(it.top_party_level).is_some());
    view! {
        <div class="odds-charts">
            <FacetPanel scene facet=Facet::Rarity />
            <div class="stack">
                <Aim scene />
                <FacetPanel scene facet=Facet::Kind />
            </div>
            <Show when=move || scene.has(Facet::Theme)><FacetPanel scene facet=Facet::Theme /></Show>
            <Show when=move || scene.has(Facet::Curse)><FacetPanel scene facet=Facet::Curse /></Show>
            <FacetPanel scene facet=Facet::Quality />
            <FacetPanel scene facet=Facet::Tier />
            <Show when=move || scene.has(Facet::Material)><FacetPanel scene facet=Facet::Material /></Show>
            <FacetPanel scene facet=Facet::Base />
            <Show when=has_levels><SpreadPanels scene settled /></Show>
            <AffixPanel scene settled />
            <NeverPanel settled />
        </div>
    }
}

fn likeliest_first(bars: &mut [Bar]) {
    bars.sort_by(|one, other| other.chance.total_cmp(&one.chance));
}

#[component]
fn FacetPanel(scene: Scene, facet: Facet) -> impl IntoView {
    // The outcomes of a curse are cursed and uncursed, which are no entries.
    let section = Section::from_key(facet.key()).filter(|_| facet != Facet::Curse);
    let bars = Memo::new(move |_| {
        let tables = scene.tables.get();
        let bar = |share: &Share| {
            let tint = match section {
                Some(section) => tint(&tables, section, &share.id),
                None => share.id.parse().map(tier_tint).unwrap_or_default(),
            };
            Bar { tint, ..share.into() }
        };
        let mut bars: Vec<_> = scene.odds(facet).unwrap_or_default().iter().map(bar).collect();
        if matches!(facet, Facet::Base | Facet::Material | Facet::Theme) {
            likeliest_first(&mut bars);
        }
        bars
    });
    let absent = move || {
        let (tables, recipe) = (scene.tables.get(), scene.recipe.get());
        let mut absent = tables.outcomes(&recipe.preset, facet);
        // A filter's other outcomes are absent by choice.
        absent.retain(|entry| recipe.filter.get(facet).is_none() && bars.read().iter().all(|bar| bar.id != entry.id));
        let names: Vec<_> = absent.iter().map(|entry| full_name(&tables, entry.section, &entry.id)).collect();
        (!names.is_empty()).then(|| view! { <p class="hint">{format!("Never drops here: {}.", some_of(&names))}</p> })
    };
    let what = section.map_or(facet.key(), noun);
    let rest = move || {
        let rest = 1.0 - bars.read().iter().map(|bar| bar.chance).sum::<f64>();
        let note = format!("The other {} of drops have no {what}, and a die's table leaves them out.", percent(rest));
        (rest > ROUNDING).then(|| view! { <p class="hint">{note}</p> })
    };
    view! {
        <section class="panel stack">
            <h2>{format!("By {what}")}</h2>
            <Chart heading=capital(what) bars rows=Rows::Drops(section) />
            {rest}
            {absent}
            <DieFold name=capital(what) bars />
        </section>
    }
}

#[component]
fn AffixPanel(scene: Scene, settled: Memo<Tables>) -> impl IntoView {
    let picked = RwSignal::new(String::new());
    let bases = Memo::new(move |_| {
        let shares = scene.odds(Facet::Base).unwrap_or_default();
        let mut bases: Vec<_> = shares.iter().map(|share| Choice::new(&share.id, &share.name)).collect();
        bases.sort_by_cached_key(|base| base.label.to_lowercase());
        bases
    });
    let base = Memo::new(move |_| {
        let bases = bases.get();
        let find = |id: &str| bases.iter().find(|base| base.value == id);
        find(&picked.get()).or(find(FIRST_BASE)).or(bases.first()).map(|base| base.value.clone()).unwrap_or_default()
    });
    let odds = Memo::new(move |_| {
        let (recipe, base) = (scene.recipe.get(), base.get());
        with_generator(&settled.get(), |generator| generator.affix_odds(&recipe, &base))
    });
    let bars = Memo::new(move |_| {
        let shares = odds.get().unwrap_or_default();
        let mut bars: Vec<_> = shares.iter().filter(|share| share.chance > 0.0).map(Bar::from).collect();
        likeliest_first(&mut bars);
        bars
    });
    let note = move || match odds.get() {
        Ok(all) => format!(
            "The chance that a drop of this base type has each affix. The other {} never drop on it here.",
            all.len() - bars.with(Vec::len)
        ),
        Err(why) => why.to_string(),
    };
    view! {
        <section class="panel stack">
            <h2>"Affixes"</h2>
            <SelectField label="On the base type" value=base choices=bases on_change=move |id: String| picked.set(id) />
            <Show when=move || !bars.with(Vec::is_empty)>
                <Chart heading="Affix" bars rows=Rows::Drops(Some(Section::Affix)) />
            </Show>
            <p class="hint">{note}</p>
        </section>
    }
}

#[component]
fn NeverPanel(settled: Memo<Tables>) -> impl IntoView {
    let never = never_drops(settled);
    let nothing = || {
        view! { <p class="hint">"Nothing: all that is switched on in these tables can drop under some preset."</p> }
    };
    let chip = move |EntryId { section, id }| {
        view! { <li><EntryLink tables=settled section id /><small class="muted">{noun(section)}</small></li> }
    };
    view! {
        <section class="panel stack">
            <h2>"Can never drop"</h2>
            <Show when=move || !never.with(Vec::is_empty) fallback=nothing>
                <p class="hint">"These are switched on, but no preset can reach them."</p>
                <ul class="chips never"><For each=move || never.get() key=EntryId::clone children=chip /></ul>
            </Show>
        </section>
    }
}
