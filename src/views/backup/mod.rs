//! The Backup view: one file out, one file in, and the state of storage.

mod describe;
mod records;
mod room;

use leptos::prelude::*;
use lootwright_engine::backup::{Backup, MAX_BACKUP_BYTES, Merge};

use crate::state::storage::use_store;
use crate::ui::browser::{download, today};
use crate::ui::{FilePicker, Glyph, PickedFile, Problem, confirm, counted, glyph};
use records::{SecondVersions, Unreadable};
use room::Room;

#[component]
pub fn BackupView() -> impl IntoView {
    let store = use_store();
    let everything = Memo::new(move |_| store.everything());
    let outcome = RwSignal::new(None::<Result<String, String>>);
    let export = move |_| {
        let backup = untrack(|| store.everything());
        download(&format!("lootwright-{}.json", today()), "application/json", backup.to_string().as_bytes());
        confirm(format!("Backup of {} made.", counted(backup.records().len(), "record")));
    };
    let problem = Signal::derive(move || Some(format!("{} Nothing was changed.", outcome.get()?.err()?)));
    view! {
        <div class="backup stack">
            <h1>"Backup"</h1>
            <div class="panel stack">
                <p>
                    "One file holds all your items, history, loadout, tables, characters and settings. Keep it somewhere "
                    "safe, or import it on another device."
                </p>
                <div class="row no-print">
                    <button class="primary" on:click=export>{glyph(Glyph::Download)}"Export backup"</button>
                    <FilePicker
                        label="Import backup"
                        accept=".json,application/json"
                        limit=MAX_BACKUP_BYTES
                        on_file=move |file: PickedFile| outcome.set(Some(import(&file.bytes)))
                    />
                </div>
                <p class="hint">"Importing adds to what is here. Where two versions of a record differ, both are kept."</p>
                <Problem text=problem />
                <p class="backup-outcome" role="status">{move || outcome.get().and_then(Result::ok)}</p>
            </div>
            <Unreadable />
            <SecondVersions everything />
            <Room everything />
        </div>
    }
}

/// What to tell the user, either way.
fn import(bytes: &[u8]) -> Result<String, String> {
    let backup = Backup::read(bytes).map_err(|error| error.to_string())?;
    let Merge { added, known, clashes, .. } = use_store()
        .import(&backup)
        .ok_or("This backup does not fit in what is left of the browser's storage. Delete something to make room.")?;
    let mut told = format!("Imported {}.", counted(added + clashes, "record"));
    if known > 0 {
        told += &format!(" Already here: {known}.");
    }
    if clashes > 0 {
        told += &format!(" Kept in two versions: {clashes}.");
    }
    Ok(told)
}
