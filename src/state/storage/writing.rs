//! Writes several records whole or not at all, making room at the cost of the history.

use lootwright_engine::backup::{Backup, Merge};

use super::{HISTORY, cache, disk, kind_of};

/// Every record that is in storage, readable or not.
pub fn stored() -> Backup {
    let mut backup = Backup::default();
    for (key, text) in disk::entries() {
        backup.insert(&key, &text);
    }
    backup
}

/// Merges `backup` in. `None` means that it does not fit, and that nothing has changed.
pub fn merge_in(backup: &Backup) -> Option<Merge> {
    let merge = stored().merge(backup);
    let (history, rest): (Vec<_>, Vec<_>) = merge.writes.iter().cloned().partition(|(key, _)| kind_of(key) == HISTORY);
    if !write_all(&rest) {
        return None;
    }
    // History takes what room is left, newest first.
    for (key, text) in history.iter().rev() {
        disk::set(key, text);
        cache::refresh(key);
    }
    Some(merge)
}

/// Makes every write, dropping the oldest history for room. If that is not enough, puts everything back.
pub fn write_all(writes: &[(String, String)]) -> bool {
    let mut undo: Vec<(String, Option<String>)> = Vec::new();
    let mut spare: Option<Vec<String>> = None;
    let fits = writes.iter().all(|(key, text)| {
        let old = disk::get(key);
        while !disk::set(key, text) {
            let Some(oldest) = spare.get_or_insert_with(|| cache::keys_newest_first(HISTORY)).pop() else {
                return false;
            };
            if oldest != *key {
                undo.push((oldest.clone(), disk::get(&oldest)));
                disk::remove(&oldest);
            }
        }
        undo.push((key.clone(), old));
        true
    });
    if !fits {
        for (key, old) in undo.iter().rev() {
            match old {
                Some(old) => _ = disk::set(key, old),
                None => disk::remove(key),
            }
        }
    }
    for (key, _) in &undo {
        cache::refresh(key);
    }
    fits
}
