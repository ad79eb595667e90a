//! Numbers as the page and the terminal both write them.

/// `12345` as `12,345`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A worth in gold as people say it.
///
/// ```
/// let said = [1250.4, 12.5, 0.5, 0.04, 0.0].map(lootwright_engine::drops::in_money);
/// assert_eq!(said, ["1,250 gold", "12.5 gold", "5 silver", "4 copper", "0 gold"]);
/// ```
pub fn in_money(gold: f64) -> String {
    match (gold * 100.0).round() as u64 {
        copper @ 1..100 if copper.is_multiple_of(10) => format!("{} silver", copper / 10),
        copper @ 1..100 => format!("{copper} copper"),
        copper @ ..10_000 => format!("{} gold", copper as f64 / 100.0),
        _ => format!("{} gold", grouped(gold.round() as u64)),
    }
}

/// A chance as a percentage: two decimals, or as many as it takes to tell it from 0% and 100%.
///
/// ```
/// assert_eq!([0.5, 0.783_76, 0.000_012_34].map(lootwright_engine::percent), ["50%", "78.38%", "0.00123%"]);
/// ```
pub fn percent(chance: f64) -> String {
    let margin = chance.min(1.0 - chance) * 100.0;
    let (mut decimals, mut scaled) = (2, margin * 100.0);
    while margin > 0.0 && scaled < 100.0 && decimals < 16 {
        (decimals, scaled) = (decimals + 1, scaled * 10.0);
    }
    let digits = format!("{:.decimals$}", chance * 100.0);
    format!("{}%", digits.trim_end_matches('0').trim_end_matches('.'))
}

/// A chance as `1 in 16.7`, or `never`.
pub fn one_in(chance: f64) -> String {
    match 1.0 / chance {
        _ if chance <= 0.0 => "never".to_owned(),
        odds if odds >= 100.0 => format!("1 in {}", grouped(odds.round() as u64)),
        odds if odds >= 10.0 => format!("1 in {}", (odds * 10.0).round() / 10.0),
        odds => format!("1 in {}", (odds * 100.0).round() / 100.0),
    }
}

/// With its sign, which is a true minus: `+2`, `−1`.
pub(crate) fn signed(number: i64) -> String {
    format!("{}{}", if number < 0 { '−' } else { '+' }, number.unsigned_abs())
}
