//! Backup files and stored records.

#![no_main]

use lootwright_engine::backup::{Backup, Envelope};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(backup) = Backup::read(bytes) else { return };
    assert_eq!(Backup::read(backup.to_string().as_bytes()).as_ref(), Ok(&backup));
    for envelope in backup.records().filter_map(|(_, text)| Envelope::read(text).ok()) {
        assert_eq!(Envelope::read(&envelope.to_string()), Ok(envelope));
    }
    let mut here = Backup::default();
    here.insert("item/a", r#"{"v":1,"at":5,"data":"Sword"}"#);
    here.insert("item/b", "damaged");
    for (key, text) in here.merge(&backup).writes {
        here.insert(&key, &text);
    }
    assert!(here.merge(&backup).writes.is_empty(), "importing twice is not the same as once");
});
