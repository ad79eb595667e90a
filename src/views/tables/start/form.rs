//! The form of one step of the guide.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use lootwright_engine::Tables;
use lootwright_engine::content::Section;

use super::super::editor::Editor;
use super::super::icons::IconPicker;
use super::steps::{Reply, Step};
use crate::state::drafts::use_draft;
use crate::ui::{TextField, focus};

/// Keeps `trial` at what the reply would make of the tables, while it is valid.
#[component]
pub fn StepForm(editor: Editor, step: Step, trial: RwSignal<Option<Tables>>) -> impl IntoView {
    let draft = use_draft::<Reply>(format!("tables/start/{}/{}", editor.set.get_untracked(), step.section.key()));
    let reply = RwSignal::new(draft.get_untracked().unwrap_or_else(|| Reply::offered(step)));
    let error = RwSignal::new(None);
    let revise = move |change: &dyn Fn(&mut Reply)| {
        reply.update(change);
        draft.set(reply.get_untracked());
        error.set(None);
    };
    let outcome = Memo::new(move |_| reply.read().apply(step, &editor.tables.read()));
    Effect::new(move || trial.set(outcome.get().ok()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let done = format!("added {:.60}", reply.get_untracked().text.trim());
        match outcome.get_untracked().and_then(|tables| editor.apply(tables.overlay(), &done)) {
            Ok(()) => {
                draft.clear();
                focus(".guide form input, .guide button.primary");
            }
            Err(why) => error.set(Some(why)),
        }
    };
    let banks = move || {
        let pattern = if step.section == Section::Bank { reply.get().text } else { String::new() };
        editor.tables.read().banks_missing(&pattern).into_iter().map(str::to_owned).collect::<Vec<_>>()
    };
    let words = move |bank: String| {
        let (label, bank) = (format!("Words for {{{bank}}}, one to a line"), StoredValue::new(bank));
        let value = Signal::derive(move || reply.read().words.get(&bank.get_value()).cloned().unwrap_or_default());
        let typed = move |text: String| revise(&|reply| _ = reply.words.insert(bank.get_value(), text.clone()));
        view! { <TextField label value rows=4 on_input=typed /> }
    };
    let icon = (step.section == Section::Base).then(|| {
        let choose = move |icon: String| revise(&|reply| reply.icon.clone_from(&icon));
        view! { <IconPicker chosen=Signal::derive(move || reply.get().icon) on_change=choose /> }
    });
    view! {
        <form class="stack" on:submit=submit>
            <TextField
                label=step.title
                value=Signal::derive(move || reply.get().text)
                error
                on_input=move |text: String| revise(&|reply| reply.text.clone_from(&text))
            />
            <p class="hint">{step.hint}</p>
            {icon}
            <For each=banks key=String::clone children=words />
            <div class="row"><button class="primary">{format!("Add the {}", step.title.to_lowercase())}</button></div>
        </form>
    }
}
