//! The chain of odds behind a card, as a table.

use leptos::prelude::*;
use lootwright_engine::content::Section;
use lootwright_engine::{Cause, Error, Explanation, Request, Step, one_in, percent};

use crate::state::workbench::{Workbench, with_request};
use crate::widgets::entries::{entry_link, noun};

/// Explains the first item of a request.
pub fn answer(request: &Request, workbench: Workbench) -> Result<ViewFn, Error> {
    let is_own = untrack(|| workbench.own()) == (request.edition, request.overlay.clone());
    with_request(request, |generator| {
        let batch = generator.batch(request)?;
        let Some((card, origin)) = batch.cards.first().zip(batch.origins.first()) else { return Ok(ViewFn::default()) };
        let (name, explanation) = (card.item.name.clone(), generator.explain(origin)?);
        Ok(ViewFn::from(move || view! { <Chain name=name.clone() explanation=explanation.clone() is_own /> }))
    })
}

/// The link to the weight that a step was drawn by.
fn weight_link(step: &Step) -> String {
    match &step.table {
        Some(table) => entry_link(Section::Table, table).with("row", &step.share.id).to_string(),
        None => entry_link(step.section, &step.share.id).to_string(),
    }
}

/// A step that had no rival leads to the one that settled it, since its own weight changes nothing.
fn step_row(step: &Step, steps: &[Step]) -> AnyView {
    let name = step.share.name.to_string();
    let outcome = match step.cause {
        Cause::Step(earlier) => {
            let (link, what) = (weight_link(&steps[earlier]), noun(steps[earlier].section));
            view! { {name}" "<small>"set by "<a href=link>"the "{what}</a></small> }.into_any()
        }
        Cause::OnlyChoice => view! { {name}" "<small>"the only choice here"</small> }.into_any(),
        _ => view! { <a href=weight_link(step)>{name}</a> }.into_any(),
    };
    view! {
        <tr>
            <th scope="row">{step.section.key()}</th>
            <td>{outcome}</td>
            <td class="number">{percent(step.share.chance)}</td>
        </tr>
    }
    .into_any()
}

#[component]
fn Chain(
    name: String,
    explanation: Explanation,
    /// Whether the tables that the steps link to are the ones that gave the item.
    is_own: bool,
) -> impl IntoView {
    let both = |chance| format!("{}, or {}", percent(chance), one_in(chance));
    view! {
        <div class="stack">
            <table class="why">
                <caption>{name}</caption>
                <thead>
                    <tr><th>"Step"</th><th>"Came up"</th><th class="number">"Chance"</th></tr>
                </thead>
                <tbody>{explanation.steps.iter().map(|step| step_row(step, &explanation.steps)).collect_view()}</tbody>
            </table>
            <p>"Together: "<b>{both(explanation.chance)}</b>"."</p>
            {explanation.filtered.map(|chance| view! { <p>"Under its filters: "<b>{both(chance)}</b>"."</p> })}
            <p class="hint">
                "Each chance is given the steps above it, and each link leads to the row that sets it. "
                {(!is_own).then_some("This item came from other tables than yours, so the weights there may differ.")}
            </p>
        </div>
    }
}
