//! A sheet's address: the link that holds the whole sheet, and a mark that says whose copy it is.
//!
//! The address of a saved sheet names its record. It holds the sheet too, so that it still shows something where that
//! record is not.

use leptos::prelude::*;
use lootwright_engine::fragment::Fragment;
use serde::{Deserialize, Serialize};

use crate::state::drafts::{Draft, use_draft};
use crate::state::route::Router;

const RECORD_KEY: &str = "id";
const SNAPSHOT_KEY: &str = "snapshot";
const MAX_ID_BYTES: usize = 100;

/// Whose copy of a sheet an address shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Nobody's: it was only rolled, or the address is from before there were marks.
    None,
    /// A copy that was shared, as of that moment.
    Snapshot,
    /// The record with this id, which this browser may or may not have.
    Record(String),
}

impl Mark {
    pub fn of(address: &Fragment) -> Self {
        match (address.get(RECORD_KEY), address.get(SNAPSHOT_KEY)) {
            (Some(id), _) if is_id(id) => Self::Record(id.to_owned()),
            (None, None) => Self::None,
            _ => Self::Snapshot,
        }
    }

    /// `link` with this mark in place of any other.
    pub fn on(&self, link: &Fragment) -> Fragment {
        let sheet = link.pairs().filter(|(key, _)| ![RECORD_KEY, SNAPSHOT_KEY].contains(key));
        let link = sheet.fold(Fragment::new(link.view()), |link, (key, value)| link.with(key, value));
        match self {
            Self::None => link,
            Self::Snapshot => link.with(SNAPSHOT_KEY, 1),
            Self::Record(id) => link.with(RECORD_KEY, id),
        }
    }

    pub fn id(&self) -> Option<&str> {
        match self {
            Self::Record(id) => Some(id),
            Self::None | Self::Snapshot => None,
        }
    }
}

/// Saving uses the address's id again, so it has to be fit for a storage key.
fn is_id(text: &str) -> bool {
    (1..=MAX_ID_BYTES).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'~')
}

/// Writes to the address bar are paced, so in quick typing it falls behind. An unsaved sheet is nowhere else.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Lag {
    in_address_bar: String,
    latest: String,
}

fn lag() -> Draft<Lag> {
    use_draft("characters-address")
}

/// Shows the address of an unsaved sheet that was just changed, in a way that outlasts a reload.
pub fn replace_unsaved(router: Router, address: Fragment) {
    let latest = address.to_string();
    router.replace(address);
    match window().location().hash() {
        Ok(in_address_bar) if in_address_bar != latest => lag().set(Lag { in_address_bar, latest }),
        _ => lag().clear(),
    }
}

/// The address that was on its way to take the place of `address`, when the page was left.
pub fn later_than(address: &Fragment) -> Option<Fragment> {
    let later = lag().get().filter(|lag| lag.in_address_bar == address.to_string())?.latest.parse().ok();
    lag().clear();
    later
}

#[cfg(test)]
mod tests {
    use super::*;

    fn link() -> Fragment {
        Fragment::new("whitehack").with("e", 1).with("s", "owl")
    }

    #[test]
    fn a_mark_reads_back_and_replaces_any_other() {
        let saved = Mark::Record("1a2b~c".to_owned());
        for mark in [Mark::None, Mark::Snapshot, saved.clone()] {
            assert_eq!(Mark::of(&mark.on(&saved.on(&link()))), mark);
            assert_eq!(Mark::None.on(&mark.on(&link())), link());
        }
    }

    #[test]
    fn an_id_that_no_record_could_have_leaves_a_snapshot() {
        for id in ["", "../item/a", &"a".repeat(101)] {
            assert_eq!(Mark::of(&link().with("id", id)), Mark::Snapshot);
        }
    }
}
