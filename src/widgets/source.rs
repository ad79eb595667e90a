//! What Tables and Odds both show of a source: the party that its odds are for, and what it assumes.

use leptos::prelude::*;
use lootwright_engine::drops::Kill;
use lootwright_engine::fragment::{Fragment, LinkError};
use serde::{Deserialize, Serialize};

use crate::ui::{Handler, NumberField};

const TOP_LEVEL: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Party {
    pub level: u32,
    pub size: u32,
}

impl Default for Party {
    fn default() -> Self {
        Self { level: 1, size: 1 }
    }
}

impl Party {
    pub fn kill(self, source: &str) -> Kill {
        let mut kill = Kill::new(source);
        (kill.level, kill.party) = (Some(self.level), self.size);
        kill
    }

    /// Makes a link to odds ask about this party's kills of `source`.
    pub fn asking_about(self, source: &str, link: Fragment) -> Fragment {
        link.with("source", source).with("at", self.level).with("players", self.size)
    }

    /// The party that a link to odds asks about.
    pub fn of_link(link: &Fragment) -> Result<Self, LinkError> {
        let read = |key: &str, most| match link.optional(key)?.unwrap_or(1) {
            number if (1..=most).contains(&number) => Ok(number),
            _ => Err(LinkError::BadPart(key.to_owned())),
        };
        Ok(Self { level: read("at", TOP_LEVEL)?, size: read("players", Kill::MAX_PARTY)? })
    }
}

#[component]
pub fn PartyFields(#[prop(into)] party: Signal<Party>, #[prop(into)] on_change: Handler<Party>) -> impl IntoView {
    let set_level = move |level: i64| on_change.run(Party { level: level as u32, ..party.get() });
    let set_size = move |size: i64| on_change.run(Party { size: size as u32, ..party.get() });
    let level = Signal::derive(move || i64::from(party.get().level));
    let size = Signal::derive(move || i64::from(party.get().size));
    view! {
        <div class="party-fields">
            <NumberField label="Party level" value=level min=1 max=TOP_LEVEL.into() on_change=set_level />
            <NumberField label="Party size" value=size min=1 max=Kill::MAX_PARTY.into() on_change=set_size />
        </div>
    }
}

/// What was taken for granted in reading a source from a game's files, if anything.
#[component]
pub fn Assumptions(#[prop(into)] sentences: Signal<Vec<String>>) -> impl IntoView {
    view! {
        <Show when=move || !sentences.with(Vec::is_empty)>
            <div class="assumptions">
                <b>"Assumed"</b>
                <ul>{move || sentences.get().into_iter().map(|it| view! { <li>{it}</li> }).collect_view()}</ul>
            </div>
        </Show>
    }
}
