//! The share of players who have finished a hunt, drawn against the number of kills.

use leptos::prelude::*;
use lootwright_engine::drops::Hunt;
use lootwright_engine::grouped;

use crate::ui::capital;

/// A longer hunt is drawn through this many points, and a shorter one has a step for each kill.
const MOST_POINTS: u64 = 60;
/// The curve ends where this share of players is done.
const END: f64 = 0.99;

/// The curve from no kills to `last`, in a box of 100 by 100.
fn path(hunt: &Hunt, last: u64) -> String {
    let points = last.min(MOST_POINTS);
    let segment = |point: u64| {
        let kills = (u128::from(last) * u128::from(point) / u128::from(points)) as u64;
        let (x, y) = (100.0 * kills as f64 / last as f64, 100.0 * (1.0 - hunt.chance_within(kills)));
        if points == last { format!("H{x:.1}V{y:.1}") } else { format!("L{x:.1} {y:.1}") }
    };
    format!("M0 100{}", (1..=points).map(segment).collect::<String>())
}

/// `unit` is what is counted, in the singular. A hunt that is sure to end at once has no curve.
#[component]
pub fn Curve(hunt: Hunt, unit: &'static str) -> impl IntoView {
    (hunt.chance_within(1) < 1.0).then(|| {
        let last = hunt.kills_for(END).max(2);
        let line = path(&hunt, last);
        let marks = [50, 90].map(|share| (share, hunt.kills_for(f64::from(share) / 100.0)));
        let mark = |(share, kills): (u32, u64)| {
            let (left, bottom) = (100.0 * kills as f64 / last as f64, 100.0 * hunt.chance_within(kills));
            view! {
                <span class="mark" class:late={left > 70.0} style:left=format!("{left:.1}%") style:bottom=format!("{bottom:.1}%")>
                    <span>{format!("{share}% by {}", grouped(kills))}</span>
                </span>
            }
        };
        // Two labels on one point would cover each other.
        let shown = if marks[0].1 == marks[1].1 { &marks[1..] } else { &marks[..] };
        let [half, most] = marks.map(|(_, kills)| grouped(kills));
        let label = format!("The share of players who are done: 50% by {unit} {half}, and 90% by {unit} {most}");
        view! {
            <div class="curve" role="img" aria-label=label>
                <div class="curve-shares"><span>"100%"</span><span>"50%"</span><span>"0"</span></div>
                <div class="curve-plot">
                    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                        <path class="rules" d="M0 0H100M0 50H100M0 100H100" />
                        <path class="area" d=format!("{line}V100Z") />
                        <path class="line" d=line />
                    </svg>
                    {shown.iter().copied().map(mark).collect::<Vec<_>>()}
                </div>
                <div class="curve-kills"><span>"0"</span><span>{capital(unit)}"s"</span><span>{grouped(last)}</span></div>
            </div>
        }
    })
}
