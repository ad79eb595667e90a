//! A preset's stages as a path, each step of which leads to its tables.

use leptos::prelude::*;
use lootwright_engine::content::Section;
use lootwright_engine::fragment::Fragment;
use lootwright_engine::{Recipe, Tables};

use super::editor::Editor;
use super::pages::Page;
use crate::state::editing::EntryId;
use crate::ui::{Choice, SelectField};
use crate::widgets::entries::{entry_link, page_link};

/// The table that a recipe's preset opens on: the one that sets its rarities, or else its first.
pub fn home_table(tables: &Tables, recipe: &Recipe) -> String {
    let mut stages = tables.stages(recipe);
    if stages.is_empty() {
        stages = tables.presets().first().map(|preset| tables.stages(&Recipe::new(&preset.id))).unwrap_or_default();
    }
    let home = stages.iter().find(|stage| stage.sets_rarity).or(stages.first());
    let any = || tables.entries(Section::Table).next().map(|table| table.id.clone());
    home.map(|stage| stage.first.clone()).or_else(any).unwrap_or_default()
}

/// The family of the tables that a page shows; for any other page, that of the home table.
fn open_family(editor: Editor, tables: &Tables, page: &Page) -> String {
    let family = match page {
        Page::Grids(family) => Some(family.as_str()),
        Page::Entry(EntryId { section: Section::Table, id }) => tables.family_of(id),
        _ => None,
    };
    family.or_else(|| tables.family_of(&home_table(tables, &editor.recipe.read_value()))).unwrap_or_default().to_owned()
}

/// The tables of the open step, and then those that no step leads to.
pub fn step_tables(editor: Editor, tables: &Tables, page: &Page) -> Vec<EntryId> {
    let (family, presets) = (open_family(editor, tables, page), tables.presets());
    let is_used = |id: &str| presets.iter().any(|preset| preset.tables.iter().any(|used| **used == *id));
    let ids = tables.entries(Section::Table).map(|table| table.id.as_str());
    let (own, others): (Vec<_>, Vec<_>) = ids.partition(|id| tables.family_of(id) == Some(&family));
    let unused = others.into_iter().filter(|id| !is_used(id));
    own.into_iter().chain(unused).map(|id| EntryId::new(Section::Table, id)).collect()
}

pub fn grids_link(family: &str) -> Fragment {
    page_link(Section::Table.key()).with("family", family)
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Step {
    title: String,
    family: String,
    href: String,
}

#[component]
pub fn PresetPath(editor: Editor, open: Memo<Page>) -> impl IntoView {
    let recipe_of = move |preset: &str| match editor.recipe.get_value() {
        shown if shown.preset == preset => shown,
        _ => Recipe::new(preset),
    };
    let family = Memo::new(move |_| open_family(editor, &editor.tables.get(), &open.read()));
    // Presets may share a table, so the one that was chosen stays while it has the open step.
    let chosen = RwSignal::new(editor.recipe.get_value().preset);
    let preset = Memo::new(move |_| {
        let (tables, chosen, family) = (editor.tables.get(), chosen.get(), family.get());
        let mut ids: Vec<_> = tables.presets().iter().map(|preset| preset.id.to_string()).collect();
        ids.sort_by_key(|id| *id != chosen);
        let has_step = |id: &&String| tables.stages(&recipe_of(id)).iter().any(|stage| stage.family == family);
        ids.iter().find(has_step).or(ids.first()).cloned().unwrap_or_default()
    });
    let choices = Memo::new(move |_| {
        editor.tables.get().presets().iter().map(|it| Choice::new(&*it.id, &*it.name)).collect::<Vec<_>>()
    });
    let choose = move |id: String| {
        editor.router.push(entry_link(Section::Table, &home_table(&editor.tables.get(), &recipe_of(&id))));
        chosen.set(id);
    };
    let steps = Memo::new(move |_| {
        let tables = editor.tables.get();
        let steps = tables.stages(&recipe_of(&preset.get())).into_iter().map(|stage| {
            let has_grids = !tables.rarity_grids(&stage.family).is_empty();
            let link = if has_grids { grids_link(&stage.family) } else { entry_link(Section::Table, &stage.first) };
            Step { title: stage.title, family: stage.family, href: link.to_string() }
        });
        steps.collect::<Vec<_>>()
    });
    let step = move |step: Step| {
        let (own, preset_now) = (step.family, move |_| chosen.set(preset.get_untracked()));
        let current = move || (*family.read() == own).then_some("step");
        view! { <li><a href=step.href aria-current=current on:click=preset_now>{step.title}</a></li> }
    };
    view! {
        <nav class="preset-path" hidden=move || choices.with(Vec::is_empty) aria-label="Steps of the preset">
            <SelectField label="How an item is rolled in" value=preset choices on_change=choose />
            <ol><For each=move || steps.get() key=Step::clone children=step /></ol>
        </nav>
    }
}
