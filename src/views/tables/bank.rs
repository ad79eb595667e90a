//! A word bank: its phrases a page at a time, and the banks that it is linked with.

use leptos::prelude::*;
use lootwright_engine::content::{Entry, FieldKind, Section};
use lootwright_engine::import::Row;
use lootwright_engine::{Tables, Weight, percent};

use super::browse::{ROOTS, mark, standing};
use super::controls::{flag, input};
use super::editor::Editor;
use super::entry::{remove, switch};
use super::help::PATTERNS;
use super::names::{bank_of, entry_link, name_in, page, place};
use super::spot::Spot;
use super::weights::weight;
use crate::ui::kit::{
    Node, Pager, banner, block, button, derive, each, effect, element, form, hint, link, live, memo, nothing,
    search_box, text, text_box, tick_box, words,
};
use crate::views::odds::{Bar, die_fold};

const PAGE: usize = 20;

fn phrases<'a>(tables: &'a Tables, bank: &'a str) -> impl Iterator<Item = &'a Entry> {
    tables.entries(Section::Phrase).filter(move |phrase| bank_of(&phrase.id) == bank)
}

fn total(tables: &Tables, bank: &str) -> f64 {
    phrases(tables, bank).map(weight).sum()
}

fn share(tables: &Tables, id: &str, total: f64) -> String {
    tables
        .entry(Section::Phrase, id)
        .map_or("—".to_owned(), |phrase| percent(if total > 0.0 { weight(phrase) / total } else { 0.0 }))
}

/// The banks that this one draws from, and those that draw from it.
fn neighbors(tables: &Tables, bank: &str) -> Node {
    let (mut uses, mut users) = (Vec::new(), Vec::new());
    for phrase in tables.entries(Section::Phrase).filter(|phrase| phrase.flag("pattern") && weight(phrase) > 0.0) {
        let owner = bank_of(&phrase.id);
        for used in phrase.text("text").split('{').skip(1).filter_map(|rest| rest.split(['}', '@']).next()) {
            if owner == bank && !uses.contains(&used) && tables.entry(Section::Bank, used).is_some() {
                uses.push(used);
            }
            if used == bank && !users.contains(&owner) {
                users.push(owner);
            }
        }
    }
    let line = |label, banks: &[&str]| {
        let links = banks.iter().map(|id| entry_link(tables, Section::Bank, id));
        if banks.is_empty() {
            nothing()
        } else {
            block("row hint", [text("span", "", label)].into_iter().chain(links).collect())
        }
    };
    let unused = match users.is_empty() && !ROOTS.contains(&bank) {
        true => banner(
            &format!("These words can never come up until a pattern in another bank has {{{bank}}} in it."),
            link("button", "Open names", &place(Section::Bank, "name")),
        ),
        false => nothing(),
    };
    block("", vec![unused, line("Draws from:", &uses), line("Used by:", &users)])
}

fn adder(editor: Editor, bank: StoredValue<String>, added: impl Fn() + 'static) -> Node {
    let (typed, is_pattern, error) = (RwSignal::new(String::new()), RwSignal::new(false), RwSignal::new(None));
    let add = move || {
        let row = Row { text: typed.get().trim().to_owned(), weight: Weight::ONE };
        if row.text.is_empty() {
            return error.set(Some("Type a word or a phrase first.".to_owned()));
        }
        let done = format!("added \"{:.60}\"", row.text);
        let overlay = editor.tables.get().with_phrases(&bank.get_value(), &[row], is_pattern.get(), false);
        error.set(editor.apply(overlay, &done).map(|()| (typed.set(String::new()), added())).err());
    };
    let import = link("", "Import a list", &page("import").with("bank", bank.get_value()));
    let buttons =
        vec![tick_box("Pattern", is_pattern), element("button", "primary", vec![words("Add phrase")]), import];
    form(
        "stack new-phrase no-print",
        add,
        vec![text_box("New phrase", typed, error), block("row", buttons), hint(PATTERNS)],
    )
}

fn row(editor: Editor, id: String, before: String, total: Signal<f64>) -> Node {
    let spot = |key| Spot::new(Section::Phrase, &id, key);
    let (name, condition) =
        (format!("{:.40}", name_in(&editor.tables.get(), Section::Phrase, &id)), editor.text(&spot("when")));
    let mut cells = vec![
        text("legend", "visually-hidden", &name),
        input(editor, &spot("text"), FieldKind::Prose, "Text", "field bare phrase-text"),
        input(editor, &spot("weight"), FieldKind::Weight, "Weight", "field bare phrase-weight"),
    ];
    let mut foot = vec![flag(editor, &spot("pattern"), "Pattern")];
    let (is_own, more) = (editor.built_in.get().entry(Section::Phrase, &id).is_none(), place(Section::Phrase, &id));
    let id = StoredValue::new(id);
    let after = memo(move || share(&editor.tables.get(), &id.get_value(), total.get()));
    let standing = memo(move || standing(editor, &editor.tables.get(), Section::Phrase, &id.get_value()).to_owned());
    foot.extend([
        link("condition", &if condition.is_empty() { "Always".to_owned() } else { format!("When {condition}") }, &more),
        live(move || mark(&standing.get())),
        live(move || {
            text(
                "span",
                "number",
                &if after.get() == before { after.get() } else { format!("{before} → {}", after.get()) },
            )
        }),
        match is_own {
            true => button("quiet", None, "Delete", move || _ = remove(editor, Section::Phrase, &id.get_value())),
            false => live(move || {
                let label = if standing.get() == "off" { "Switch on" } else { "Switch off" };
                button("quiet", None, label, move || switch(editor, Section::Phrase, &id.get_value()))
            }),
        },
    ]);
    cells.push(block("row hint phrase-foot", foot));
    element("fieldset", "phrase", cells)
}

pub fn view(editor: Editor, bank: &str) -> Node {
    let (title, bank, query) = (bank, StoredValue::new(bank.to_owned()), RwSignal::new(String::new()));
    // The search looks at the words as they were when it was typed, so that a row stays while it is being edited.
    let all = memo(move || {
        let (tables, built_in) = (editor.tables.get(), editor.built_in.get());
        let mut ids: Vec<String> = tables.phrase_ids(&bank.get_value()).into_iter().map(str::to_owned).collect();
        let own = ids.partition_point(|id| built_in.entry(Section::Phrase, id).is_some());
        ids.rotate_left(own);
        ids
    });
    let found = memo(move || {
        let (tables, query) = (editor.tables.get_untracked(), query.get().trim().to_lowercase());
        let mut ids = all.get();
        ids.retain(|id| query.is_empty() || name_in(&tables, Section::Phrase, id).to_lowercase().contains(&query));
        ids
    });
    let pager = Pager::new(PAGE, derive(move || found.with(Vec::len)));
    effect(move || {
        query.track();
        pager.page.set(0);
    });
    let added = move || {
        let (built_in, bank) = (editor.built_in.get(), bank.get_value());
        let own = editor.tables.get().phrase_ids(&bank).len() - built_in.phrase_ids(&bank).len();
        pager.page.set(own.saturating_sub(1) / PAGE);
    };
    let before = editor.tables.get();
    let total_before = total(&before, title);
    let total = memo(move || total(&editor.tables.get(), &bank.get_value()));
    let rows = each(
        move || found.with(|ids| ids.get(pager.range()).unwrap_or_default().to_vec()),
        move |id| row(editor, id.clone(), share(&before, &id, total_before), total),
    );
    let bars = derive(move || {
        let (tables, bank) = (editor.settled.get(), bank.get_value());
        phrases(&tables, &bank)
            .filter(|it| weight(it) > 0.0)
            .map(|it| Bar::new("", it.text("text"), weight(it)))
            .collect()
    });
    let note = move || match (found.with(Vec::len), all.with(Vec::len)) {
        (_, 0) => hint("This bank is empty. Add a phrase, or import a list."),
        (0, _) => hint("No phrase here has those letters."),
        _ => hint(
            "Percentages are shares of the whole bank. Where a condition rules phrases out, the rest share their weight.",
        ),
    };
    block(
        "stack",
        vec![
            live(move || neighbors(&editor.settled.get(), &bank.get_value())),
            adder(editor, bank, added),
            search_box("Find in this bank", query),
            live(note),
            block("", vec![rows]),
            pager.view(),
            die_fold(title, bars),
        ],
    )
}
