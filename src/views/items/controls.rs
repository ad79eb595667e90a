//! Everything above the cards.

use leptos::prelude::*;
use lootwright_engine::export::Export;
use lootwright_engine::{Facet, Purpose, Recipe, Request};

use super::desk::{Desk, seed_fault};
use super::history::{self, HistoryMenu};
use crate::state::workbench::with_request;
use crate::ui::browser::{copy_link, is_wide};
use crate::ui::{Choice, Glyph, NumberField, Segmented, SelectField, TextField, confirm, glyph, shortcut};
use crate::widgets::card::{ExportMenu, TermsSwitch};
use crate::widgets::recipe::RecipeControls;

const PURPOSES: [(&str, &str); 3] = [("items", "Batch"), ("hoard", "Hoard"), ("shop", "Shop")];
const FIRST_BUDGET: u64 = 500;

fn purpose_id(purpose: &Purpose) -> &'static str {
    match purpose {
        Purpose::Hoard(_) => "hoard",
        Purpose::Shop(_) => "shop",
        _ => "items",
    }
}

/// What the controls ask for. It runs ahead of what is shown when the engine refuses it, so that a budget that is
/// too small, say, can be put right without starting over.
#[derive(Clone, Copy)]
struct Wish {
    desk: Desk,
    recipe: RwSignal<Recipe>,
    purpose: RwSignal<Purpose>,
    count: RwSignal<u64>,
}

impl Wish {
    fn new(desk: Desk) -> Self {
        let request = desk.request();
        let (recipe, purpose) = (RwSignal::new(request.recipe), RwSignal::new(request.purpose));
        let wish = Self { desk, recipe, purpose, count: RwSignal::new(request.count) };
        Effect::new(move || {
            let request = desk.shown.get().request;
            wish.recipe.set(request.recipe.clone());
            wish.purpose.set(request.purpose.clone());
            wish.count.set(request.count);
        });
        wish
    }

    fn apply(self, request: &mut Request) {
        request.recipe = self.recipe.get_untracked();
        request.recipe.filter.price = None;
        request.purpose = self.purpose.get_untracked();
        let count = self.count.get_untracked().clamp(1, Request::MAX_BATCH);
        request.count = count;
        if request.purpose == Purpose::Items {
            request.resize(count);
        }
        if request.count > count {
            confirm(format!("{0} cards are locked, so the count is {0}.", request.count));
        }
    }

    fn adjust(self) {
        self.desk.adjust(|request| self.apply(request));
    }

    fn generate(self) {
        self.desk.generate(|request| self.apply(request));
    }

    fn set_purpose(self, purpose: Purpose) {
        self.purpose.set(purpose);
        self.adjust();
    }
}

pub fn controls(desk: Desk) -> AnyView {
    let wish = Wish::new(desk);
    let tables = Memo::new(move |_| {
        let (edition, overlay) = desk.workbench.own();
        crate::state::workbench::tables_of(edition, &overlay).ok()
    });
    let set_recipe = move |recipe: Recipe| {
        wish.recipe.set(recipe);
        wish.adjust();
    };
    let recipe = RecipeControls::new(Memo::new(move |_| wish.recipe.get()), tables.into(), set_recipe.into());
    let copy = move || copy_link(&desk.request().to_fragment("items"));
    shortcut("g", "Generate", move || wish.generate());
    for (key, label, kind) in
        [("1", "Show all kinds", None), ("2", "Show weapons", Some("weapon")), ("3", "Show armor", Some("armor"))]
    {
        shortcut(key, label, move || untrack(|| recipe.choose_kind(kind)));
    }
    shortcut("c", "Copy the batch's link", copy);

    let sizes = move || tables.get().map(|tables| tables.shop_sizes()).unwrap_or_default();
    let choose_purpose = move |id: String| {
        wish.set_purpose(match id.as_str() {
            "hoard" => Purpose::Hoard(FIRST_BUDGET),
            "shop" => Purpose::Shop(untrack(sizes).get(1).map(|size| size.to_string()).unwrap_or_default()),
            _ => Purpose::Items,
        });
    };
    let purpose = Memo::new(move |_| wish.purpose.with(purpose_id).to_owned());
    let amount = move || amount_field(wish, &purpose.get(), untrack(sizes));
    let seed = Signal::derive(move || desk.typed.get().unwrap_or_else(|| desk.shown.get().request.seed.clone()));
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        desk.typed.set(Some(seed.get_untracked()));
        wish.generate();
    };
    let bookmark = move |_| {
        let shown = desk.shown.get_untracked();
        if untrack(|| history::keep(&shown.request, &shown.batch)) {
            confirm("Bookmarked in your Collection.");
        }
    };
    let source = move || {
        let shown = desk.shown.get_untracked();
        let mut export = Export::of(&shown.batch);
        export.stats =
            with_request(&shown.request, |generator| Ok(generator.tables().stat_names())).unwrap_or_default();
        (export, shown.batch.cards.clone())
    };
    let narrowings = move || match recipe.narrowings() {
        0 => None,
        count => Some(view! { <span class="badge">{count}<span class="visually-hidden">" set"</span></span> }),
    };
    view! {
        <div class="controls no-print">
            <div class="row lead">
                <button class="primary" on:click=move |_| wish.generate()>{glyph(Glyph::Dice)}"Generate"</button>
                {recipe.facet(Facet::Kind)}
                {recipe.presets()}
            </div>
            <div class="row toolbar">
                <Segmented
                    label="What to make"
                    value=purpose
                    choices=PURPOSES.map(|(id, label)| Choice::new(id, label)).to_vec()
                    on_change=choose_purpose
                />
                <div class="inline amount">{amount}</div>
                <form class="inline seed" on:submit=submit>
                    <TextField
                        label="Seed"
                        value=seed
                        on_input=move |text: String| desk.typed.set(Some(text))
                        error=Signal::derive(move || seed_fault(&seed.get()))
                    />
                </form>
                <button class="tight" on:click=move |_| copy()>{glyph(Glyph::Link)}<span>"Copy link"</span></button>
                <div class="row tools">
                    <button class="icon quiet" aria-label="Bookmark this batch" title="Bookmark this batch" on:click=bookmark>
                        {glyph(Glyph::Bookmark)}
                    </button>
                    <HistoryMenu />
                </div>
            </div>
            <div class="shelf">
                <details class="options" open=is_wide()>
                    <summary>"Filters"{narrowings}</summary>
                    <div class="fields">{recipe.fields()}</div>
                </details>
                <div class="row views"><TermsSwitch /><ExportMenu source /></div>
            </div>
        </div>
    }
    .into_any()
}

/// The one number or choice that goes with a purpose.
fn amount_field(wish: Wish, purpose: &str, sizes: Vec<std::sync::Arc<str>>) -> AnyView {
    match purpose {
        "hoard" => {
            let value =
                Signal::derive(move || if let Purpose::Hoard(budget) = wish.purpose.get() { budget as i64 } else { 0 });
            let on_change = move |budget: i64| wish.set_purpose(Purpose::Hoard(budget as u64));
            view! { <NumberField label="Budget" value min=1 max={Request::MAX_BUDGET as i64} on_change /> }.into_any()
        }
        "shop" => {
            let value =
                Signal::derive(move || if let Purpose::Shop(size) = wish.purpose.get() { size } else { String::new() });
            let choices: Vec<_> = sizes.iter().map(|size| Choice::new(size, size)).collect();
            let on_change = move |size: String| wish.set_purpose(Purpose::Shop(size));
            view! { <SelectField label="Size" value choices on_change /> }.into_any()
        }
        _ => {
            let on_change = move |count: i64| {
                wish.count.set(count as u64);
                wish.adjust();
            };
            let value = Signal::derive(move || wish.count.get() as i64);
            view! { <NumberField label="Count" value min=1 max={Request::MAX_BATCH as i64} on_change /> }.into_any()
        }
    }
}
