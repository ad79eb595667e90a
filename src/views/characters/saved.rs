//! Saved sheets of either kind: how they are stored and opened, and the controls that list them.

use leptos::prelude::*;
use lootwright_engine::fragment::Fragment;
use std::cell::RefCell;
use std::collections::HashSet;
use std::marker::PhantomData;

use super::address::{Mark, replace_unsaved};
use super::scroll_to_top;
use crate::state::route::{Router, use_router};
use crate::state::storage::{Data, Record, use_store};
use crate::ui::{Glyph, IconButton, confirm, glyph};

/// Why an address that holds nothing but an id cannot be opened.
pub const NOT_HERE: &str = "This sheet is not saved in this browser: it was deleted, or saved in another one.";

thread_local! {
    /// The ids of new sheets that did not fit. The store saves the latest that it was given, once there is room.
    static WAITING: RefCell<HashSet<String>> = RefCell::default();
}

fn is_waiting(mark: &Mark) -> bool {
    mark.id().is_some_and(|id| WAITING.with_borrow(|waiting| waiting.contains(id)))
}

/// A sheet as it is stored.
pub trait SavedSheet: Data + Clone + PartialEq {
    const KIND: &str;

    /// The link that holds all of it.
    fn link(&self) -> Fragment;

    fn title(&self) -> String;

    fn summary(&self) -> String;
}

pub fn all<T: SavedSheet>() -> Vec<Record<T>> {
    use_store().list(T::KIND)
}

/// The record that `mark` names, if this browser has it.
pub fn find<T: SavedSheet>(mark: &Mark) -> Option<Record<T>> {
    use_store().get(T::KIND, mark.id()?)
}

/// The record that holds exactly `sheet`, which is how an address without a mark finds its own.
pub fn equal_to<T: SavedSheet>(sheet: &T) -> Option<Record<T>> {
    all().into_iter().find(|record| *record.data == *sheet)
}

pub fn address_of<T: SavedSheet>(record: &Record<T>) -> Fragment {
    Mark::Record(record.id.clone()).on(&record.data.link())
}

/// Saves a sheet and returns its address. It keeps any id that it had, so that old bookmarks lead to it again.
pub fn save<T: SavedSheet>(mark: &Mark, sheet: &T) -> Fragment {
    let store = use_store();
    let id = mark.id().map_or_else(|| store.new_id(), str::to_owned);
    if store.put(T::KIND, &id, sheet) {
        confirm(format!("Saved {}. Changes are saved as you make them.", sheet.title()));
    } else {
        WAITING.with_borrow_mut(|waiting| waiting.insert(id.clone()));
    }
    Mark::Record(id).on(&sheet.link())
}

/// Keeps a change to the shown sheet: in its address, and in its record if it has one.
pub fn keep_change<T: SavedSheet>(router: Router, mark: &Mark, sheet: &T) {
    let (address, is_saved) = (mark.on(&sheet.link()), find::<T>(mark).is_some());
    if let Some(id) = mark.id().filter(|_| is_saved || is_waiting(mark)) {
        use_store().put(T::KIND, id, sheet);
    }
    if is_saved { router.replace(address) } else { replace_unsaved(router, address) }
}

/// Keeps the address of a saved sheet up to date with its record, which another tab may change.
pub fn follow_record<T: SavedSheet>() {
    let router = use_router();
    Effect::new(move || {
        for record in all::<T>() {
            WAITING.with_borrow_mut(|waiting| waiting.remove(&record.id));
        }
        let shown = router.fragment.get();
        if let Some(latest) = find::<T>(&Mark::of(&shown)).as_ref().map(address_of)
            && latest.view() == shown.view()
            && latest != shown
        {
            router.replace(latest);
        }
    });
}

/// Says that the shown sheet is only a copy, when it is one.
#[component]
pub fn CopyNotice<T: SavedSheet>(
    #[prop(into)] mark: Signal<Mark>,
    /// The saved sheet that this seems to be a copy of.
    #[prop(into)]
    original: Signal<Option<Record<T>>>,
) -> impl IntoView {
    let router = use_router();
    let text = Memo::new(move |_| match mark.get() {
        Mark::None => None,
        Mark::Snapshot => Some(
            "This is a snapshot: a copy of a sheet as it once stood. Changes are kept only in this address until you \
             press Save."
                .to_owned(),
        ),
        mark if find::<T>(&mark).is_some() => None,
        mark if is_waiting(&mark) => Some("This sheet is not saved yet. It will be, once there is room.".to_owned()),
        _ => Some(format!("{NOT_HERE} This is a snapshot from its address. Press Save to keep it here.")),
    });
    let way_back = move || {
        original.get().map(|record| {
            view! { <button on:click=move |_| router.push(address_of(&record))>"Open the saved sheet"</button> }
        })
    };
    move || text.get().map(|text| view! { <div class="banner copy-notice"><p role="status">{text}</p>{way_back}</div> })
}

/// Says Save, and then Saved, without losing the focus.
#[component]
pub fn SaveButton(#[prop(into)] is_saved: Signal<bool>, on_save: impl Fn() + 'static) -> impl IntoView {
    view! {
        <button type="button" class:is-saved=is_saved on:click=move |_| on_save()>
            {move || glyph(if is_saved.get() { Glyph::Check } else { Glyph::Chest })}
            {move || if is_saved.get() { "Saved" } else { "Save" }}
        </button>
    }
}

/// Leads to the [`SavedList`], which on a phone is far below.
#[component]
pub fn ResumeButton(#[prop(into)] count: Signal<usize>) -> impl IntoView {
    let scroll = |_| {
        if let Ok(Some(list)) = document().query_selector(".saved-shelf") {
            list.scroll_into_view();
        }
    };
    view! {
        <Show when=move || count.get() != 0>
            <button type="button" class="resume" on:click=scroll>
                {glyph(Glyph::Chest)}
                {move || format!("Resume ({})", count.get())}
            </button>
        </Show>
    }
}

/// The saved sheets of one kind, to open and to delete.
#[component]
pub fn SavedList<T: SavedSheet>(
    title: &'static str,
    /// What to do while there are none.
    advice: &'static str,
    #[prop(optional)] _kind: PhantomData<T>,
) -> impl IntoView {
    let ids = Memo::new(|_| all::<T>().into_iter().map(|record| record.id).collect::<Vec<_>>());
    view! {
        <section class="panel stack saved-shelf">
            <h2>{title}</h2>
            <Show when=move || !ids.read().is_empty() fallback=move || view! { <p class="hint">{advice}</p> }>
                <ul class="shelf">
                    <For each=move || ids.get() key=String::clone let:id><SavedLine<T> id /></For>
                </ul>
            </Show>
        </section>
    }
}

#[component]
fn SavedLine<T: SavedSheet>(id: String, #[prop(optional)] _kind: PhantomData<T>) -> impl IntoView {
    let router = use_router();
    let mark = StoredValue::new(Mark::Record(id.clone()));
    let record = move || find::<T>(&mark.read_value());
    let title = Memo::new(move |_| record().map(|record| record.data.title()).unwrap_or_default());
    let open = move |_| {
        if let Some(record) = record() {
            router.push(address_of(&record));
            scroll_to_top();
        }
    };
    let delete = move || use_store().remove_with_undo(T::KIND, &id, &format!("Deleted {}.", title.get()));
    view! {
        <li class:open=move || router.fragment.with(Mark::of) == mark.get_value()>
            <div>
                <button type="button" class="link" on:click=open>{title}</button>
                <p class="hint">{move || record().map(|record| record.data.summary())}</p>
            </div>
            <IconButton glyph=Glyph::Trash label=Signal::derive(move || format!("Delete {}", title.get())) on_click=delete />
        </li>
    }
}
