//! Everything above the cards.

use leptos::prelude::*;
use lootwright_engine::{Facet, Purpose, Recipe, Request, System};
use web_sys::SubmitEvent;

use super::checks::seed_fault;
use super::current::CurrentBatch;
use super::history::HistoryMenu;
use super::sourced::{Piece, Sourced};
use super::wish::{Amount, Wish};
use crate::state::batches::bookmark;
use crate::state::players::is_for_players;
use crate::ui::browser::{copy_link, is_wide};
use crate::ui::{
    Choice, Glyph, IconButton, NumberField, Segmented, SelectField, TextField, confirm, glyph, shortcut, withdraw,
};
use crate::widgets::batches::{NameDialog, Naming};
use crate::widgets::card::{ExportMenu, Handover, PlayersSwitch, TermsSwitch};
use crate::widgets::recipe::{PresetPicker, RecipeControls, RecipeFields, RecipeFilter};

const PURPOSES: [(&str, &str); 4] =
    [("items", "Batch"), ("encounter", "Encounter"), ("hoard", "Hoard"), ("shop", "Shop")];
const KIND_KEYS: [(&str, &str, Option<&str>); 3] =
    [("1", "Show all kinds", None), ("2", "Show weapons", Some("weapon")), ("3", "Show armor", Some("armor"))];
/// The topic of the toast that offers to name a bookmark.
const BOOKMARKED: &str = "bookmark";

#[component]
pub fn Controls(current: CurrentBatch) -> impl IntoView {
    let wish = Wish::new(current);
    let tables = wish.tables;
    let set_recipe = move |recipe: Recipe| wish.set_recipe(recipe);
    let recipe = RecipeControls::new(Memo::new(move |_| wish.recipe.get()), tables.into(), set_recipe.into());
    let handover = expect_context::<Handover>();
    let copy = move || match untrack(is_for_players) {
        true => handover.copy_players_link(),
        false => copy_link(&current.shared().to_fragment("items")),
    };
    shortcut("g", "Generate", move || wish.generate());
    for (key, label, kind) in KIND_KEYS {
        shortcut(key, label, move || untrack(|| recipe.choose_kind(kind)));
    }
    shortcut("c", "Copy the batch's link", copy);

    let sizes = Signal::derive(move || {
        tables.get().iter().flat_map(|tables| tables.shop_sizes()).map(|size| size.to_string()).collect()
    });
    let has_sources = Memo::new(move |_| wish.has_sources());
    let narrowings = move || match recipe.narrowings() {
        0 => None,
        count => Some(view! { <span class="badge">{count}<span class="visually-hidden">" set"</span></span> }),
    };
    view! {
        <div class="controls no-print">
            <div class="row lead">
                <button class="primary" on:click=move |_| wish.generate()>{glyph(Glyph::Dice)}"Generate"</button>
                <Show when=move || !has_sources.get() fallback=move || view! { <Sourced piece=Piece::Party(wish) /> }>
                    <RecipeFilter controls=recipe facet=Facet::Kind />
                    <PresetPicker controls=recipe />
                </Show>
            </div>
            <div class="row toolbar">
                <PurposeFields wish sizes />
                <SeedField current wish />
                <button class="tight" on:click=move |_| copy()>{glyph(Glyph::Link)}<span>"Copy link"</span></button>
                <div class="row tools"><BookmarkButton current /><HistoryMenu /></div>
            </div>
            <Show when=move || matches!(wish.purpose.get(), Purpose::Encounter(_))><Sourced piece=Piece::Groups(wish) /></Show>
            <div class="shelf" class:unfiltered=has_sources>
                <details class="options" open=is_wide() hidden=has_sources>
                    <summary>"Filters"{narrowings}</summary>
                    <div class="fields"><RecipeFields controls=recipe /></div>
                </details>
                <div class="row views">
                    <TermsSwitch on_change=move |system: System| current.set_terms(system) />
                    <PlayersSwitch />
                    <ExportMenu />
                </div>
            </div>
        </div>
    }
}

/// What to make, and the one number or choice that goes with it.
#[component]
fn PurposeFields(wish: Wish, sizes: Signal<Vec<String>>) -> impl IntoView {
    let purpose = Memo::new(move |_| match wish.purpose.get() {
        Purpose::Hoard(_) => "hoard".to_owned(),
        Purpose::Shop(_) => "shop".to_owned(),
        Purpose::Encounter(_) => "encounter".to_owned(),
        _ => "items".to_owned(),
    });
    let choose = move |id: String| match id.as_str() {
        "encounter" => untrack(|| wish.ask_for_encounter()),
        "hoard" => untrack(|| wish.ask_for_hoard()),
        "shop" => untrack(|| wish.ask_for_shop(&sizes.get())),
        _ => wish.set_purpose(Purpose::Items),
    };
    let budget = Signal::derive(move || if let Purpose::Hoard(budget) = wish.purpose.get() { budget } else { 0 });
    let size = Signal::derive(move || if let Purpose::Shop(size) = wish.purpose.get() { size } else { String::new() });
    let size_choices = Signal::derive(move || sizes.get().iter().map(|size| Choice::new(size, size)).collect());
    let trades = Memo::new(move |_| {
        let trades = wish.tables.get().map(|tables| tables.trades()).unwrap_or_default();
        trades.iter().map(|(id, name)| Choice::new(id, name)).collect::<Vec<_>>()
    });
    // An edition has sources and trades, or neither. A set that started empty may have sources of its own.
    let has_sources =
        move || !trades.read().is_empty() || wish.tables.get().is_some_and(|it| !it.sources_offered().is_empty());
    let purposes = Signal::derive(move || {
        PURPOSES.map(|(id, label)| Choice::new(id, label).disabled(id == "encounter" && !has_sources())).to_vec()
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        wish.enter_draft();
    };
    view! {
        <Segmented
            label="What to make"
            value=purpose
            choices=purposes
            on_change=choose
        />
        <form class="inline amount" hidden=move || purpose.get() == "encounter" novalidate on:submit=submit>
            <Show when=move || purpose.get() == "items">
                <AmountField label="Count" value=wish.count most=Request::MAX_BATCH amount=Amount::Count wish />
            </Show>
            <Show when=move || purpose.get() == "hoard">
                <AmountField label="Budget" value=budget most=Request::MAX_BUDGET amount=Amount::Budget wish />
            </Show>
            <Show when=move || purpose.get() == "shop">
                <SelectField
                    label="Size"
                    value=size
                    choices=size_choices
                    on_change=move |size: String| wish.set_purpose(Purpose::Shop(size))
                />
            </Show>
        </form>
        <Show when=move || purpose.get() == "shop" && !trades.read().is_empty()>
            <div class="inline trade">
                <SelectField
                    label="Trade"
                    value=Signal::derive(move || wish.trade.get().unwrap_or_default())
                    choices=Signal::derive(move || [vec![Choice::new("", "Any goods")], trades.get()].concat())
                    on_change=move |id: String| wish.set_trade(Some(id).filter(|id| !id.is_empty()))
                />
            </div>
        </Show>
    }
}

#[component]
fn AmountField(
    label: &'static str,
    #[prop(into)] value: Signal<u64>,
    most: u64,
    amount: fn(u64) -> Amount,
    wish: Wish,
) -> impl IntoView {
    view! {
        <NumberField
            label
            value=Signal::derive(move || value.get() as i64)
            min=1
            max={most as i64}
            on_input=move |number: i64| wish.type_amount(amount(number as u64))
            on_change=move |number: i64| wish.set_amount(amount(number as u64))
        />
    }
}

#[component]
fn SeedField(current: CurrentBatch, wish: Wish) -> impl IntoView {
    let seed = Signal::derive(move || current.seed_text());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        current.type_seed(seed.get_untracked());
        wish.generate();
    };
    view! {
        <form class="inline seed" on:submit=submit>
            <TextField
                label="Seed"
                value=seed
                on_input=move |text: String| current.type_seed(text)
                error=Signal::derive(move || seed_fault(&seed.get()))
            />
        </form>
    }
}

#[component]
fn BookmarkButton(current: CurrentBatch) -> impl IntoView {
    let naming = Naming::default();
    on_cleanup(|| withdraw(BOOKMARKED));
    let keep = move || {
        if let Some(kept) = untrack(|| bookmark(&current.shared(), &current.shown.get().batch)) {
            confirm("Bookmarked in your Collection.").about(BOOKMARKED).action("Name it", move || naming.start(kept));
        }
    };
    view! {
        <IconButton glyph=Glyph::Bookmark label="Bookmark this batch" on_click=keep />
        <NameDialog naming />
    }
}
