//! Small builders for markup, used by the views that have the most of it.
//!
//! Each `view!` shape is compiled separately. Sheets are mostly nested boxes of text, so sharing these few shapes keeps
//! the download small.

mod controls;
mod reactive;

use leptos::html::custom;
use leptos::prelude::*;
use lootwright_engine::fragment::Fragment;
use web_sys::HtmlDetailsElement;

use crate::ui::Glyph;
pub use crate::ui::{Pager, Pause, capital, counted, focus, print, reveal_current};
pub use controls::*;
pub use reactive::*;

impl Pager {
    pub fn view(self) -> Node {
        Node::new(view! { <crate::ui::PagerBar pager=self /> })
    }
}

/// Any markup, behind one pointer: moving a whole `AnyView` takes code wherever one is put in a list.
pub struct Node(Box<AnyView>);

impl Node {
    pub fn new(view: impl IntoAny) -> Self {
        Self(Box::new(view.into_any()))
    }

    pub fn view(self) -> AnyView {
        *self.0
    }
}

/// Ends a `view!`.
pub trait IntoNode: IntoAny + Sized {
    fn node(self) -> Node {
        Node::new(self)
    }
}

impl<T: IntoAny> IntoNode for T {}

pub fn views(nodes: Vec<Node>) -> Vec<AnyView> {
    nodes.into_iter().map(Node::view).collect()
}

fn glyph(glyph: Glyph) -> Node {
    Node::new(crate::ui::glyph(glyph))
}

pub fn element(tag: &'static str, class: &'static str, children: Vec<Node>) -> Node {
    Node::new(custom(tag).class((!class.is_empty()).then_some(class)).child(views(children)))
}

pub fn block(class: &'static str, children: Vec<Node>) -> Node {
    element("div", class, children)
}

pub fn words(text: &str) -> Node {
    Node::new(text.to_owned())
}

pub fn text(tag: &'static str, class: &'static str, text: &str) -> Node {
    element(tag, class, vec![words(text)])
}

pub fn nothing() -> Node {
    Node::new(())
}

pub fn hint(hint: &str) -> Node {
    if hint.is_empty() { nothing() } else { text("p", "hint", hint) }
}

pub fn link(class: &'static str, label: &str, to: &Fragment) -> Node {
    view! { <a class=class href=to.to_string()>{words(label).view()}</a> }.node()
}

pub fn error(message: &str) -> Node {
    view! { <p class="error" role="alert">{words(message).view()}</p> }.node()
}

pub fn banner(message: &str, action: Node) -> Node {
    block("banner", vec![text("p", "", message), action])
}

pub fn row_head(children: Vec<Node>) -> Node {
    view! { <th scope="row">{views(children)}</th> }.node()
}

/// Column headings: one for text, and the rest for numbers.
pub fn headings(labels: &[&str]) -> Vec<Node> {
    labels.iter().enumerate().map(|(at, label)| text("th", if at == 0 { "" } else { "number" }, label)).collect()
}

/// A button with a glyph or without. With `icon` in its class, only screen readers and the tooltip give its label.
pub fn button(class: &'static str, icon: Option<Glyph>, label: &str, act: impl Fn() + 'static) -> Node {
    button_if(Signal::stored(true), class, icon, label, act)
}

pub fn button_if(
    enabled: Signal<bool>,
    class: &'static str,
    icon: Option<Glyph>,
    label: &str,
    act: impl Fn() + 'static,
) -> Node {
    fn erased(
        enabled: Signal<bool>,
        class: &'static str,
        icon: Option<Glyph>,
        label: &str,
        act: Box<dyn Fn()>,
    ) -> Node {
        let hidden = class.contains("icon").then(|| label.to_owned());
        let children = vec![icon.map_or_else(nothing, glyph), words(if hidden.is_some() { "" } else { label })];
        Node::new(view! {
            <button
                type="button"
                class=class
                aria-label=hidden.clone()
                title=hidden
                disabled=move || !enabled.get()
                on:click=move |_| act()
            >
                {views(children)}
            </button>
        })
    }
    erased(enabled, class, icon, label, Box::new(act))
}

/// Says Save, and then Saved, without losing the focus.
pub fn save_button(is_saved: Signal<bool>, save: Box<dyn Fn()>) -> Node {
    let icon = live(move || glyph(if is_saved.get() { Glyph::Check } else { Glyph::Chest }));
    let label = live(move || words(if is_saved.get() { "Saved" } else { "Save" }));
    Node::new(
        view! { <button type="button" class:is-saved=is_saved on:click=move |_| save()>{views(vec![icon, label])}</button> },
    )
}

/// A titled part of a sheet or panel, with an optional button beside the title.
pub fn section(class: &'static str, title: Node, action: Node, body: Node) -> Node {
    element("section", class, vec![block("sheet-heading", vec![element("h3", "", vec![title]), action]), body])
}

/// A part that folds away.
pub fn fold(class: &'static str, summary: Node, body: Vec<Node>) -> Node {
    element("details", class, vec![element("summary", "", vec![summary]), block("stack", body)])
}

/// A part that folds away, and is built only while it is open.
pub fn lazy_fold(summary: Node, open: RwSignal<bool>, body: impl Fn() -> Node + Send + Sync + 'static) -> Node {
    fn erased(summary: Node, open: RwSignal<bool>, body: Node) -> Node {
        let toggled = move |event: web_sys::Event| _ = open.try_set(event_target::<HtmlDetailsElement>(&event).open());
        view! { <details prop:open=open on:toggle=toggled><summary>{summary.view()}</summary>{body.view()}</details> }
            .node()
    }
    erased(summary, open, when(move || open.get(), body))
}

/// A label with its value, for a `<dl>`.
pub fn fact(class: &'static str, label: &str, value: &str) -> Node {
    block(class, vec![text("dt", "", label), text("dd", "", value)])
}

/// Shows `problem` while there is one.
pub fn problem(problem: RwSignal<Option<String>>) -> Node {
    live(move || match problem.get() {
        Some(problem) => Node::new(view! { <p class="error" role="alert">{problem}</p> }),
        None => nothing(),
    })
}

/// A region that scrolls sideways, and that the keyboard can reach.
pub fn scroller(label: &'static str, child: Node) -> Node {
    Node::new(view! { <div class="scroll-x" role="region" aria-label=label tabindex="0">{child.view()}</div> })
}

pub fn table(class: &'static str, head: Vec<Node>, rows: Vec<Node>) -> Node {
    element("table", class, vec![element("thead", "", vec![element("tr", "", head)]), element("tbody", "", rows)])
}

/// A bar that is filled to `share`, from 0 to 1.
pub fn meter(share: f64) -> Node {
    let width = format!("{}%", (share.clamp(0.0, 1.0) * 100.0).round() as u32);
    Node::new(view! { <span class="meter"><span style:width=width></span></span> })
}

/// A line drawing on a 48-unit square.
pub fn emblem(path: &'static str) -> Node {
    Node::new(view! { <svg class="emblem" viewBox="0 0 48 48" aria-hidden="true"><path d=path /></svg> })
}

/// Fields in which Enter runs `submit`.
pub fn form(class: &'static str, submit: impl Fn() + 'static, children: Vec<Node>) -> Node {
    fn erased(class: &'static str, submit: Box<dyn Fn()>, children: Vec<Node>) -> Node {
        let submitted = move |event: web_sys::SubmitEvent| {
            event.prevent_default();
            submit();
        };
        Node::new(view! { <form class=class on:submit=submitted>{views(children)}</form> })
    }
    erased(class, Box::new(submit), children)
}
