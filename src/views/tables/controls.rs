//! Controls that are bound to one value in the tables.

use leptos::prelude::*;
use lootwright_engine::content::FieldKind;
use serde_json::Value;

use super::editor::Editor;
use super::spot::Spot;
use crate::ui::kit::{IntoNode, Node, Pause, block, checkbox, derive, error, live, memo, nothing};
use crate::ui::{Choice, SelectField, unique_id};

/// Long enough that half-typed text is seldom judged.
const PAUSE_MS: u64 = 600;

pub fn show(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.as_f64().unwrap_or_default().to_string(),
        Value::Array(tags) => tags.iter().map(show).collect::<Vec<_>>().join(" "),
        _ => String::new(),
    }
}

/// Many phones offer only a decimal comma. One that may part thousands is left, to be refused.
fn plain_number(text: &str) -> String {
    let is_decimal = text.split_once(',').is_some_and(|(whole, decimals)| decimals.len() != 3 || whole == "0");
    text.replace('−', "-").replace(',', if is_decimal { "." } else { "," })
}

/// Whatever is not a number stays text, for the validator to explain.
fn parse(kind: FieldKind, spot: &Spot, typed: &str) -> Value {
    let text = typed.trim();
    match kind {
        _ if text.is_empty() && spot.row.is_empty() => Value::Null,
        FieldKind::Weight | FieldKind::Amount | FieldKind::Whole(..) => match plain_number(text).parse::<f64>() {
            Ok(number) if number.fract() == 0.0 && number.abs() < 1e15 => (number as i64).into(),
            Ok(number) if number.is_finite() => number.into(),
            _ => text.into(),
        },
        FieldKind::Tags => text.split([' ', ',']).filter(|tag| !tag.is_empty()).collect(),
        _ => text.replace(['\n', '\t'], " ").into(),
    }
}

/// The message for a field as a whole, such as a list that has become too short.
pub fn fault_line(editor: Editor, spot: &Spot) -> Node {
    let spot = spot.clone();
    let fault = memo(move || editor.fault(&spot).unwrap_or_default());
    live(move || fault.with(|fault| if fault.is_empty() { nothing() } else { error(fault) }))
}

/// A box for text, a number or a color. With `bare` in its class only screen readers give its label.
pub fn input(editor: Editor, spot: &Spot, kind: FieldKind, label: &str, class: &'static str) -> Node {
    let (id, typed, fault) = (unique_id(), RwSignal::new(String::new()), fault_line(editor, spot));
    let spot = StoredValue::new(spot.clone());
    let shown = memo(move || show(&editor.get(&spot.get_value())));
    let read = move |text: &str| parse(kind, &spot.get_value(), text);
    // Writing back what the text already means would turn "1." into "1" under the user's fingers.
    let value = move || {
        let (shown, typed) = (shown.get(), typed.get_untracked());
        match kind {
            FieldKind::Color if shown.is_empty() => "#9aa5b1".to_owned(),
            _ if show(&read(&typed)) == shown => typed,
            _ => shown,
        }
    };
    let pause = Pause::new((move |text: String| editor.set(&spot.get_value(), read(&text), true)).into());
    let report = move |event: web_sys::Event| {
        // Browsers report a change from a box that is being removed.
        let Some(spot) = spot.try_get_value() else { return };
        let text = event_target_value(&event);
        let (value, is_typing) = (read(&text), event.type_() == "input");
        typed.set(text.clone());
        // A new weight in a table is quick to check. Other edits prove all the words again.
        if is_typing && !(spot.key == "weights" && value.as_f64() > Some(0.0)) {
            return pause.cue(PAUSE_MS, text);
        }
        pause.cancel();
        editor.set(&spot, value, is_typing);
    };
    let is_invalid = memo(move || editor.fault(&spot.get_value()).is_some());
    let error_id = format!("{id}-error");
    let described = error_id.clone();
    let attributes = view! {
        <{..}
            id=id.clone()
            placeholder=(kind == FieldKind::Weight).then_some("1")
            aria-invalid=move || is_invalid.get().then_some("true")
            aria-describedby=described
            prop:value=value
            on:input=report
            on:change=report
        />
    };
    let control = match kind {
        FieldKind::Prose => view! { <textarea {..attributes} /> }.node(),
        _ => view! {
            <input
                {..attributes}
                type=if kind == FieldKind::Color { "color" } else { "text" }
                inputmode=matches!(kind, FieldKind::Weight | FieldKind::Whole(..)).then_some("decimal")
                autocomplete="off"
                autocapitalize="none"
            />
        }
        .node(),
    };
    let label = view! { <label for=id class:visually-hidden=class.contains("bare")>{label.to_owned()}</label> };
    block(class, vec![label.node(), control, view! { <div class="fault" id=error_id>{fault.view()}</div> }.node()])
}

pub fn choice(editor: Editor, spot: &Spot, label: &str, choices: Signal<Vec<Choice>>) -> Node {
    let spot = StoredValue::new(spot.clone());
    let value = memo(move || editor.text(&spot.get_value()));
    let error = derive(move || editor.fault(&spot.get_value()));
    let on_change =
        move |id: String| editor.set(&spot.get_value(), parse(FieldKind::Text, &spot.get_value(), &id), false);
    view! { <SelectField label value choices error on_change /> }.node()
}

pub fn flag(editor: Editor, spot: &Spot, label: &'static str) -> Node {
    let (fault, spot) = (fault_line(editor, spot), StoredValue::new(spot.clone()));
    let checked = memo(move || editor.get(&spot.get_value()) == true);
    let change =
        move |is_set: bool| editor.set(&spot.get_value(), if is_set { true.into() } else { Value::Null }, false);
    block("flag", vec![checkbox(label, checked, change.into()), fault])
}
