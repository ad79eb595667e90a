//! A word bank: its phrases a page at a time, and the banks that it is linked with.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use lootwright_engine::content::{Entry, Section};
use lootwright_engine::import::Row;
use lootwright_engine::sheet::Notation;
use lootwright_engine::{Facet, PhraseShares, PresetInfo, ShareOf, Tables, Weight, percent};
use serde::{Deserialize, Serialize};

use super::controls::{ValueBox, ValueFlag};
use super::editor::Editor;
use super::entry::SwitchButton;
use super::help::PATTERNS;
use super::list::{StandingBadge, standing};
use super::removal::delete;
use super::spot::Spot;
use super::weights::{likely_presets, weight};
use crate::state::drafts::use_draft;
use crate::state::search::searchable;
use crate::state::workbench::with_generator;
use crate::ui::{Checkbox, Pager, PagerBar, TextField, printing};
use crate::widgets::chart::Bar;
use crate::widgets::die_table::DieFold;
use crate::widgets::entries::{EntryLink, bank_of, entry_link, name_in, page_link};

const PAGE: usize = 20;
/// The banks that texts start from.
pub const ROOTS: [&str; 6] = ["name", "description", "magic-hook", "quirk", "shop-name", "shop-keeper"];

fn phrases<'a>(tables: &'a Tables, bank: &'a str) -> impl Iterator<Item = &'a Entry> {
    tables.entries(Section::Phrase).filter(move |phrase| bank_of(&phrase.id) == bank)
}

/// The preset to give a bank's shares under. A bank that a kind's words start from needs one that drops the kind.
fn preset_of(editor: Editor, bank: &str) -> PresetInfo {
    let tables = editor.tables.get();
    let users = tables.users_of(Section::Bank, bank);
    let drops_a_user =
        |preset: &PresetInfo| tables.outcomes(&preset.id, Facet::Kind).iter().any(|it| users.contains(it));
    let mut presets = likely_presets(editor, &tables);
    presets.swap_remove(presets.iter().position(drops_a_user).unwrap_or(0))
}

#[component]
pub fn Bank(editor: Editor, bank: StoredValue<String>) -> impl IntoView {
    let query = RwSignal::new(String::new());
    let all = Memo::new(move |_| {
        let (tables, built_in) = (editor.tables.get(), editor.built_in.get());
        let mut ids: Vec<String> = tables.phrase_ids(&bank.get_value()).into_iter().map(str::to_owned).collect();
        // The user's own come first.
        let first_own = ids.partition_point(|id| built_in.entry(Section::Phrase, id).is_some());
        ids.rotate_left(first_own);
        ids
    });
    // The search looks at the words as they were when it was typed, so that a row stays while it is being edited.
    let found = Memo::new(move |_| {
        let (tables, query) = (editor.tables.get_untracked(), searchable(query.get().trim()));
        let mut ids = all.get();
        ids.retain(|id| query.is_empty() || searchable(&name_in(&tables, Section::Phrase, id)).contains(&query));
        ids
    });
    let pager = Pager::new(PAGE, Signal::derive(move || found.with(Vec::len)));
    let type_query = move |text: String| {
        query.set(text);
        pager.page.set(0);
    };
    let show_added = move || {
        let own = all.with(Vec::len).saturating_sub(editor.built_in.get().phrase_ids(&bank.get_value()).len());
        pager.page.set(own.saturating_sub(1) / PAGE);
    };

    let preset = preset_of(editor, &bank.get_value());
    let shares = Memo::new(move |_| {
        with_generator(&editor.tables.get(), |it| it.phrase_shares(&preset.id, &bank.get_value())).unwrap_or_default()
    });
    let note = move || match (found.with(Vec::len), all.with(Vec::len), shares.read().of) {
        (_, 0, _) => "This bank is empty. Add a phrase, or import a list.".to_owned(),
        (0, ..) => "No phrase here has those letters.".to_owned(),
        (.., ShareOf::Items) => format!(
            "Each percentage is the share of {} items that draw the phrase. One that would repeat a word is drawn again.",
            preset.name
        ),
        (.., ShareOf::Draws) => "Each percentage is a share of the draws from this bank, not of all items.".to_owned(),
        _ => "Each percentage is a share of this bank's weight, not of items. Where conditions rule phrases out, the \
              others come up more often than that."
            .to_owned(),
    };
    let first = StoredValue::new((editor.tables.get(), shares.get()));
    let row = move |id: String| {
        let before =
            first.with_value(|(tables, shares)| tables.entry(Section::Phrase, &id).map(|it| shares.chance(it)));
        view! { <PhraseRow editor id before shares /> }
    };
    let bars = Signal::derive(move || {
        let (tables, bank, shares) = (editor.settled.get(), bank.get_value(), shares.get());
        let bars = phrases(&tables, &bank).map(|phrase| Bar::new("", phrase.text("text"), shares.chance(phrase)));
        bars.filter(|bar| bar.chance > 0.0).collect::<Vec<_>>()
    });
    // Paper has every phrase, and a form for each of thousands would be slow to build.
    let is_printing = printing();
    let shown = move || if is_printing.get() { Vec::new() } else { found.read()[pager.range()].to_vec() };
    view! {
        <div class="stack">
            <Neighbors editor bank />
            <NewPhrase editor bank on_added=show_added />
            <TextField label="Find in this bank" value=query search=true on_input=type_query />
            <p class="hint">{note}</p>
            <div><For each=shown key=String::clone children=row /></div>
            <Show when=move || is_printing.get()><PrintedPhrases editor ids=found shares /></Show>
            <PagerBar pager />
            <DieFold name=bank.get_value() bars />
        </div>
    }
}

/// The banks that `bank` draws from, and those that draw from it.
fn neighbors(tables: &Tables, bank: &str) -> (Vec<String>, Vec<String>) {
    let drawn = phrases(tables, bank).filter(|phrase| weight(phrase) > 0.0).flat_map(Entry::banks_named);
    let mut drawn: Vec<_> = drawn.filter(|id| tables.entry(Section::Bank, id).is_some()).map(str::to_owned).collect();
    let users = tables.users_of(Section::Bank, bank).into_iter();
    let users = users.filter(|user| user.section == Section::Phrase && weight(user) > 0.0);
    let mut users: Vec<_> = users.map(|phrase| bank_of(&phrase.id).to_owned()).collect();
    for banks in [&mut drawn, &mut users] {
        banks.sort();
        banks.dedup();
    }
    (drawn, users)
}

#[component]
fn Neighbors(editor: Editor, bank: StoredValue<String>) -> impl IntoView {
    let neighbors = Memo::new(move |_| neighbors(&editor.settled.get(), &bank.get_value()));
    let line = move |label: &'static str, banks: Vec<String>| {
        let link = move |id| view! { <EntryLink tables=editor.settled section=Section::Bank id /> };
        (!banks.is_empty()).then(
            || view! { <div class="row hint"><span>{label}</span>{banks.into_iter().map(link).collect_view()}</div> },
        )
    };
    let is_unused = move || {
        let (tables, bank) = (editor.settled.get(), bank.get_value());
        !ROOTS.contains(&bank.as_str()) && tables.users_of(Section::Bank, &bank).iter().all(|it| weight(it) == 0.0)
    };
    view! {
        <div>
            <Show when=is_unused>
                <div class="banner">
                    <p>
                        "These words can never come up until a pattern in another bank has {"{bank.get_value()}"} in it."
                    </p>
                    <a class="button" href=entry_link(Section::Bank, "name").to_string()>"Open names"</a>
                </div>
            </Show>
            {move || line("Draws from:", neighbors.get().0)}
            {move || line("Used by:", neighbors.get().1)}
        </div>
    }
}

/// A phrase that is being written.
#[derive(Clone, Default, Serialize, Deserialize)]
struct TypedPhrase {
    text: String,
    is_pattern: bool,
}

#[component]
fn NewPhrase(editor: Editor, bank: StoredValue<String>, on_added: impl Fn() + 'static) -> impl IntoView {
    let (draft, error) = (use_draft::<TypedPhrase>(format!("tables/phrase/{}", bank.get_value())), RwSignal::new(None));
    let typed = move || draft.get().unwrap_or_default();
    let add = move |event: SubmitEvent| {
        event.prevent_default();
        let TypedPhrase { text, is_pattern } = typed();
        let row = Row { text: text.trim().to_owned(), weight: Weight::ONE };
        if row.text.is_empty() {
            return error.set(Some("Type a word or a phrase first.".to_owned()));
        }
        let done = format!("added \"{:.60}\"", row.text);
        let overlay = editor.tables.get().with_phrases(&bank.get_value(), &[row], is_pattern, false);
        error.set(editor.apply(&overlay, &done).err());
        if error.with(Option::is_none) {
            draft.set(TypedPhrase { text: String::new(), is_pattern });
            on_added();
        }
    };
    view! {
        <form class="stack new-phrase no-print" on:submit=add>
            <TextField
                label="New phrase"
                value=Signal::derive(move || typed().text)
                error
                on_input=move |text: String| draft.set(TypedPhrase { text, ..typed() })
            />
            <div class="row">
                <Checkbox
                    label="Pattern"
                    checked=Signal::derive(move || typed().is_pattern)
                    on_change=move |is_pattern: bool| draft.set(TypedPhrase { is_pattern, ..typed() })
                />
                <button class="primary">"Add phrase"</button>
                <a href=page_link("import").with("bank", bank.get_value()).to_string()>"Import a list"</a>
            </div>
            <p class="hint">{PATTERNS}</p>
        </form>
    }
}

/// Such as `1% → 50% of items`. `before` is `None` for a phrase that is new.
fn share_text(before: Option<f64>, after: f64, of: ShareOf) -> String {
    let whole = match of {
        ShareOf::Items => "items",
        ShareOf::Draws => "draws",
        _ => "the weight",
    };
    match (before.map_or("—".to_owned(), percent), percent(after)) {
        (before, after) if before == after => format!("{after} of {whole}"),
        (before, after) => format!("{before} → {after} of {whole}"),
    }
}

fn condition_text(when: &str) -> String {
    if when.is_empty() { "Always".to_owned() } else { format!("When {when}") }
}

#[component]
fn PhraseRow(editor: Editor, id: String, before: Option<f64>, shares: Memo<PhraseShares>) -> impl IntoView {
    let section = Section::Phrase;
    let (name, href) = (format!("{:.40}", name_in(&editor.tables.get(), section, &id)), entry_link(section, &id));
    let id = StoredValue::new(id);
    let spot = move |key| Spot::new(section, &id.get_value(), key);
    let standing = Memo::new(move |_| standing(editor, &editor.tables.get(), section, &id.get_value()));
    let share = move || {
        let (tables, shares) = (editor.tables.get(), shares.get());
        tables.entry(section, &id.get_value()).map(|phrase| share_text(before, shares.chance(phrase), shares.of))
    };
    view! {
        <fieldset class="phrase">
            <legend class="visually-hidden">{name}</legend>
            <ValueBox editor spot=spot("text") notation=Notation::Prose label="Text" hide_label=true />
            <ValueBox
                editor
                spot=spot("weight")
                notation=Notation::Weight
                label="Weight"
                class="field phrase-weight"
                hide_label=true
            />
            <div class="row hint phrase-foot">
                <ValueFlag editor spot=spot("pattern") label="Pattern" />
                <a class="condition" href=href.to_string()>{condition_text(&editor.text(&spot("when")))}</a>
                <StandingBadge standing />
                <span class="number">{share}</span>
                <Show
                    when=move || editor.is_own(section, &id.get_value())
                    fallback=move || view! { <SwitchButton editor section id standing /> }
                >
                    <button type="button" class="quiet" on:click=move |_| _ = delete(editor, section, &id.get_value())>
                        "Delete"
                    </button>
                </Show>
            </div>
        </fieldset>
    }
}

#[component]
fn PrintedPhrases(editor: Editor, ids: Memo<Vec<String>>, shares: Memo<PhraseShares>) -> impl IntoView {
    let (tables, shares) = (editor.tables.get(), shares.get());
    let row = |phrase: &Entry| {
        view! {
            <tr>
                <td>{phrase.text("text").to_owned()}</td>
                <td>{condition_text(phrase.text("when"))}</td>
                <td class="number">{weight(phrase).to_string()}</td>
                <td class="number">{percent(shares.chance(phrase))}</td>
            </tr>
        }
    };
    let rows = ids.get().iter().filter_map(|id| tables.entry(Section::Phrase, id)).map(row).collect_view();
    view! {
        <table class="printed-phrases">
            <thead>
                <tr><th>"Phrase"</th><th>"Condition"</th><th class="number">"Weight"</th><th class="number">"Share"</th></tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_says_what_it_is_a_share_of_and_how_it_has_moved() {
        assert_eq!(share_text(Some(0.25), 0.25, ShareOf::Draws), "25% of draws");
        assert_eq!(share_text(Some(0.01), 0.5, ShareOf::Weight), "1% → 50% of the weight");
        assert_eq!(share_text(None, 0.44, ShareOf::Items), "— → 44% of items");
    }
}
