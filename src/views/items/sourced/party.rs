//! The controls of an encounter: the party, and what it has beaten or opened.

use leptos::prelude::*;
use lootwright_engine::content::Section;
use lootwright_engine::drops::Kill;
use lootwright_engine::{Encounter, Facet, Purpose, Tables};

use crate::ui::{Choice, Glyph, IconButton, SelectField};
use crate::views::items::wish::Wish;

/// The counts that the list offers, beside the one that a link may have.
const COUNTS: [u32; 18] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 20, 25, 30, 50, 100];

fn encounter(wish: Wish) -> Option<Encounter> {
    if let Purpose::Encounter(encounter) = wish.purpose.get() { Some(encounter) } else { None }
}

fn change(wish: Wish, change: impl FnOnce(&mut Encounter)) {
    if let Some(mut encounter) = untrack(|| encounter(wish)) {
        change(&mut encounter);
        wish.set_purpose(Purpose::Encounter(encounter));
    }
}

/// The party's level, and for an encounter its size.
#[component]
pub fn PartyFields(wish: Wish) -> impl IntoView {
    let size = Memo::new(move |_| encounter(wish).map(|encounter| encounter.party));
    let level = Signal::derive(move || wish.recipe.get().level.map(|level| level.to_string()).unwrap_or_default());
    let levels = Signal::derive(move || {
        let presets = wish.tables.get().map(|tables| tables.presets()).unwrap_or_default();
        let top = presets.iter().find_map(|preset| preset.top_party_level).unwrap_or(1);
        let any = size.get().is_none().then(|| Choice::new("", "Any level"));
        any.into_iter().chain((1..=top).map(|level| Choice::new(level, format!("Level {level}")))).collect()
    });
    let set_level = move |level: String| {
        let mut recipe = wish.recipe.get_untracked();
        recipe.level = level.parse().ok();
        wish.set_recipe(recipe);
    };
    let sizes = || (1..=Kill::MAX_PARTY).map(|size| Choice::new(size, format!("Party of {size}"))).collect::<Vec<_>>();
    view! {
        <SelectField label="Party level" hide_label=true value=level choices=levels on_change=set_level />
        <Show when=move || size.get().is_some()>
            <SelectField
                label="Party size"
                hide_label=true
                value=Signal::derive(move || size.get().unwrap_or_default().to_string())
                choices=sizes()
                on_change=move |size: String| change(wish, |encounter| encounter.party = size.parse().unwrap_or(1))
            />
        </Show>
    }
}

/// The sources on offer under their headings, after any in `chosen` that are not among them.
fn source_choices(tables: &Tables, chosen: &str) -> Vec<Choice> {
    let offered = tables.sources_offered();
    let mut choices: Vec<_> = offered.iter().map(|it| Choice::new(&it.id, &it.name).under(&it.group)).collect();
    choices.sort_by_cached_key(|choice| (choice.group.to_lowercase(), choice.label.to_lowercase()));
    if choices.iter().all(|choice| choice.value != chosen) {
        let name = tables.entry(Section::Source, chosen).map_or(chosen, |entry| entry.text("name"));
        choices.insert(0, Choice::new(chosen, name));
    }
    choices
}

#[component]
pub fn Groups(wish: Wish) -> impl IntoView {
    let count = Memo::new(move |_| encounter(wish).map_or(0, |encounter| encounter.groups.len()));
    // A chest is what most often goes with a fight.
    let add = move || {
        let offered = wish.tables.get_untracked().map(|tables| tables.sources_offered()).unwrap_or_default();
        change(wish, |encounter| {
            let mut ids = ["chest"].into_iter().chain(offered.iter().map(|source| source.id.as_str()));
            if let Some(id) = ids.find(|id| encounter.groups.iter().all(|group| group.0 != *id)) {
                encounter.add(id, 1);
            }
        });
    };
    view! {
        <For each=move || 0..count.get() key=|at| *at let:at><Group wish at count /></For>
        <IconButton
            glyph=Glyph::Plus
            label="Add another"
            class="icon"
            disabled=Signal::derive(move || count.get() >= Encounter::MAX_GROUPS)
            on_click=add
        />
    }
}

#[component]
pub fn ThemeField(wish: Wish) -> impl IntoView {
    let theme = Signal::derive(move || wish.recipe.get().filter.get(Facet::Theme).unwrap_or_default().to_owned());
    let themes = Signal::derive(move || {
        let Some(tables) = wish.tables.get() else { return Vec::new() };
        let themes = tables.entries(Section::Theme).filter(|theme| !theme.flag("off"));
        let themes = themes.map(|theme| Choice::new(&theme.id, theme.text("name")));
        [Choice::new("", "Its own")].into_iter().chain(themes).collect()
    });
    let set_theme = move |id: String| {
        let mut recipe = wish.recipe.get_untracked();
        recipe.filter.set(Facet::Theme, Some(id.as_str()).filter(|id| !id.is_empty()));
        wish.set_recipe(recipe);
    };
    view! { <SelectField label="Theme of magic items" value=theme choices=themes on_change=set_theme /> }
}

/// The source at `at`, of `count` in all.
#[component]
fn Group(wish: Wish, at: usize, count: Memo<usize>) -> impl IntoView {
    let group = Memo::new(move |_| encounter(wish).and_then(|it| it.groups.get(at).cloned()).unwrap_or_default());
    let source = Memo::new(move |_| group.get().0);
    let sources =
        Memo::new(move |_| wish.tables.get().map(|it| source_choices(&it, &source.get())).unwrap_or_default());
    let counts = Signal::derive(move || {
        let counts = std::collections::BTreeSet::from_iter(COUNTS.into_iter().chain([group.get().1]));
        counts.into_iter().map(|count| Choice::new(count, format!("{count} ×"))).collect()
    });
    let set = move |new: (String, u32)| {
        change(wish, |encounter| encounter.groups.get_mut(at).into_iter().for_each(|group| group.clone_from(&new)));
    };
    // Five bandits are usual, and five dragons' hoards are not.
    let choose = move |id: String| {
        let offered = sources.get_untracked();
        let heading = |id: &str| offered.iter().find(|choice| choice.value == id).map(|choice| &choice.group);
        let (last, count) = group.get_untracked();
        let count = if heading(&id) == heading(&last) { count } else { 1 };
        set((id, count));
    };
    let remove = move || {
        change(wish, |encounter| {
            if at < encounter.groups.len() && encounter.groups.len() > 1 {
                encounter.groups.remove(at);
            }
        });
    };
    view! {
        <div class="group" role="group" aria-label=format!("Source {}", at + 1)>
            <SelectField
                label="How many"
                hide_label=true
                value=Signal::derive(move || group.get().1.to_string())
                choices=counts
                on_change=move |count: String| set((source.get_untracked(), count.parse().unwrap_or(1)))
            />
            <SelectField label="Source" hide_label=true value=source choices=sources on_change=choose />
            <Show when={move || count.get() > 1}><IconButton glyph=Glyph::Close label="Remove" on_click=remove /></Show>
        </div>
    }
}
