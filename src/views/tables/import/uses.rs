//! The three things that an imported table can become: a roll table, a table's weights, or words.

use leptos::prelude::*;
use lootwright_engine::content::Section;
use lootwright_engine::free_table::FreeTable;
use lootwright_engine::import::{RollTable, games};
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

/// Which of the text's tables to save. Those that they name come with them.
#[derive(Clone, Copy, PartialEq)]
enum Saving {
    Shown,
    All,
}

/// The table that is shown, under its new name, and then all the others in the text.
fn tables_to_save(plan: Plan) -> Vec<RollTable> {
    let (Some(import), Some(grid)) = (plan.import.get(), plan.grid.get()) else { return Vec::new() };
    let mut tables = import.tables.clone();
    let shown = grid.tables.start + plan.place().1;
    if let Some(moved) = tables.get_mut(..=shown) {
        moved.rotate_right(1);
        moved[0].name = plan.name().trim().to_owned();
    }
    tables
}

fn save_roll_tables(plan: Plan, saving: Saving) -> Result<(), String> {
    let tables = tables_to_save(plan);
    let Some((shown, rest)) = tables.split_first() else { return Ok(()) };
    let free = |table: &RollTable| FreeTable::of(table).map_err(|error| format!("\"{:.60}\": {error}", table.name));
    let others: Vec<FreeTable> = match saving {
        Saving::Shown => rest.iter().flat_map(free).collect(),
        Saving::All => rest.iter().map(free).collect::<Result<_, _>>()?,
    };
    let more = if saving == Saving::All { &others[..] } else { &[] };
    let kept = rolls::keep_all(plan.editor, &free(shown)?, more, &others).map_err(|refusal| refusal.to_string())?;
    plan.editor.router.push(rolls::first_roll(&kept));
    Ok(())
}

fn save_sources(plan: Plan) -> Result<(), String> {
    let mut tables = tables_to_save(plan);
    // The preview has shown these, so any that come back are new.
    tables.iter_mut().for_each(|table| table.warnings.clear());
    let read = games::from_roll_tables(&tables.iter().collect::<Vec<_>>()).map_err(|error| error.to_string())?;
    if let Some(why) = read.warnings.first() {
        return Err(why.clone());
    }
    let (overlay, done) =
        (read.added_to(&plan.editor.tables.get()), format!("imported {}", counted(tables.len(), "source")));
    plan.editor.import(&overlay, &done, Section::Source, &read.sources[0].0)
}

#[component]
fn AsRollTable(plan: Plan) -> impl IntoView {
    let count = move || plan.import.get().map_or(0, |import| import.tables.len());
    let is_independent = move || plan.chosen.with(|table| table.as_ref().is_some_and(|table| table.is_independent));
    let has_independent =
        move || plan.import.get().is_some_and(|it| it.tables.iter().any(|table| table.is_independent));
    let has_more = move || count() > 1 && !has_independent();
    let hint = move || {
        if is_independent() {
            "Independent drops make a source, which rolls every row by its own chance."
        } else {
            "It stands by itself, to be rolled, printed and shared."
        }
    };
    let as_sources =
        move || if count() > 1 { format!("Save all {} as sources", count()) } else { "Save as a source".to_owned() };
    view! {
        <div class="stack">
            <p class="hint">{hint}</p>
            <NameField plan />
            <div class="row">
                <Show when=move || !is_independent()>
                    <button type="button" class="primary" on:click=move |_| plan.finish(save_roll_tables(plan, Saving::Shown))>
                        "Save roll table"
                    </button>
                </Show>
                <Show when=has_independent>
                    <button type="button" class:primary=is_independent on:click=move |_| plan.finish(save_sources(plan))>
                        {as_sources}
                    </button>
                </Show>
                <Show when=has_more>
                    <button type="button" on:click=move |_| plan.finish(save_roll_tables(plan, Saving::All))>
                        {move || format!("Save all {}", count())}
                    </button>
                </Show>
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
