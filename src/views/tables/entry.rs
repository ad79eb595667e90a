//! One entry's page: its heading, what can be done with it, and its form.

use leptos::prelude::*;
use lootwright_engine::content::{Entry, Section};
use lootwright_engine::{Tables, percent};

use super::add::{ask_for_copy, ask_for_member};
use super::bank::Bank;
use super::editor::Editor;
use super::fields::EntryFields;
use super::help::{self, Help};
use super::list::{Standing, StandingBadge, is_changed, standing};
use super::pages::{Title, plural};
use super::preset::PresetForm;
use super::removal::{delete, reset, switch};
use super::sources::SourceForm;
use super::weights::{Listings, TableWeights, is_weighed, weight};
use crate::state::editing::EntryId;
use crate::ui::{Fold, Glyph, capital, glyph};
use crate::widgets::entries::{EntryLink, bank_of, detail, entry_link, name_in, noun, page_link, themes_of};

#[component]
pub fn EntryPage(editor: Editor, entry: EntryId) -> impl IntoView {
    let (section, id) = (entry.section, StoredValue::new(entry.id));
    let missing = move || {
        let (noun, id) = (noun(section), id.get_value());
        let text = if id.is_empty() && editor.tables.get().overlay().is_blank() {
            format!("This set has no {} yet. Press \"Add {noun}\" to make the first.", plural(section))
        } else if !editor.tables.get().overlay().is_blank() && editor.tables.get().entries(section).len() == 0 {
            format!("This set's edition has no {}. Copy the set to the newest edition to use them.", plural(section))
        } else {
            format!("The tables in use have no {noun} \"{id:.80}\". Choose one from the list.")
        };
        view! {
            <Title>"Not in these tables"</Title>
            <p class="hint">{text}</p>
        }
    };
    view! {
        <div class="stack">
            <Show when=move || editor.tables.get().entry(section, &id.get_value()).is_some() fallback=missing>
                <Heading editor section id />
                <Help text=help::about(section) />
                <div class="stack"><Form editor section id /></div>
            </Show>
        </div>
    }
}

#[component]
fn Heading(editor: Editor, section: Section, id: StoredValue<String>) -> impl IntoView {
    let name = move || match name_in(&editor.tables.get(), section, &id.get_value()) {
        name if matches!(section, Section::Bank | Section::Phrase | Section::Term | Section::Source) => name,
        name => capital(&name),
    };
    let what = match section {
        Section::Table => format!("{} table", detail(&editor.tables.get(), section, &id.get_value())),
        _ => noun(section).to_owned(),
    };
    let standing = Memo::new(move |_| standing(editor, &editor.tables.get(), section, &id.get_value()));
    view! {
        <div class="entry-head">
            <div class="entry-name">
                <Title>{name}</Title>
                <p class="hint">{capital(&what)}" "<code>{id.get_value()}</code></p>
                <StandingBadge standing />
            </div>
            <Actions editor section id standing />
        </div>
        <Show when=move || standing.get() == Some(Standing::NeverDrops)>
            <div class="banner"><p>{help::why_never(section)}</p></div>
        </Show>
    }
}

#[component]
fn Actions(
    editor: Editor,
    section: Section,
    id: StoredValue<String>,
    standing: Memo<Option<Standing>>,
) -> impl IntoView {
    let delete = move |_| {
        let id = id.get_value();
        if delete(editor, section, &id) {
            editor.router.replace(match section {
                Section::Phrase => entry_link(Section::Bank, bank_of(&id)),
                _ => page_link(section.key()),
            });
        }
    };
    let reset_button = move || {
        let is_as_built = move || !is_changed(&editor.tables.get(), section, &id.get_value());
        let reset = move |_| reset(editor, section, &id.get_value());
        view! { <button type="button" class="quiet" disabled=is_as_built on:click=reset>{glyph(Glyph::Undo)}"Reset"</button> }
    };
    view! {
        <div class="row entry-actions no-print">
            <button type="button" class="quiet" on:click=move |_| ask_for_copy(editor, section, &id.get_value())>
                {glyph(Glyph::Copy)}"Duplicate"
            </button>
            <Show when=move || section.can_switch_off()>
                <SwitchButton editor section id standing />
            </Show>
            <Show when=move || editor.is_own(section, &id.get_value()) fallback=reset_button>
                <button type="button" class="quiet danger" on:click=delete>{glyph(Glyph::Trash)}"Delete"</button>
            </Show>
        </div>
    }
}

#[component]
pub fn SwitchButton(
    editor: Editor,
    section: Section,
    id: StoredValue<String>,
    standing: Memo<Option<Standing>>,
) -> impl IntoView {
    let label = move || if standing.get() == Some(Standing::Off) { "Switch on" } else { "Switch off" };
    view! { <button type="button" class="quiet" on:click=move |_| switch(editor, section, &id.get_value())>{label}</button> }
}

/// The entry's fields, and then where it drops or what belongs to it.
#[component]
fn Form(editor: Editor, section: Section, id: StoredValue<String>) -> impl IntoView {
    let entry = move || EntryId::new(section, &id.get_value());
    if section == Section::Source {
        return view! { <SourceForm editor id /> }.into_any();
    }
    if section == Section::Table {
        return view! {
            <TableWeights editor id />
            <Fold summary="Name and condition"><EntryFields editor entry=entry() except=&["weights", "of"] /></Fold>
            <div class="row links no-print">
                <a href=page_link("import").with("table", id.get_value()).to_string()>"Import weights"</a>
                <a href="#odds">"Aim for a chance in Odds"</a>
            </div>
        }
        .into_any();
    }
    if section == Section::Preset {
        return view! { <PresetForm editor id /> }.into_any();
    }
    let below = match section {
        Section::Bank => view! { <Bank editor bank=id /> }.into_any(),
        Section::Unique | Section::Piece => view! { <ShareOfBase editor section id /> }.into_any(),
        Section::Set => view! { <Members editor section=Section::Piece owner=id /> }.into_any(),
        Section::Theme => view! { <Members editor section=Section::Power owner=id /> }.into_any(),
        Section::Phrase => {
            let href = entry_link(Section::Bank, bank_of(&id.get_value())).to_string();
            view! { <a href=href>"Back to its word bank"</a> }.into_any()
        }
        _ => is_weighed(&editor.tables.get(), section).then(|| view! { <Listings editor section id /> }).into_any(),
    };
    view! { <EntryFields editor entry=entry() />{below} }.into_any()
}

/// A unique's or set piece's chance among those of its base type.
fn share_of_base(tables: &Tables, section: Section, id: &str) -> f64 {
    let Some(own) = tables.entry(section, id).filter(|own| weight(own) > 0.0) else { return 0.0 };
    let rivals = tables.entries(section).filter(|other| other.text("base") == own.text("base"));
    weight(own) / rivals.map(weight).sum::<f64>()
}

#[component]
fn ShareOfBase(editor: Editor, section: Section, id: StoredValue<String>) -> impl IntoView {
    let share = move || percent(share_of_base(&editor.tables.get(), section, &id.get_value()));
    let (before, noun) = (share(), noun(section));
    let text = move || format!("Chance among its base type's {noun}s: {before} before, {} after.", share());
    view! { <p class="hint">{text}</p> }
}

/// The pieces of a set, or the powers of a theme.
#[component]
fn Members(editor: Editor, section: Section, owner: StoredValue<String>) -> impl IntoView {
    let members = move || {
        let (tables, owner) = (editor.settled.get(), owner.get_value());
        let belongs = |entry: &&Entry| entry.text("set") == owner || themes_of(entry).any(|theme| theme == owner);
        tables.entries(section).filter(belongs).map(|entry| entry.id.clone()).collect::<Vec<_>>()
    };
    view! {
        <div class="row links">
            <span class="muted">{format!("{}s:", capital(section.key()))}</span>
            <For each=members key=String::clone let:id><EntryLink tables=editor.settled section id /></For>
            <button type="button" on:click=move |_| ask_for_member(editor, section, owner.get_value())>
                {glyph(Glyph::Plus)}{format!("Add a {}", section.key())}
            </button>
        </div>
    }
}
