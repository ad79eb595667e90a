//! Controls that are bound to one value in the tables.

use leptos::ev::Event;
use leptos::prelude::*;
use lootwright_engine::sheet::Notation;
use serde_json::Value;

use super::editor::Editor;
use super::spot::Spot;
use crate::state::editing::Progress;
use crate::ui::{Checkbox, Choice, Glyph, Handler, IconButton, Pause, Problem, SelectField, glyph, unique_id};

/// Long enough that half-typed text is seldom judged.
const PAUSE_MS: u64 = 600;
/// A color box cannot be empty.
const NO_COLOR: &str = "#9aa5b1";

/// An empty box leaves its value out. One that cannot be left out stays, to be refused.
fn typed_value(notation: Notation, spot: &Spot, typed: &str) -> Value {
    if typed.trim().is_empty() && spot.is_optional() { Value::Null } else { notation.read(typed) }
}

/// What an empty box means for a row of a field.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Emptied {
    #[default]
    IsRefused,
    RemovesRow,
}

/// Why the edit at `spot` was refused, while it is.
#[component]
pub fn Fault(editor: Editor, spot: Spot) -> impl IntoView {
    let text = Memo::new(move |_| editor.fault(&spot));
    view! { <Problem text /> }
}

/// A box for text, a number or a color.
#[component]
pub fn ValueBox(
    editor: Editor,
    spot: Spot,
    notation: Notation,
    #[prop(into)] label: String,
    #[prop(default = "field")] class: &'static str,
    #[prop(optional)] hide_label: bool,
    #[prop(optional)] placeholder: Option<&'static str>,
    #[prop(optional)] emptied: Emptied,
) -> impl IntoView {
    let (id, typed, spot) = (unique_id(), StoredValue::new(String::new()), StoredValue::new(spot));
    let shown = Memo::new(move |_| notation.show(&editor.get(&spot.get_value())));
    // Writing back what the text already means would turn "1." into "1" under the user's fingers.
    let value = move || match (shown.get(), typed.get_value()) {
        (shown, _) if shown.is_empty() && notation == Notation::Color => NO_COLOR.to_owned(),
        (shown, typed) if notation.show(&notation.read(&typed)) == shown => typed,
        (shown, _) => shown,
    };
    let pause = Pause::new((move |_| editor.commit(Progress::Typing)).into());
    let report = move |event: Event, progress: Progress| {
        // Browsers report a change from a box that is being removed.
        let Some(spot) = spot.try_get_value() else { return };
        let text = event_target_value(&event);
        let is_removed = emptied == Emptied::RemovesRow && text.trim().is_empty();
        let value = if is_removed { Value::Null } else { typed_value(notation, &spot, &text) };
        // A new weight in a table is quick to check. Other edits prove all the words again.
        let is_quick = spot.key == "weights" && value.as_f64() > Some(0.0);
        typed.set_value(text);
        editor.note(&spot, value);
        if progress == Progress::Typing && !is_quick {
            pause.cue(PAUSE_MS, String::new());
        } else {
            pause.cancel();
            editor.commit(progress);
        }
    };
    let is_invalid = Memo::new(move |_| editor.fault(&spot.get_value()).is_some());
    let error_id = format!("{id}-error");
    let attributes = view! {
        <{..}
            id=id.clone()
            placeholder=placeholder.or((notation == Notation::Weight).then_some("1"))
            aria-invalid=move || is_invalid.get().then_some("true")
            aria-describedby=error_id.clone()
            prop:value=value
            on:input=move |event| report(event, Progress::Typing)
            on:change=move |event| report(event, Progress::Finished)
        />
    };
    let control = match notation {
        Notation::Prose | Notation::Lines | Notation::Json => view! { <textarea {..attributes} /> }.into_any(),
        _ => view! {
            <input
                {..attributes}
                type=if notation == Notation::Color { "color" } else { "text" }
                inputmode=matches!(notation, Notation::Weight | Notation::Whole | Notation::Percent).then_some("decimal")
                autocomplete="off"
                autocapitalize="none"
            />
        }
        .into_any(),
    };
    view! {
        <div class=class>
            <label for=id class:visually-hidden=hide_label>{label}</label>
            {control}
            <div class="fault" id=error_id><Fault editor spot=spot.get_value() /></div>
        </div>
    }
}

#[component]
pub fn ValueSelect(
    editor: Editor,
    spot: Spot,
    label: &'static str,
    #[prop(into)] choices: Signal<Vec<Choice>>,
) -> impl IntoView {
    let spot = StoredValue::new(spot);
    let value = Memo::new(move |_| editor.text(&spot.get_value()));
    let error = Memo::new(move |_| editor.fault(&spot.get_value()));
    let choose = move |id: String| editor.set(&spot.get_value(), typed_value(Notation::Text, &spot.get_value(), &id));
    view! { <SelectField label value choices error on_change=choose /> }
}

#[component]
pub fn ValueFlag(editor: Editor, spot: Spot, #[prop(into)] label: String) -> impl IntoView {
    let spot = StoredValue::new(spot);
    let checked = Memo::new(move |_| editor.get(&spot.get_value()) == true);
    let change = move |is_set: bool| editor.set(&spot.get_value(), is_set.then_some(true).into());
    view! {
        <div class="flag">
            <Checkbox label checked on_change=change />
            <Fault editor spot=spot.get_value() />
        </div>
    }
}

/// A list to choose from, and a button that adds the choice.
#[component]
pub fn Adder(
    #[prop(into)] label: String,
    choices: Memo<Vec<Choice>>,
    #[prop(into)] on_add: Handler<String>,
) -> impl IntoView {
    let (picked, label) = (RwSignal::new(String::new()), StoredValue::new(label));
    let value = Memo::new(move |_| {
        let choices = choices.get();
        let found = choices.iter().find(|choice| choice.value == picked.get()).or(choices.first());
        found.map(|choice| choice.value.clone()).unwrap_or_default()
    });
    view! {
        <Show when=move || !choices.with(Vec::is_empty)>
            <div class="adder no-print">
                <SelectField label=label.get_value() value choices on_change=move |id: String| picked.set(id) />
                <button type="button" on:click=move |_| on_add.run(value.get())>{glyph(Glyph::Plus)}"Add"</button>
            </div>
        </Show>
    }
}

#[component]
pub fn RemoveButton(name: String, on_click: impl Fn() + 'static) -> impl IntoView {
    view! { <IconButton glyph=Glyph::Close label=format!("Remove {name}") on_click /> }
}
