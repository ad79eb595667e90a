//! The dialog that asks for a name.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

use crate::state::drafts::use_draft;
use crate::ui::{Choice, Dialog, SelectField, TextField, focus};

const MOST_NAME_CHARS: usize = 200;

/// The dialog as it is filled in.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Answer {
    pub name: String,
    /// The id of what to start from, if anything.
    pub original: String,
}

/// Acts on an answer. Its error is shown at the name.
type Act = Arc<dyn Fn(&Answer) -> Result<(), String> + Send + Sync>;

#[derive(Clone)]
pub struct Question {
    pub title: String,
    /// What the fields hold at first.
    pub offered: Answer,
    /// What there is to start from.
    pub originals: Vec<Choice>,
    /// What to say if nothing to start from is chosen, where something must be.
    pub unchosen: Option<String>,
    pub note: &'static str,
    /// What to know before answering, a line each.
    pub remarks: Vec<String>,
    act: Act,
}

impl Question {
    pub fn new(title: &str, name: &str, act: impl Fn(&Answer) -> Result<(), String> + Send + Sync + 'static) -> Self {
        Self {
            title: title.to_owned(),
            offered: Answer { name: name.to_owned(), original: String::new() },
            originals: Vec::new(),
            unchosen: None,
            note: "",
            remarks: Vec::new(),
            act: Arc::new(act),
        }
    }
}

/// Opens the view's one [`AskDialog`].
#[derive(Clone, Copy)]
pub struct Asker {
    open: RwSignal<bool>,
    question: RwSignal<Option<Question>>,
}

impl Asker {
    pub fn new() -> Self {
        Self { open: RwSignal::new(false), question: RwSignal::new(None) }
    }

    pub fn ask(self, question: Question) {
        self.question.set(Some(question));
        self.open.set(true);
        focus("dialog[open] input");
    }
}

#[component]
pub fn AskDialog(asker: Asker) -> impl IntoView {
    let Asker { open, question } = asker;
    let title = Signal::derive(move || question.get().map(|question| question.title).unwrap_or_default());
    view! { <Dialog open title>{question.get().map(|question| view! { <AskForm question open /> })}</Dialog> }
}

#[component]
fn AskForm(question: Question, open: RwSignal<bool>) -> impl IntoView {
    let Question { title, offered, originals, unchosen, note, remarks, act } = question;
    // The same question about another thing offers another name, and so has a draft of its own.
    let draft = use_draft::<Answer>(format!("tables/ask/{title}/{}", offered.name));
    let answer = RwSignal::new(draft.get_untracked().unwrap_or(offered));
    let fill = move |field: fn(&mut Answer) -> &mut String| {
        move |text: String| {
            answer.update(|answer| *field(answer) = text);
            draft.set(answer.get_untracked());
        }
    };
    let (name_error, original_error) = (RwSignal::new(None), RwSignal::new(None));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Answer { name, original } = answer.get();
        original_error.set(unchosen.clone().filter(|_| original.is_empty()));
        if original_error.with(Option::is_some) {
            return focus("dialog[open] select");
        }
        let done = match name.trim() {
            "" => Err("Give it a name.".to_owned()),
            name if name.chars().count() > MOST_NAME_CHARS => {
                Err(format!("A name has {MOST_NAME_CHARS} characters at most."))
            }
            name => act(&Answer { name: name.to_owned(), original }),
        };
        open.set(done.is_err());
        name_error.set(done.map(|()| draft.clear()).err());
    };
    let start = (!originals.is_empty()).then(|| {
        view! {
            <SelectField
                label="Start from"
                value=Signal::derive(move || answer.get().original)
                choices=originals
                error=original_error
                on_change=fill(|answer| &mut answer.original)
            />
        }
    });
    let remarks = (!remarks.is_empty()).then(|| {
        let lines = remarks.into_iter().map(|line| view! { <li>{line}</li> }).collect_view();
        view! { <ul class="warnings remarks" tabindex="0">{lines}</ul> }
    });
    view! {
        <form class="stack" on:submit=submit>
            <TextField
                label="Name"
                value=Signal::derive(move || answer.get().name)
                error=name_error
                on_input=fill(|answer| &mut answer.name)
            />
            {start}
            {(!note.is_empty()).then(|| view! { <p class="hint">{note}</p> })}
            {remarks}
            <button class="primary">"Save"</button>
        </form>
    }
}
