//! The shared controls as [`Node`]s, so that the code that fills in their properties is compiled once.

use leptos::prelude::*;
use lootwright_engine::import::decode;
use std::rc::Rc;
use std::sync::Arc;

use super::{IntoNode, Node, block, button, derive};
use crate::ui::{
    Checkbox, Choice, Dialog, Empty, FilePicker, Glyph, Handler, Menu, NumberField, PickedFile, Segmented, SelectField,
    TextField,
};

type Import = dyn Fn(&str) -> Result<(), String>;

/// How a text field looks and when it reports.
#[derive(Clone, Copy)]
pub struct Look {
    pub hide_label: bool,
    pub placeholder: Option<&'static str>,
    pub rows: Option<u32>,
    /// Whether it reports every keystroke, or only a finished edit.
    pub is_eager: bool,
    pub error: Option<RwSignal<Option<String>>>,
}

impl Look {
    pub const EAGER: Self = Self { hide_label: false, placeholder: None, rows: None, is_eager: true, error: None };
    pub const PATIENT: Self = Self { is_eager: false, ..Self::EAGER };
}

pub fn text_field(label: &str, look: &Look, value: Signal<String>, report: impl Fn(String) + 'static) -> Node {
    fn erased(label: String, look: &Look, value: Signal<String>, report: Handler<String>) -> Node {
        let Look { hide_label, placeholder, rows, is_eager, error } = *look;
        let (typed, finished) = (is_eager.then_some(report), (!is_eager).then_some(report));
        let error = derive(move || error?.get());
        Node::new(view! {
            <TextField
                label
                value
                error
                hide_label
                nostrip:placeholder=placeholder
                nostrip:rows=rows
                nostrip:on_input=typed
                nostrip:on_change=finished
            />
        })
    }
    erased(label.to_owned(), look, value, report.into())
}

/// A text field that shows and sets `text`.
pub fn bound_field(label: &str, look: &Look, text: RwSignal<String>) -> Node {
    text_field(label, look, derive(move || text.get()), move |typed| text.set(typed))
}

pub fn number_field(label: &str, [min, max]: [i64; 2], value: Signal<i64>, on_change: Handler<i64>) -> Node {
    let label = label.to_owned();
    Node::new(view! { <NumberField label value min max on_change /> })
}

pub fn checkbox(label: &'static str, checked: Signal<bool>, on_change: Handler<bool>) -> Node {
    Node::new(view! { <Checkbox label checked on_change /> })
}

pub fn select(label: &str, value: Signal<String>, choices: Signal<Vec<Choice>>, on_change: Handler<String>) -> Node {
    checked_select(label, value, choices, Signal::default(), on_change)
}

pub fn checked_select(
    label: &str,
    value: Signal<String>,
    choices: Signal<Vec<Choice>>,
    error: Signal<Option<String>>,
    on_change: Handler<String>,
) -> Node {
    let label = label.to_owned();
    Node::new(view! { <SelectField label value choices error on_change /> })
}

pub fn segmented(
    label: &'static str,
    value: Signal<String>,
    choices: Signal<Vec<Choice>>,
    on_change: Handler<String>,
) -> Node {
    Node::new(view! { <Segmented label value choices on_change /> })
}

/// Keeps what is typed or chosen in `value`.
pub fn keep(value: RwSignal<String>) -> Handler<String> {
    (move |text| value.set(text)).into()
}

pub fn text_box(label: &str, value: RwSignal<String>, error: RwSignal<Option<String>>) -> Node {
    bound_field(label, &Look { error: Some(error), ..Look::EAGER }, value)
}

pub fn search_box(label: &str, value: RwSignal<String>) -> Node {
    view! { <TextField label value search=true on_input=keep(value) /> }.node()
}

pub fn tick_box(label: &'static str, checked: RwSignal<bool>) -> Node {
    checkbox(label, checked.into(), (move |now| checked.set(now)).into())
}

pub fn segments(label: &'static str, value: RwSignal<String>, choices: &[(&str, &str)]) -> Node {
    let choices: Vec<_> = choices.iter().map(|(value, label)| Choice::new(value, label)).collect();
    segmented(label, value.into(), choices.into(), keep(value))
}

pub fn dialog(title: &'static str, open: RwSignal<bool>, build: impl Fn() -> Node + Send + Sync + 'static) -> Node {
    fn erased(title: &'static str, open: RwSignal<bool>, build: Arc<dyn Fn() -> Node + Send + Sync>) -> Node {
        Node::new(view! { <Dialog open title>{build().view()}</Dialog> })
    }
    erased(title, open, Arc::new(build))
}

pub fn share_menu(build: Arc<dyn Fn() -> Vec<Node> + Send + Sync>) -> Node {
    Node::new(view! { <Menu label="Share" icon=Glyph::Link>{super::views(build())}</Menu> })
}

pub fn empty(title: &'static str, advice: &'static str) -> Node {
    Node::new(view! { <Empty title>{advice}</Empty> })
}

/// The inside of a dialog that takes pasted text or a file, and closes once `import` accepts it.
pub fn importer(label: &'static str, example: &'static str, open: RwSignal<bool>, import: Rc<Import>) -> Node {
    let (typed, error) = (RwSignal::new(String::new()), RwSignal::new(None));
    let finish = move |text: Result<String, String>| match text.and_then(|text| import(&text)) {
        Ok(()) => open.set(false),
        Err(why) => error.set(Some(why)),
    };
    let from_field = finish.clone();
    let from_file = move |file: PickedFile| finish(decode(&file.bytes).map_err(|error| error.to_string()));
    let look = Look { rows: Some(10), placeholder: Some(example), error: Some(error), ..Look::EAGER };
    let buttons = vec![
        button("primary", None, "Import text", move || from_field(Ok(typed.get()))),
        Node::new(view! { <FilePicker label="Open a file" on_file=from_file /> }),
    ];
    block("stack importer", vec![bound_field(label, &look, typed), block("row", buttons)])
}
