//! The backup file and its merge rule.

use lootwright_engine::backup::{Backup, BackupError, Envelope, MAX_BACKUP_BYTES, RecordError, first_key};
use lootwright_engine::draw::{Address, Draws};
use std::collections::BTreeSet;

fn record(at: u64, data: &str) -> String {
    Envelope { at, data }.to_string()
}

fn backup(records: &[(&str, &str)]) -> Backup {
    let mut backup = Backup::default();
    records.iter().for_each(|(key, text)| backup.insert(key, text));
    backup
}

fn imported(into: &Backup, file: &Backup) -> Backup {
    let mut result = into.clone();
    into.merge(file).writes.iter().for_each(|(key, text)| result.insert(key, text));
    result
}

/// What a backup says, whichever version holds the key and whenever it was written.
fn contents(backup: &Backup) -> BTreeSet<(&str, &str)> {
    backup.records().map(|(key, text)| (first_key(key), Envelope::read(text).map_or(text, |read| read.data))).collect()
}

/// Few keys and few values, so that clashes are common.
fn random_backup(draws: &mut Draws) -> Backup {
    let keys = ["item/a", "item/b", "item/a~x", "setting/terms", "", "~", "odd \"key\"\n/é"];
    let data = ["1", "1.50", "null", r#"{"name": "Épée \" \ud800"}"#, "[[],\n{}]", "1e999"];
    let broken = ["", "{", "\u{0}\\", r#"{"v":2,"at":1,"data":1}"#, r#" {"v":1,"at":1,"data":1} "#, "[1,2,3]"];
    let mut backup = Backup::default();
    for _ in 0..draws.below(8) {
        let text = match draws.below(4) {
            0 => (*draws.pick(&broken).unwrap()).to_owned(),
            _ => record(draws.below(4), draws.pick(&data).unwrap()),
        };
        backup.insert(draws.pick(&keys).unwrap(), &text);
    }
    backup
}

fn cases(name: &'static str) -> impl Iterator<Item = Draws> {
    (0..2000).map(move |index| Address::new(name).index(index).draws())
}

#[test]
fn version_1_is_written_and_read_exactly_so() {
    let file = r#"{"format":"lootwright-backup","v":1,"records":[
{"key":"item/a","value":{"v":1,"at":5,"data":{"name":"Épée"}}},
{"key":"item/b","text":"{\"v\":1,"}
]}
"#;
    let records = backup(&[("item/a", r#"{"v":1,"at":5,"data":{"name":"Épée"}}"#), ("item/b", r#"{"v":1,"#)]);
    assert_eq!(records.to_string(), file);
    assert_eq!(Backup::read(file.as_bytes()), Ok(records.clone()));
    assert_eq!(Backup::read(format!("\u{feff}{}", file.replace('\n', "\r\n")).as_bytes()), Ok(records));
}

#[test]
fn a_record_is_readable_damaged_or_newer() {
    assert_eq!(Envelope::read(r#"{"v":1,"at":7,"data":null}"#), Ok(Envelope { at: 7, data: "null" }));
    assert_eq!(Envelope::read(r#"{"v":2,"shape":"unknown"}"#), Err(RecordError::Newer));
    for text in ["", "7", "[1,7,0]", r#"{"v":1,"at":7}"#, r#"{"v":0,"at":7,"data":0}"#, r#"{"v":1,"at":-7,"data":0}"#] {
        assert_eq!(Envelope::read(text), Err(RecordError::Damaged), "{text}");
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let rows = |rows: &str| format!(r#"{{"format":"lootwright-backup","v":1,"records":[{rows}]}}"#);
    let good = r#"{"key":"a","text":""}"#;
    for (file, error) in [
        (String::new(), BackupError::NotABackup),
        ("name,weight\n".to_owned(), BackupError::NotABackup),
        (r#"{"format":"other"}"#.to_owned(), BackupError::NotABackup),
        (r#"{"format":"lootwright-backup","v":2}"#.to_owned(), BackupError::Newer),
        (r#"{"format":"lootwright-backup","v":1}"#.to_owned(), BackupError::Damaged(1)),
        (rows("\n\n{"), BackupError::Damaged(3)),
        (rows(&format!("{good},{good}")), BackupError::BadRecord(2)),
        (rows(r#"{"key":"a","value":{"v":1}}"#), BackupError::BadRecord(1)),
        (rows(r#"{"text":"a"}"#), BackupError::BadRecord(1)),
        (rows(&["0"; 100_001].join(",")), BackupError::TooLarge),
        (" ".repeat(MAX_BACKUP_BYTES + 1), BackupError::TooLarge),
    ] {
        assert_eq!(Backup::read(file.as_bytes()), Err(error));
    }
}

#[test]
fn deep_nesting_does_not_overflow_the_stack() {
    let deep = backup(&[("item/a", &record(1, &("[".repeat(200_000) + &"]".repeat(200_000))))]);
    assert!(Backup::read(deep.to_string().as_bytes()) == Ok(deep));
}

#[test]
fn what_is_written_reads_back_and_restores_an_empty_browser_exactly() {
    for mut draws in cases("round trip") {
        let written = random_backup(&mut draws);
        let read = Backup::read(written.to_string().as_bytes()).unwrap();
        assert_eq!(imported(&Backup::default(), &read), written);
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused_and_a_mangled_one_never_panics() {
    for mut draws in cases("damage") {
        let mut bytes = random_backup(&mut draws).to_string().trim_end().as_bytes().to_vec();
        let place = draws.below(bytes.len() as u64) as usize;
        assert!(Backup::read(&bytes[..place]).is_err());
        bytes[place] = draws.below(256) as u8;
        if let Ok(read) = Backup::read(&bytes) {
            assert_eq!(Backup::read(read.to_string().as_bytes()), Ok(read));
        }
    }
}

#[test]
fn importing_loses_nothing_and_twice_is_the_same_as_once() {
    for mut draws in cases("merge") {
        let mut here = random_backup(&mut draws);
        for _ in 0..3 {
            let file = imported(&random_backup(&mut draws), &random_backup(&mut draws));
            let merge = here.merge(&file);
            assert_eq!(merge.added + merge.known + merge.clashes, file.records().len());
            let after = imported(&here, &file);
            assert_eq!(contents(&after), &contents(&here) | &contents(&file));
            assert_eq!(after.merge(&file).writes, []);
            here = after;
        }
    }
}

#[test]
fn an_interrupted_import_loses_nothing_and_never_touches_an_unreadable_record() {
    for mut draws in cases("interrupted") {
        let (here, file) = (random_backup(&mut draws), random_backup(&mut draws));
        let mut partial = here.clone();
        for (key, text) in here.merge(&file).writes {
            assert!(here.records().all(|(old_key, old)| old_key != key || Envelope::read(old).is_ok()));
            partial.insert(&key, &text);
            assert!(contents(&partial).is_superset(&contents(&here)));
        }
    }
}

#[test]
fn in_a_clash_the_later_record_keeps_the_key_on_both_devices() {
    let (early, late) = (record(1, "\"dull\""), record(2, "\"sharp\""));
    let (phone, laptop) = (backup(&[("item/a", &early)]), backup(&[("item/a", &late)]));
    let merged = imported(&phone, &laptop);
    assert_eq!(merged, imported(&laptop, &phone));
    let records: Vec<_> = merged.records().collect();
    assert_eq!((records[0], records[1].1), (("item/a", late.as_str()), early.as_str()));
    assert!(records[1].0.starts_with("item/a~"));
    assert_eq!(phone.merge(&laptop).clashes, 1);
}

#[test]
fn a_file_that_a_formatter_has_rewritten_holds_the_same_records() {
    let here = backup(&[("item/a", &record(5, r#"{"name":"Épée \" of  ash\\","weight":2.0,"parts":[]}"#))]);
    let value: serde_json::Value = serde_json::from_str(&here.to_string()).unwrap();
    let indented = format!("{value:#}");
    assert_eq!(Backup::read(indented.as_bytes()), Ok(here.clone()));
    let respelled = Backup::read(indented.replace("2.0", "2").replace('É', r"\u00c9").as_bytes()).unwrap();
    assert_eq!(here.merge(&respelled).known, 1);
    let edited = Backup::read(indented.replace("of  ash", "of ash").as_bytes()).unwrap();
    assert_eq!(here.merge(&edited).clashes, 1);
}
