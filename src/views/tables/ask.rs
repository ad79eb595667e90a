//! The dialog that asks for a name.

use leptos::prelude::*;
use std::sync::Arc;

use crate::ui::kit::{
    IntoNode, Node, checked_select, derive, element, focus, form, hint, keep, nothing, text_box, words,
};
use crate::ui::{Choice, Dialog};

/// Given the name and what to start from. Its error is shown at the name.
type Answer = Arc<dyn Fn(&str, &str) -> Result<(), String> + Send + Sync>;

#[derive(Clone)]
pub struct Question {
    pub title: String,
    pub name: String,
    /// What there is to start from, and which is offered first.
    pub originals: (Vec<Choice>, String),
    /// What to say if nothing to start from is chosen, where something must be.
    pub unchosen: Option<String>,
    pub note: &'static str,
    pub answer: Answer,
}

impl Question {
    pub fn new(title: &str, name: &str, answer: Answer) -> Self {
        Self {
            title: title.to_owned(),
            name: name.to_owned(),
            originals: Default::default(),
            unchosen: None,
            note: "",
            answer,
        }
    }
}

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

    pub fn view(self) -> Node {
        let title = derive(move || self.question.get().map(|question| question.title).unwrap_or_default());
        view! { <Dialog open=self.open title>{self.question.get().map_or_else(nothing, |it| self.body(it)).view()}</Dialog> }
            .node()
    }

    fn body(self, Question { name, originals: (choices, first), unchosen, note, answer, .. }: Question) -> Node {
        let (name, original, error) = (RwSignal::new(name), RwSignal::new(first), RwSignal::new(None));
        let missing = RwSignal::new(None);
        let submit = move || {
            missing.set(unchosen.clone().filter(|_| original.get().is_empty()));
            if missing.get().is_some() {
                return focus("dialog[open] select");
            }
            let answered = match name.get().trim() {
                "" => Err("Give it a name.".to_owned()),
                name if name.chars().count() > 200 => Err("A name has 200 characters at most.".to_owned()),
                name => answer(name, &original.get()),
            };
            self.open.set(answered.is_err());
            error.set(answered.err());
        };
        let start = if choices.is_empty() {
            nothing()
        } else {
            checked_select("Start from", original.into(), choices.into(), missing.into(), keep(original))
        };
        let save = element("button", "primary", vec![words("Save")]);
        form("stack", submit, vec![text_box("Name", name, error), start, hint(note), save])
    }
}
