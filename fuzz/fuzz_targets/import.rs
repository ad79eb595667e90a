//! Roll tables in any encoding and layout.

#![no_main]

use lootwright_engine::draw::Address;
use lootwright_engine::import;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(tables) = import::decode(bytes).and_then(|text| import::read(&text)) else { return };
    for table in tables {
        assert!((table.probabilities().iter().sum::<f64>() - 1.0).abs() < 1e-9);
        assert!(table.roll(&mut Address::new("fuzz").draws()).is_some());
        let rows: Vec<(&str, u32)> = table.rows.iter().map(|row| (row.text.as_str(), 1)).collect();
        let again = import::read(&import::write_foundry(&table.name, &rows)).unwrap();
        assert_eq!(again[0].rows.len(), rows.len());
    }
});
