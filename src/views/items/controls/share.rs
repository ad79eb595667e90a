//! The Share menu of Items, which adds the batch's link and a bookmark of it.

use leptos::prelude::*;

use crate::state::batches::bookmark;
use crate::state::players::is_for_players;
use crate::ui::browser::copy_link;
use crate::ui::{MenuItem, confirm, shortcut, withdraw};
use crate::views::items::current::CurrentBatch;
use crate::widgets::batches::{NameDialog, Naming};
use crate::widgets::card::{Handover, ShareMenu};

/// The topic of the toast that offers to name a bookmark.
const BOOKMARKED: &str = "bookmark";

#[component]
pub fn Share(current: CurrentBatch) -> impl IntoView {
    let handover = expect_context::<Handover>();
    let copy = move || match untrack(is_for_players) {
        true => handover.copy_players_link(),
        false => copy_link(&current.shared().to_fragment("items")),
    };
    shortcut("c", "Copy the batch's link", copy);
    let naming = Naming::default();
    on_cleanup(|| withdraw(BOOKMARKED));
    let keep = move || {
        if let Some(kept) = untrack(|| bookmark(&current.shared(), &current.shown.get().batch)) {
            confirm("Bookmarked in your Collection.").about(BOOKMARKED).action("Name it", move || naming.start(kept));
        }
    };
    view! {
        <ShareMenu><MenuItem label="Copy link" on_click=copy /><MenuItem label="Bookmark" on_click=keep /></ShareMenu>
        <NameDialog naming />
    }
}
