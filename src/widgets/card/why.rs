//! "Why this item?": the chain of odds behind a card.

use leptos::prelude::*;
use lootwright_engine::content::Section;
use lootwright_engine::{Cause, Explanation, Request, Step, one_in, percent};

use crate::state::workbench::{use_workbench, with_request};
use crate::ui::{Dialog, alert};
use crate::widgets::entries::{entry_link, noun};

#[derive(Clone, PartialEq)]
struct Answer {
    name: String,
    explanation: Explanation,
    /// Whether the tables that the steps link to are the ones that gave the item.
    is_own: bool,
}

/// Opens the view's one [`WhyDialog`].
#[derive(Clone, Copy)]
pub struct Why {
    open: RwSignal<bool>,
    answer: RwSignal<Option<Answer>>,
    workbench: crate::state::workbench::Workbench,
}

impl Why {
    pub fn new() -> Self {
        Self { open: RwSignal::new(false), answer: RwSignal::new(None), workbench: use_workbench() }
    }

    /// Explains the first item of a request.
    pub fn ask(self, request: &Request) {
        let answer = with_request(request, |generator| {
            let batch = generator.batch(request)?;
            let Some((card, origin)) = batch.cards.first().zip(batch.origins.first()) else { return Ok(None) };
            let is_own = untrack(|| self.workbench.own()) == (request.edition, request.overlay.clone());
            Ok(Some(Answer { name: card.item.name.clone(), explanation: generator.explain(origin)?, is_own }))
        });
        match answer {
            Ok(answer) => {
                self.answer.set(answer);
                self.open.set(true);
            }
            Err(error) => _ = alert(error),
        }
    }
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
pub fn WhyDialog(why: Why) -> impl IntoView {
    let body = move || {
        let Answer { name, explanation, is_own } = why.answer.get()?;
        let both = |chance| format!("{}, or {}", percent(chance), one_in(chance));
        Some(view! {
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
        })
    };
    view! { <Dialog open=why.open title="Why this item?">{body}</Dialog> }
}
