//! The user's roll tables in the sidebar, and a search of them.

use leptos::prelude::*;
use lootwright_engine::free_table::Rolls;
use lootwright_engine::import::RollTable;

use super::link_to;
use crate::state::roll_tables;
use crate::state::search::searchable;
use crate::ui::counted;
use crate::views::tables::editor::Editor;

/// Whether every word is in its name or in one row, taken together.
fn has_words(table: &RollTable, query: &str) -> bool {
    let name = searchable(&table.name);
    let words: Vec<&str> = query.split_whitespace().filter(|word| !name.contains(word)).collect();
    let has_the_rest = |text: String| words.iter().all(|word| text.contains(word));
    words.is_empty() || table.rows.iter().any(|row| has_the_rest(searchable(&row.text)))
}

/// The ids of the tables that have the words of `query`; all, if it has none.
pub fn found(query: &str) -> Vec<String> {
    let query = searchable(query);
    roll_tables::list().into_iter().filter(|kept| has_words(kept.data.0.table(), &query)).map(|kept| kept.id).collect()
}

#[component]
pub fn RollTableList(editor: Editor, ids: Memo<Vec<String>>) -> impl IntoView {
    let open = Memo::new(move |_| {
        let fragment = editor.router.fragment.get();
        let linked = || roll_tables::id_of(&Rolls::from_fragment(&fragment).ok()?.table);
        fragment.get("id").map(str::to_owned).or_else(linked)
    });
    let line = move |id: String| {
        let (href, id) = (link_to(&id).to_string(), StoredValue::new(id));
        let name = move || roll_tables::get(&id.read_value()).map(|kept| kept.data.0.table().name.clone());
        let size =
            move || roll_tables::get(&id.read_value()).map(|kept| counted(kept.data.0.table().rows.len(), "row"));
        let current = move || (open.get() == Some(id.get_value())).then_some("true");
        view! { <li><a href=href aria-current=current><span>{name}</span><small>{size}</small></a></li> }
    };
    view! { <ul class="entries"><For each=move || ids.get() key=String::clone children=line /></ul> }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_takes_words_from_the_name_and_from_one_row() {
        let table = lootwright_engine::import::read("# Skies\nHard rain\nFrogs").unwrap().remove(0);
        let found = ["", "skies", "rain hard", "skies frog", "rain frog", "snow"].map(|query| has_words(&table, query));
        assert_eq!(found, [true, true, true, true, false, false]);
    }
}
