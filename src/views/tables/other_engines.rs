//! The dialog that exports the tables in use for another game engine: their content, their icons, or rolled items.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use lootwright_engine::export::game_data::{self, IconFiles};
use lootwright_engine::{Recipe, Request, grouped};
use serde::{Deserialize, Serialize};

use super::editor::Editor;
use crate::state::drafts::use_draft;
use crate::ui::browser::{download, new_seed};
use crate::ui::{Checkbox, Dialog, Handler, Problem, TextField};
use crate::widgets::card::drawing;
use crate::widgets::download::file_name;
use crate::widgets::recipe::{PresetPicker, RecipeControls};
use crate::widgets::zip::Zip;

/// The page stands still while it rolls them.
const MOST_ITEMS: u64 = 10_000;

/// The form for items, as it is filled in.
#[derive(Clone, Serialize, Deserialize)]
struct Order {
    count: String,
    seed: String,
    has_icons: bool,
}

impl Default for Order {
    fn default() -> Self {
        Self { count: "100".to_owned(), seed: String::new(), has_icons: true }
    }
}

/// Hands over a file that is named after the set and `what` it holds.
fn save(editor: Editor, what: &str, format: &str, bytes: &[u8]) {
    let set = editor.workbench.active.get().map_or_else(|| "Lootwright".to_owned(), |set| set.data.0.name.clone());
    download(&file_name(&format!("{set:.40} {what}"), format), &format!("application/{format}"), bytes);
}

fn with_icons(mut zip: Zip, icons: &IconFiles) -> Vec<u8> {
    for (name, svg) in icons.draw(drawing) {
        zip.add(&format!("icons/{name}"), svg.as_bytes());
    }
    zip.finish()
}

fn save_items(editor: Editor, recipe: Recipe, order: &Order) -> Result<(), String> {
    let count = order.count.replace(',', "").trim().parse().ok().filter(|count| (1..=MOST_ITEMS).contains(count));
    let count = count.ok_or_else(|| {
        format!("Ask for 1 to {} items. The terminal's \"lootwright export items\" has no limit.", grouped(MOST_ITEMS))
    })?;
    let mut request = Request::new(&if order.seed.is_empty() { new_seed() } else { order.seed.clone() });
    let tables = editor.tables.get();
    (request.edition, request.overlay) = (tables.edition().number(), tables.overlay().clone());
    (request.recipe, request.count) = (recipe, count);

    let mut json = Vec::new();
    let icons = game_data::write_items(&request, &mut json).map_err(|error| error.to_string())?;
    if order.has_icons {
        let mut zip = Zip::default();
        zip.add("items.json", &json);
        save(editor, "items", "zip", &with_icons(zip, &icons));
    } else {
        save(editor, "items", "json", &json);
    }
    Ok(())
}

#[component]
pub fn OtherEngines(editor: Editor, open: RwSignal<bool>) -> impl IntoView {
    let save_content = move |_| {
        save(editor, "content", "json", format!("{:#}\n", game_data::content(&editor.tables.get())).as_bytes());
    };
    let save_icons = move |_| {
        save(editor, "icons", "zip", &with_icons(Zip::default(), &IconFiles::of_bases(&editor.tables.get())));
    };
    view! {
        <Dialog open title="For other engines">
            <div class="stack">
                <p class="hint">
                    "JSON and SVG files from these tables, for Godot and the like. There are schemas for the "
                    <a href="schemas/content.schema.json" target="_blank">"content"</a>" and the "
                    <a href="schemas/items.schema.json" target="_blank">"items"</a>"."
                </p>
                <div class="row">
                    <button type="button" on:click=save_content>"Download content"</button>
                    <button type="button" on:click=save_icons>"Download base icons"</button>
                </div>
                <h3>"Rolled items"</h3>
                <ItemsForm editor />
            </div>
        </Dialog>
    }
}

#[component]
fn ItemsForm(editor: Editor) -> impl IntoView {
    let recipe = RwSignal::new(editor.tables.get_untracked().default_recipe());
    let controls = RecipeControls::new(
        Memo::new(move |_| recipe.get()),
        Signal::derive(move || Some(editor.tables.get())),
        Handler::from(move |chosen: Recipe| recipe.set(chosen)),
    );
    let draft = use_draft::<Order>("tables/other-engines");
    let order = move || draft.get().unwrap_or_default();
    let problem = RwSignal::new(None);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        problem.set(save_items(editor, recipe.get(), &order()).err());
    };
    view! {
        <form class="stack" on:submit=submit>
            <div class="row"><PresetPicker controls /></div>
            <div class="fields">
                <TextField
                    label="How many"
                    numeric=true
                    value=Signal::derive(move || order().count)
                    on_input=move |count: String| draft.set(Order { count, ..order() })
                />
                <TextField
                    label="Seed"
                    placeholder="A new one"
                    value=Signal::derive(move || order().seed)
                    on_input=move |seed: String| draft.set(Order { seed, ..order() })
                />
            </div>
            <Checkbox
                label="With their icons, in a ZIP file"
                checked=Signal::derive(move || order().has_icons)
                on_change=move |has_icons: bool| draft.set(Order { has_icons, ..order() })
            />
            <Problem text=problem />
            <button class="primary">"Download items"</button>
        </form>
    }
}
