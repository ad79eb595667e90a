//! A source's page: its pools and rows as a tree, with their odds, and a sample of what it drops.

mod details;
mod node;
mod pool;
mod row;
mod sample;

use leptos::prelude::*;
use lootwright_engine::content::Section;
use lootwright_engine::{Encounter, Request};

use super::editor::Editor;
use super::fields::EntryFields;
use crate::state::drafts::{Draft, use_draft};
use crate::state::editing::EntryId;
use crate::state::workbench::with_generator;
use crate::ui::browser::new_seed;
use crate::ui::{Fold, Glyph, Problem, glyph};
use crate::widgets::source::{Party, PartyFields};
use node::Tree;
use pool::Pools;
pub use sample::SampleKill;

fn party_draft() -> Draft<Party> {
    use_draft("tables/party")
}

/// The party that odds and samples are for. It stays the same from source to source.
fn party() -> Party {
    party_draft().get().unwrap_or_default()
}

#[component]
pub fn SourceForm(editor: Editor, id: StoredValue<String>) -> impl IntoView {
    let party = Memo::new(|_| party());
    let tree = Tree { editor, party, opened: RwSignal::new(None) };
    // A cycle or a missing table lies in no one field, so it is saved, and shown here until it is mended.
    let fault = Memo::new(move |_| {
        let kill = party.get().kill(&id.get_value());
        with_generator(&editor.tables.get(), |generator| generator.kills(&kill, "").err().map(|why| why.to_string()))
    });
    let with_own_tables = move |mut request: Request| {
        (request.edition, request.overlay) = editor.workbench.own();
        request
    };
    let show_odds = move |_| {
        let link = with_own_tables(Request::new("")).to_fragment("odds");
        editor.router.push(party.get().asking_about(&id.get_value(), link));
    };
    let roll = move |_| {
        let mut encounter = Encounter::of(&id.get_value(), 1);
        encounter.party = party.get().size;
        let mut request = with_own_tables(Request::encounter(&new_seed(), encounter));
        request.recipe.level = Some(party.get().level);
        editor.router.push(request.to_fragment("items"));
    };
    view! {
        <div class="source-bar">
            <PartyFields party on_change=|party: Party| party_draft().set(party) />
            <div class="row no-print">
                <button type="button" on:click=show_odds>"See its odds"</button>
                <button type="button" on:click=roll>{glyph(Glyph::Dice)}"Roll an encounter"</button>
            </div>
        </div>
        <Show when=move || fault.with(Option::is_some)>
            <div class="banner danger source-fault"><Problem text=fault /></div>
        </Show>
        <Pools tree trail=vec![id.get_value()] />
        <Fold summary="Name, group and cap">
            <EntryFields editor entry=EntryId::new(Section::Source, &id.get_value()) except=&["pools"] />
        </Fold>
    }
}
