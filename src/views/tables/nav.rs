//! The way to a section: first what a person wants to do, and then the tabs for that.

use leptos::prelude::*;

use super::editor::Editor;
use super::pages::{Page, Tab, TabGroup, tab_groups};
use crate::ui::unique_id;
use crate::widgets::entries::page_link;

/// Every group, and the tabs of the one that is open. A phone has the [`SectionSelect`] instead.
#[component]
pub fn Sections(editor: Editor, open: Memo<Page>) -> impl IntoView {
    let link = move |tab: Tab| {
        let current = move || (open.read().tab() == tab).then_some("true");
        view! { <a href=tab.link().to_string() aria-current=current>{tab.title()}</a> }
    };
    let groups = Memo::new(move |_| tab_groups(&editor.built_in.get()));
    // Changes and Import are under no group, and leave the last one open.
    let open_group = Memo::new(move |last: Option<&&'static str>| {
        let (groups, tab) = (groups.get(), open.read().tab());
        let found = groups.iter().find(|group| group.tabs.contains(&tab)).map(|group| group.title);
        found.or(last.copied()).or(groups.first().map(|group| group.title)).unwrap_or_default()
    });
    let group = move |TabGroup { title, tabs }| {
        let (first, is_open) = (tabs[0], move || open_group.get() == title);
        let enter = move |_| editor.router.push(first.link());
        view! {
            <div role="group" aria-label=title>
                <button type="button" aria-expanded=move || is_open().to_string() on:click=enter>{title}</button>
                <div hidden=move || !is_open()>{tabs.into_iter().map(link).collect_view()}</div>
            </div>
        }
    };
    view! {
        <nav class="tables-sections no-print" aria-label="Sections">
            <For each=move || groups.get() key=|group| group.tabs.clone() children=group />
        </nav>
    }
}

#[component]
pub fn SectionSelect(editor: Editor, open: Memo<Page>) -> impl IntoView {
    let option = move |tab: Tab| {
        view! { <option value=tab.key() prop:selected=move || open.read().tab() == tab>{tab.title()}</option> }
    };
    let group = move |TabGroup { title, tabs }| {
        view! { <optgroup label=title>{tabs.into_iter().map(option).collect_view()}</optgroup> }
    };
    let groups = move || {
        let whole_set = TabGroup { title: "The whole set", tabs: vec![Tab::Changes, Tab::Import] };
        tab_groups(&editor.built_in.get()).into_iter().chain([whole_set]).collect::<Vec<_>>()
    };
    let (id, choose) = (unique_id(), move |event| editor.router.push(page_link(&event_target_value(&event))));
    view! {
        <div class="section-list field">
            <label for=id.clone()>"Section"</label>
            <select id=id on:change=choose><For each=groups key=|group| group.tabs.clone() children=group /></select>
        </div>
    }
}
