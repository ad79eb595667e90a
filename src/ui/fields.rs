//! Labeled form controls. Each shows a value that its caller owns, and reports what the user does.

use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement};

use super::{Handler, unique_id};

/// One option of a [`SelectField`] or [`Segmented`].
#[derive(Clone, PartialEq, Eq)]
pub struct Choice {
    pub value: String,
    pub label: String,
    pub disabled: bool,
    /// The heading that a list shows it under, if any.
    pub group: String,
}

impl Choice {
    pub fn new(value: impl ToString, label: impl ToString) -> Self {
        Self { value: value.to_string(), label: label.to_string(), disabled: false, group: String::new() }
    }

    #[must_use]
    pub fn disabled(self, disabled: bool) -> Self {
        Self { disabled, ..self }
    }

    #[must_use]
    pub fn under(self, group: &str) -> Self {
        Self { group: group.to_owned(), ..self }
    }
}

/// Wraps a control, whose id is `id`, with its label and its error.
fn field(id: String, label: String, hide_label: bool, error: Signal<Option<String>>, control: AnyView) -> AnyView {
    let error_id = format!("{id}-error");
    view! {
        <div class="field">
            <label for=id class:visually-hidden=hide_label>{label}</label>
            {control}
            {move || error.get().map(|error| view! { <p class="error" role="alert" id=error_id.clone()>{error}</p> })}
        </div>
    }
    .into_any()
}

/// The attributes that tie a control to its error.
fn error_attributes(id: &str, error: Signal<Option<String>>) -> impl leptos::attr::Attribute + use<> {
    let error_id = format!("{id}-error");
    view! {
        <{..}
            id=id.to_owned()
            aria-invalid=move || error.with(Option::is_some).then_some("true")
            aria-describedby=move || error.with(Option::is_some).then(|| error_id.clone())
        />
    }
}

/// Reports a choice, then has the control drawn again, so that it springs back if its owner refused the choice.
fn report<T>(on_change: Handler<T>, choice: T, answered: Trigger) {
    on_change.run(choice);
    answered.notify();
}

#[component]
pub fn TextField(
    #[prop(into)] label: String,
    #[prop(into)] value: Signal<String>,
    /// Called on every keystroke.
    #[prop(optional, into)]
    on_input: Option<Handler<String>>,
    /// Called on Enter, or on leaving the field after an edit.
    #[prop(optional, into)]
    on_change: Option<Handler<String>>,
    #[prop(optional, into)] error: Signal<Option<String>>,
    #[prop(optional)] placeholder: Option<&'static str>,
    /// The id of a `<datalist>` of suggestions.
    #[prop(optional)]
    list: Option<&'static str>,
    /// Makes it a text area of this height.
    #[prop(optional)]
    rows: Option<u32>,
    #[prop(optional)] search: bool,
    /// Asks a phone for its keypad.
    #[prop(optional)]
    numeric: bool,
    #[prop(optional)] hide_label: bool,
) -> impl IntoView {
    let id = unique_id();
    let pass = |handler: Option<Handler<String>>| {
        move |event: Event| handler.into_iter().for_each(|handler| handler.run(event_target_value(&event)))
    };
    let shared = view! {
        <{..} placeholder=placeholder prop:value=move || value.get() on:input=pass(on_input) on:change=pass(on_change) />
    };
    let described = error_attributes(&id, error);
    let control = match rows {
        Some(rows) => view! { <textarea {..shared} {..described} rows=rows /> }.into_any(),
        None => view! {
            <input
                {..shared}
                {..described}
                type=if search { "search" } else { "text" }
                inputmode=numeric.then_some("numeric")
                list=list
                autocomplete="off"
            />
        }
        .into_any(),
    };
    field(id, label, hide_label, error, control)
}

/// A whole number from `min` to `max`. Anything else gets a message and is not reported.
#[component]
pub fn NumberField(
    #[prop(into)] label: String,
    #[prop(into)] value: Signal<i64>,
    min: i64,
    max: i64,
    /// Called on Enter, on a step of the spinner, or on leaving the field after an edit.
    #[prop(into)]
    on_change: Handler<i64>,
    /// Called on every keystroke that leaves a number in range.
    #[prop(optional, into)]
    on_input: Option<Handler<i64>>,
    #[prop(optional, into)] error: Signal<Option<String>>,
    #[prop(optional)] hide_label: bool,
) -> impl IntoView {
    let id = unique_id();
    // A refused entry, after the value of that time. Both it and its message stay until there is a new value.
    let refused = RwSignal::new(None::<(i64, String)>);
    let entry = move |refused: Option<(i64, String)>| refused.filter(|(at, _)| *at == value.get()).map(|it| it.1);
    let error = Signal::derive(move || match entry(refused.get()) {
        Some(_) => Some(format!("Enter a whole number from {min} to {max}.")),
        None => error.get(),
    });
    let read = move |typed: &str| typed.parse().ok().filter(|number| (min..=max).contains(number));
    let typing = move |event: Event| {
        if let (Some(on_input), Some(number)) = (on_input, read(&event_target_value(&event))) {
            on_input.run(number);
        }
    };
    let changed = move |event: Event| {
        let typed = event_target_value(&event);
        let number = read(&typed);
        refused.set(number.is_none().then(|| (value.get_untracked(), typed)));
        number.into_iter().for_each(|number| on_change.run(number));
    };
    let control = view! {
        <input
            {..error_attributes(&id, error)}
            type="number"
            inputmode=(min >= 0).then_some("numeric")
            min=min.to_string()
            max=max.to_string()
            prop:value=move || entry(refused.get_untracked()).unwrap_or_else(|| value.get().to_string())
            on:input=typing
            on:change=changed
        />
    };
    field(id, label, hide_label, error, control.into_any())
}

#[component]
pub fn SelectField(
    #[prop(into)] label: String,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] choices: Signal<Vec<Choice>>,
    #[prop(into)] on_change: Handler<String>,
    #[prop(optional, into)] error: Signal<Option<String>>,
    #[prop(optional)] hide_label: bool,
) -> impl IntoView {
    let id = unique_id();
    let answered = Trigger::new();
    let options = move || {
        answered.track();
        let current = value.get();
        let option = |Choice { value, label, disabled, .. }| {
            let selected = value == current;
            view! { <option value=value disabled=disabled prop:selected=selected>{label}</option> }
        };
        let run = |choices: &[Choice]| {
            let options = choices.iter().cloned().map(option).collect_view();
            match choices[0].group.clone() {
                group if group.is_empty() => options.into_any(),
                group => view! { <optgroup label=group>{options}</optgroup> }.into_any(),
            }
        };
        choices.get().chunk_by(|one, next| one.group == next.group).map(run).collect_view()
    };
    let control = view! {
        <select {..error_attributes(&id, error)} on:change=move |event| report(on_change, event_target_value(&event), answered)>
            {options}
        </select>
    };
    field(id, label, hide_label, error, control.into_any())
}

#[component]
pub fn Checkbox(
    #[prop(into)] label: String,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_change: Handler<bool>,
) -> impl IntoView {
    let answered = Trigger::new();
    let changed = move |event| report(on_change, event_target::<HtmlInputElement>(&event).checked(), answered);
    let checked = move || {
        answered.track();
        checked.get()
    };
    view! { <label class="check"><input type="checkbox" prop:checked=checked on:change=changed />{label}</label> }
}

/// Radio buttons drawn as one bar. `label` names the group for screen readers.
#[component]
pub fn Segmented(
    #[prop(into)] label: String,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] choices: Signal<Vec<Choice>>,
    #[prop(into)] on_change: Handler<String>,
) -> impl IntoView {
    let name = unique_id();
    let answered = Trigger::new();
    let radios = move || {
        answered.track();
        let current = value.get();
        let radio = |Choice { value, label, disabled, .. }| {
            let checked = value == current;
            view! {
                <label>
                    <input type="radio" name=name.clone() value=value disabled=disabled prop:checked=checked />
                    <span>{label}</span>
                </label>
            }
        };
        choices.get().into_iter().map(radio).collect_view()
    };
    let changed = move |event| report(on_change, event_target_value(&event), answered);
    view! { <div class="segmented" role="radiogroup" aria-label=label on:change=changed>{radios}</div> }
}
