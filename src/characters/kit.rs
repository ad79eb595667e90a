//! Small builders for this view's markup.
//!
//! Each `view!` shape is compiled separately. Sheets are mostly nested boxes of text, so sharing these few shapes keeps
//! the download small.

use leptos::html::custom;
use leptos::prelude::*;
use lootwright_engine::import::decode;
use std::rc::Rc;
use std::sync::Arc;

use crate::ui::{FilePicker, Glyph, PickedFile, TextField, glyph};

type Import = dyn Fn(&str) -> Result<(), String>;

pub fn element(tag: &'static str, class: &'static str, children: Vec<AnyView>) -> AnyView {
    custom(tag).class((!class.is_empty()).then_some(class)).child(children).into_any()
}

pub fn block(class: &'static str, children: Vec<AnyView>) -> AnyView {
    element("div", class, children)
}

pub fn words(text: &str) -> AnyView {
    text.to_owned().into_any()
}

pub fn text(tag: &'static str, class: &'static str, text: &str) -> AnyView {
    element(tag, class, vec![words(text)])
}

pub fn nothing() -> AnyView {
    ().into_any()
}

/// A part that is built again when a signal that it reads changes. Keep focusable controls outside it where possible.
pub fn live(build: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(build: Arc<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
        (move || build()).into_any()
    }
    erased(Arc::new(build))
}

/// A part that is built again only when `key` gives another number, so that its controls keep the focus.
pub fn keyed(
    key: impl Fn() -> usize + Send + Sync + 'static,
    build: impl Fn(usize) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn erased(
        key: Box<dyn Fn() -> usize + Send + Sync>,
        build: Box<dyn Fn(usize) -> AnyView + Send + Sync>,
    ) -> AnyView {
        let key = Memo::new(move |_| key());
        live(move || {
            let key = key.get();
            untrack(|| build(key))
        })
    }
    erased(Box::new(key), Box::new(build))
}

/// A signal that is worked out on each read.
pub fn derive<T: Send + Sync + 'static>(read: impl Fn() -> T + Send + Sync + 'static) -> Signal<T> {
    Signal::derive(Box::new(read) as Box<dyn Fn() -> T + Send + Sync>)
}

/// A button with a glyph or without. With `icon` in its class, only screen readers and the tooltip give its label.
pub fn button(class: &'static str, icon: Option<Glyph>, label: &str, act: impl Fn() + 'static) -> AnyView {
    button_if(Signal::stored(true), class, icon, label, act)
}

pub fn button_if(
    enabled: Signal<bool>,
    class: &'static str,
    icon: Option<Glyph>,
    label: &str,
    act: impl Fn() + 'static,
) -> AnyView {
    fn erased(
        enabled: Signal<bool>,
        class: &'static str,
        icon: Option<Glyph>,
        label: &str,
        act: Box<dyn Fn()>,
    ) -> AnyView {
        let hidden = class.contains("icon").then(|| label.to_owned());
        let children = vec![icon.map_or_else(nothing, glyph), words(if hidden.is_some() { "" } else { label })];
        view! {
            <button
                type="button"
                class=class
                aria-label=hidden.clone()
                title=hidden
                disabled=move || !enabled.get()
                on:click=move |_| act()
            >
                {children}
            </button>
        }
        .into_any()
    }
    erased(enabled, class, icon, label, Box::new(act))
}

/// Says Save, and then Saved, without losing the focus.
pub fn save_button(is_saved: Signal<bool>, save: Box<dyn Fn()>) -> AnyView {
    let icon = live(move || glyph(if is_saved.get() { Glyph::Check } else { Glyph::Chest }));
    let label = live(move || words(if is_saved.get() { "Saved" } else { "Save" }));
    view! { <button type="button" class:is-saved=is_saved on:click=move |_| save()>{icon}{label}</button> }.into_any()
}

/// A titled part of a sheet or panel, with an optional button beside the title.
pub fn section(class: &'static str, title: AnyView, action: AnyView, body: AnyView) -> AnyView {
    element("section", class, vec![block("sheet-heading", vec![element("h3", "", vec![title]), action]), body])
}

/// A part that folds away.
pub fn fold(class: &'static str, summary: AnyView, body: Vec<AnyView>) -> AnyView {
    element("details", class, vec![element("summary", "", vec![summary]), block("stack", body)])
}

/// A label with its value, for a `<dl>`.
pub fn fact(class: &'static str, label: &str, value: &str) -> AnyView {
    block(class, vec![text("dt", "", label), text("dd", "", value)])
}

/// Shows `problem` while there is one.
pub fn problem(problem: RwSignal<Option<String>>) -> AnyView {
    live(move || match problem.get() {
        Some(problem) => view! { <p class="error" role="alert">{problem}</p> }.into_any(),
        None => nothing(),
    })
}

/// A region that scrolls sideways, and that the keyboard can reach.
pub fn scroller(label: &'static str, child: AnyView) -> AnyView {
    view! { <div class="scroll-x" role="region" aria-label=label tabindex="0">{child}</div> }.into_any()
}

pub fn table(class: &'static str, head: Vec<AnyView>, rows: Vec<AnyView>) -> AnyView {
    element("table", class, vec![element("thead", "", vec![element("tr", "", head)]), element("tbody", "", rows)])
}

/// A bar that is filled to `share`, from 0 to 1.
pub fn meter(share: f64) -> AnyView {
    let width = format!("{}%", (share.clamp(0.0, 1.0) * 100.0).round() as u32);
    view! { <span class="meter"><span style:width=width></span></span> }.into_any()
}

/// A line drawing on a 48-unit square.
pub fn emblem(path: &'static str) -> AnyView {
    view! { <svg class="emblem" viewBox="0 0 48 48" aria-hidden="true"><path d=path /></svg> }.into_any()
}

/// The inside of a dialog that takes pasted text or a file, and closes once `import` accepts it.
pub fn importer(label: &'static str, example: &'static str, open: RwSignal<bool>, import: Rc<Import>) -> AnyView {
    let (typed, error) = (RwSignal::new(String::new()), RwSignal::new(None));
    let finish = move |text: Result<String, String>| match text.and_then(|text| import(&text)) {
        Ok(()) => open.set(false),
        Err(why) => error.set(Some(why)),
    };
    let from_field = finish.clone();
    let from_file = move |file: PickedFile| finish(decode(&file.bytes).map_err(|error| error.to_string()));
    let field = view! { <TextField label rows=10 placeholder=example value=typed error on_input=move |text: String| typed.set(text) /> };
    let buttons = vec![
        button("primary", None, "Import text", move || from_field(Ok(typed.get()))),
        view! { <FilePicker label="Open a file" on_file=from_file /> }.into_any(),
    ];
    block("stack importer", vec![field.into_any(), block("row", buttons)])
}

pub fn print() {
    let _ = window().print();
}

/// Fields in which Enter runs `submit`.
pub fn form(class: &'static str, submit: impl Fn() + 'static, children: Vec<AnyView>) -> AnyView {
    fn erased(class: &'static str, submit: Box<dyn Fn()>, children: Vec<AnyView>) -> AnyView {
        let submitted = move |event: web_sys::SubmitEvent| {
            event.prevent_default();
            submit();
        };
        view! { <form class=class on:submit=submitted>{children}</form> }.into_any()
    }
    erased(class, Box::new(submit), children)
}
