//! This view's stored records, and the list that opens and deletes them.

use leptos::prelude::*;
use lootwright_engine::fragment::Fragment;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use crate::state::route::Router;
use crate::state::storage::{Record, use_store};
use crate::ui::Glyph;
use crate::ui::kit::{Node, block, button, element, live, nothing, text};

/// Something that is stored as JSON under one kind.
pub trait Keep: Sized + Send + Sync + 'static {
    const KIND: &str;

    /// `None` makes the record unreadable, so that it is reported and left alone.
    fn read(json: &Value) -> Option<Self>;

    fn write(&self) -> Value;
}

/// Lets the store hold a [`Keep`].
pub struct Kept<T>(pub T);

impl<T: Keep> Serialize for Kept<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.write().serialize(serializer)
    }
}

impl<'de, T: Keep> Deserialize<'de> for Kept<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::read(&Value::deserialize(deserializer)?).map(Self).ok_or_else(|| serde::de::Error::custom(T::KIND))
    }
}

pub fn all<T: Keep>() -> Vec<Record<Kept<T>>> {
    use_store().list(T::KIND)
}

pub fn get<T: Keep + Clone>(id: &str) -> Option<T> {
    use_store().get::<Kept<T>>(T::KIND, id).map(|record| record.data.0.clone())
}

/// The id of the record that holds exactly `value`.
pub fn id_of<T: Keep + PartialEq>(value: &T) -> Option<String> {
    all::<T>().into_iter().find(|record| record.data.0 == *value).map(|record| record.id)
}

/// Opens a saved sheet anew when another tab changes it. Left as it was, it would stop being saved without a word.
pub fn keep_up<T: Keep + Clone + PartialEq>(
    router: Router,
    shown: impl Fn() -> Option<T> + 'static,
    link: fn(&T) -> Fragment,
) {
    Effect::new(move |last: Option<Option<(String, T)>>| {
        let shown = shown()?;
        if let Some(id) = id_of(&shown) {
            return Some((id, shown));
        }
        let (id, last) = last??;
        let changed = get::<T>(&id).filter(|_| last == shown)?;
        router.replace(link(&changed));
        Some((id, last))
    });
}

/// Leads to the [`shelf`], which on a phone is far below.
pub fn resume<T: Keep>() -> Node {
    let scroll =
        || document().query_selector(".saved-shelf").into_iter().flatten().for_each(|it| it.scroll_into_view());
    live(move || match all::<T>().len() {
        0 => nothing(),
        count => button("resume", Some(Glyph::Chest), &format!("Resume ({count})"), scroll),
    })
}

/// Saves under `id`, or under a new one.
pub fn put<T: Keep>(id: Option<&str>, value: T) -> bool {
    let store = use_store();
    store.put(T::KIND, &id.map_or_else(|| store.new_id(), str::to_owned), &Kept(value))
}

pub fn pair(keys: [&str; 2], first: Value, second: Value) -> Value {
    Value::Object([(keys[0].to_owned(), first), (keys[1].to_owned(), second)].into_iter().collect())
}

/// One line of a [`shelf`].
pub struct Line {
    pub id: String,
    pub name: String,
    pub summary: String,
    pub is_open: bool,
    pub link: Box<dyn Fn() -> Fragment>,
}

/// The saved records of one kind.
pub fn shelf(router: Router, kind: &'static str, title: &str, advice: &str, lines: Vec<Line>) -> Node {
    let line = |Line { id, name, summary, is_open, link }| {
        let deleted = format!("Deleted {name}.");
        let open = button("link", None, &name, move || {
            router.push(link());
            window().scroll_to_with_x_and_y(0.0, 0.0);
        });
        let delete = button("icon quiet", Some(Glyph::Trash), &format!("Delete {name}"), move || {
            use_store().remove_with_undo(kind, &id, &deleted);
        });
        element(
            "li",
            if is_open { "open" } else { "" },
            vec![block("", vec![open, text("p", "hint", &summary)]), delete],
        )
    };
    let body = if lines.is_empty() {
        text("p", "hint", advice)
    } else {
        element("ul", "shelf", lines.into_iter().map(line).collect())
    };
    element("section", "panel stack saved-shelf", vec![text("h2", "", title), body])
}
