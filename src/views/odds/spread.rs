//! How a stat and the price spread at each level, from a sample that is rolled between frames.

use leptos::prelude::*;
use lootwright_engine::{LevelSample, Measure, Outlier, Spread, Tables, grouped};
use std::sync::Arc;
use wasm_bindgen_futures::spawn_local;

use super::answer::figure;
use super::scene::Scene;
use crate::ui::browser::pause;
use crate::ui::{Choice, Problem, SelectField};

/// What is kept of a finished sample.
#[derive(Clone, Default, PartialEq)]
struct Spreads {
    prices: Vec<Spread>,
    stats: Vec<(Arc<str>, Vec<Spread>)>,
}

/// Rolls the sample, unless `is_wanted` stops holding first.
async fn roll(mut sample: LevelSample, is_wanted: impl Fn() -> bool) -> Option<Result<Spreads, String>> {
    loop {
        pause().await;
        match is_wanted().then(|| sample.step())? {
            Ok(true) => {}
            Ok(false) => break,
            Err(why) => return Some(Err(why.to_string())),
        }
    }
    let of_stat = |name: Arc<str>| (name.clone(), sample.spreads(&Measure::Stat(name)));
    let stats = sample.stats().into_iter().map(of_stat).collect();
    Some(Ok(Spreads { prices: sample.spreads(&Measure::Price), stats }))
}

#[component]
pub fn SpreadPanels(scene: Scene, settled: Memo<Tables>) -> impl IntoView {
    let recipe = Memo::new(move |_| {
        let mut recipe = scene.recipe.get();
        recipe.level = None;
        recipe
    });
    let (rolled, turn) = (RwSignal::new(None), StoredValue::new(0));
    Effect::new(move || {
        let (sample, own_turn) = (LevelSample::new(&settled.get(), &recipe.get()), turn.get_value() + 1);
        turn.set_value(own_turn);
        rolled.set(None);
        spawn_local(async move {
            if let Some(result) = roll(sample, || turn.try_get_value() == Some(own_turn)).await {
                rolled.set(Some(result));
            }
        });
    });
    let spreads = Memo::new(move |_| rolled.get().and_then(Result::ok).unwrap_or_default());
    let error = Signal::derive(move || rolled.get()?.err());

    let picked = RwSignal::new(String::new());
    let stat = Memo::new(move |_| {
        let stats = &spreads.read().stats;
        stats.iter().find(|stat| *stat.0 == picked.get()).or(stats.first()).cloned().unwrap_or_default()
    });
    let stats = Memo::new(move |_| spreads.read().stats.iter().map(|it| Choice::new(&it.0, &it.0)).collect::<Vec<_>>());
    let note = move || match rolled.with(Option::is_some) {
        true => format!(
            "From {} items at each level, so not exact. The box holds the middle half, and the line runs from the lowest to the \
             highest. Press an underlined figure to open that item.",
            LevelSample::SIZE
        ),
        false => "Rolling the sample…".to_owned(),
    };
    view! {
        <section class="panel stack">
            <h2>"Price by level"</h2>
            <p class="hint"><span class="badge">"Sampled"</span>" "{note}</p>
            <Problem text=error />
            {move || view! { <SpreadChart scene spreads=spreads.get().prices scale=Scale::Logarithmic /> }}
            <p class="hint">"In gold, on a scale where each tenfold step is as long as the last."</p>
        </section>
        <Show when=move || !stats.with(Vec::is_empty)>
            <section class="panel stack">
                <h2>"A stat by level"</h2>
                <p class="hint"><span class="badge">"Sampled"</span>" Among those of the same items that have it."</p>
                <SelectField
                    label="Stat"
                    value=Signal::derive(move || stat.get().0.to_string())
                    choices=stats
                    on_change=move |name: String| picked.set(name)
                />
                {move || view! { <SpreadChart scene spreads=stat.get().1 scale=Scale::Linear /> }}
            </section>
        </Show>
    }
}

#[derive(Clone, Copy)]
enum Scale {
    Linear,
    Logarithmic,
}

impl Scale {
    fn length(self, value: f64) -> f64 {
        match self {
            Self::Linear => value,
            Self::Logarithmic => value.max(1.0).ln(),
        }
    }
}

#[component]
fn SpreadChart(scene: Scene, spreads: Vec<Spread>, scale: Scale) -> impl IntoView {
    let start = spreads.iter().map(|it| scale.length(it.lowest.value)).fold(0.0, f64::min);
    let end = spreads.iter().map(|it| scale.length(it.highest.value)).fold(start + 1.0, f64::max);
    let x = move |value: f64| 100.0 * (scale.length(value) - start) / (end - start);
    let row = move |Spread { level, count, lowest, quartiles, highest, .. }| {
        let (from, [low, middle, high], to) = (x(lowest.value), quartiles.map(x), x(highest.value));
        let [first, median, third] = quartiles.map(figure);
        let label = format!("Of {} items, the middle half is from {first} to {third}", grouped(count as u64));
        let tooltip = label.clone();
        view! {
            <tr>
                <th scope="row">{level}</th>
                <td title=tooltip>
                    <svg viewBox="0 0 100 10" preserveAspectRatio="none" role="img" aria-label=label>
                        <path class="range" d=format!("M{from:.1} 2v6m0-3H{to:.1}m0-3v6") />
                        <path class="box" d=format!("M{low:.1} 1H{high:.1}V9H{low:.1}Z") />
                        <path class="median" d=format!("M{middle:.1} 0v10") />
                    </svg>
                </td>
                <td class="number"><OutlierButton scene outlier=lowest /></td>
                <td class="number">{median}</td>
                <td class="number"><OutlierButton scene outlier=highest /></td>
            </tr>
        }
    };
    (!spreads.is_empty()).then(|| {
        view! {
            <table class="spread">
                <thead>
                    <tr>
                        <th>"Level"</th>
                        <th>"Spread"</th>
                        <th class="number">"Lowest"</th>
                        <th class="number">"Median"</th>
                        <th class="number">"Highest"</th>
                    </tr>
                </thead>
                <tbody>{spreads.into_iter().map(row).collect_view()}</tbody>
            </table>
        }
    })
}

/// A button, since a link would have to pack the tables in advance, forty times over.
#[component]
fn OutlierButton(scene: Scene, outlier: Outlier) -> impl IntoView {
    let Outlier { value, name, origin, .. } = outlier;
    let open = move |_| scene.router.push(scene.request().alone(&origin).to_fragment("items"));
    view! {
        <button type="button" class="link" title=name.clone() aria-label=format!("{}: {name}", figure(value)) on:click=open>
            {figure(value)}
        </button>
    }
}
