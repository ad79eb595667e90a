//! The buttons that every sheet has above it: Undo and Share.

use leptos::prelude::*;
use lootwright_engine::fragment::Fragment;

use super::address::Mark;
use super::markup::GlyphButton;
use crate::ui::browser::{copy_link, copy_text};
use crate::ui::{Glyph, Menu, confirm, print};

/// Not everything on a sheet is undone, so it says what is.
#[component]
pub fn UndoButton(
    #[prop(into)] last_change: Signal<Option<String>>,
    /// Returns whether it worked.
    on_undo: impl Fn() -> bool + 'static,
) -> impl IntoView {
    let undo = move || {
        if let Some(change) = last_change.get()
            && on_undo()
        {
            confirm(format!("Undid {change}."));
        }
    };
    view! {
        <GlyphButton
            icon=Glyph::Undo
            label="Undo"
            disabled=Signal::derive(move || last_change.read().is_none())
            on_click=undo
            attr:title=move || last_change.get().map(|change| format!("Undo {change}"))
        />
    }
}

/// Its children are further ways to share.
#[component]
pub fn ShareMenu(
    /// The sheet's link and its text.
    #[prop(into)]
    sheet: Signal<Option<(Fragment, String)>>,
    #[prop(optional)] children: Option<ChildrenFn>,
) -> impl IntoView {
    let copy_snapshot = move || sheet.get().iter().for_each(|(link, _)| copy_link(&Mark::Snapshot.on(link)));
    let copy_sheet = move || sheet.get().iter().for_each(|(_, text)| copy_text(text, "Sheet copied."));
    view! {
        <Menu label="Share" icon=Glyph::Link>
            <GlyphButton icon=Glyph::Link label="Copy link" on_click=copy_snapshot />
            <GlyphButton icon=Glyph::Copy label="Copy as text" on_click=copy_sheet />
            {children.as_ref().map(|children| children())}
            <GlyphButton icon=Glyph::Print label="Print" on_click=print />
        </Menu>
    }
}
