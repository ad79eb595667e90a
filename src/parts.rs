//! Shows each view, first fetching its code and content if those are not in the starting wasm.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::state::content;
use crate::state::route::{Section, use_router};
use crate::state::workbench::use_workbench;
use crate::ui::part;
use crate::views::items;

/// Builds a section's view.
type Build = fn(Section) -> AnyView;

thread_local! {
    /// Kept so that a second look at a view needs no wait, not even for a frame.
    static LOADED: ArcRwSignal<Vec<(Section, Build)>> = ArcRwSignal::default();
}

part!(characters: Build = |_| view! { <crate::views::characters::CharactersView /> }.into_any());
part!(tables: Build = |section| match section {
    Section::Odds => view! { <crate::views::odds::OddsView /> }.into_any(),
    _ => view! { <crate::views::tables::TablesView /> }.into_any(),
});
part!(collection: Build = |section| match section {
    Section::Backup => view! { <crate::views::backup::BackupView /> }.into_any(),
    _ => view! { <crate::views::collection::CollectionView /> }.into_any(),
});
part!(handout: Build = |_| view! { <crate::views::handout::HandoutView /> }.into_any());

const ITEMS: Build = |_| view! { <items::ItemsView /> }.into_any();

/// What builds `section`, if it can be shown now. Reactive.
fn ready(section: Section) -> Option<Build> {
    if section == Section::Items {
        return (!items::must_wait(use_router(), use_workbench())).then_some(ITEMS);
    }
    LOADED.with(|loaded| loaded.read().iter().find(|(known, _)| *known == section).map(|(_, build)| *build))
}

/// Fetches the code of `section` and all the content, and says whether they came. After a failure, the next call tries
/// again.
pub async fn load(section: Section) -> bool {
    let code = async {
        match section {
            Section::Items => Ok(ITEMS),
            Section::Collection | Section::Backup => collection().await,
            Section::Tables | Section::Odds => tables().await,
            Section::Characters => characters().await,
            Section::Handout => handout().await,
        }
    };
    let (Ok(build), true) = futures::join!(code, content::fetch_whole()) else { return false };
    LOADED.with(|loaded| loaded.write().push((section, build)));
    true
}

/// The view of `section`, or word of why it is not there yet.
pub fn show(section: Section) -> AnyView {
    let is_ready = Memo::new(move |_| ready(section).is_some());
    view! {
        <Show when=move || is_ready.get() fallback=move || view! { <Fetching section /> }>
            {untrack(|| ready(section).map(|build| build(section)))}
        </Show>
    }
    .into_any()
}

/// Fetches what `section` needs, and stands in for it meanwhile.
#[component]
fn Fetching(section: Section) -> impl IntoView {
    let has_failed = RwSignal::new(false);
    let fetch = move || {
        spawn_local(async move {
            // The user may have moved on by then.
            has_failed.try_set(!load(section).await);
        });
    };
    fetch();
    let retry = move |_| {
        has_failed.set(false);
        fetch();
    };
    let title = section.title();
    let waiting = move || {
        view! {
            <div class="empty fetching">
                <h1 class="visually-hidden">"Lootwright"</h1>
                <p role="status">"Opening "{title}"…"</p>
            </div>
        }
    };
    view! {
        <Show when=move || has_failed.get() fallback=waiting>
            <div class="empty">
                <h1>{title}</h1>
                <p role="alert">
                    "This view could not be fetched. Check your connection and try again. "
                    "If that fails too, reload the page: there may be a new release."
                </p>
                <button class="primary" on:click=retry>"Try again"</button>
            </div>
        </Show>
    }
}
