//! One entry's page: its heading, what can be done with it, and its form.

use leptos::prelude::*;
use lootwright_engine::content::{Entry, Section};
use lootwright_engine::fragment::Fragment;
use lootwright_engine::{Tables, percent};

use super::add::{ask_for_copy, ask_for_piece};
use super::browse::{mark, standing};
use super::editor::Editor;
use super::form::fields;
use super::names::{bank_of, detail, entry_link, name_in, name_of, noun, page, place};
use super::spot::Spot;
use super::weights::weight;
use super::{bank, help, title, weights};
use crate::ui::Glyph;
use crate::ui::kit::{
    IntoNode, Node, banner, block, button, button_if, capital, element, hint, keyed, lazy_fold, link, live, memo,
    nothing, text, when, words,
};

/// Sections whose entries drop only if a table lists them.
pub const LISTED: [Section; 6] =
    [Section::Base, Section::Material, Section::Rarity, Section::Quality, Section::Kind, Section::Construction];

pub fn switch(editor: Editor, section: Section, id: &str) {
    let tables = editor.tables.get();
    let Some(entry) = tables.entry(section, id) else { return };
    let (mut fields, mut overlay, was_off) = (entry.fields.clone(), tables.overlay().clone(), entry.flag("off"));
    Spot::new(section, id, "off").write(&mut fields, (!was_off).then_some(true).into());
    overlay.put(tables.edition(), section, id, &fields);
    editor.attempt(overlay, &format!("switched {} {:.60}", if was_off { "on" } else { "off" }, name_of(entry)));
}

/// Deletes an entry that the user added, or puts a built-in one back.
pub fn remove(editor: Editor, section: Section, id: &str) -> bool {
    let tables = editor.tables.get();
    let verb = if editor.built_in.get().entry(section, id).is_some() { "reset" } else { "deleted" };
    let overlay = tables.without(section, id);
    editor.attempt(overlay, &format!("{verb} {:.60}", name_in(&tables, section, id)))
}

fn actions(editor: Editor, section: Section, id: StoredValue<String>) -> Node {
    let is_own = editor.built_in.get().entry(section, &id.get_value()).is_none();
    let duplicate =
        button("quiet", Some(Glyph::Copy), "Duplicate", move || ask_for_copy(editor, section, Some(&id.get_value())));
    let is_off = move || editor.get(&Spot::new(section, &id.get_value(), "off")) == true;
    let switch = section.can_switch_off().then(|| {
        let label = move || if is_off() { "Switch on" } else { "Switch off" };
        view! { <button class="quiet" on:click=move |_| switch(editor, section, &id.get_value())>{label}</button> }
    });
    let is_changed = move || {
        let (tables, id) = (editor.tables.get(), id.get_value());
        let mut changes = tables.overlay().changes();
        changes.any(|it| {
            (it.0, it.1) == (section, &id) || (section, it.0) == (Section::Bank, Section::Phrase) && bank_of(it.1) == id
        })
    };
    let remove = move || {
        let id = id.get_value();
        if remove(editor, section, &id) && is_own {
            editor.router.replace(if section == Section::Phrase {
                place(Section::Bank, bank_of(&id))
            } else {
                page(section.key())
            });
        }
    };
    let remove = match is_own {
        true => button("quiet danger", Some(Glyph::Trash), "Delete", remove),
        false => button_if(memo(is_changed), "quiet", Some(Glyph::Undo), "Reset", remove),
    };
    block("row entry-actions no-print", vec![duplicate, switch.map_or_else(nothing, IntoNode::node), remove])
}

fn why_never(section: Section) -> &'static str {
    match section {
        Section::Affix => {
            "This can never drop. It needs a weight, and a base type that it fits, of its level or above."
        }
        Section::Unique | Section::Piece => {
            "This can never drop. It needs a weight, and its base type must be able to drop in its quality."
        }
        Section::Part => "This can never drop. List it among the parts of a base type that meets its condition.",
        _ => "This can never drop. Give it a weight in a table under \"Where it drops\", and check that its tags suit.",
    }
}

/// A unique's or set piece's chance among those of its base type.
fn share_of_base(tables: &Tables, section: Section, id: &str) -> f64 {
    let Some(own) = tables.entry(section, id).filter(|own| weight(own) > 0.0) else { return 0.0 };
    weight(own)
        / tables.entries(section).filter(|other| other.text("base") == own.text("base")).map(weight).sum::<f64>()
}

/// What follows the form: where the entry drops, or what belongs to it.
fn context(editor: Editor, section: Section, id: StoredValue<String>) -> Node {
    match section {
        _ if LISTED.contains(&section) => weights::listings(editor, section, &id.get_value()),
        Section::Unique | Section::Piece => {
            let share = move || percent(share_of_base(&editor.tables.get(), section, &id.get_value()));
            let (before, noun) = (share(), noun(section));
            live(move || hint(&format!("Chance among its base type's {noun}s: {before} before, {} after.", share())))
        }
        Section::Set => live(move || {
            let tables = editor.settled.get();
            let pieces = tables.entries(Section::Piece).filter(|piece| piece.text("set") == id.get_value());
            let mut links = vec![text("span", "muted", "Pieces:")];
            links.extend(pieces.map(|piece| entry_link(&tables, Section::Piece, &piece.id)));
            links.push(button("", Some(Glyph::Plus), "Add a piece", move || ask_for_piece(editor, id.get_value())));
            block("row links", links)
        }),
        Section::Phrase => link("", "Back to its word bank", &place(Section::Bank, bank_of(&id.get_value()))),
        _ => nothing(),
    }
}

fn body(editor: Editor, entry: &Entry, id: StoredValue<String>) -> Node {
    let section = entry.section;
    let parts = match section {
        Section::Table => {
            let settings =
                move || fields(editor, section, &id.get_value(), |field| !["weights", "of"].contains(&field.key));
            let import = page("import").with("table", &entry.id);
            vec![
                weights::of_table(editor, entry),
                lazy_fold(words("Name and condition"), RwSignal::new(false), settings),
                block(
                    "row links no-print",
                    vec![
                        link("", "Import weights", &import),
                        link("", "Aim for a chance in Odds", &Fragment::new("odds")),
                    ],
                ),
            ]
        }
        Section::Bank => vec![fields(editor, section, &entry.id, |_| true), bank::view(editor, &entry.id)],
        _ => vec![fields(editor, section, &entry.id, |_| true), context(editor, section, id)],
    };
    block("stack", parts)
}

pub fn view(editor: Editor, section: Section, id: &str) -> Node {
    let id = StoredValue::new(id.to_owned());
    let page = move |_| {
        let tables = editor.tables.get();
        let Some(entry) = tables.entry(section, &id.get_value()) else {
            let why = format!(
                "The tables in use have no {} \"{:.80}\". Choose one from the list.",
                noun(section),
                id.get_value()
            );
            return block("stack", vec![title(words("Not in these tables")), hint(&why)]);
        };
        let name = memo(move || name_in(&editor.tables.get(), section, &id.get_value()));
        let standing = memo(move || standing(editor, &editor.tables.get(), section, &id.get_value()).to_owned());
        let place = if section == Section::Table { detail(&tables, section, &entry.id) } else { String::new() };
        let about =
            vec![words(&capital(format!("{place} {} ", noun(section)).trim_start())), text("code", "", &entry.id)];
        let heading = vec![
            title(live(move || {
                words(&name.with(|name| if section >= Section::Bank { name.clone() } else { capital(name) }))
            })),
            element("p", "hint", about),
            live(move || mark(&standing.get())),
        ];
        let never = when(move || standing.get() == "never drops", move || banner(why_never(section), nothing()));
        let head = block("entry-head", vec![block("entry-name", heading), actions(editor, section, id)]);
        block("stack", vec![head, never, hint(help::about(section)), body(editor, entry, id)])
    };
    keyed(move || editor.tables.get().entry(section, &id.get_value()).is_some().into(), page)
}
