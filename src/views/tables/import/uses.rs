//! The three things that an imported table can become: a roll table, a table's weights, or words.

use leptos::prelude::*;
use lootwright_engine::content::Section;
use lootwright_engine::free_table::FreeTable;
use lootwright_engine::{Tables, percent};

use super::plan::{Plan, Use};
use crate::state::editing::validate;
use crate::ui::{Checkbox, Choice, Problem, Segmented, SelectField, TextField, counted};
use crate::views::tables::rolls;
use crate::views::tables::weights::{chance_of, row_chances, rows_are};
use crate::widgets::chart::Bar;
use crate::widgets::entries::{choices, full_name};

const USES: [(Use, &str); 3] = [(Use::RollTable, "Roll table"), (Use::Weights, "Weights"), (Use::Words, "Word bank")];

#[component]
pub fn Uses(plan: Plan) -> impl IntoView {
    let used_as = Memo::new(move |_| plan.options().used_as);
    let choices: Vec<_> = USES.iter().map(|(_, label)| Choice::new(label, label)).collect();
    let value =
        Signal::derive(move || USES.iter().filter(|it| it.0 == used_as.get()).map(|it| it.1).collect::<String>());
    let choose = move |label: String| {
        if let Some((chosen, _)) = USES.iter().find(|it| it.1 == label) {
            plan.revise(|options| options.used_as = *chosen);
        }
    };
    view! {
        <div class="stack">
            <h3>"Use it as"</h3>
            <Segmented label="Use it as" value choices on_change=choose />
            <Show when=move || used_as.get() == Use::RollTable><AsRollTable plan /></Show>
            <Show when=move || used_as.get() == Use::Weights><AsWeights plan /></Show>
            <Show when=move || used_as.get() == Use::Words><AsWords plan /></Show>
            <Problem text=plan.refusal />
        </div>
    }
}

#[component]
fn NameField(plan: Plan) -> impl IntoView {
    let value = Signal::derive(move || plan.name());
    view! { <TextField label="Name" value on_input=move |typed: String| plan.rename(typed) /> }
}

#[component]
fn AsRollTable(plan: Plan) -> impl IntoView {
    let save = move || {
        let Some(read) = plan.chosen.get() else { return Ok(()) };
        let table = FreeTable::of(&read).and_then(|table| table.renamed(plan.name().trim()));
        let table = table.map_err(|error| error.to_string())?;
        let import = plan.import.get();
        let others: Vec<_> = import.iter().flat_map(|it| &it.tables).filter_map(|it| FreeTable::of(it).ok()).collect();
        let table = rolls::keep(plan.editor, &table, &others).map_err(|refusal| refusal.to_string())?;
        plan.editor.router.push(rolls::first_roll(&table));
        Ok(())
    };
    view! {
        <div class="stack">
            <p class="hint">"It stands by itself, to be rolled, printed and shared."</p>
            <NameField plan />
            <div class="row">
                <button type="button" class="primary" on:click=move |_| plan.finish(save())>"Save roll table"</button>
            </div>
        </div>
    }
}

#[component]
fn AsWeights(plan: Plan) -> impl IntoView {
    let editor = plan.editor;
    let table = Memo::new(move |_| plan.options().table);
    let choices = Memo::new(move |_| choices(&editor.tables.get(), Section::Table, |_| true));
    let choose = move |id: String| plan.revise(|options| options.table = id);
    let revised = Memo::new(move |_| {
        let (tables, read) = (editor.tables.get(), plan.chosen.get()?);
        Some(tables.reweigh(&table.get(), &read).map_err(|error| error.to_string()).and_then(|overlay| {
            validate(tables.edition().number(), &overlay).map_err(|refusal| editor.explain(&refusal, &overlay))
        }))
    });
    let preview = move || {
        Some(match revised.get()? {
            Ok(after) => view! { <Reweighed plan before=editor.tables.get() after table=table.get() /> }.into_any(),
            Err(why) => view! { <Problem text=Some(why) /> }.into_any(),
        })
    };
    let is_refused = move || revised.with(|revised| !matches!(revised, Some(Ok(_))));
    let save = move |_| {
        if let Some(Ok(after)) = revised.get() {
            plan.apply(after.overlay(), "imported the weights", Section::Table, &table.get());
        }
    };
    view! {
        <div class="stack">
            <p class="hint">"Rows are matched by name or id, and rows left out get weight 0."</p>
            <SelectField label="Table to reweigh" value=table choices on_change=choose />
            {preview}
            <div class="row">
                <button type="button" class="primary" disabled=is_refused on:click=save>"Replace the weights"</button>
            </div>
        </div>
    }
}

#[component]
fn Reweighed(plan: Plan, before: Tables, after: Tables, table: String) -> impl IntoView {
    let section = after.entry(Section::Table, &table).map_or(Section::Base, rows_are);
    let before = row_chances(plan.editor, &before, &table);
    let row = |bar: Bar| {
        view! {
            <tr>
                <th scope="row">{full_name(&after, section, &bar.id)}</th>
                <td class="number muted">{percent(chance_of(&before, &bar.id).unwrap_or_default())}</td>
                <td class="number">{percent(bar.chance)}</td>
            </tr>
        }
    };
    view! {
        <table class="reweighed">
            <thead><tr><th>"Row"</th><th class="number">"Before"</th><th class="number">"After"</th></tr></thead>
            <tbody>{row_chances(plan.editor, &after, &table).into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}

/// What becomes of the phrases that a bank has.
#[derive(Clone, Copy, PartialEq)]
enum OldPhrases {
    Kept,
    Replaced,
}

#[component]
fn AsWords(plan: Plan) -> impl IntoView {
    let editor = plan.editor;
    let bank = Memo::new(move |_| plan.options().bank);
    let is_new = move || bank.with(String::is_empty);
    let banks = Memo::new(move |_| {
        [vec![Choice::new("", "A new bank")], choices(&editor.tables.get(), Section::Bank, |_| true)].concat()
    });
    let choose = move |id: String| plan.revise(|options| options.bank = id);
    let as_patterns = Signal::derive(move || plan.options().as_patterns);
    let tick = move |is_ticked: bool| plan.revise(|options| options.as_patterns = is_ticked);
    let save = move |old: OldPhrases| {
        let (tables, rows) = (editor.tables.get(), plan.chosen.get().map(|table| table.rows).unwrap_or_default());
        let bank = if is_new() { tables.fresh_id(Section::Bank, &plan.name()) } else { bank.get() };
        let overlay = tables.with_phrases(&bank, &rows, as_patterns.get(), old == OldPhrases::Replaced);
        plan.apply(&overlay, &format!("imported {}", counted(rows.len(), "phrase")), Section::Bank, &bank);
    };
    let note = move || {
        let tables = editor.tables.get();
        let bank = tables.entry(Section::Bank, &bank.get())?;
        let note = format!("{} It has {}.", bank.text("note"), counted(tables.phrase_ids(&bank.id).len(), "phrase"));
        Some(view! { <p class="hint">{note}</p> })
    };
    view! {
        <div class="stack">
            <SelectField label="Word bank" value=bank choices=banks on_change=choose />
            {note}
            <Show when=is_new><NameField plan /></Show>
            <Checkbox label="These are patterns: fill in {braces}" checked=as_patterns on_change=tick />
            <div class="row">
                <button type="button" class="primary" on:click=move |_| save(OldPhrases::Kept)>"Add to the bank"</button>
                <button type="button" disabled=is_new on:click=move |_| save(OldPhrases::Replaced)>
                    "Replace its phrases"
                </button>
            </div>
        </div>
    }
}
