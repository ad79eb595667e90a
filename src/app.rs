//! The frame around every view: header, banners, the current view, footer and notices.

use leptos::prelude::*;

use crate::parts;
use crate::state::inventory::Inventory;
use crate::state::route::{Router, Section};
use crate::state::storage::{Store, use_store};
use crate::state::workbench::Workbench;
use crate::ui::{Glyph, KeyList, Notices, follow_printing, glyph, guard_double_taps, keep_focus, watch_menus};

const NAV: [Section; 5] = [Section::Items, Section::Collection, Section::Tables, Section::Odds, Section::Characters];

#[component]
pub fn App() -> impl IntoView {
    Store::open();
    Workbench::provide();
    Inventory::provide();
    keep_focus();
    guard_double_taps();
    watch_menus();
    follow_printing();
    let router = Router::start();
    let section = Memo::new(move |_| router.section());
    Effect::new(move |before: Option<()>| {
        document().set_title(&format!("{} · Lootwright", section.get().title()));
        // For styles of the whole page. Asking with `:has()` there slows every change to the cards.
        if let Some(root) = document().document_element() {
            let _ = root.set_attribute("data-view", section.get().views()[0]);
        }
        if before.is_some() {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    let link = move |to: Section| {
        let current = move || (section.get() == to).then_some("page");
        view! { <a href=format!("#{}", to.views()[0]) aria-current=current>{to.title()}</a> }
    };
    // A keyed list of one gives each view new elements, where a closure would patch those of the last view.
    let current = move |section| {
        provide_context(untrack(|| router.within(section)));
        parts::show(section)
    };
    view! {
        <header class="masthead">
            <span class="brand"><img src="favicon.svg" alt="" width="28" height="28" /><span>"Lootwright"</span></span>
            <nav aria-label="Views">{NAV.into_iter().map(link).collect_view()}</nav>
        </header>
        <main>
            {move || router.problem().map(|problem| view! {
                <div class="banner danger">
                    <p role="alert">{problem}</p>
                    <button class="icon quiet" aria-label="Dismiss" on:click=move |_| router.dismiss_problem()>
                        {glyph(Glyph::Close)}
                    </button>
                </div>
            })}
            <StorageBanners />
            <For each=move || [section.get()] key=|section| *section as u32 children=current />
        </main>
        <footer class="colophon">
            <span>"What you save stays in this browser."</span>
            {link(Section::Backup)}
            <a href="notices.txt" target="_blank">"Licenses"</a>
            <KeyList enabled=Signal::derive(shortcuts_are_on) on_switch=switch_shortcuts />
        </footer>
        <Notices />
    }
}

fn shortcuts_are_on() -> bool {
    use_store().get::<bool>("setting", "shortcuts").is_none_or(|setting| *setting.data)
}

fn switch_shortcuts(on: bool) {
    use_store().put("setting", "shortcuts", &on);
}

#[component]
fn StorageBanners() -> impl IntoView {
    let store = use_store();
    let unreadable = Memo::new(move |_| store.unreadable().len());
    let blocked = store.is_blocked().then(|| {
        view! {
            <div class="banner">
                <p role="alert">
                    "This browser blocks storage, so what you save lasts only until this tab closes. "
                    <a href="#backup">"Download a copy"</a>" to keep it."
                </p>
            </div>
        }
    });
    let report = move || {
        let text = match unreadable.get() {
            0 => return None,
            1 => "1 saved record cannot be read and was left untouched. ".to_owned(),
            count => format!("{count} saved records cannot be read and were left untouched. "),
        };
        Some(view! { <div class="banner"><p role="alert">{text}<a href="#backup">"See which"</a></p></div> })
    };
    (blocked, report)
}
